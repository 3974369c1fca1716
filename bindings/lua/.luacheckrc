std = "min"
max_line_length = 120
files["annotations"] = { unused = false }
files["tests"] = { std = "max" }

-- What the tests assert with.

local check = {}

local function show(value)
    if type(value) ~= "table" then
        return type(value) == "string" and ("%q"):format(value) or tostring(value)
    end
    local entries = {}
    for key, item in pairs(value) do
        entries[#entries + 1] = tostring(key) .. " = " .. show(item)
    end
    table.sort(entries)
    return "{ " .. table.concat(entries, ", ") .. " }"
end

---Tables are the same if they print the same, so that 7.0 does not pass for 7.
function check.same(got, expected)
    if show(got) ~= show(expected) then
        error(("expected %s, got %s"):format(show(expected), show(got)), 2)
    end
end

---Calls `job` with the arguments, which must raise an error that has `words` in it.
function check.fails(words, job, ...)
    local ok, message = pcall(job, ...)
    if ok or not tostring(message):find(words, 1, true) then
        error(("expected an error with %q, got %s"):format(words, ok and "none" or tostring(message)), 2)
    end
end

function check.cell(x, y, floor)
    return { x = x, y = y, floor = floor }
end

---The cells of a text such as "0,0 1,0".
function check.cells(text)
    local cells = {}
    for x, y in text:gmatch("(%S+),(%S+)") do
        cells[#cells + 1] = check.cell(tonumber(x), tonumber(y))
    end
    return cells
end

function check.read(path)
    local file = assert(io.open(path, "rb"))
    local text = file:read("*a")
    file:close()
    return text
end

return check

-- Runs the named files of tests, from the top of the checkout. Each returns a table of functions.

local passed, failures = 0, {}
for _, path in ipairs({ ... }) do
    for name, test in pairs(dofile(path)) do
        local ok, trace = xpcall(test, debug.traceback)
        passed = passed + (ok and 1 or 0)
        failures[#failures + 1] = not ok and ("%s: %s"):format(name, trace) or nil
    end
end
assert(#failures == 0, table.concat(failures, "\n\n"))
assert(passed > 0, "there are no tests")
print(("%d tests pass in %s"):format(passed, jit and jit.version or _VERSION))

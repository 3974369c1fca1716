-- Acts as `tileway batch MAP` on a text map, through the module's public interface.

local json = require("dkjson")
local requests = require("requests")
local tileway = require("tileway")

-- JSON's null is an absent field, but as a cost a wall, and as a team or a stamina none.
local function without_nulls(request)
    for name, cost in pairs(type(request.costs) == "table" and request.costs or {}) do
        request.costs[name] = cost ~= json.null and cost
    end
    for name, value in pairs(request) do
        if value == json.null then
            request[name] = nil
            if name == "team" or name == "cost" or name == "stamina" then
                request[name] = false
            end
        end
    end
    return request
end

-- Lua prints 14 digits, and a chance needs 17.
local digits = {
    __tojson = function(number)
        return ("%.17g"):format(number[1])
    end,
}

-- Answers give cells and points as arrays, chances in full, and other numbers to six decimals.
local function printable(value, name)
    if type(value) == "number" then
        return setmetatable({ name ~= "p" and value % 1 ~= 0 and math.floor(value * 1e6 + 0.5) / 1e6 or value }, digits)
    elseif type(value) ~= "table" then
        return value
    end
    local copy = {}
    for key, item in pairs(value.x and { value.x, value.y, value.floor } or value) do
        copy[key] = printable(item, key)
    end
    return copy
end

local function answer(map, line)
    local request, after, problem = json.decode(line, 1, json.null)
    assert(type(request) == "table" and not line:find("%S", after), problem or "not a JSON request")
    local op = requests[request.op] or error("unknown op " .. tostring(request.op))
    request.op = nil
    local result, reason = op(map, without_nulls(request))
    result = result or {}
    result.status = result.status or reason or "ok"
    return printable(result)
end

local command, path = ...
assert(command == "batch" and path, "Usage: lua batch MAP")
local file = assert(io.open(path, "rb"))
local map = tileway.from_text(file:read("*a"))
file:close()

for line in io.lines() do
    if line:find("%S") then
        local ok, result = pcall(answer, map, line)
        io.write(json.encode(ok and result or { status = "error", message = result }), "\n")
        io.flush()
    end
end

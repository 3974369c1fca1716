local check = require("check")
local tileway = require("tileway")

local tests = {}

---The most objects that are alive at once while `make` is called in a loop.
local function most_alive(rounds, make)
    local map = tileway.new_map(256, 256)
    collectgarbage()
    collectgarbage()
    local before, most = tileway.live_objects(), 0
    for _ = 1, rounds do
        make(map)
        most = math.max(most, tileway.live_objects() - before)
    end
    map:dispose()
    return most
end

local corner, far = { 0, 0 }, { 255, 255 }
local query = { from = corner, to = far }
local saved = tileway.new_map(256, 256):to_bytes()

local function field(map)
    return map:field(corner)
end

for kind, make in pairs({
    fields = field,
    ranges = function(map)
        return map:range(corner, 200)
    end,
    searches = function(map)
        return map:search(query)
    end,
    watches = function(map)
        return map:watch(corner, far)
    end,
    clones = function(map)
        return map:clone()
    end,
    loaded_maps = function()
        return tileway.from_bytes(saved)
    end,
}) do
    tests["forgotten_" .. kind .. "_do_not_pile_up"] = function()
        local most = most_alive(60, make)
        assert(most <= 20, most .. " were alive at once")
    end
end

function tests.forgotten_snapshots_do_not_pile_up()
    local large = tileway.new_map(1024, 1024)
    local most = most_alive(60, function()
        return large:snapshot()
    end)
    assert(most <= 20, most .. " were alive at once")
end

-- Lua 5.1 does not say whether its collector runs.
if pcall(collectgarbage, "isrunning") then
    function tests.a_stopped_collector_stays_stopped()
        local most = most_alive(20, function(map)
            collectgarbage("stop")
            return field(map)
        end)
        local _, running = pcall(collectgarbage, "isrunning")
        collectgarbage("restart")
        check.same({ most, running }, { 20, false })
    end
end

function tests.objects_that_are_disposed_of_cost_no_collection()
    local map, weak = tileway.new_map(256, 256), setmetatable({}, { __mode = "v" })
    field(map):dispose()
    collectgarbage()
    weak[1] = {}
    for _ = 1, 10 do
        field(map):dispose()
    end
    assert(weak[1], "the collector has run")
end

return tests

local check = require("check")
local tileway = require("tileway")

local same, fails = check.same, check.fails
local harbour = check.read("examples/harbour.tmx")
local tests = {}

---@return tileway.ReadError
local function refusal_of(...)
    local ok, refusal = pcall(tileway.read_map, "map", ...)
    assert(not ok, "it was not refused")
    return refusal --[[@as tileway.ReadError]]
end

local function cost(map, x, y)
    return map:terrain({ x, y }).cost
end

function tests.tile_ids_are_numbers_or_text()
    for _, ids in ipairs({ "3,17-18", { 3, 17, 18 }, { 3, "17-18" } }) do
        local map, about = tileway.read_map("ids.csv", "2,3,17,18", { blocked_ids = ids })
        same({ cost(map, 0, 0), cost(map, 1, 0), cost(map, 3, 0), about.ids }, { 1, false, false, { 2, 3, 17, 18 } })
        same(cost(tileway.read_map("ids.csv", "2,3,17,18", { walkable_ids = ids }), 0, 0), false)
    end
    fails("blocked_ids[1]: expected a whole number", tileway.read_map, "ids.csv", "2,3", { blocked_ids = { 2.5 } })
    fails("expected an array, or a string", tileway.read_map, "ids.csv", "2,3", { blocked_ids = true })
    fails('the walkable ids: "3-2"', tileway.read_map, "ids.csv", "2,3", { walkable_ids = "3-2" })
end

function tests.objects_top_tiles_and_ignored_properties_reach_the_reader()
    local options = { objects = { "crane" }, blocked_ids = { 1 }, top_tile = true, ignored_properties = { "cost" } }
    local map = tileway.read_map("map", harbour, options)
    same({ cost(map, 0, 0), cost(map, 3, 0), cost(map, 0, 5) }, { false, 1, 1 })
end

function tests.a_refusal_has_the_names_and_serves_as_text()
    local refusal = refusal_of("2,3")
    same({ refusal.contents.ids, refusal.readings }, { { 2, 3 }, {} })
    assert(refusal.message:find("blocked_ids", 1, true))
    same({ tostring(refusal), "<" .. refusal .. ">" }, { refusal.message, "<" .. refusal.message .. ">" })
    same(type(refusal_of("<map><layer")), "string")
end

function tests.a_reading_is_passed_back()
    local tmx = harbour:gsub('"cost" type="float" value="3"', '"solid" value="true"')
    local readings = refusal_of(tmx, { costs = { ["."] = 2 } }).readings
    same({ #readings, readings[2].walls, readings[2].options.properties }, { 2, 14, { "solid" } })
    local map = tileway.read_map("map", tmx, readings[2].options)
    same({ cost(map, 0, 5), cost(map, 3, 0) }, { false, 2 })
end

function tests.a_tileset_is_missing_or_found_by_its_name()
    local tmx = harbour:gsub("<tileset.*</tileset>", '<tileset firstgid="1" source="sets/a.tsx"/>')
    same(refusal_of(tmx).missing, { "sets/a.tsx" })
    same(cost(tileway.read_map("map", tmx, { without_tilesets = true }), 0, 5), 1)
    local _, about = tileway.read_map("map", tmx, nil, { ["a.tsx"] = harbour:match("<tileset.*</tileset>") })
    same(about.notes, { 'the file "a.tsx" was taken for "sets/a.tsx"' })
end

return tests

local check = require("check")
local tileway = require("tileway")

local same, fails, cell = check.same, check.fails, check.cell
local EXIT = { { name = "exit", cell = cell(2, 0) } }
local tests = {}

function tests.snapshots_are_restored_in_any_order_and_on_any_map()
    local map = tileway.from_text("...")
    local open, hash = map:snapshot(), map:hash()
    map:set({ 1, 0 }, "#")
    map:set_places(EXIT)
    local shut = map:snapshot()
    map:restore(open)
    same({ map:hash(), map:places(), map:rows() }, { hash, {}, { { ".", ".", "." } } })
    map:dispose()

    local other = tileway.new_map(9, 9)
    other:restore(shut)
    open:dispose()
    fails("this tileway.Snapshot has been disposed of", other.restore, other, open)
    fails("tileway.Snapshot expected", other.restore, other, other)
    same({ other:places(), other:rows() }, { EXIT, { { ".", "#", "." } } })
end

function tests.a_saved_map_keeps_its_places_and_obstacles()
    local function crate(x)
        return { width = 20, height = 20, offset = { x, 16 } }
    end
    local map = tileway.new_map(3, 1)
    map:set_places(EXIT)
    map:remove_obstacle(map:add_obstacle(crate(16), "tiled"))
    local id = map:add_obstacle(crate(48), "tiled")
    same({ tileway.from_bytes(map:to_bytes({})):places(), map:clone():places() }, { {}, EXIT })

    local loaded, places = tileway.from_bytes(map:to_bytes())
    same({ loaded:hash(), places, loaded:obstacles()[1].id }, { map:hash(), EXIT, id })
    loaded:move_obstacle(id, crate(80))
    same(loaded:rows(), { { ".", ".", "#" } })
    loaded:remove_obstacle(id)
    same(loaded:rows(), { { ".", ".", "." } })
end

function tests.a_mover_outlasts_edits_restores_and_its_map()
    local map = tileway.from_text(".#.")
    map:place({ name = "ghost", at = { 0, 0 } })
    local ghost, before = map:mover({ costs = { ["#"] = 2 } }), map:snapshot()
    local field = ghost:field({ 2, 0 })
    map:set({ 2, 0 }, "#")
    same({ ghost:route("ghost", { 2, 0 }).cost, #ghost:range("ghost", 3):cells() }, { 4, 2 })
    map:restore(before)

    fails("lava", map.mover, map, { costs = { lava = 2 } })
    fails("nobody", ghost.range, ghost, "nobody", 1)
    fails("too many arguments", ghost.route, ghost, { 0, 0 }, { 2, 0 }, { moves = 8 })
    map:dispose()
    same({ ghost:plan({ from = { 0, 0 }, to = { 2, 0 } }).cost, field:cost({ 0, 0 }) }, { 3, 3 })
end

return tests

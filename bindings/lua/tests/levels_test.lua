local check = require("check")
local tileway = require("tileway")

local same, fails, cell = check.same, check.fails, check.cell
local tests = {}

-- Floor 0 is all walls, so that a call which lost its floor would answer otherwise.
local function attic()
    local map = tileway.from_text("###")
    map:set_floors(2)
    for x = 0, 2 do
        map:set({ x, 0, 1 }, ".")
    end
    return map, cell(0, 0, 1), cell(1, 0, 1), cell(2, 0, 1)
end

function tests.a_cell_has_a_floor_in_each_of_its_forms()
    local map, _, b = attic()
    for _, at in ipairs({ b, { 1, 0, 1 }, { 1, 0, floor = 1 }, setmetatable({}, { __index = b }) }) do
        same(map:terrain(at).name, ".")
    end
    local vector = setmetatable({ x = 1, y = 0 }, { __index = { floor = math.floor } })
    same({ map:terrain(vector).name, map:terrain({ 1, 0, 0 }).name, map:terrain({ 1, 0, 2 }) }, { "#", "#" })
    same({ map:info().floors, map:rows(), map:rows(1) }, { 2, { { "#", "#", "#" } }, { { ".", ".", "." } } })
end

function tests.questions_keep_to_their_floor()
    local map, a, b, c = attic()
    local mover, field, watch = map:mover(), map:field(c), map:watch(a, c)
    repeat
        local closed = watch:step()
    until not closed
    same(assert(map:route(a, c)).cells, { a, b, c })
    same(assert(mover:route(a, c)).cells, { a, b, c })
    same(assert(field:route(a)).cells, { a, b, c })
    same(assert(assert(map:range(a, 2)):route_to(c)).cells, { a, b, c })
    same(assert(map:dice({ at = a }, 2, 1)).cells, { a, b, c })
    same(assert(mover:range(a, 0)):cells(), { { cell = a, cost = 0 } })
    same({ field:next(a), watch:node(b).parent, map:neighbour(a, "right") }, { b, a, b })
    same({ map:in_sight(a, c), map:in_sight(a, { 1, 0 }) }, { true, false })
    same({ map:would_cut_off({ b }, { a }, c), (map:landings({ at = b, came_from = a }, 1)) }, { { a }, { c } })
end

function tests.edits_keep_to_their_floor()
    local map, a, b, c = attic()
    map:place({ name = "cat", at = a })
    map:move_unit("cat", c)
    assert(map:walker("cat"):step_to(b))
    map:move_unit("cat", c)
    map:fence(a, b)
    map:link(a, c, 2, "rope")
    map:set_places({ { name = "nest", cell = b } })
    same({ map:unit_at(c).at, map:fences(), map:places()[1].cell }, { c, { { from = a, to = b } }, b })
    same(map:links(), { { from = a, to = c, cost = 2, kind = "rope" } })
    map:unfence(a, b)
    map:unlink(a, c)
    same({ map:fences(), map:links() }, { {}, {} })

    local crate = { width = 2, height = 2, offset = map:centre(b, "tiled") }
    local id = map:add_obstacle(crate, "tiled", nil, 1)
    same(map:can_step(a, b), false)
    map:remove_obstacle(id)
    same(map:can_step(a, b), true)
    map:bake({ crate }, "tiled", 0, 1)
    same(map:rows(1), { { ".", "#", "." } })
end

function tests.a_body_is_given_back_as_it_was_placed()
    local map = tileway.new_map(4, 2)
    map:place({ name = "cart", at = { 0, 0 }, size = { 2, 1 }, solid = false })
    map:place({ name = "cart", at = { 1, 0 } })
    map:place(assert(map:unit("cart")))
    same(map:unit("cart"), { name = "cart", at = cell(1, 0), size = { 2, 1 }, solid = false })
    map:place({ name = "cart", at = { 1, 0 }, size = 2, solid = true })
    same(map:unit("cart"), { name = "cart", at = cell(1, 0), size = 2, solid = true })
end

function tests.a_unit_that_shares_a_cell_moves_by_its_name()
    local map = tileway.new_map(3, 1)
    map:place({ name = "hero", at = { 0, 0 } })
    map:place({ name = "ghost", at = { 0, 0 }, solid = false })
    map:place({ name = "guard", at = { 1, 0 } })
    for _, asker in ipairs({ map, map:mover() }) do
        same({ asker:route("hero", { 2, 0 }) }, { nil, "unreachable" })
        same({ asker:route("ghost", { 2, 0 }).cost, #asker:range("ghost", 2):cells() }, { 2, 3 })
    end
    same(map:route("hero", { 2, 0 }, { ignore = "all" }).cost, 2)
    same(map:route("hero", { 2, 0 }, { ignore = { "guard" } }).cost, 2)
    same(map:area("hero", { within = 1 }), { cells = check.cells("0,0 1,0"), units = { "ghost", "guard" } })
    same(assert(map:range("hero", 1)):strike_from("guard"), { { cell = cell(0, 0), cost = 0 } })
end

function tests.places_in_lists_count_from_1()
    local map = tileway.from_text("..#.")
    same(map:update_fog("red", { { from = { 0, 0 }, radius = 1 } }), { cells = { 1, 2 }, values = "\2\2" })
    same(map:update_fog("red", { { from = { 0, 0 }, radius = 0 } }), { cells = { 2 }, values = "\1" })
    same({ map:fog("red"), map:seen("red", { 1, 0 }), map:fogs() }, { "\2\1\0\0", 1, { "red" } })
    local threats =
        map:danger({ { from = { 0, 0 }, budget = 0, within = 1 }, { from = { 3, 0 }, budget = 0, within = 2 } })
    same(threats[2], { cell = cell(1, 0), enemies = { 1, 2 } })
    same(map:check_path({ 1, 0 }, { { 2, 0 } }).refused, 1)
    same(map:check_path({ 1, 0 }, { { 0, 0 } }).refused, nil)
end

function tests.levels_are_saved_and_restored()
    local map, a, b = attic()
    local bare = map:snapshot()
    map:define({ name = "glass", cost = false, opaque = false })
    map:set({ 2, 0, 1 }, "glass")
    map:set_height(b, 3)
    map:set_penalty("fire", b, 2.5)
    map:update_fog("red", { { from = a, radius = 1 } })
    local full, loaded = map:snapshot(), tileway.from_bytes(map:to_bytes())
    map:restore(bare)
    same({ map:height_at(b), map:penalty_layers(), map:fogs() }, { 0, {}, {} })
    map:restore(full)
    for _, copy in ipairs({ map, loaded }) do
        same({ copy:height_at(b), copy:penalty("fire", b), copy:penalty_layers() }, { 3, 2.5, { "fire" } })
        same({ copy:fog("red"), copy:terrain({ 2, 0, 1 }).opaque }, { "\0\0\0\2\2\0", false })
        copy:clear_penalties("fire")
        copy:remove_fog("red")
        same({ copy:penalty_layers(), copy:fogs() }, { {}, {} })
    end
end

function tests.bad_levels_are_refused_and_change_nothing()
    local map, a, b = attic()
    local hash = map:hash()
    fails("at.floor: expected a whole number", map.set, map, { x = 0, y = 0, floor = "up" }, ".")
    fails("at[3]: expected a whole number", map.set, map, { 0, 0, 0.5 }, ".")
    fails("floor", map.set, map, { 0, 0, 2 }, ".")
    fails("no such floor", map.rows, map, 2)
    fails("floors always count from 0", map.set_origin, map, b)
    fails("floors", map.set_floors, map, 0)
    fails("from 0 to 255", map.set_height, map, a, 256)
    fails("-1", map.set_penalty, map, "fire", a, -1)
    fails("size[2]: expected 1 or more", map.place, map, { name = "a", at = a, size = { 1, 0 } })
    fails("a number or {width, height}", map.place, map, { name = "a", at = a, size = { 1 } })
    fails("solid: expected true or false", map.place, map, { name = "a", at = a, solid = 0 })
    fails('an array of names, or "all"', map.route, map, a, b, { ignore = "orc" })
    fails("orc", map.route, map, a, b, { ignore = { "orc" } })
    fails("avoid.fire: expected a number", map.route, map, a, b, { avoid = { fire = true } })
    fails("viewers[1].radius", map.update_fog, map, "red", { { from = a } })
    fails("orc", map.update_fog, map, "red", { { from = a, radius = 1 }, { unit = "orc", radius = 1 } })
    fails("red", map.fog, map, "red")
    fails("within", map.set_danger, map, "foes", { { from = a, budget = 1 } }, 1)
    local range = assert(map:range(a, 1))
    fails("within", range.strike_from, range, b)
    same(map:hash(), hash)
end

function tests.a_scout_crosses_the_bridge_that_is_out_of_danger()
    local map = tileway.from_text("..~..\n..~..\n..~..\n..~..", { { name = "~", cost = false, opaque = false } })
    map:set_floors(2)
    for _, row in ipairs({ 0, 3 }) do
        map:set({ 2, row, 1 }, ".")
        map:link({ 1, row }, { 2, row, 1 }, 1)
        map:link({ 2, row, 1 }, { 3, row }, 1)
    end
    map:place({ name = "scout", at = { 0, 0 }, team = "blue" })
    map:place({ name = "orc", at = { 4, 0 } })
    map:set_danger("foes", { { unit = "orc", budget = 0, within = 1 } }, 10)

    local walker, painted, bridge = map:walker("scout", { avoid = { foes = 1 } }), {}, nil
    assert(walker:go({ to = { 3, 1 } }))
    while walker:state().walking do
        for _, event in ipairs(walker:tick(0.25)) do
            bridge = event.cell and event.cell.floor and event.cell or bridge
        end
        local changes = map:update_fog("blue", { { team = "blue", radius = 2 } })
        for i, place in ipairs(changes.cells) do
            painted[place] = changes.values:byte(i)
        end
    end
    same({ bridge, map:unit("scout").at }, { cell(2, 3, 1), cell(3, 1) })
    same({ map:seen("blue", { 0, 0 }), map:seen("blue", { 4, 0 }) }, { 1, 2 })
    local fog = map:fog("blue")
    for place = 1, #fog do
        same(painted[place] or 0, fog:byte(place))
    end
end

return tests

local check = require("check")
local tileway = require("tileway")

local same, fails, cell, cells = check.same, check.fails, check.cell, check.cells
local tests = {}

function tests.a_field_points_the_way_and_follows_edits()
    local map = tileway.from_text(".2.#.")
    local field = map:field({ 2, 0 })
    same(field:cells(), {
        { cell = cell(0, 0), cost = 3, next = cell(1, 0), direction = "right" },
        { cell = cell(1, 0), cost = 1, next = cell(2, 0), direction = "right" },
        { cell = cell(2, 0), cost = 0 },
    })
    same(field:costs(), { 3, 1, 0, math.huge, math.huge })
    local function signpost(x)
        return { field:cost({ x, 0 }), field:next({ x, 0 }), field:direction({ x, 0 }) }
    end
    same({ signpost(2), signpost(3), signpost(4), signpost(99) }, { { 0 }, {}, {}, {} })
    same({ field:route({ 4, 0 }) }, { nil, "unreachable" })
    map:set({ 3, 0 }, ".")
    same(signpost(4), { 2, cell(3, 0), "left" })
    same(field:route({ 4, 0 }).cells, cells("4,0 3,0 2,0"))
end

function tests.a_field_has_one_goal_or_several()
    local map = tileway.new_map(5, 1)
    same(map:field(cell(4, 0)):cost({ 1, 0 }), 3)
    same(map:field({ cell(4, 0) }):cost({ 1, 0 }), 3)
    same(map:field({ { 4, 0 }, { 0, 0 } }):cost({ 1, 0 }), 1)
    fails("to[2].y: expected a whole number", map.field, map, { { 4, 0 }, { x = 0 } })
    fails("to: expected {x = 3, y = 4} or {3, 4}", map.field, map, { 4 })
    fails("outside", map.field, map, { 5, 0 })
end

function tests.a_field_takes_a_new_goal_and_keeps_its_rules()
    local map = tileway.from_text(".#...")
    local field = map:field({ 4, 0 }, { costs = { ["#"] = 5 } })
    field:set_goal({ 0, 0 })
    same(field:cost({ 2, 0 }), 6)
    fails("outside", field.set_goal, field, { 5, 0 })
    map:set({ 3, 0 }, "#")
    same(field:cost({ 4, 0 }), 12)
    field:set_goal({ { 0, 0 }, { 2, 0 } })
    same(field:cost({ 4, 0 }), 6)
end

function tests.a_batch_answers_each_query_on_its_own()
    local map, from = tileway.from_text("..#."), { 0, 0 }
    local good = { from = from, to = { 1, 0 }, budget = 5 }
    local routes, reasons = map:plan_all({ { from = from, to = { 3, 0 } }, { unit = "ghost", to = from }, good })
    same(routes, { false, false, (map:plan(good)) })
    same({ reasons[1], reasons[2]:match("ghost"), reasons[3] }, { "unreachable", "ghost" })
    same({ map:plan_all({}) }, { {}, {} })
    fails('queries[2]: unknown field "goal"', map.plan_all, map, { good, { goal = from } })
end

function tests.a_preparation_in_slices_equals_one_at_once()
    local map, rules = tileway.open_map("examples/keep.txt"), { moves = 8 }
    local at_once, plain = map:clone(), map:to_bytes()
    at_once:prepare(rules)
    local preparation, slices = map:preparation(rules), 1
    same(preparation:progress(), 0)
    while not preparation:advance(100) do
        slices = slices + 1
    end
    assert(slices > 1)
    same({ preparation:progress(), map:is_prepared(rules) }, { 1, false })
    map:adopt(preparation)
    same({ map:is_prepared(rules), map:is_prepared() }, { true, false })
    assert(map:to_bytes() == at_once:to_bytes())
    fails("adopted", map.adopt, map, preparation)
    map:unprepare()
    assert(map:to_bytes() == plain)
end

return tests

local check = require("check")
local tileway = require("tileway")

local same, cell, cells = check.same, check.cell, check.cells
local tests = {}

function tests.a_route_is_a_table()
    same(tileway.from_text(".2\n#."):route({ 0, 0 }, cell(1, 1)), {
        status = "found",
        cost = 3,
        cells = cells("0,0 1,0 1,1"),
        directions = { "right", "down" },
    })
end

function tests.no_answer_is_nil_and_a_reason()
    local map = tileway.from_text(".#.")
    same({ map:route({ 0, 0 }, { 2, 0 }) }, { nil, "unreachable" })
    same({ map:route({ 0, 0 }, { 1, 0 }) }, { nil, "goal_blocked" })
    local blocked, token = { nil, "start_blocked" }, { at = { 1, 0 } }
    same({ map:range({ 1, 0 }, 3) }, blocked)
    same({ map:dice(token, 1, 0) }, blocked)
    same({ map:odds(token, "d6") }, blocked)
    same({ map:landings(token, 1) }, blocked)
    same({ map:dice_move(token, 1):resume() }, blocked)
end

function tests.rules_and_cells_may_inherit_their_fields()
    local map = tileway.from_text(".#\n#.")
    local rules = setmetatable({ moves = 8 }, { __index = { corners = "always", diagonal_cost = 1.5 } })
    local hero = setmetatable({ health = 3 }, { __index = cell(0, 0) })
    same(map:route(hero, { 1, 1 }, rules).cost, 1.5)
end

function tests.a_range_gives_its_routes()
    local map = tileway.new_map(4, 1)
    map:place({ name = "a", at = { 0, 0 }, team = "red" })
    map:place({ name = "b", at = { 1, 0 }, team = "red" })
    local range = assert(map:range("a", 2, { pass_allies = true }))
    same(range:cells(), { { cell = cell(0, 0), cost = 0 }, { cell = cell(2, 0), cost = 2 } })
    same(range:passes(), { { cell = cell(1, 0), cost = 1 } })
    same(range:route_to({ 2, 0 }).cells, cells("0,0 1,0 2,0"))
    same({ range:route_to({ 3, 0 }) }, { nil, "unreachable" })
    same(range:threats({ within = 3, at_least = 3 }), cells("3,0"))
end

function tests.a_search_is_pending_until_it_has_the_plan()
    local map = tileway.open_map("examples/keep.txt")
    local query = { from = { 2, 19 }, to = { 42, 5 }, budget = 20 }
    map:warm()
    local search = map:search(query)
    same({ search:advance(1) }, { nil, "pending" })
    map:set({ 0, 0 }, "#")
    same(search:advance(1e6), map:plan(query))
    same(search:restarts(), 1)
end

function tests.a_watch_shows_each_cell()
    local watch = tileway.new_map(3, 1):watch({ 0, 0 }, { 2, 0 })
    same(watch:step(), cell(0, 0))
    same({ watch:route() }, { nil, "pending" })
    same(watch:node({ 1, 0 }), { cell = cell(1, 0), parent = cell(0, 0), g = 1, h = 1, f = 2, closed = false })
    same({ #watch:nodes(), watch:info(), watch:node({ 2, 0 }) }, { 2, { estimate = "manhattan" } })
    same({ watch:step(), watch:step(), watch:step() }, cells("1,0 2,0"))
    same(watch:route().cost, 2)
end

local function walker_on(text)
    local map = tileway.from_text(text)
    map:place({ name = "hero", at = { 0, 0 } })
    return map:walker("hero"), map
end

function tests.a_walker_reports_its_steps()
    local walker, map = walker_on(".2..")
    walker:set_speed(2)
    walker:set_stamina(3)
    same({ walker:go({ to = { 3, 0 } }) }, { true })
    same({ walker:go({ to = { 1, 0 } }) }, { nil, "busy" })
    same(walker:route().cells, cells("0,0 1,0 2,0 3,0"))
    walker:tick(0.25)
    same(walker:state(), {
        position = { from = cell(0, 0), to = cell(1, 0), fraction = 0.5, x = 0.5, y = 0 },
        speed = 2,
        stamina = 1,
        facing = "right",
        walking = true,
        slowed = false,
        reports_stepping = false,
    })
    local events = walker:tick(math.huge)
    same(events[#events - 1], { kind = "stepped", cell = cell(2, 0), direction = "right", cost = 1, partial = false })
    same(events[#events].kind, "out_of_stamina")
    same({ map:unit("hero").at, walker:route() }, { cell(2, 0) })
    walker:set_stamina(nil)
    same(walker:state().stamina, nil)
end

function tests.a_walker_takes_single_steps_and_stops()
    local walker, map = walker_on("....")
    same(walker:open_steps(), { { cell = cell(1, 0), direction = "right", cost = 1 } })
    same({ walker:step("left") }, { nil, "closed" })
    assert(walker:step_to({ 1, 0 }))
    walker:tick(math.huge)
    assert(walker:go({ to_any = { { 3, 0 } } }))
    walker:stop()
    same(walker:tick(math.huge)[1].kind, "stopped")
    assert(walker:go({ to = { 3, 0 } }))
    map:set({ 2, 0 }, "#")
    same(walker:tick(math.huge), { { kind = "blocked", reason = "unreachable", cost = 0, partial = false } })
end

function tests.a_walker_is_steered_saved_and_given_a_path()
    local first, map = walker_on(".2..\n....")
    first:set_slowed(true)
    first:set_reports_stepping(true)
    first:steer("right")
    local begun = first:tick(1)[1]
    same({ begun.kind, begun.from, begun.cell, begun.seconds }, { "stepping", cell(0, 0), cell(1, 0), 2 })
    local walker = map:walker_from_bytes(first:to_bytes())
    same({ walker:unit(), walker:state() }, { "hero", first:state() })
    same(pcall(map.walker_from_bytes, map, "nonsense"), false)
    walker:stop()
    walker:tick(9)
    walker:set_facing("up")
    same({ walker:state().facing, walker:go_along({ { 1, 1 }, { 2, 1 } }) }, { "up", true })
end

function tests.a_player_chooses_at_a_fork()
    local map = tileway.from_text("...\n#.#")
    map:link({ 1, 1 }, { 0, 0 }, 1)
    local move = map:dice_move({ at = { 0, 0 } }, 2)
    local fork = assert(move:resume())
    same({ fork.status, fork.choices, fork.steps_left }, { "fork", { "right", "down" }, 1 })
    move:choose("down")
    local walk = assert(move:resume())
    same({ walk.status, walk.cells, walk.link.to }, { "found", cells("0,0 1,0 1,1"), cell(0, 0) })
    same(walk.token, { at = cell(1, 1), came_from = cell(1, 0), rule = "no_reverse" })
    same(map:landings(walk.token_after_link, 1), cells("1,0"))
end

return tests

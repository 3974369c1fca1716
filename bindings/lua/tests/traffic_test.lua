local check = require("check")
local tileway = require("tileway")

local same, fails, cell = check.same, check.fails, check.cell
local tests = {}

-- Ann and Bob at the ends of a corridor with one bay.
local function alley()
    local map = tileway.from_text("##.##\n.....")
    map:place({ name = "ann", at = { 0, 1 } })
    map:place({ name = "bob", at = { 4, 1 } })
    same({ map:join("ann"), map:join("bob") }, { 1, 2 })
    return map
end

function tests.members_pass_in_a_corridor()
    local map, events, poses, arrivals = alley(), {}, {}, 0
    local cells = { cell(0, 1), cell(4, 1) }
    assert(map:go("ann", { to = cells[2] }) and map:go("bob", { to = cells[1] }))
    while map:walking() > 0 and map:traffic_time() < 60 do
        assert(map:tick(0.125, events) == events and map:poses(nil, poses) == poses)
        for _, event in ipairs(events) do
            if event.kind == "stepping" then
                same({ event.from, event["until"] }, { cells[event.number], event.time + 1 })
                cells[event.number] = event.to
            end
            arrivals = arrivals + (event.kind == "arrived" and 1 or 0)
        end
        assert(cells[1].x ~= cells[2].x or cells[1].y ~= cells[2].y)
        same(poses[2].x, map:member("bob").position.x)
    end
    same({ arrivals, poses[1] }, { 2, { x = 4, y = 1, floor = 0, facing = "right", activity = "resting" } })
end

function tests.a_frame_with_no_event_makes_no_garbage()
    local map, events, poses = alley(), {}, {}
    assert(map:go("ann", { to = { 1, 1 } }))
    local function garbage_of_frames()
        local before = collectgarbage("count")
        for _ = 1, 400 do
            map:tick(0.0001, events)
            map:poses("cocos2dx", poses)
        end
        return collectgarbage("count") - before
    end
    collectgarbage("stop")
    garbage_of_frames()
    local kilobytes = garbage_of_frames()
    collectgarbage("restart")
    assert(kilobytes < 4 and poses[1].activity == "stepping", kilobytes) -- a JIT may take a little for itself
end

function tests.several_take_one_order_and_say_who_refuses()
    local map = alley()
    map:join("bob", nil, { costs = { ["#"] = 1 } })
    same({ map:go({ "ann", "bob" }, { to = { 4, 0 } }) }, { nil, { ann = "goal_blocked" } })
    same({ map:go("ann", { to = { 4, 0 } }) }, { nil, "goal_blocked" })
    same({ map:go({ "ann", "bob" }, { to = { 2, 0 } }) }, { true })
    map:tick(60)
    assert(map:walking() == 0 and map:unit_at({ 2, 0 }))
end

function tests.a_member_has_settings_and_may_leave()
    local map = alley()
    map:set_speed("bob", 2)
    map:set_stamina("bob", 5)
    map:set_facing("bob", "up")
    local poses = map:poses()
    same(poses[2].facing, "up")
    assert(map:go("bob", { steer = "left" }))
    map:tick(0.25)
    same({ map:poses("cocos2dx")[2].x, map:member("bob").stamina }, { 128, 4 })
    map:stop("bob")
    map:leave("ann")
    map:tick(1)
    same({ map:member("ann"), map:poses(nil, poses)[1], #map:members() }, { nil, false, 1 })
    same({ map:members()[1].number, map:members()[1].home }, { 2, cell(3, 1) })
    same(tileway.from_text("."):poses(nil, poses), {})
end

function tests.a_mistake_moves_no_member()
    local map = alley()
    fails("give one of", map.go, map, "ann", {})
    fails("nobody", map.go, map, { "ann", "nobody" }, { to = { 1, 1 } })
    fails('unknown field "pace"', map.join, map, "ann", { pace = 2 })
    fails("a table to refill", map.tick, map, 1, true)
    same({ map:traffic_time(), map:tick(1) }, { 0, {} })
end

return tests

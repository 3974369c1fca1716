-- What each `op` does. It returns the answer's fields, or nil and a status, or nothing for an edit.

local tileway = require("tileway")

local MOVEMENT = require("generated")
local REACH = "within at_least in_sight"

-- Moves these fields out of a request.
local function take(request, names)
    local taken = {}
    for name in names:gmatch("%S+") do
        taken[name], request[name] = request[name], nil
    end
    return taken
end

-- As `take`, where any other field is a mistake.
local function only(request, names)
    local taken = take(request, names)
    assert(next(request) == nil, "unknown field " .. tostring(next(request)))
    return taken
end

local function either(request, one, other)
    assert(request[one] == nil or request[other] == nil, ("give %s or %s, not both"):format(one, other))
    return request[one] or request[other]
end

local function token(map, request)
    local at = either(request, "from", "unit")
    at = request.unit and assert(map:unit(at), "there is no such unit").at or at
    return { at = at, came_from = request.came_from, rule = request.rule }
end

-- Lua counts places in a list from 1, and the requests from 0.
local function from_zero(places)
    for i, place in ipairs(places) do
        places[i] = place - 1
    end
    return places
end

local function explain(map, request, rules)
    local r = only(request, "from unit to estimate")
    local watch = map:watch(either(r, "from", "unit"), r.to, rules, r.estimate)
    repeat
        local closed = watch:step()
    until not closed
    local route, reason = watch:route()
    local answer, info = route or { status = reason }, watch:info()
    answer.estimate, answer.caveat, answer.open, answer.closed = info.estimate, info.caveat, {}, {}
    for _, node in ipairs(watch:nodes()) do
        table.insert(node.closed and answer.closed or answer.open, node)
        node.closed = nil
    end
    return answer
end

local requests, snapshots, movers, rules_of_movers = {}, {}, {}, {}

-- The mover that a request names; or else the map, and the rules that it states.
local function asked(map, request)
    local name = take(request, "mover").mover
    if name then
        return (assert(movers[name], "there is no such mover"))
    end
    return map, take(request, MOVEMENT)
end

-- For the questions that only a map answers.
local function take_rules(request)
    local asker, rules = asked(nil, request)
    return rules or rules_of_movers[asker]
end

function requests.route(map, request)
    local asker, rules = asked(map, request)
    if take(request, "explain").explain then
        return explain(map, request, rules)
    end
    return asker:plan(request, rules)
end

function requests.range(map, request)
    local asker, rules = asked(map, request)
    local reach = take(request, REACH)
    local r = only(request, "from unit budget to to_unit targets")
    local target = either(r, "to", "to_unit")
    reach.within = reach.within or r.to_unit and 1
    local range, reason = asker:range(either(r, "from", "unit"), r.budget, rules)
    if not range then
        return nil, reason
    end
    return {
        cells = range:cells(),
        passes = range:passes(),
        threats = next(reach) and range:threats(reach),
        strike_from = target and range:strike_from(target, reach),
        targets = r.targets and range:targets(reach) or nil,
    }
end

function requests.can_step(map, request)
    local rules = take_rules(request)
    local r = only(request, "from unit to")
    return { can_step = map:can_step(either(r, "from", "unit"), r.to, rules) }
end

function requests.check_path(map, request)
    local rules = take_rules(request)
    local r = only(request, "from unit steps")
    local check = map:check_path(either(r, "from", "unit"), r.steps, rules)
    return { cost = check.route.cost, penalty = check.route.penalty, refused = check.refused and check.refused - 1 }
end

function requests.danger(map, request)
    local r = only(request, "enemies layer amount")
    for _, enemy in ipairs(r.enemies) do
        enemy.rules = take_rules(enemy)
    end
    local threats = map:danger(r.enemies)
    for _, threat in ipairs(threats) do
        from_zero(threat.enemies)
    end
    if r.layer or r.amount then
        map:set_danger(r.layer, r.enemies, r.amount)
    end
    return { cells = threats }
end

function requests.field(map, request)
    local asker, rules = asked(map, request)
    local cells = asker:field(either(only(request, "to to_any"), "to", "to_any"), rules):cells()
    for _, signpost in ipairs(cells) do
        signpost.direction = nil
    end
    return { cells = cells[1] and cells, status = cells[1] and "ok" or "goal_blocked" }
end

function requests.sight(map, request)
    local rules = take_rules(request)
    local r = only(request, "from unit to")
    return { in_sight = map:in_sight(either(r, "from", "unit"), r.to, rules) }
end

function requests.view(map, request)
    local r = only(request, "from unit radius")
    return map:view(either(r, "from", "unit"), r.radius)
end

function requests.area(map, request)
    local rules, reach = take_rules(request), take(request, REACH)
    return map:area(either(only(request, "from unit"), "from", "unit"), reach, rules)
end

function requests.fog(map, request)
    local r = only(request, "name viewers")
    local changed = r.viewers and map:update_fog(r.name, r.viewers).cells or {}
    local texture, fog = map:fog(r.name), {}
    for i = 1, #texture do
        fog[i] = texture:byte(i)
    end
    return { fog = fog, changed = from_zero(changed) }
end

function requests.cut_off(map, request)
    local rules = take(request, MOVEMENT)
    local r = only(request, "walls starts to to_any")
    return { cut_off = map:would_cut_off(r.walls, r.starts, either(r, "to", "to_any"), rules) }
end

function requests.dice(map, request)
    local r = only(request, "from unit came_from rule steps dice seed")
    local seed = r.seed or math.random(0, 2 ^ 31 - 2)
    local steps = tileway.roll(either(r, "steps", "dice"), seed)
    local walk, reason = map:dice(token(map, r), steps, seed)
    local answer = walk and take(walk, "status cells directions link")
    if answer then
        answer.steps, answer.seed = steps, seed
    end
    return answer, reason
end

function requests.odds(map, request)
    local r = only(request, "from unit came_from rule steps dice")
    local landings, reason = map:odds(token(map, r), either(r, "steps", "dice"))
    return landings and { landings = landings }, reason
end

function requests.landings(map, request)
    local r = only(request, "from unit came_from rule steps")
    local cells, reason = map:landings(token(map, r), r.steps)
    return cells and { cells = cells }, reason
end

function requests.cell_at(map, request)
    local r = only(request, "point space")
    local cell = map:cell_at(r.point, r.space)
    return { cell = cell, on_map = map:terrain(cell) ~= nil }
end

function requests.centre(map, request)
    local r = only(request, "at space")
    return { point = map:centre(r.at, r.space) }
end

function requests.prepare(map, request)
    map:prepare(request)
end

function requests.mover(map, request)
    local name = take(request, "name").name
    movers[name] = map:mover(request)
    rules_of_movers[movers[name]] = request
end

function requests.snapshot(map, request)
    snapshots[only(request, "name").name] = map:snapshot()
end

function requests.restore(map, request)
    map:restore(snapshots[only(request, "name").name])
end

function requests.forget(_, request)
    local name = only(request, "name").name
    assert(snapshots[name], "there is no such snapshot"):dispose()
    snapshots[name] = nil
end

function requests.hash(map, request)
    only(request, "")
    return { hash = map:hash() }
end

function requests.places(map, request)
    only(request, "")
    return { places = map:places() }
end

function requests.place(map, request)
    local r = only(request, "unit at team size solid")
    map:place({ name = r.unit, at = r.at, team = r.team, size = r.size, solid = r.solid })
end

function requests.define(map, request)
    local r = only(request, "terrain cost opaque trap")
    for _, known in ipairs(map:terrains()) do
        if known.name == r.terrain and r.trap == nil then
            r.trap = known.trap
        end
    end
    map:define({ name = r.terrain, cost = r.cost, opaque = r.opaque, trap = r.trap })
end

function requests.join(map, request)
    local rules, unit = take_rules(request), take(request, "unit").unit
    request.stamina = request.stamina or nil
    map:join(unit, request, rules)
end

function requests.adjust(map, request)
    local unit, setting, value = take(request, "unit").unit, next(request)
    assert(setting and not next(request, setting), "give one of speed, facing and stamina")
    local setters = { speed = map.set_speed, facing = map.set_facing, stamina = map.set_stamina }
    setters[setting](map, unit, value or nil)
end

function requests.go(map, request)
    local r = take(request, "unit units")
    local accepted, why = map:go(either(r, "unit", "units"), request)
    if r.unit then
        return nil, accepted and "accepted" or why
    end
    local replies = {}
    for i, unit in ipairs(r.units) do
        replies[i] = why and why[unit] or "accepted"
    end
    return { replies = replies }
end

local DETAILS = {
    stepping = "from to direction until",
    stepped = "cell direction cost",
    entered_trap = "cell",
    arrived = "partial",
    blocked = "reason",
}

function requests.tick(map, request)
    local events = {}
    for i, event in ipairs(map:tick(only(request, "seconds").seconds)) do
        local fields = { event = event.kind, cell = event.to }
        events[i] = take(setmetatable(fields, { __index = event }), "event unit time " .. (DETAILS[event.kind] or ""))
    end
    return { events = events, walking = map:walking() }
end

function requests.members(map, request)
    only(request, "")
    local members = {}
    for i, member in ipairs(map:members()) do
        members[i] = take(member, "unit facing activity speed stamina home")
        members[i].number, members[i].fraction = member.number - 1, member.position.fraction
        members[i].from, members[i].to = member.position.from, member.position.to
    end
    return { time = map:traffic_time(), members = members }
end

-- An edit whose fields are the arguments of a method.
local function edit(method, ...)
    local names = { ... }
    return function(map, request)
        local r = only(request, table.concat(names, " "))
        map[method](map, r[names[1]], r[names[2]], r[names[3]], r[names[4]])
    end
end

requests.set = edit("set", "at", "terrain")
requests.set_places = edit("set_places", "places")
requests.resize = edit("resize", "width", "height")
requests.move = edit("move_unit", "unit", "to")
requests.remove = edit("remove", "unit")
requests.leave = edit("leave", "unit")
requests.stop = edit("stop", "unit")
requests.fence = edit("fence", "from", "to")
requests.unfence = edit("unfence", "from", "to")
requests.link = edit("link", "from", "to", "cost", "kind")
requests.unlink = edit("unlink", "from", "to")
requests.floors = edit("set_floors", "count")
requests.height = edit("set_height", "at", "height")
requests.penalty = edit("set_penalty", "layer", "at", "amount")
requests.clear_penalties = edit("clear_penalties", "layer")
requests.remove_fog = edit("remove_fog", "name")

return requests

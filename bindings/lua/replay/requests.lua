-- What each `op` does. It returns the answer's fields, or nil and a status, or nothing for an edit.

local tileway = require("tileway")

local MOVEMENT = require("generated")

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

local requests, snapshots, movers = {}, {}, {}

-- The mover that a request names; or else the map, and the rules that it states.
local function asked(map, request)
    local name = take(request, "mover").mover
    if name then
        return (assert(movers[name], "there is no such mover"))
    end
    return map, take(request, MOVEMENT)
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
    local reach = take(request, "within at_least in_sight")
    local r = only(request, "from unit budget")
    local range, reason = asker:range(either(r, "from", "unit"), r.budget, rules)
    return range and { cells = range:cells(), passes = range:passes(), threats = next(reach) and range:threats(reach) },
        reason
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
    local r = only(request, "from unit to costs")
    return { in_sight = map:in_sight(either(r, "from", "unit"), r.to, { costs = r.costs }) }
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
    local r = only(request, "unit at team size")
    map:place({ name = r.unit, at = r.at, team = r.team, size = r.size })
end

-- An edit whose fields are the arguments of a method.
local function edit(method, ...)
    local names = { ... }
    return function(map, request)
        local r = only(request, table.concat(names, " "))
        map[method](map, r[names[1]], r[names[2]], r[names[3]])
    end
end

requests.set = edit("set", "at", "terrain")
requests.set_places = edit("set_places", "places")
requests.resize = edit("resize", "width", "height")
requests.move = edit("move_unit", "unit", "to")
requests.remove = edit("remove", "unit")
requests.fence = edit("fence", "from", "to")
requests.unfence = edit("unfence", "from", "to")
requests.link = edit("link", "from", "to", "cost")
requests.unlink = edit("unlink", "from", "to")

return requests

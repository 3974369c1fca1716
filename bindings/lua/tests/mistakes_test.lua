local check = require("check")
local tileway = require("tileway")

local same, fails = check.same, check.fails
local tests = {}

local A, B = { 0, 0 }, { 2, 0 }

-- Each case is the words of an error, a function's name, and its arguments.
local function refuses(owner, cases)
    for _, case in ipairs(cases) do
        if owner == tileway then
            fails(case[1], owner[case[2]], case[3], case[4], case[5])
        else
            fails(case[1], owner[case[2]], owner, case[3], case[4], case[5], case[6])
        end
    end
end

function tests.an_error_names_the_line_the_argument_and_the_field()
    local map, rules = tileway.new_map(3, 1), {}
    rules.costs = { ["2"] = true }
    local _, message = pcall(function()
        map:route(A, B, rules)
    end)
    same(
        tostring(message):match("mistakes_test.lua:%d+: (.*)"),
        "bad argument #3 to 'route' (rules.costs.2: expected a number, or false for a wall, got true)"
    )
end

function tests.bad_arguments_change_nothing()
    local map = tileway.new_map(3, 1)
    local before = map:to_bytes()
    refuses(map, {
        { "from: expected {x = 3, y = 4} or {3, 4}, got 0", "route", 0, 0, 2, 0 },
        { "to: expected {x = 3, y = 4} or {3, 4}, got table", "route", A, { 1, 0, 0, 0 } },
        { "to.y: expected a whole number, got nil", "route", A, { x = 1 } },
        { "to[1]: expected a whole number, got 1.5", "route", A, { 1.5, 0 } },
        { 'to[1]: expected a whole number, got "1"', "route", A, { "1", 0 } },
        { "to[1]: expected a whole number", "route", A, { 0 / 0, 0 } },
        { "to[2]: expected a number nearer to 0", "route", A, { 0, 2 ^ 32 } },
        { "query.to[1]: expected a number nearer to 0", "plan", { from = A, to = { -2 ^ 31, 0 } } },
        { "query.budget: expected a number nearer to 0", "plan", { from = A, to = B, budget = -2 ^ 31 } },
        { 'rules: unknown field "movs"; expected moves, diagonal_cost, corners', "route", A, B, { movs = 8 } },
        { "rules: unknown field 1", "route", A, B, { 8 } },
        { "rules.pass_allies: expected true or false, got 0", "route", A, B, { pass_allies = 0 } },
        { "must be one of never, one_side, always", "route", A, B, { corners = "%s" } },
        { "rules.costs: expected keys that are strings, got 2", "route", A, B, { costs = { [2] = 1 } } },
        { "without an __index", "route", A, B, { costs = setmetatable({}, { __index = { ["2"] = 1 } }) } },
        { "query.to_any: expected an array from 1 with no gaps", "plan", { from = A, to_any = { x = 2, y = 0 } } },
        { "query.to_any[2][1]: expected a whole number", "plan", { from = A, to_any = { B, { false, 0 } } } },
        { "too many arguments", "route", A, B, {}, { budget = 3 } },
        { "too many arguments", "set", A, "#", "#" },
        { "terrain: the string has a zero byte in it", "set", A, "#\0" },
        { "terrain: expected a string, got 1", "set", A, 1 },
        { "not UTF-8", "set", A, "\255" },
        { "outside", "set", { 3, 0 }, "#" },
        { "ghost", "range", "ghost", 3 },
        { "terrain.cost: expected a number, or false for a wall, got nil", "define", { name = "mud" } },
        { "unit.name: expected a string, got 7", "place", { name = 7, at = A } },
        { "seed: expected 0 or more, got -1", "dice", { at = A }, 1, -1 },
        { "seed: expected a number nearer to 0", "dice", { at = A }, 1, 2 ^ 60 },
        { "point: it is too far away", "cell_at", { -1e300, 0 }, "tiled" },
        { "space: expected a string, got nil", "centre", A },
        { 'shapes[2]: unknown field "x"', "bake", { { width = 9, height = 9 }, { x = 1 } }, "tiled" },
        { "shape.width: expected a number, got nil", "add_obstacle", { offset = { 16, 16 } }, "tiled" },
        { "shape.height: expected a number, got nil", "cells_under", { kind = "ellipse", width = 9 }, "tiled" },
        { "shapes[1].points: expected a table, got nil", "bake", { { kind = "polygon" } }, "tiled" },
    })
    fails("tileway.Map expected", map.route, A, B)
    fails("tileway.Map expected", map.route, map:range(A, 1), A, B)
    same(map:to_bytes(), before)
end

function tests.bad_maps_are_refused()
    refuses(tileway, {
        { "rows: expected an array from 1 with no gaps, got the key 0", "from_rows", { [0] = { 0 }, { 0 } } },
        { "rows[1]: expected an array from 1 with no gaps, got the key 0", "from_rows", { { [0] = 0, 0 } } },
        { "rows[2]: expected 2 cells, got 1", "from_rows", { { 0, 0 }, { 0 } } },
        { "rows[1]: the row is empty", "from_rows", { {} } },
        { "rows[1][2]: expected 0, 1 or a terrain's name, got 2", "from_rows", { { 0, 2 } } },
        { "rows[1][1]: expected a key of the legend, got 0", "from_rows", { { 0 } }, { "#" } },
        { 'legend: expected the name of a terrain, got "mud"', "from_rows", { { 1 } }, { "mud" } },
        { "8192", "from_rows", {} },
        { "8192", "new_map", 1e9, 1e9 },
        { "line 2", "from_text", "..\n.?" },
        { "saved map", "from_bytes", "no map" },
    })
end

return tests

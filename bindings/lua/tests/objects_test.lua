local check = require("check")
local tileway = require("tileway")

local same, fails = check.same, check.fails
local tests = {}

local function settled_count()
    collectgarbage()
    collectgarbage()
    return tileway.live_objects()
end

local function one_of_each()
    local map = tileway.new_map(3, 1)
    map:place({ name = "a", at = { 0, 0 } })
    return {
        Map = map,
        Snapshot = map:snapshot(),
        Mover = map:mover(),
        Range = map:range("a", 2),
        Search = map:search({ unit = "a", to = { 2, 0 } }),
        Field = map:field({ 2, 0 }),
        Preparation = map:preparation(),
        Watch = map:watch("a", { 2, 0 }),
        Walker = map:walker("a"),
        DiceMove = map:dice_move({ at = { 0, 0 } }, 2),
    }
end

function tests.the_collector_frees_objects_and_errors_leak_none()
    local before = settled_count()
    local kept = { one_of_each() }
    fails("rows[1][1]", tileway.from_rows, { { 7 } })
    same(settled_count(), before + 10)
    table.remove(kept)
    same(settled_count(), before)
end

function tests.a_disposed_object_refuses_calls_but_its_offspring_go_on()
    local all = one_of_each()
    all.Map:dispose()
    all.Map:dispose()
    fails("this tileway.Map has been disposed of", all.Map.info, all.Map)
    assert(all.Walker:step("right"))
    same(tostring(all.Walker):match("^[^:]*"), "tileway.Walker")
end

if _VERSION >= "Lua 5.4" then
    function tests.a_scope_closes_its_objects()
        local map = assert(load("local map <close> = ...; return map"))(tileway.new_map(1, 1))
        fails("disposed of", map.info, map)
    end

    function tests.an_integer_seed_keeps_all_its_bits()
        local totals = {}
        for low = 1, 20 do
            totals[tileway.roll("d100", 0x4000000000000000 + low)] = true
        end
        assert(next(totals, (next(totals))), "every seed rolled the same")
    end
end

local function on_collection(finaliser)
    if newproxy then
        getmetatable(newproxy(true)).__gc = finaliser
    else
        setmetatable({}, { __gc = finaliser })
    end
end

function tests.a_finaliser_may_ask_in_the_middle_of_an_answer()
    local long, short = tileway.new_map(8000, 1), tileway.new_map(2, 2)
    local answering, interruptions = false, 0
    for _ = 1, 200 do
        on_collection(function()
            interruptions = interruptions + (answering and 1 or 0)
            short:route({ 1, 1 }, { 0, 0 })
        end)
        local from, to = { 0, 0 }, { 7999, 0 }
        answering = true
        local route = assert(long:route(from, to))
        answering = false
        for i, cell in ipairs(route.cells) do
            assert(cell.x == i - 1 and cell.y == 0)
        end
        if interruptions >= 3 then
            return
        end
    end
    error("the collector never ran during an answer")
end

function tests.text_outlives_a_table_that_lets_go_of_it()
    local map = tileway.new_map(1, 1)
    local function invent(_, field)
        collectgarbage()
        return (field == "name" or field == "team") and field:rep(20) or nil
    end
    map:place(setmetatable({ at = { 0, 0 } }, { __index = invent }))
    same(map:units()[1].name, ("name"):rep(20))
end

function tests.the_annotations_declare_every_function_and_no_other()
    local declared, present = {}, {}
    for _, file in ipairs({ "tileway", "map", "objects", "traffic" }) do
        local text = check.read("bindings/lua/annotations/" .. file .. ".lua")
        for owner, name in text:gmatch("\nfunction (%w+)[.:]([%w_]+)") do
            declared[owner .. " " .. name] = true
        end
    end
    local owners = one_of_each()
    for owner, object in pairs(owners) do
        owners[owner] = getmetatable(object).__index
    end
    owners.tileway = tileway
    for owner, functions in pairs(owners) do
        for name, value in pairs(functions) do
            present[(name == "dispose" and "Object" or owner) .. " " .. name] = type(value) == "function" or nil
        end
    end
    same(declared, present)
end

return tests

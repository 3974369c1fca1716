-- A knight's move in a tactics game, and then a roll on a dice board.

local tileway = require("tileway")

local function show(cell)
    return ("(%d, %d)"):format(cell.x, cell.y)
end

local field = tileway.from_text([[
........
..##.22.
..#..22.
........]])
field:place({ name = "knight", at = { 0, 1 }, team = "blue" })
field:place({ name = "orc", at = { 4, 2 }, team = "red" })

local rules = { zone_of_control = true }
local range = assert(field:range("knight", 6, rules))
print(("The knight can stop on %d cells."):format(#range:cells()))

local knight = field:walker("knight", rules)
knight:set_stamina(6)
knight:set_speed(4)
assert(knight:go({ to = field:unit("orc").at, within = 1 }))
while knight:state().walking do
    for _, event in ipairs(knight:tick(1 / 60)) do
        if event.kind == "arrived" then
            print(("It meets the orc at %s."):format(show(field:unit("knight").at)))
        end
    end
end

local board = tileway.from_text([[
.....
.###.
.....]])
local seed = 2026
local steps = tileway.roll("2d6", seed)
local walk = assert(board:dice({ at = { 0, 0 }, came_from = { 1, 0 } }, steps, seed))
print(("A roll of %d lands on %s."):format(steps, show(walk.token.at)))

---@meta tileway
-- Tileway's functions, for the Lua language server. A mistake raises an error, and changes nothing. A question that
-- has no answer returns nil and the reason.

---@class tileway
---@field version string
local tileway = {}

---Makes a map of open ground. Each side is from 1 to 8192.
---@param width integer
---@param height integer
---@return tileway.Map
function tileway.new_map(width, height) end

---Reads a line a row, and a character a cell: `.` is ground, `#` a wall, `^` a trap, and `1` to `9` cost that much.
---@param text string
---@param terrains? tileway.Terrain[] Added to the standard ones, or replacing them.
---@return tileway.Map
function tileway.from_text(text, terrains) end

---Reads an array of rows, in which `rows[1][1]` is cell (0, 0).
---@param rows any[][] With no legend: 0 for ground, 1 for a wall, or the names of terrains.
---@param legend? table<any, string> The terrain of each value in the rows.
---@param terrains? tileway.Terrain[] Added to the standard ones, or replacing them.
---@return tileway.Map
function tileway.from_rows(rows, legend, terrains) end

---Loads a .tway file, or what `Map:to_bytes` gave.
---@param bytes string
---@return tileway.Map
---@return tileway.Place[]
function tileway.from_bytes(bytes) end

---Makes open ground over a scene, laid from its bottom left.
---@param scene tileway.Scene
---@return tileway.Map
function tileway.for_scene(scene) end

---Reads a map file of any kind from memory.
---@param name string What messages call it.
---@param bytes string
---@param options? tileway.ReadOptions
---@param beside? table<string, string> The files that it refers to, by their paths from its folder.
---@return tileway.Map
---@return tileway.Loaded
function tileway.read_map(name, bytes, options, beside) end

---Reads a map file of any kind from disk, with the files that it refers to.
---@param path string
---@param options? tileway.ReadOptions
---@return tileway.Map
---@return tileway.Loaded
function tileway.open_map(path, options) end

---The cell of the one place of this name. Letter case counts only if some place is spelled exactly so.
---@param places tileway.Place[]
---@param name string
---@return tileway.Cell
function tileway.place_named(places, name) end

---The rules that a rules file gives to a kind of mover; with none, those that all have in common.
---@param json string
---@param mover? string
---@return tileway.Rules
function tileway.read_rules(json, mover) end

---Rolls dice. A seed gives the same total everywhere, and can also serve the walk of that turn.
---@param dice tileway.Dice
---@param seed integer 0 or more.
---@return integer
function tileway.roll(dice, seed) end

---The transform of a node: it scales, turns from x towards y, and then moves.
---@param pose tileway.Pose
---@return tileway.Transform
function tileway.transform(pose) end

---The transform that does what `own` does, and then what `parent` does.
---@param own tileway.Transform
---@param parent tileway.Transform
---@return tileway.Transform
function tileway.compose(own, parent) end

---A line to draw a shape with. That of a closed shape ends where it starts.
---@param shape tileway.Shape
---@return tileway.Point[]
function tileway.shape_outline(shape) end

---The number of objects in this process that have not been freed, for finding leaks.
---@return integer
function tileway.live_objects() end

return tileway

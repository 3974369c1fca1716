---@meta _
-- The tables and names that functions return. Each table is new, and the caller's to keep or change.
-- The rest are in generated/data.lua.

---A column and a row, counted from 0 at the top left. A floor of 0 is left out.
---@alias tileway.Cell { x: integer, y: integer, floor: integer? }
---A place in pixels.
---@alias tileway.Point { x: number, y: number }
---@alias tileway.NoRoute "unreachable"|"start_blocked"|"goal_blocked"

---What `read_map` and `open_map` raise if a refusal leaves something to choose from. `tostring` gives its message.
---@class tileway.ReadError
---@field message string
---@field readings tileway.Reading[] The ways to read the file, if its marks disagree.
---@field contents? tileway.Contents The names to choose from, if its walls are not known.
---@field missing string[] The paths of its missing files, if `without_tilesets` would do without them.

---@meta _
-- The tables and names that functions return. Each table is new, and the caller's to keep or change.

---A column and a row, counted from 0 at the top left.
---@alias tileway.Cell { x: integer, y: integer }
---A place in pixels.
---@alias tileway.Point { x: number, y: number }
---@alias tileway.NoRoute "unreachable"|"start_blocked"|"goal_blocked"
---Why a walker refuses an order, or cannot go on.
---@alias tileway.Reason
---| tileway.NoRoute
---| "busy"
---| "already_there"
---| "no_stamina"
---| "closed"
---| "trapped"
---| "in_zone"
---| "deadlock"
---| "removed"
---| "bad_rules"

---@class tileway.Route
---@field status "found"|"partial" With `nearest`, "partial" goes as near as it can.
---@field cost number
---@field cells tileway.Cell[] `cells[1]` is the start, and `cells[n + 1]` is reached after n steps.
---@field directions tileway.Direction[] `directions[i]` leads from `cells[i]` to `cells[i + 1]`.
---@field affordable? integer With a `budget`: the number of steps that it pays for.
---@field stamina_left? number[] What is left after each of them.
---@field turns? integer With `per_turn`: the number of turns.
---@field stops? tileway.Cell[] Where each turn ends, the goal included.
---@field waypoints? tileway.Cell[] With `smooth`: the ends of straight legs from start to goal.

---@class tileway.MapInfo
---@field width integer
---@field height integer
---@field origin tileway.Cell The top left cell.
---@field default_moves tileway.Moves
---@field index_bytes integer The memory that its indexes hold now.

---@alias tileway.Unit { name: string, at: tileway.Cell, team: string?, size: integer }
---@alias tileway.Place { name: string, cell: tileway.Cell }
---@alias tileway.Fence { from: tileway.Cell, to: tileway.Cell }
---@alias tileway.Link { from: tileway.Cell, to: tileway.Cell, cost: number }
---@alias tileway.Reached { cell: tileway.Cell, cost: number }
---A goal has no `next` or `direction`.
---@alias tileway.Signpost { cell: tileway.Cell, cost: number, next: tileway.Cell?, direction: tileway.Direction? }
---@alias tileway.Step { cell: tileway.Cell, direction: tileway.Direction, cost: number }
---@alias tileway.Landing { cell: tileway.Cell, p: number }
---@alias tileway.Token { at: tileway.Cell, came_from: tileway.Cell?, rule: tileway.DiceRule }
---The id of a shape that has been baked is 0.
---@alias tileway.Obstacle { id: integer, outline: tileway.Point[] }

---@class tileway.Node
---@field cell tileway.Cell
---@field parent? tileway.Cell
---@field g number The cost of the best route to it so far.
---@field h number The estimate of the cost from it to the goal.
---@field f number g + h.
---@field closed boolean

---@class tileway.Position
---@field from tileway.Cell The cell that it is leaving, or stands on.
---@field to tileway.Cell The cell that it is entering, or stands on.
---@field fraction number How much of that step is done. On any layout, blend the two cells' pixels by this.
---@field x number The column, with a fraction.
---@field y number The row, likewise.

---@class tileway.WalkerState
---@field position tileway.Position
---@field speed number
---@field stamina? number Nil is unlimited.
---@field facing tileway.Direction
---@field walking boolean

---Every walk ends with exactly one of the last four kinds.
---@class tileway.Event
---@field kind "stepped"|"entered_trap"|"replanned"|"arrived"|"out_of_stamina"|"blocked"|"stopped"
---@field cell? tileway.Cell Of "stepped" and "entered_trap".
---@field direction? tileway.Direction Of "stepped".
---@field cost number Of "stepped"; otherwise 0.
---@field reason? tileway.Reason Of "blocked".
---@field partial boolean Of "arrived": whether this is only as near as it can get.

---@class tileway.DiceWalk
---@field status "found"|"dead_end"|"fork"
---@field cells tileway.Cell[] From the start to the landing cell, or to the fork.
---@field directions? tileway.Direction[] Once it has landed: one for each step.
---@field choices? tileway.Direction[] At a fork: the ways to choose from.
---@field steps_left integer At a fork: how many steps are still to take.
---@field link? tileway.Link A snake or a ladder on the landing cell, for the game to follow.
---@field token tileway.Token For the next roll.
---@field token_after_link tileway.Token The same, once it has followed any link.

---How a map file was read.
---@class tileway.Loaded: tileway.Contents
---@field format string The kind of file, in words.
---@field rule? string How the walls were found, in words.
---@field places tileway.Place[] The named objects.
---@field tiles { id: integer, terrain: string, image: string? }[] The kinds of tile, if the format has ids.
---@field shapes tileway.Obstacle[] The shapes that were baked into walls.
---@field space tileway.Space Whose pixels they are in.
---@field notes string[] What a person should hear of, such as which of several levels it is.

---The names in a file that options can refer to.
---@class tileway.Contents
---@field layers string[]
---@field properties string[] Their names, whether or not anything on the map has them.
---@field values string[] What holds somewhere on the map, as `NAME` where it is true and else as `NAME=VALUE`.
---@field objects string[]
---@field ids integer[] Of its tiles, in order.
---@field levels string[]
---@field groups string[]

---One way to read the walls of a file whose marks disagree.
---@class tileway.Reading
---@field walls integer How many cells it blocks.
---@field rule string What it takes for walls, in words.
---@field options tileway.ReadOptions Those that were given, and those that select it.

---What `read_map` and `open_map` raise if a refusal leaves something to choose from. `tostring` gives its message.
---@class tileway.ReadError
---@field message string
---@field readings tileway.Reading[] The ways to read the file, if its marks disagree.
---@field contents? tileway.Contents The names to choose from, if its walls are not known.
---@field missing string[] The paths of its missing files, if `without_tilesets` would do without them.

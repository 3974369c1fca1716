---@meta _

---The collector frees an object. What is made from a map keeps that alive.
---@class tileway.Object
local Object = {}

---Frees it now; later calls on it are errors. In Lua 5.4 and later, `<close>` does the same.
function Object:dispose() end

---The cells that a budget pays for, as the map was when it was asked.
---@class tileway.Range: tileway.Object
local Range = {}

---Every cell that the mover can stop on, the start and traps included.
---@return tileway.Reached[]
function Range:cells() end

---The cells that it can only cross, because an ally is there.
---@return tileway.Reached[]
function Range:passes() end

---A cheapest route to one of its cells, without another search.
---@param to tileway.CellLike
---@return tileway.Route?
---@return tileway.NoRoute?
function Range:route_to(to) end

---The cells, row by row, that a weapon can hit after the move.
---@param reach tileway.Reach
---@return tileway.Cell[]
function Range:threats(reach) end

---Its cells from which a target is in reach.
---@param to tileway.Goals|string Cells, of which any will do, or the name of a unit.
---@param reach? tileway.Reach Against a unit, it is within 1 by default.
---@return tileway.Reached[]
function Range:strike_from(to, reach) end

---The names of the other units, allies too, that are in reach from one of its cells.
---@param reach tileway.Reach
---@return string[]
function Range:targets(reach) end

---A search that is spread over frames, with the same answer as `Map:plan`. After an edit it starts again.
---@class tileway.Search: tileway.Object
local Search = {}

---Looks at up to `work` cells. Until that is enough, the reason is "pending"; afterwards it searches afresh.
---@param work integer
---@return tileway.Route?
---@return tileway.NoRoute|"pending"|nil
function Search:advance(work) end

---How often an edit has made it start again.
---@return integer
function Search:restarts() end

---`Map:prepare`, spread over frames. It works on its own copy of the map, so the game goes on editing and asking.
---@class tileway.Preparation: tileway.Object
local Preparation = {}

---Does about as much as a search that looks at `work` cells.
---@param work integer
---@return boolean done Then give it to `Map:adopt`.
function Preparation:advance(work) end

---From 0 to 1, for a loading bar.
---@return number
function Preparation:progress() end

---The way to a goal from every cell, for any number of movers. It ignores units, and repairs itself after edits.
---@class tileway.Field: tileway.Object
local Field = {}

---Computes it again, by the same rules, to another goal. If that is refused, it stays as it was.
---@param to tileway.Goals
function Field:set_goal(to) end

---Where to go from a cell; nil on a goal, or with no route.
---@param at tileway.CellLike
---@return tileway.Cell?
function Field:next(at) end

---The direction of that step.
---@param at tileway.CellLike
---@return tileway.Direction?
function Field:direction(at) end

---What the route from a cell costs; 0 on a goal, and nil with no route.
---@param at tileway.CellLike
---@return number?
function Field:cost(at) end

---The whole route from a cell.
---@param from tileway.CellLike
---@return tileway.Route?
---@return "unreachable"?
function Field:route(from) end

---Every cell that has a route, row by row. There are none only if every goal is impassable.
---@return tileway.Signpost[]
function Field:cells() end

---The cost from every cell of the map, row by row and floor by floor. With no route it is `math.huge`.
---@return number[]
function Field:costs() end

---The textbook A*, one cell at a time, for teaching and debugging. After an edit it starts again.
---@class tileway.Watch: tileway.Object
local Watch = {}

---Closes the most promising open cell and returns it, or nil once the search has ended.
---@return tileway.Cell?
function Watch:step() end

---Its answer. Until the search has ended, the reason is "pending".
---@return tileway.Route?
---@return tileway.NoRoute|"pending"|nil
function Watch:route() end

---Every open and closed cell, row by row.
---@return tileway.Node[]
function Watch:nodes() end

---What it knows of one cell, if that has been opened.
---@param at tileway.CellLike
---@return tileway.Node?
function Watch:node(at) end

---Its estimate, and why that does not assure the cheapest route, if it does not.
---@return { estimate: tileway.Estimate, caveat: string? }
function Watch:info() end

---Walks one unit over a map: it spends stamina, replans round what gets in its way, and reports events.
---@class tileway.Walker: tileway.Object
local Walker = {}

---Sends it somewhere. It sets out even if its stamina pays for only a part of the way.
---@param order tileway.Order
---@return true?
---@return tileway.Reason?
function Walker:go(order) end

---Takes the open step in this direction.
---@param direction tileway.Direction
---@return true?
---@return tileway.Reason?
function Walker:step(direction) end

---Takes the open step that enters this cell.
---@param to tileway.CellLike
---@return true?
---@return tileway.Reason?
function Walker:step_to(to) end

---Walks exactly these cells, each a step from the one before; the unit's own may come first. It never replans.
---@param path tileway.CellLike[]
---@return true?
---@return tileway.Reason?
function Walker:go_along(path) end

---Holds a direction: it steps this way whenever it can, until `stop`. That replaces any walk.
---@param direction tileway.Direction
function Walker:steer(direction) end

---Ends the walk: on the cell of a step that the last tick reported, or else when the step under way is done.
function Walker:stop() end

---Walks on, and returns what happened, in order. It moves the unit on the map.
---@param elapsed number Seconds. `math.huge` finishes the walk.
---@return tileway.Event[]
function Walker:tick(elapsed) end

---Its position, speed, stamina and facing.
---@return tileway.WalkerState
function Walker:state() end

---Sets its speed.
---@param speed number Cells a second. 0 pauses it.
function Walker:set_speed(speed) end

---Sets what is left for the steps that have not begun.
---@param stamina number? With nil it is unlimited.
function Walker:set_stamina(stamina) end

---Turns it, until its next step.
---@param facing tileway.Direction
function Walker:set_facing(facing) end

---Makes each step from the next on take its cost over the speed, so that mud is slow.
---@param slowed boolean
function Walker:set_slowed(slowed) end

---Makes it report each step as it begins, which is when an animation should.
---@param reports boolean
function Walker:set_reports_stepping(reports) end

---The name of its unit.
---@return string
function Walker:unit() end

---Saves it, even in mid-step. Save its map at the same moment.
---@return string
function Walker:to_bytes() end

---The single steps that are open from the unit's place, whatever its stamina.
---@return tileway.Step[]
function Walker:open_steps() end

---The steps that have not begun, or nil at rest.
---@return tileway.Route?
function Walker:route() end

---A dice walk that pauses at each fork. The map may be edited in between.
---@class tileway.DiceMove: tileway.Object
local DiceMove = {}

---Walks on to the next fork or the end.
---@return tileway.DiceWalk?
---@return "start_blocked"?
function DiceMove:resume() end

---Takes one of a fork's choices.
---@param direction tileway.Direction
function DiceMove:choose(direction) end

---All that a map held at one time, for undo, an AI's what-if or rollback.
---@class tileway.Snapshot: tileway.Object

---One kind of mover on one map. It answers as the map does under its rules, and stays good across edits and restores.
---@class tileway.Mover: tileway.Object
local Mover = {}

---Finds the cheapest route.
---@param from tileway.Start
---@param to tileway.CellLike
---@return tileway.Route?
---@return tileway.NoRoute?
function Mover:route(from, to) end

---Finds a route with a budget, turns, a weapon's reach and so on.
---@param query tileway.Query
---@return tileway.Route?
---@return tileway.NoRoute?
function Mover:plan(query) end

---Finds where it can go for a budget.
---@param from tileway.Start
---@param budget number
---@return tileway.Range?
---@return "start_blocked"?
function Mover:range(from, budget) end

---Computes a flow field: its way to a goal from every cell.
---@param to tileway.Goals
---@return tileway.Field
function Mover:field(to) end

---@meta _

---A grid of terrains, with its units, fences, links and obstacles. It can be edited and searched at any time.
---@class tileway.Map: tileway.Object
local Map = {}

---Finds the cheapest route.
---@param from tileway.Start
---@param to tileway.CellLike
---@param rules? tileway.Rules
---@return tileway.Route?
---@return tileway.NoRoute?
function Map:route(from, to, rules) end

---Finds a route with a budget, turns, a weapon's reach and so on.
---@param query tileway.Query
---@param rules? tileway.Rules
---@return tileway.Route?
---@return tileway.NoRoute?
function Map:plan(query, rules) end

---Checks rules once, for a kind of mover that will ask many times.
---@param rules? tileway.Rules
---@return tileway.Mover
function Map:mover(rules) end

---Answers many queries, on all cores. One that the map refuses spoils only its own answer.
---@param queries tileway.Query[]
---@param rules? tileway.Rules
---@return (tileway.Route|false)[] routes One for each query.
---@return table<integer, tileway.NoRoute|string> reasons For each that is false: the reason, or the error's message.
function Map:plan_all(queries, rules) end

---Computes a flow field: the way to a goal from every cell.
---@param to tileway.Goals
---@param rules? tileway.Rules
---@return tileway.Field
function Map:field(to, rules) end

---Spends time and memory now to make routes under these rules far faster. They stay the cheapest after any edit.
---@param rules? tileway.Rules
function Map:prepare(rules) end

---Begins `prepare`, to be spread over frames.
---@param rules? tileway.Rules
---@return tileway.Preparation
function Map:preparation(rules) end

---Takes on a preparation, finishing it if need be. Edits made since it began count as edits made after it.
---@param preparation tileway.Preparation It is of no further use.
function Map:adopt(preparation) end

---Whether a preparation serves these rules now. A resize, or too many new ways through, ends that.
---@param rules? tileway.Rules
---@return boolean
function Map:is_prepared(rules) end

---Forgets every preparation, and frees its memory.
function Map:unprepare() end

---Builds now, on a loading screen say, the index that the first route under these rules would.
---@param rules? tileway.Rules
function Map:warm(rules) end

---Begins a search that is spread over frames.
---@param query tileway.Query
---@param rules? tileway.Rules
---@return tileway.Search
function Map:search(query, rules) end

---Begins a textbook A*.
---@param from tileway.Start
---@param to tileway.CellLike
---@param rules? tileway.Rules
---@param estimate? tileway.Estimate By default, the one that fits the moves.
---@return tileway.Watch
function Map:watch(from, to, rules, estimate) end

---Finds where a mover can go for a budget.
---@param from tileway.Start
---@param budget number
---@param rules? tileway.Rules
---@return tileway.Range?
---@return "start_blocked"?
function Map:range(from, budget, rules) end

---Whether the line between two cells' centres touches no thin wall, and no cell that is opaque or higher than both.
---@param from tileway.Start
---@param to tileway.CellLike
---@param rules? tileway.Rules Only the size counts.
---@return boolean
function Map:in_sight(from, to, rules) end

---All that is in sight within a circle, or so many steps on hexagons. A unit sees from each of its cells.
---@param from tileway.Start
---@param radius number
---@return tileway.Visible
function Map:view(from, radius) end

---The cells and units in reach from where a mover stands.
---@param from tileway.Start
---@param reach tileway.Reach
---@param rules? tileway.Rules Only the size and the moves count.
---@return tileway.InReach
function Map:area(from, reach, rules) end

---Makes a fog show what the viewers see now, and remember what was seen before. The first call makes it.
---@param name string
---@param viewers tileway.Viewer[]
---@return tileway.FogChanges
function Map:update_fog(name, viewers) end

---A fog as a texture, a byte a cell, row by row and floor by floor: 0 never seen, 1 seen before, and 2 in view.
---@param name string
---@return string
function Map:fog(name) end

---One cell of that texture.
---@param name string
---@param at tileway.CellLike
---@return 0|1|2
function Map:seen(name, at) end

---The names of its fogs, in order.
---@return string[]
function Map:fogs() end

---Forgets a fog, if there is one of this name.
---@param name string
function Map:remove_fog(name) end

---Each cell, row by row, that one of these enemies can strike after a move of its own.
---@param enemies tileway.Enemy[]
---@return tileway.Threat[]
function Map:danger(enemies) end

---Replaces a layer of penalties with `amount` for each of these enemies that can strike a cell.
---@param layer string
---@param enemies tileway.Enemy[]
---@param amount number
function Map:set_danger(layer, enemies, amount) end

---Whether a mover may take one step now and stop there. A step into a trap is allowed, and so is a link.
---@param from tileway.Start
---@param to tileway.CellLike
---@param rules? tileway.Rules
---@return boolean
function Map:can_step(from, to, rules) end

---Prices a path that the game supplies, or finds its first step that is not allowed.
---@param from tileway.Start
---@param steps tileway.CellLike[] The cells after the start.
---@param rules? tileway.Rules
---@return tileway.PathCheck
function Map:check_path(from, steps, rules) end

---The starts that would have a route to none of the goals if `walls` were walls. Nothing changes.
---@param walls tileway.CellLike[]
---@param starts tileway.CellLike[]
---@param to tileway.Goals
---@param rules? tileway.Rules
---@return tileway.Cell[]
function Map:would_cut_off(walls, starts, to, rules) end

---Makes a walker for a unit: at rest, facing down, with unlimited stamina and a speed of 1.
---@param unit string
---@param rules? tileway.Rules
---@return tileway.Walker
function Map:walker(unit, rules) end

---Loads a saved walker, whose unit must be on the map. It goes on as the original does.
---@param bytes string
---@return tileway.Walker
function Map:walker_from_bytes(bytes) end

---Walks a token exactly this many steps, taking forks at random.
---@param token tileway.TokenLike
---@param steps integer
---@param seed integer 0 or more. It gives the same walk everywhere.
---@return tileway.DiceWalk?
---@return "start_blocked"?
function Map:dice(token, steps, seed) end

---Begins a walk in which the player chooses at each fork.
---@param token tileway.TokenLike
---@param steps integer
---@return tileway.DiceMove
function Map:dice_move(token, steps) end

---The chance of each cell that a roll can end on, row by row.
---@param token tileway.TokenLike
---@param dice tileway.Dice
---@return tileway.Landing[]?
---@return "start_blocked"?
function Map:odds(token, dice) end

---Every cell that some walk reaches in exactly this many steps, row by row.
---@param token tileway.TokenLike
---@param steps integer
---@return tileway.Cell[]?
---@return "start_blocked"?
function Map:landings(token, steps) end

---Its size, floors, origin and default moves.
---@return tileway.MapInfo
function Map:info() end

---The name of every cell's terrain. `rows[1][1]` is the top left cell.
---@param floor? integer By default 0.
---@return string[][]
function Map:rows(floor) end

---A cell's terrain, or nil outside the map.
---@param at tileway.CellLike
---@return tileway.Terrain?
function Map:terrain(at) end

---Every terrain that it knows, in the order of definition.
---@return tileway.Terrain[]
function Map:terrains() end

---Its named cells, such as an editor's spawn points. They decide no answer, and may lie off the map.
---@return tileway.Place[]
function Map:places() end

---Replaces its named cells.
---@param places tileway.PlaceLike[]
function Map:set_places(places) end

---Keeps it as it is now. The first takes two bytes a cell; later ones cost what has changed since the last.
---@return tileway.Snapshot
function Map:snapshot() end

---Makes it what the snapshot holds. Snapshots may be restored in any order, again, and on any map.
---@param snapshot tileway.Snapshot
function Map:restore(snapshot) end

---16 hex digits that stand for all that it holds but its preparations. They are the same in every language, whatever
---the order of edits, though not in every release.
---@return string
function Map:hash() end

---Saves it, with its obstacles and places, as the bytes of a .tway file.
---@param places? tileway.PlaceLike[] To save instead of its own.
---@return string
function Map:to_bytes(places) end

---Makes a copy that can be edited on its own.
---@return tileway.Map
function Map:clone() end

---Gives a cell the terrain of this name.
---@param at tileway.CellLike
---@param terrain string
function Map:set(at, terrain) end

---Adds a terrain, or changes the one of that name wherever it lies.
---@param terrain tileway.Terrain
function Map:define(terrain) end

---Changes the size, keeping the top left. New cells are `.`; units, fences and links left outside go.
---@param width integer
---@param height integer
function Map:resize(width, height) end

---Gives it this many floors of its size, which only links join. New ones are all `#`; lost ones take all on them.
---@param count integer
function Map:set_floors(count) end

---Raises or lowers a cell, for `climb`, `drop` and sight.
---@param at tileway.CellLike
---@param height integer From 0, the default, to 255.
function Map:set_height(at, height) end

---How high a cell lies, or nil outside the map.
---@param at tileway.CellLike
---@return integer?
function Map:height_at(at) end

---Says how much movers that `avoid` a layer would rather not enter a cell. A penalty is never paid.
---@param layer string
---@param at tileway.CellLike
---@param amount number From 0, which clears it, to 10,000, with up to two decimals.
function Map:set_penalty(layer, at, amount) end

---A cell's amount in a layer, or nil outside the map.
---@param layer string
---@param at tileway.CellLike
---@return number?
function Map:penalty(layer, at) end

---Clears a whole layer.
---@param layer string
function Map:clear_penalties(layer) end

---The names of the layers that hold some penalty, in order.
---@return string[]
function Map:penalty_layers() end

---Gives the top left cell other coordinates. With (1, 1), cells count as Lua's arrays do.
---@param origin tileway.CellLike
function Map:set_origin(origin) end

---Changes the moves of rules that name none.
---@param moves tileway.Moves
function Map:set_default_moves(moves) end

---Puts a unit on the map, or changes the one of that name, which keeps what is left out.
---@param unit tileway.UnitLike
function Map:place(unit) end

---Puts a unit on another cell, keeping its team and size.
---@param unit string
---@param to tileway.CellLike
function Map:move_unit(unit, to) end

---Takes a unit off the map.
---@param unit string
function Map:remove(unit) end

---The unit of this name.
---@param unit string
---@return tileway.Unit?
function Map:unit(unit) end

---The unit that holds a cell.
---@param at tileway.CellLike
---@return tileway.Unit?
function Map:unit_at(at) end

---Every unit, in order of name.
---@return tileway.Unit[]
function Map:units() end

---Forbids one step across a side, in this direction. A ledge is one fence; a thin wall is two.
---@param from tileway.CellLike
---@param to tileway.CellLike
function Map:fence(from, to) end

---Allows that step again.
---@param from tileway.CellLike
---@param to tileway.CellLike
function Map:unfence(from, to) end

---Every fence, row by row.
---@return tileway.Fence[]
function Map:fences() end

---Adds a one-way step between any two cells. A repeat replaces it.
---@param from tileway.CellLike
---@param to tileway.CellLike
---@param cost number The whole cost of the step.
---@param kind? string What `closed_links` calls it, such as "ladder".
function Map:link(from, to, cost, kind) end

---Takes that link away.
---@param from tileway.CellLike
---@param to tileway.CellLike
function Map:unlink(from, to) end

---Every link, row by row.
---@return tileway.Link[]
function Map:links() end

---How its cells are drawn.
---@return tileway.Layout
function Map:layout() end

---Changes how its cells are drawn, and with that which are neighbours. Hexagons make 6 the default moves.
---@param layout tileway.Layout
function Map:set_layout(layout) end

---The directions in which a cell has neighbours that share a side with it.
---@return tileway.Direction[]
function Map:sides() end

---The cell one step away, if the layout has such a step and both cells are on the map.
---@param at tileway.CellLike
---@param direction tileway.Direction
---@return tileway.Cell?
function Map:neighbour(at, direction) end

---The cell of floor 0 under a point. It may lie off the map.
---@param point tileway.PointLike
---@param space tileway.Space
---@return tileway.Cell
function Map:cell_at(point, space) end

---The middle of a cell, in pixels. It is the same on every floor.
---@param at tileway.CellLike
---@param space tileway.Space
---@return tileway.Point
function Map:centre(at, space) end

---A cell's four or six corners, clockwise.
---@param at tileway.CellLike
---@param space tileway.Space
---@return tileway.Point[]
function Map:outline(at, space) end

---Gives it the size and layout that `tileway.for_scene` would. Obstacles stay at their pixels.
---@param scene tileway.Scene
function Map:resize_scene(scene) end

---Makes walls, for good, of the cells that the shapes overlap, and thin walls of lines along cells' sides.
---@param shapes tileway.Shape[]
---@param space tileway.Space
---@param margin? number How many pixels each shape grows by, for the mover's radius.
---@param floor? integer By default 0.
function Map:bake(shapes, space, margin, floor) end

---The cells of floor 0 that a shape overlaps. Nothing changes.
---@param shape tileway.Shape
---@param space tileway.Space
---@param margin? number
---@return tileway.Cell[]
function Map:cells_under(shape, space, margin) end

---Blocks what baking would, until the obstacle is moved or removed.
---@param shape tileway.Shape
---@param space tileway.Space
---@param margin? number
---@param floor? integer By default 0.
---@return integer id
function Map:add_obstacle(shape, space, margin, floor) end

---Gives an obstacle another shape or place.
---@param id integer
---@param shape tileway.Shape
function Map:move_obstacle(id, shape) end

---Takes an obstacle away. What no other covers gets its own terrain back.
---@param id integer
function Map:remove_obstacle(id) end

---Every obstacle, oldest first.
---@return tileway.Obstacle[]
function Map:obstacles() end

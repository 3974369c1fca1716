---@meta _
-- The tables and names that functions take. An unknown field is an error.

---A column and a row, counted from 0: `{ x = 3, y = 4 }`, as `cc.p` makes, or `{ 3, 4 }`.
---@alias tileway.CellLike { x: integer, y: integer }|integer[]
---A place in pixels, in the same two forms.
---@alias tileway.PointLike { x: number, y: number }|number[]
---A cell, or the name of the unit that stands there.
---@alias tileway.Start tileway.CellLike|string
---A cell, or an array of cells of which the cheapest to reach counts.
---@alias tileway.Goals tileway.CellLike|tileway.CellLike[]
---From 0.01 to 10,000 with up to two decimals, or false for a wall.
---@alias tileway.Cost number|false
---Such as "2d6", "d20" or "2d6+1", or a fixed number of steps.
---@alias tileway.Dice string|integer
---Whose pixels a point is in. In Tiled's, y points down from the top left; in the others, up from the bottom left.
---@alias tileway.Space "cocos2dx"|"creator"|"tiled"
---Up is towards row 0.
---@alias tileway.Direction "right"|"down_right"|"down"|"down_left"|"left"|"up_left"|"up"|"up_right"|"link"
---@alias tileway.Moves 4|6|8
---@alias tileway.Estimate "manhattan"|"octile"|"euclidean"|"none"
---@alias tileway.DiceRule "no_reverse"|"no_revisit"

---@class (exact) tileway.Terrain
---@field name string In a text map, the cell's character.
---@field cost tileway.Cost Of a straight step into it.
---@field trap? boolean A planned route may start or end on a trap, but never crosses one.

---@class (exact) tileway.UnitLike
---@field name string
---@field at tileway.CellLike Its top left cell.
---@field team? string|false Units of one team are allies. With `false`, as a new unit, it has none.
---@field size? integer It holds this many cells along each side. A new unit's default is 1.

---@class (exact) tileway.PlaceLike
---@field name string
---@field cell tileway.CellLike

---How one kind of mover moves.
---@class (exact) tileway.Rules
---@field moves? tileway.Moves By default the map's: 4, or 6 on hexagons.
---@field diagonal_cost? number As a multiple of a straight step, from 1 to 2. By default the square root of 2.
---@field corners? "never"|"one_side"|"always" When a diagonal step may cut a wall's corner. By default never.
---@field costs? table<string, tileway.Cost> This mover's own costs, by terrain.
---@field size? integer It covers this many cells along each side. By default the moving unit's size, or 1.
---@field pass_allies? boolean It may cross units of its own team, but not stop on them.
---@field zone_of_control? boolean Entering a cell beside a unit that is no ally ends the move.

---The distances at which a weapon works: Manhattan with 4 moves, Chebyshev with 8.
---@class (exact) tileway.Reach
---@field within integer
---@field at_least? integer
---@field in_sight? boolean It needs a line of sight.

---@class (exact) tileway.Goal
---@field to? tileway.CellLike
---@field to_any? tileway.CellLike[] Instead of `to`: whichever is cheapest to reach.
---@field nearest? boolean If the goal is blocked or unreachable, go as near to it as possible.
---@field within? integer Stop at the cheapest cell from which the goal, which may be blocked, is in this reach.
---@field at_least? integer The least distance of that reach.
---@field in_sight? boolean That reach needs a line of sight.
---@field fewest_bends? boolean Among the best routes, take one with the fewest changes of direction.

---@class (exact) tileway.Query: tileway.Goal
---@field from? tileway.CellLike A unit that stands on it is the mover.
---@field unit? string Instead of `from`: where this unit stands.
---@field budget? number The stamina in hand. The route is the same, and says which steps this pays for.
---@field per_turn? number Movement points a turn. The route takes the fewest turns.
---@field smooth? boolean Add waypoints, for movers that are not tied to the grid.

---@class (exact) tileway.Order: tileway.Goal
---@field redirect? boolean Replace any walk under way.

---A player's piece. It is not on the map, so tokens never block each other.
---@class (exact) tileway.TokenLike
---@field at tileway.CellLike
---@field came_from? tileway.CellLike Without it, the token may set out any way.
---@field rule? tileway.DiceRule By default "no_reverse".

---How cells are drawn, in the terms of the Tiled editor. By default they are orthogonal, with sides of 32 pixels.
---@class (exact) tileway.Layout
---@field orientation? "orthogonal"|"isometric"|"staggered"|"hexagonal"
---@field tile_width? number
---@field tile_height? number
---@field hex_side? number Of hexagons: the length of the two sides that run along the stagger axis.
---@field stagger_axis? "x"|"y"
---@field stagger_index? "odd"|"even"

---A scene's measures, in pixels.
---@class (exact) tileway.Scene
---@field width number
---@field height number
---@field cell? number By default the smallest whole size from `min_cell` that divides both sides.
---@field min_cell? integer By default 30.

---@class (exact) tileway.Pose
---@field x? number
---@field y? number
---@field degrees? number Anticlockwise where y points up: the negative of a Cocos2d-x node's rotation.
---@field scale_x? number
---@field scale_y? number

---As Cocos has it: (x, y) goes to (a x + c y + tx, b x + d y + ty).
---@alias tileway.Transform { a: number, b: number, c: number, d: number, tx: number, ty: number }

---A figure in pixels. It is moved by `offset`, and then by `transform`.
---@class (exact) tileway.Shape
---@field kind? "rectangle"|"ellipse"|"polygon"|"polyline" By default a rectangle.
---@field width? number A rectangle needs it, and so does the box round an ellipse.
---@field height? number Likewise.
---@field anchor? tileway.PointLike The point of that box that lies at zero. By default the middle, (0.5, 0.5).
---@field points? tileway.PointLike[] A polygon or a polyline needs them.
---@field offset? tileway.PointLike
---@field transform? tileway.Transform

---Tile ids: text such as "3,17-18", or an array of numbers and such text.
---@alias tileway.Ids string|(integer|string)[]

---How to read a map file. An option that the file cannot use is an error.
---@class (exact) tileway.ReadOptions
---@field blocked? string[] Layers whose tiles or objects are walls. `*` stands for any text.
---@field walkable? string[] Layers that hold all the ground.
---@field properties? string[] Properties that are true of walls, or `NAME=VALUE`.
---@field objects? string[] The names or classes of the objects that are walls.
---@field blocked_ids? tileway.Ids The tiles that are walls.
---@field walkable_ids? tileway.Ids The only tiles that are no walls.
---@field layers? string[] The only layers on which properties, objects, tile shapes and ids count.
---@field top_tile? boolean Only a cell's topmost tile counts for those.
---@field ignored_properties? string[] Tiled properties to be read as if they were not there.
---@field without_tilesets? boolean Accept a Tiled map whose tilesets or templates are missing.
---@field groups? string[] Groups of a Cocos Creator scene whose nodes are walls.
---@field level? string The level of an LDtk project.
---@field costs? table<string, tileway.Cost> New terrains, or new costs for known ones.
---@field rules? string The JSON of a rules file.
---@field cell? number The size of a scene's cells, in pixels.
---@field min_cell? integer Their least size, when it is chosen to fit.
---@field margin? number How many pixels every shape grows by.
---@field tile_shapes? boolean Make walls of the collision shapes of Tiled's tiles.
---@field open? boolean Accept a map in which nothing says what blocks.

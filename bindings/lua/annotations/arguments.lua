---@meta _
-- The tables and names that functions take. An unknown field is an error.
-- The rest are in generated/data.lua.

---A column and a row, counted from 0: `{ x = 3, y = 4 }`, as `cc.p` makes, or `{ 3, 4 }`.
---It is on floor 0 unless it has a `floor`, or a third item.
---@alias tileway.CellLike { x: integer, y: integer, floor: integer? }|integer[]
---A place in pixels, in the same two forms.
---@alias tileway.PointLike { x: number, y: number }|number[]
---A cell, or the name of a unit. One that is not solid is the mover only by name.
---@alias tileway.Start tileway.CellLike|string
---A cell, or an array of cells of which the cheapest to reach counts.
---@alias tileway.Goals tileway.CellLike|tileway.CellLike[]
---From 0.01 to 10,000 with up to two decimals, or false for a wall.
---@alias tileway.Cost number|false
---Such as "2d6", "d20" or "2d6+1", or a fixed number of steps.
---@alias tileway.Dice string|integer
---The cells along each side of a body, or `{ width, height }`: from 1 to 64. It is placed by its top left cell.
---@alias tileway.Size integer|integer[]
---@alias tileway.Moves 4|6|8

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
---@field kind? tileway.ShapeKind By default a rectangle.
---@field width? number A rectangle needs it, and so does the box round an ellipse.
---@field height? number Likewise.
---@field anchor? tileway.PointLike The point of that box that lies at zero. By default the middle, (0.5, 0.5).
---@field points? tileway.PointLike[] A polygon or a polyline needs them.
---@field offset? tileway.PointLike
---@field transform? tileway.Transform

---Tile ids: text such as "3,17-18", or an array of numbers and such text.
---@alias tileway.Ids string|(integer|string)[]

//! Layouts, pixels, and the shapes that block cells.

use crate::{Cell, CellSize, Layout, Map, ObstacleId, Point, Result, Shape, Space};

impl Map {
    /// Open ground over a scene of this many pixels, laid from its bottom left as in [`Space::Creator`](crate::Space).
    /// The top row and the right column may overhang.
    ///
    /// ```
    /// use tileway::{CellSize, Map};
    ///
    /// let map = Map::for_scene(960.0, 640.0, CellSize::default())?;
    /// assert_eq!((map.width(), map.height(), map.layout().tile_width), (30, 20, 32.0));
    /// # Ok::<(), tileway::Error>(())
    /// ```
    pub fn for_scene(width: f64, height: f64, cell: CellSize) -> Result<Self> {
        let mut map = Self::new(1, 1)?;
        map.resize_scene(width, height, cell).map(|()| map)
    }

    /// Gives the map the size and layout that [`for_scene`](Self::for_scene) would. Obstacles stay at their pixels;
    /// all else keeps its cell, as in [`resize`](Self::resize). So once shapes are [baked](Self::bake), another cell
    /// size or number of rows is an error.
    pub fn resize_scene(&mut self, width: f64, height: f64, cell: CellSize) -> Result<()> {
        self.reshape(|world| world.resize_scene(width, height, cell))
    }

    /// How its cells are drawn.
    pub fn layout(&self) -> Layout {
        self.planner.world.layout
    }

    /// Changes how its cells are drawn, and with that which are neighbours. Hexagons make 6 the default moves.
    pub fn set_layout(&mut self, layout: Layout) -> Result<()> {
        self.reshape(|world| world.set_layout(layout))
    }

    /// Gives the top left cell other coordinates, as a Tiled infinite map has. All but obstacles goes with it.
    pub fn set_origin(&mut self, top_left: impl Into<Cell>) -> Result<()> {
        self.reshape(|world| world.set_origin(top_left.into()))
    }

    /// Moves the map by so many pixels in one space, for a file whose pixels do not start where its cells do.
    pub fn set_pixel_offset(&mut self, space: Space, offset: impl Into<Point>) -> Result<()> {
        self.planner.world.set_pixel_offset(space, offset.into())
    }

    /// The cell under a point. It may lie off the map.
    ///
    /// ```
    /// use tileway::{Cell, Map, Point, Space};
    ///
    /// let map = Map::new(30, 20)?; // of 32 pixels a cell
    /// assert_eq!(map.cell_at((40.0, 10.0), Space::Creator), Cell::new(1, 19));
    /// assert_eq!(map.cell_at((-0.5, 10.0), Space::Tiled), Cell::new(-1, 0));
    /// assert_eq!(map.centre((1, 19), Space::Creator), Point::new(48.0, 16.0));
    /// # Ok::<(), tileway::Error>(())
    /// ```
    #[doc(alias("pixel_to_cell", "pick", "world_to_tile"))]
    pub fn cell_at(&self, point: impl Into<Point>, space: Space) -> Cell {
        self.planner.world.view(space).cell_at(point.into())
    }

    /// The middle of a cell, which may lie off the map.
    #[doc(alias("center", "cell_to_pixel", "tile_to_world"))]
    pub fn centre(&self, cell: impl Into<Cell>, space: Space) -> Point {
        self.planner.world.view(space).centre(cell.into())
    }

    /// A cell's four or six corners, clockwise as they are seen.
    pub fn outline(&self, cell: impl Into<Cell>, space: Space) -> impl Iterator<Item = Point> {
        let view = self.planner.world.view(space);
        let (centre, (corners, count)) = (view.centre(cell.into()), view.corners());
        corners.into_iter().take(count).map(move |corner| centre + corner)
    }

    /// Makes walls, for good, of the cells whose inside the shapes overlap, and thin walls of lines along cells' sides.
    /// Each shape first grows by `margin` pixels, the mover's radius.
    ///
    /// ```
    /// use tileway::{Map, Shape, Space};
    ///
    /// let mut map = Map::new(4, 4)?; // of 32 pixels a cell
    /// map.bake(&[Shape::rectangle(64.0, 32.0, (0.0, 0.0))], Space::Creator, 0.0)?;
    /// assert_eq!([(1, 3), (2, 3)].map(|cell| map.terrain(cell).unwrap().cost), [None, Some(1.0)]);
    /// # Ok::<(), tileway::Error>(())
    /// ```
    #[doc(alias("rasterize"))]
    pub fn bake(&mut self, shapes: &[Shape], space: Space, margin: f64) -> Result<()> {
        self.bake_on(0, shapes, space, margin)
    }

    /// The cells of the map whose inside a shape overlaps, once it has grown by `margin`. Nothing changes.
    pub fn cells_under(&self, shape: &Shape, space: Space, margin: f64) -> Result<Vec<Cell>> {
        self.planner.world.cells_under(shape, space, margin)
    }

    /// Blocks what [`bake`](Self::bake) would, until the obstacle is moved or removed. Its cells read as `#`, but stop
    /// even a mover for which `#` has a cost.
    ///
    /// Meanwhile, edits of the terrain and fences beneath it wait there. If the map's size, origin or layout changes,
    /// the obstacle stays at its pixels.
    #[doc(alias("add_shape", "collider"))]
    pub fn add_obstacle(&mut self, shape: Shape, space: Space, margin: f64) -> Result<ObstacleId> {
        self.add_obstacle_on(0, shape, space, margin)
    }

    /// Gives an obstacle another shape or place. Only the cells that change are touched.
    #[doc(alias("replace_obstacle"))]
    pub fn move_obstacle(&mut self, id: ObstacleId, shape: Shape) -> Result<()> {
        self.planner.world.move_obstacle(id, shape)
    }

    /// Takes an obstacle away. What no other covers gets its own terrain and fences back.
    pub fn remove_obstacle(&mut self, id: ObstacleId) -> Result<()> {
        self.planner.world.remove_obstacle(id)
    }

    /// Every obstacle, oldest first.
    pub fn obstacles(&self) -> impl ExactSizeIterator<Item = (ObstacleId, &Shape)> {
        self.planner.world.obstacles.placed.list.iter().map(|obstacle| (obstacle.id, &obstacle.outline.shape))
    }
}

//! Floors, heights, penalties and kinds of link.

use crate::world::Outline;
use crate::{Cell, Map, ObstacleId, Result, Shape, Space, TerrainId};

impl Map {
    /// How many floors it has.
    pub fn floors(&self) -> u32 {
        self.planner.world.frame.floors as u32
    }

    /// Gives it this many floors of its size. New ones are all `#`, and lost ones take all that was on them. Only links
    /// join floors.
    ///
    /// ```
    /// use tileway::{Map, Rules};
    ///
    /// let mut map: Map = ".#.".parse()?;
    /// map.set_floors(2)?;
    /// map.set((1, 0, 1), ".")?; // a bridge, and its two ramps
    /// map.link((0, 0), (1, 0, 1), 1.0)?;
    /// map.link((1, 0, 1), (2, 0), 1.0)?;
    /// assert_eq!(map.route((0, 0), (2, 0), &Rules::default())?.route().unwrap().cells[1].floor, 1);
    /// # Ok::<(), tileway::Error>(())
    /// ```
    #[doc(alias("storeys", "levels", "bridge"))]
    pub fn set_floors(&mut self, count: u32) -> Result<()> {
        self.reshape(|world| world.set_floors(count))
    }

    /// Every row's cells on one floor, from the top; none if there is no such floor.
    pub fn rows_on(&self, floor: i32) -> impl Iterator<Item = &[TerrainId]> {
        let world = &self.planner.world;
        let rows = (0..world.frame.floors).contains(&floor).then(|| world.frame.rows(world.frame.floor_area(floor)));
        rows.into_iter().flatten().map(|row| &world.cells[row])
    }

    /// As [`bake`](Self::bake), on any floor.
    pub fn bake_on(&mut self, floor: i32, shapes: &[Shape], space: Space, margin: f64) -> Result<()> {
        self.planner.world.bake(shapes, space, margin, floor)
    }

    /// As [`add_obstacle`](Self::add_obstacle), on any floor. It stays on that one when it is moved.
    pub fn add_obstacle_on(&mut self, floor: i32, shape: Shape, space: Space, margin: f64) -> Result<ObstacleId> {
        self.planner.world.add_obstacle(Outline { shape, space, margin, floor })
    }

    /// As [`link`](Self::link), of a kind such as `"ladder"`, which [`closed_links`](Rules::closed_links) can name.
    pub fn link_as(&mut self, from: impl Into<Cell>, to: impl Into<Cell>, cost: f64, kind: &str) -> Result<()> {
        self.planner.world.link(from.into(), to.into(), cost, Some(kind))
    }

    /// The kind of a link, if there is such a link and it has one.
    pub fn link_kind(&self, from: impl Into<Cell>, to: impl Into<Cell>) -> Option<&str> {
        self.planner.world.link_kind(from.into(), to.into())
    }

    /// How high a cell lies, or `None` outside the map. The default is 0.
    pub fn height_at(&self, cell: impl Into<Cell>) -> Option<u8> {
        let world = &self.planner.world;
        world.frame.find(cell.into()).map(|spot| world.height(spot) as u8)
    }

    /// Raises or lowers a cell, for [`climb`](Rules::climb), [`drop`](Rules::drop) and [sight](Self::in_sight).
    #[doc(alias("elevation", "cliff"))]
    pub fn set_height(&mut self, cell: impl Into<Cell>, height: u8) -> Result<()> {
        self.planner.world.set_height(cell.into(), height)
    }

    /// A cell's amount in a layer of penalties, or `None` outside the map.
    pub fn penalty(&self, layer: &str, cell: impl Into<Cell>) -> Option<f64> {
        let world = &self.planner.world;
        let index = world.frame.index(world.frame.find(cell.into())?);
        Some(f64::from(world.penalties.get(layer).map_or(0, |amounts| amounts.get(index))) / 100.0)
    }

    /// Says how much movers that [`avoid`](Rules::avoid) a layer would rather not enter a cell: from 0, which clears it, to
    /// 10,000, with up to two decimals. A penalty is never paid.
    #[doc(alias("influence", "avoid"))]
    pub fn set_penalty(&mut self, layer: &str, cell: impl Into<Cell>, amount: f64) -> Result<()> {
        self.planner.world.set_penalty(layer, cell.into(), amount)
    }

    /// Clears a whole layer.
    pub fn clear_penalties(&mut self, layer: &str) {
        self.planner.world.clear_penalties(layer);
    }

    /// The names of the layers that hold some penalty, in order.
    pub fn penalty_layers(&self) -> impl ExactSizeIterator<Item = &str> {
        self.planner.world.penalties.0.iter().map(|(name, _)| name.as_str())
    }
}

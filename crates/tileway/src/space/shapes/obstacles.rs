//! Shapes on a map: baked for good, or as obstacles that remember what lies beneath them.

use super::footprint::Part;
use super::runs::Runs;
use super::shape::check_margin;
use super::sweep::Lines;
use crate::grid::{Frame, Spot, Way};
use crate::{Cell, Error, ErrorKind, Map, Result, Shape, Space, TerrainId, memory};

/// Names an obstacle on one map and on its clones. The map never gives the same one twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObstacleId(pub u32);

/// A map's obstacles. The grid shows them as solid walls and fences, so searches know nothing of them.
#[derive(Clone, Default)]
pub(crate) struct Obstacles {
    /// In order of id.
    list: Vec<Obstacle>,
    last_id: u32,
    /// Whether shapes have made walls for good, which cannot follow their pixels.
    pub(super) has_baked: bool,
    /// For each kind of part, empty until one is covered. A word counts the obstacles on a part in [`COVER`]s, and its
    /// low byte keeps the part's own state.
    covers: [Vec<u32>; Part::KINDS],
}

const COVER: u32 = 1 << 8;
const MOST_OBSTACLES: usize = (u32::MAX / COVER) as usize;

#[derive(Clone)]
struct Obstacle {
    id: ObstacleId,
    shape: Shape,
    space: Space,
    margin: f64,
    footprint: Runs,
}

impl Obstacles {
    /// Changes the terrain beneath an obstacle, if one covers the cell.
    pub fn set_beneath(&mut self, frame: &Frame, spot: Spot, terrain: TerrainId) -> bool {
        self.keep(frame, Part { spot, side: None }, u8::MAX, terrain.0)
    }

    pub fn bytes_a_cell(&self) -> usize {
        size_of::<u32>() * self.covers.iter().filter(|covers| !covers.is_empty()).count()
    }

    /// Changes some bits of a part's own state, if it is covered.
    fn keep(&mut self, frame: &Frame, part: Part, bits: u8, state: u8) -> bool {
        let word = self.covers[part.kind()].get_mut(frame.index(part.spot)).filter(|word| **word >= COVER);
        word.map(|word| *word = *word & !u32::from(bits) | u32::from(state & bits)).is_some()
    }

    fn find(&self, id: ObstacleId) -> Result<usize> {
        self.list
            .binary_search_by_key(&id, |obstacle| obstacle.id)
            .map_err(|_| ErrorKind::UnknownObstacle { id: id.0 }.into())
    }
}

impl Map {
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
        check_margin(margin)?;
        let (lines, mut all) = (Lines::new(self, space), Runs::default());
        for shape in shapes {
            shape.check()?;
            all.absorb(&lines.footprint(&self.grid, shape, margin));
        }
        all.settle();
        self.obstacles.has_baked |= all.runs().next().is_some();
        all.each_not_in(&Runs::default(), &mut |number| {
            let part = lines.part(number);
            if !self.obstacles.keep(&self.grid.frame, part, u8::MAX, blocked(part)) {
                self.show(part, blocked(part), false);
            }
        });
        Ok(())
    }

    /// The cells of the map whose inside a shape overlaps, once it has grown by `margin`. Nothing changes.
    pub fn cells_under(&self, shape: &Shape, space: Space, margin: f64) -> Result<Vec<Cell>> {
        shape.check().and(check_margin(margin))?;
        let lines = Lines::new(self, space);
        Ok(lines.cells(shape, margin).runs().flatten().map(|number| self.grid.frame.cell(lines.spot(number))).collect())
    }

    /// Blocks what [`bake`](Self::bake) would, until the obstacle is moved or removed. Its cells read as `#`, but stop
    /// even a mover for which `#` has a cost.
    ///
    /// Meanwhile, edits of the terrain and fences beneath it wait there. If the map's size, origin or layout changes,
    /// the obstacle stays at its pixels.
    #[doc(alias("add_shape", "collider"))]
    pub fn add_obstacle(&mut self, shape: Shape, space: Space, margin: f64) -> Result<ObstacleId> {
        shape.check().and(check_margin(margin))?;
        let Obstacles { list, last_id, .. } = &self.obstacles;
        let next = last_id.checked_add(1).filter(|_| list.len() < MOST_OBSTACLES);
        let id = ObstacleId(next.ok_or_else(|| Error::conflict("this map has no room for another obstacle"))?);
        let (place, footprint) = (list.len(), self.footprint(&shape, space, margin)?);
        self.obstacles.last_id = id.0;
        self.obstacles.list.push(Obstacle { id, shape, space, margin, footprint: Runs::default() });
        self.lay(place, footprint);
        Ok(id)
    }

    /// Gives an obstacle another shape or place. Only the cells that change are touched.
    #[doc(alias("replace_obstacle"))]
    pub fn move_obstacle(&mut self, id: ObstacleId, shape: Shape) -> Result<()> {
        let place = self.obstacles.find(id)?;
        shape.check()?;
        let Obstacle { space, margin, .. } = self.obstacles.list[place];
        let footprint = self.footprint(&shape, space, margin)?;
        self.obstacles.list[place].shape = shape;
        self.lay(place, footprint);
        Ok(())
    }

    /// Takes an obstacle away. What no other covers gets its own terrain and fences back.
    pub fn remove_obstacle(&mut self, id: ObstacleId) -> Result<()> {
        let place = self.obstacles.find(id)?;
        self.lay(place, Runs::default());
        self.obstacles.list.remove(place);
        Ok(())
    }

    /// Every obstacle, oldest first.
    pub fn obstacles(&self) -> impl ExactSizeIterator<Item = (ObstacleId, &Shape)> {
        self.obstacles.list.iter().map(|obstacle| (obstacle.id, &obstacle.shape))
    }

    /// Changes a fence beneath an obstacle, if one covers that side.
    pub(crate) fn fence_beneath(&mut self, spot: Spot, way: Way, fenced: bool) -> bool {
        let (side, against) = Part::crossed(&self.grid, spot, way);
        self.obstacles.keep(&self.grid.frame, side, 1 << u8::from(against), if fenced { u8::MAX } else { 0 })
    }

    /// Lifts the obstacles off for a change in where cells lie, and lays them down again.
    pub(crate) fn beneath_obstacles(&mut self, change: &dyn Fn(&mut Self) -> Result<()>) -> Result<()> {
        let count = self.obstacles.list.len();
        (0..count).for_each(|place| self.lay(place, Runs::default()));
        let lifted = Obstacles { covers: Default::default(), ..std::mem::take(&mut self.obstacles) };
        let result = change(self);
        self.obstacles = lifted;
        for place in 0..count {
            let Obstacle { shape, space, margin, .. } = self.obstacles.list[place].clone();
            let footprint = self.footprint(&shape, space, margin)?;
            self.lay(place, footprint);
        }
        result
    }

    /// What a shape would cover, once there is memory to note that.
    fn footprint(&mut self, shape: &Shape, space: Space, margin: f64) -> Result<Runs> {
        let lines = Lines::new(self, space);
        let runs = lines.footprint(&self.grid, shape, margin);
        for kind in runs.runs().flat_map(|run| Part::kind_of(run.start)..=Part::kind_of(run.end - 1)) {
            if self.obstacles.covers[kind].is_empty() {
                self.obstacles.covers[kind] = memory::zeroed(self.grid.frame.len())?;
            }
        }
        Ok(runs)
    }

    /// Makes an obstacle cover these parts, and no others.
    fn lay(&mut self, place: usize, new: Runs) {
        let lines = Lines::new(self, self.obstacles.list[place].space);
        let old = std::mem::take(&mut self.obstacles.list[place].footprint);
        new.each_not_in(&old, &mut |number| self.cover(lines.part(number)));
        old.each_not_in(&new, &mut |number| self.uncover(lines.part(number)));
        self.obstacles.list[place].footprint = new;
    }

    fn cover(&mut self, part: Part) {
        let (shown, frame) = (self.show(part, blocked(part), true), &self.grid.frame);
        let word = &mut self.obstacles.covers[part.kind()][frame.index(part.spot)];
        *word = COVER + if *word < COVER { shown.into() } else { *word };
    }

    fn uncover(&mut self, part: Part) {
        let word = &mut self.obstacles.covers[part.kind()][self.grid.frame.index(part.spot)];
        *word -= COVER;
        if let Ok(own) = u8::try_from(*word) {
            self.show(part, own, false);
        }
    }

    /// Puts a state in the grid and returns the one before: a cell's terrain, or a bit for each fence of a side.
    fn show(&mut self, Part { spot, side }: Part, state: u8, covered: bool) -> u8 {
        let Some(way) = side else {
            return self.put_terrain(spot, TerrainId(state), covered).0;
        };
        let along = self.put_fence(spot, way, state & 1 != 0);
        let against = self.put_fence(self.grid.frame.step(spot, way), way.back(), state & 2 != 0);
        u8::from(along) | u8::from(against) << 1
    }
}

fn blocked(part: Part) -> u8 {
    if part.side.is_some() { 0b11 } else { TerrainId::WALL.0 }
}

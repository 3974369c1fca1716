//! Shapes on a map: baked for good, or as obstacles that remember what lies beneath them.
//!
//! A cell *shows* a solid wall where an obstacle covers it, and a side two fences, so searches know nothing of obstacles.
//! Its *own* terrain and fences wait beneath.

use std::borrow::Cow;
use std::sync::Arc;

use super::World;
use crate::base::{BARE, memory};
use crate::geometry::{Area, Lines, Part, Runs, Spot, Way, Ways, check_margin};
use crate::{Cell, Error, ErrorKind, Result, Shape, Space, TerrainId};

const COVER: u32 = 1 << 8;
const MOST_OBSTACLES: usize = (u32::MAX / COVER) as usize;

/// The most cells and sides that all obstacles may cover, each counted once for every obstacle on it. It bounds the time
/// that a small saved map can ask for.
const MOST_COVERED: u64 = 1 << 28;

/// Names an obstacle on one map, and on its clones, snapshots and saved copies. A map gives none twice, unless it is
/// restored to a time before that one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ObstacleId(pub u32);

#[derive(Clone, Default)]
pub(crate) struct Obstacles {
    pub placed: Placed,
    /// For each kind of part, empty until one is covered. A word counts the obstacles on a part in [`COVER`]s, and its
    /// low byte keeps the part's own state.
    covers: [Vec<u32>; Part::KINDS],
    covered: u64,
}

/// What an image of the world shares with it.
#[derive(Clone, Default)]
pub(crate) struct Placed {
    /// In order of id.
    pub list: Arc<Vec<Arc<Obstacle>>>,
    pub last_id: u32,
    /// Whether shapes have made walls for good, which cannot follow their pixels.
    pub has_baked: bool,
}

pub(crate) struct Obstacle {
    pub id: ObstacleId,
    pub outline: Outline,
    footprint: Runs,
}

/// An obstacle as the game gives it.
#[derive(Clone)]
pub(crate) struct Outline {
    pub shape: Shape,
    pub space: Space,
    pub margin: f64,
    pub floor: i32,
}

impl Obstacles {
    pub(super) fn bytes_a_cell(&self) -> usize {
        size_of::<u32>() * self.covers.iter().filter(|covers| !covers.is_empty()).count()
    }

    fn find(&self, id: ObstacleId) -> Result<usize> {
        let place = self.placed.list.binary_search_by_key(&id, |obstacle| obstacle.id);
        place.map_err(|_| ErrorKind::UnknownObstacle { id: id.0 }.into())
    }
}

impl World {
    pub fn bake(&mut self, shapes: &[Shape], space: Space, margin: f64, floor: i32) -> Result<()> {
        check_margin(margin)?;
        let (lines, mut all) = (self.lines(space, floor)?, Runs::default());
        for shape in shapes {
            shape.check()?;
            all.absorb(&lines.footprint(&self.frame, shape, margin));
        }
        all.settle();
        self.obstacles.placed.has_baked |= all.runs().next().is_some();
        all.each_not_in(&Runs::default(), &mut |number| {
            let part = lines.part(number);
            if !self.set_beneath(part, u8::MAX, blocked(part)) {
                self.show(part, blocked(part), false);
            }
        });
        Ok(())
    }

    pub fn cells_under(&self, shape: &Shape, space: Space, margin: f64) -> Result<Vec<Cell>> {
        shape.check().and(check_margin(margin))?;
        let lines = self.lines(space, 0)?;
        Ok(lines.cells(shape, margin).runs().flatten().map(|number| self.frame.cell(lines.spot(number))).collect())
    }

    pub fn add_obstacle(&mut self, outline: Outline) -> Result<ObstacleId> {
        let next = self.obstacles.placed.last_id.checked_add(1);
        let id = ObstacleId(next.ok_or_else(no_room)?);
        self.put_obstacle(id, outline).map(|()| id)
    }

    /// Adds one whose id is above all so far.
    pub fn put_obstacle(&mut self, id: ObstacleId, outline: Outline) -> Result<()> {
        if id.0 <= self.obstacles.placed.last_id || self.obstacles.placed.list.len() == MOST_OBSTACLES {
            return Err(no_room());
        }
        let obstacle = self.trace(id, outline, 0)?;
        self.lay(None, Some(&obstacle));
        Arc::make_mut(&mut self.obstacles.placed.list).push(obstacle);
        self.obstacles.placed.last_id = id.0;
        Ok(())
    }

    pub fn move_obstacle(&mut self, id: ObstacleId, shape: Shape) -> Result<()> {
        let place = self.obstacles.find(id)?;
        let old = Arc::clone(&self.obstacles.placed.list[place]);
        let new = self.trace(id, Outline { shape, ..old.outline }, old.footprint.count())?;
        self.lay(Some(&old), Some(&new));
        Arc::make_mut(&mut self.obstacles.placed.list)[place] = new;
        Ok(())
    }

    pub fn remove_obstacle(&mut self, id: ObstacleId) -> Result<()> {
        let place = self.obstacles.find(id)?;
        let old = Arc::make_mut(&mut self.obstacles.placed.list).remove(place);
        self.lay(Some(&old), None);
        Ok(())
    }

    /// It as it would be if its obstacles were taken away.
    pub fn without_obstacles(&self) -> Cow<'_, Self> {
        let mut bare = Cow::Borrowed(self);
        if !BARE && !self.obstacles.placed.list.is_empty() {
            self.obstacles.placed.list.iter().for_each(|obstacle| bare.to_mut().lay(Some(obstacle), None));
            bare.to_mut().obstacles = Obstacles::default();
        }
        bare
    }

    pub(super) fn own_terrain(&self, spot: Spot) -> TerrainId {
        self.beneath(Part { spot, side: None }).map_or(self.terrain(spot), TerrainId)
    }

    pub(super) fn own_fences(&self, spot: Spot) -> Ways {
        let is_own = |&way: &Way| {
            let (side, against) = Part::crossed(&self.frame, spot, way);
            self.beneath(side).is_none_or(|state| state >> u8::from(against) & 1 == 1)
        };
        self.fences(spot).filter(is_own).collect()
    }

    pub(super) fn set_own_terrain(&mut self, spot: Spot, terrain: TerrainId) {
        if !self.set_beneath(Part { spot, side: None }, u8::MAX, terrain.0) {
            self.show_terrain(spot, terrain, false);
        }
    }

    pub(super) fn set_own_fence(&mut self, spot: Spot, way: Way, fenced: bool) {
        let (side, against) = Part::crossed(&self.frame, spot, way);
        if !self.set_beneath(side, 1 << u8::from(against), if fenced { u8::MAX } else { 0 }) {
            self.show_fence(spot, way, fenced);
        }
    }

    /// Takes the memory to note what an obstacle covers.
    pub(super) fn make_room_for(&mut self, obstacle: &Obstacle) -> Result<()> {
        for kind in obstacle.footprint.runs().flat_map(|run| Part::kind_of(run.start)..=Part::kind_of(run.end - 1)) {
            if self.obstacles.covers[kind].is_empty() {
                self.obstacles.covers[kind] = memory::zeroed(self.frame.len())?;
            }
        }
        Ok(())
    }

    /// Puts one obstacle in the place of another of the same space and floor. Only the parts that change are touched.
    pub(super) fn lay(&mut self, old: Option<&Obstacle>, new: Option<&Obstacle>) {
        let Some(Obstacle { outline, .. }) = old.or(new) else { return };
        let (lines, none) = (Lines::new(&self.placing(), outline.space, outline.floor), Runs::default());
        let [old, new] = [old, new].map(|obstacle| obstacle.map_or(&none, |obstacle| &obstacle.footprint));
        new.each_not_in(old, &mut |number| self.cover(lines.part(number)));
        old.each_not_in(new, &mut |number| self.uncover(lines.part(number)));
        self.obstacles.covered = self.obstacles.covered + new.count() - old.count();
    }

    fn lines(&self, space: Space, floor: i32) -> Result<Lines> {
        self.frame.check_floor(self.frame.origin.on(floor)).map(|()| Lines::new(&self.placing(), space, floor))
    }

    /// Checks an obstacle that is to replace one which covers `freed` parts.
    fn trace(&mut self, id: ObstacleId, outline: Outline, freed: u64) -> Result<Arc<Obstacle>> {
        outline.shape.check().and(check_margin(outline.margin))?;
        let footprint =
            self.lines(outline.space, outline.floor)?.footprint(&self.frame, &outline.shape, outline.margin);
        if self.obstacles.covered - freed + footprint.count() > MOST_COVERED {
            return Err(Error::conflict("the obstacles of a map may cover at most 268435456 cells together"));
        }
        let obstacle = Obstacle { id, outline, footprint };
        self.make_room_for(&obstacle).map(|()| Arc::new(obstacle))
    }

    /// A part's own state, if it is covered.
    fn beneath(&self, part: Part) -> Option<u8> {
        let word = self.obstacles.covers[part.kind()].get(self.frame.index(part.spot))?;
        (*word >= COVER).then_some(*word as u8)
    }

    /// Changes some bits of a part's own state, and returns whether it is covered.
    fn set_beneath(&mut self, part: Part, bits: u8, state: u8) -> bool {
        let Some(old) = self.beneath(part) else { return false };
        self.obstacles.covers[part.kind()][self.frame.index(part.spot)] ^= u32::from((old ^ state) & bits);
        let ends = [Some(part.spot), part.side.map(|way| self.frame.step(part.spot, way))];
        ends.into_iter().flatten().for_each(|spot| self.log.note_ground(Area::square(spot, 1)));
        true
    }

    fn cover(&mut self, part: Part) {
        let shown = self.show(part, blocked(part), true);
        let word = &mut self.obstacles.covers[part.kind()][self.frame.index(part.spot)];
        *word = COVER + if *word < COVER { shown.into() } else { *word };
    }

    fn uncover(&mut self, part: Part) {
        let word = &mut self.obstacles.covers[part.kind()][self.frame.index(part.spot)];
        *word -= COVER;
        if let Ok(own) = u8::try_from(*word) {
            self.show(part, own, false);
        }
    }

    /// Shows a state and returns the one before: a cell's terrain, or a bit for each fence of a side.
    fn show(&mut self, Part { spot, side }: Part, state: u8, covered: bool) -> u8 {
        let Some(way) = side else {
            return self.show_terrain(spot, TerrainId(state), covered).0;
        };
        let along = self.show_fence(spot, way, state & 1 != 0);
        let against = self.show_fence(self.frame.step(spot, way), way.back(), state & 2 != 0);
        u8::from(along) | u8::from(against) << 1
    }
}

fn blocked(part: Part) -> u8 {
    if part.side.is_some() { 0b11 } else { TerrainId::WALL.0 }
}

fn no_room() -> Error {
    Error::conflict("this map has no room for another obstacle")
}

//! A walker's orders and ticks.

use crate::{Cell, Direction, Event, Map, Order, Reply, Result, Rules, Step, Walker, saved};

impl Walker {
    /// A walker for the unit of this name: at rest, facing down, with unlimited stamina and a speed of 1.
    pub fn new(map: &Map, unit: impl Into<String>, rules: Rules) -> Result<Self> {
        Self::new_on(&map.planner, unit.into(), rules)
    }

    /// Sends it somewhere. It sets out even if its stamina pays for only a part of the way.
    pub fn go(&mut self, map: &Map, order: impl Into<Order>) -> Result<Reply> {
        self.go_on(&map.planner, order.into())
    }

    /// Walks exactly these cells, each a step from the one before; the unit's own may come first. It is refused, or
    /// later blocked, as [`Closed`](crate::Reason::Closed), and never replanned.
    #[doc(alias("path", "follow_path"))]
    pub fn go_along(&mut self, map: &Map, path: &[Cell]) -> Result<Reply> {
        self.go_along_on(&map.planner, path)
    }

    /// Saves it, even in mid-step. Save its map at the same moment.
    pub fn to_bytes(&self) -> Vec<u8> {
        saved::write_walker(self.clone())
    }

    /// Loads a saved walker, whose unit must be on the map. It goes on as the original does.
    pub fn from_bytes(map: &Map, bytes: &[u8]) -> Result<Self> {
        let mut walker = saved::read_walker(bytes)?;
        walker.rules = Self::new(map, walker.unit(), walker.rules.clone())?.rules;
        Ok(walker)
    }

    /// The single steps that are open from the unit's place, whatever its stamina: not off the map, into a wall,
    /// through a fence or onto a unit. A trap is allowed.
    pub fn open_steps(&self, map: &Map) -> Result<Vec<Step>> {
        self.open_steps_on(&map.planner)
    }

    /// Takes the open step in this direction. Where several links start, use [`step_to`](Self::step_to).
    pub fn step(&mut self, map: &Map, direction: Direction) -> Result<Reply> {
        self.step_on(&map.planner, direction)
    }

    /// Takes the open step that enters this cell; the cheaper, if a link does too.
    pub fn step_to(&mut self, map: &Map, cell: impl Into<Cell>) -> Result<Reply> {
        self.step_to_on(&map.planner, cell.into())
    }

    /// Walks for `elapsed` seconds, and returns what happened, in order.
    ///
    /// One long tick does what many short ones would on a map that nobody else changes. Infinity finishes the walk,
    /// unless a direction is held; a negative number or NaN counts as zero.
    #[doc(alias("update", "advance"))]
    pub fn tick(&mut self, map: &mut Map, elapsed: f64) -> Vec<Event> {
        self.tick_on(&mut map.planner, elapsed)
    }
}

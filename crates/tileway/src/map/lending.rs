//! Answers as they lie in the engine's scratch memory, for a binding that cannot afford to copy them twice. They stay there
//! until the map is next used.

use crate::{Answer, Cell, Map, Mover, Origin, Result, Visit};

#[doc(hidden)]
impl Mover {
    /// Lends `read` the answer of [`route`](Self::route).
    #[inline]
    pub fn lend_route(&self, map: &Map, from: Origin, to: Cell, read: &mut dyn FnMut(Answer)) -> Result<()> {
        map.planner.lend_route(from, to, self.into(), read)
    }

    /// Lends `read` all that a [`Range`](crate::Range) knows but the name of its unit, unless the start is blocked.
    #[inline]
    pub fn lend_range(&self, map: &Map, from: Origin, budget: f64, read: &mut dyn FnMut(&[Visit])) -> Result<()> {
        map.planner.lend_range(from, budget, self.into(), read)
    }
}

//! Which cells units close. It goes by the world's own marks, so it needs no index to follow their moves.

use crate::base::Trusted;
use crate::index::Graph;
use crate::movement::UnitRule;
use crate::world::marks::{Marks, UNIT, ZONE};

pub(super) struct Units<'a> {
    graph: &'a Graph<'a>,
    marks: Trusted<&'a [Marks]>,
    held: Marks,
    asks: bool,
    has_zones: bool,
}

impl<'a> Units<'a> {
    /// # Safety
    /// It may be asked only about cells of the map.
    #[inline(always)]
    pub unsafe fn new(graph: &'a Graph<'a>) -> Self {
        let rule = graph.profile.key.units;
        // SAFETY: the caller's promise.
        let marks = unsafe { Trusted::new(&graph.world.marks[..]) };
        Self { graph, marks, held: rule.kept() & UNIT, asks: rule.asks(), has_zones: rule == UnitRule::AskWithZones }
    }

    /// Whether the mover may enter a cell other than its start.
    #[inline(always)]
    pub fn let_in(&self, cell: usize) -> bool {
        self.marks[cell] & self.held == 0 || self.asks && !is_held(self.graph, cell)
    }

    /// Whether it may go on from one.
    #[inline(always)]
    pub fn let_out(&self, cell: usize) -> bool {
        !(self.has_zones && in_zone(self.graph, cell))
    }
}

#[inline(never)]
fn is_held(graph: &Graph, cell: usize) -> bool {
    graph.is_held(graph.table.frame.spot_at(cell))
}

#[inline(never)]
fn in_zone(graph: &Graph, cell: usize) -> bool {
    graph.world.marks[cell] & ZONE != 0 && graph.in_zone(graph.table.frame.spot_at(cell))
}

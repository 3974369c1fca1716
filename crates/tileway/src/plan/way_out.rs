//! Walking out of a wall, or a building, that has been put on a unit.

use crate::Unit;
use crate::base::Sorted;
use crate::geometry::Spot;
use crate::index::Graph;

/// The steps from a start that is not open to the nearest cell that is, and that `is_free` accepts. Among those, it takes one
/// that is joined to `towards`, and then the nearest to that. There are none if all is closed for 64 steps round.
pub(crate) fn way_out(graph: &Graph, towards: Spot, is_free: &dyn Fn(Spot) -> bool) -> Vec<Spot> {
    let (frame, table) = (&graph.world.frame, graph.table);
    // Each cell that has been come to, and where in this list it was come to from.
    let (mut cells, mut seen, mut ring) = (vec![(graph.start, 0)], Sorted::<Spot, u8>::default(), 0..1);
    for _ in 0..Unit::MAX_SIZE {
        for place in ring.clone() {
            let here = cells[place].0;
            for next in frame.sides().map(|way| frame.step(here, way)) {
                let is_walkable = !table.is_open(next) || !graph.is_trap(next) && is_free(next);
                if graph.fits(next) && is_walkable && seen.get(&next).is_none() {
                    seen.insert(next, 0);
                    cells.push((next, place));
                }
            }
        }
        ring = ring.end..cells.len();
        let remoteness = |&place: &usize| {
            let (spot, (long, short)) = (cells[place].0, frame.gap(cells[place].0, towards));
            (!(table.is_open(towards) && graph.regions().may_join(spot, towards)), long + short)
        };
        if let Some(exit) = ring.clone().filter(|&place| table.is_open(cells[place].0)).min_by_key(remoteness) {
            let back = std::iter::successors(Some(exit), |&place| Some(cells[place].1).filter(|&from| from > 0));
            let mut steps = Vec::from_iter(back.map(|place| cells[place].0));
            steps.reverse();
            return steps;
        }
    }
    Vec::new()
}

//! Goals that are shut in by what the regions do not know of: units, traps, fences, and ground too dear for one turn.

use crate::base::cost::Cost;
use crate::geometry::Spot;
use crate::index::Graph;

/// A larger enclosure is left to the search.
const MOST_CELLS: usize = 64;

/// Whether the map has anything of that kind.
pub(super) fn may_exist(graph: &Graph) -> bool {
    let world = graph.world;
    world.units.iter().len() > usize::from(graph.unit.is_some())
        || world.fence_count > 0
        || graph.profile.key.steps.minds_heights()
        || world.present().any(|(id, _)| world.terrains[id].trap)
}

/// Whether only a few cells lead to the `ends`, and the start is not among them.
pub(super) fn shuts_in(graph: &Graph, ends: &[Spot], per_turn: Option<Cost>) -> bool {
    let (mut inside, mut done, points) = (ends.to_vec(), 0, per_turn.unwrap_or(Cost::MAX));
    // A zone of control ends only the turn.
    let may_leave = |spot| graph.may_leave(spot) || per_turn.is_some() && !graph.is_trap(spot);
    while let Some(&spot) = inside.get(done) {
        if spot == graph.start || inside.len() > MOST_CELLS {
            return false;
        }
        for before in graph.table.key.steps.ways.map(|way| graph.table.frame.step(spot, way)) {
            let mut leads_in = false;
            if graph.table.is_open(before) && !inside.contains(&before) && may_leave(before) {
                graph.each_first_step(before, |next, _, cost| leads_in |= next == spot && cost <= points);
            }
            inside.extend(leads_in.then_some(before));
        }
        done += 1;
    }
    graph.world.links.iter().all(|((from, to), _)| inside.contains(from) || !inside.contains(to))
}

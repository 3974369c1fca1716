//! Straight legs in place of steps, for movers that are not tied to the grid.

use super::stamina;
use crate::base::cost::{self, Cost, STRAIGHT};
use crate::geometry::Spot;
use crate::index::Graph;
use crate::world::marks;
use crate::{Cell, Direction, Route};

/// A cell where the route bends.
#[derive(Clone, Copy)]
struct Bend {
    spot: Spot,
    spent: Cost,
    penalty: Cost,
    /// How many links the route has taken. No leg can replace one.
    links: u32,
}

/// Pulls the route taut: each bend goes if a leg can join the two beside it.
pub(crate) fn waypoints(graph: &Graph, route: &Route) -> Vec<Cell> {
    let mut here = Bend { spot: graph.start, spent: 0, penalty: 0, links: 0 };
    let mut kept = vec![here];
    for (step, (spot, cost)) in stamina::steps(graph, route).enumerate() {
        let direction = route.directions[step];
        here = Bend {
            spot,
            spent: here.spent + cost,
            penalty: here.penalty + graph.penalty(spot),
            links: here.links + u32::from(direction == Direction::Link),
        };
        if direction == Direction::Link || route.directions.get(step + 1) != Some(&direction) {
            while matches!(kept[..], [.., before, _] if joins(graph, before, here)) {
                kept.pop();
            }
            kept.push(here);
        }
    }
    kept.iter().map(|bend| graph.world.frame.cell(bend.spot)).collect()
}

/// Whether a straight leg touches nothing that a route could not cross, and has no more cost or penalty than the steps.
///
/// A leg is priced as steps are: cut into as many equal parts as it is cells long, it pays for each part the dearest
/// terrain that the part enters.
fn joins(graph: &Graph, from: Bend, to: Bend) -> bool {
    let (frame, table) = (&graph.world.frame, graph.table);
    let (long, short) = frame.gap(from.spot, to.spot);
    let (mut part, mut dearest, mut prices) = (1, 0, 0);
    let (mut last, mut penalty) = (from.spot, 0);
    let clear = from.links == to.links
        && frame.line(from.spot, to.spot, |spot, way, enters| {
            let next = frame.step(spot, way);
            let open = table.is_open(next) && !marks::fences(table.marks(spot)).has(way) && !graph.is_held(next);
            if open && enters {
                // Through a corner, the step between the two cells must not be too steep either.
                if last != spot && marks::fences(table.marks(last)).any(|way| frame.step(last, way) == next) {
                    return false;
                }
                (last, penalty) = (next, penalty + graph.penalty(next));
                let (reached, _) = frame.gap(from.spot, next);
                if reached > part {
                    (part, prices) = (reached, prices + std::mem::take(&mut dearest));
                }
                dearest = dearest.max(Cost::from(graph.price(next)));
            }
            open && (next == to.spot || graph.may_leave(next))
        });
    // Where diagonals are cheap, a leg is no longer than the steps along it would be.
    let stepped = Cost::from(long - short) * STRAIGHT + Cost::from(short) * graph.profile.diagonal;
    clear
        && penalty <= to.penalty - from.penalty
        && ((prices + dearest) * cost::length(long, short).min(stepped)).div_ceil(long.into()) <= to.spent - from.spent
}

//! Straight legs in place of steps, for movers that are not tied to the grid.

use super::stamina;
use crate::cost::{self, STRAIGHT, Ticks};
use crate::grid::{Spot, marks};
use crate::search::Mover;
use crate::{Cell, Direction, Route};

/// A cell where the route bends.
#[derive(Clone, Copy)]
struct Bend {
    spot: Spot,
    spent: Ticks,
    /// How many links the route has taken. No leg can replace one.
    links: u32,
}

/// Pulls the route taut: each bend goes if a leg can join the two beside it.
pub(crate) fn waypoints(mover: &Mover, route: &Route) -> Vec<Cell> {
    let mut here = Bend { spot: mover.start, spent: 0, links: 0 };
    let mut kept = vec![here];
    for (step, (spot, cost)) in stamina::steps(mover, route).enumerate() {
        let direction = route.directions[step];
        here = Bend { spot, spent: here.spent + cost, links: here.links + u32::from(direction == Direction::Link) };
        if direction == Direction::Link || route.directions.get(step + 1) != Some(&direction) {
            while matches!(kept[..], [.., before, _] if joins(mover, before, here)) {
                kept.pop();
            }
            kept.push(here);
        }
    }
    kept.iter().map(|bend| mover.grid.frame.cell(bend.spot)).collect()
}

/// Whether a straight leg touches nothing that a route could not cross, and costs no more than the steps.
///
/// A leg is priced as steps are: cut into as many equal parts as it is cells long, it pays for each part the dearest
/// terrain that the part enters.
fn joins(mover: &Mover, from: Bend, to: Bend) -> bool {
    let (frame, floor) = (&mover.grid.frame, mover.floor);
    let (long, short) = frame.gap(from.spot, to.spot);
    let (mut part, mut dearest, mut prices) = (1, 0, 0);
    let clear = from.links == to.links
        && frame.line(from.spot, to.spot, |spot, way, enters| {
            let next = frame.step(spot, way);
            let open = floor.is_open(next) && !marks::fences(floor.marks(spot)).has(way) && !mover.is_held(next);
            if open && enters {
                let (reached, _) = frame.gap(from.spot, next);
                if reached > part {
                    (part, prices) = (reached, prices + std::mem::take(&mut dearest));
                }
                dearest = dearest.max(Ticks::from(mover.price(next)));
            }
            open && (next == to.spot || mover.may_leave(next))
        });
    // Where diagonals are cheap, a leg is no longer than the steps along it would be.
    let stepped = Ticks::from(long - short) * STRAIGHT + Ticks::from(short) * mover.profile.diagonal;
    clear
        && ((prices + dearest) * cost::length(long, short).min(stepped)).div_ceil(long.into()) <= to.spent - from.spent
}

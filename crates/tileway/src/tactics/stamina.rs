//! What a route's steps cost, and how many of them a budget pays for.

use crate::Route;
use crate::cost::{self, Ticks};
use crate::grid::Spot;
use crate::search::Mover;

/// Each step's end and cost.
pub(crate) fn steps(mover: &Mover, route: &Route) -> impl Iterator<Item = (Spot, Ticks)> {
    route.cells.windows(2).zip(&route.directions).map(|(pair, &direction)| {
        let [from, to] = [pair[0], pair[1]].map(|cell| mover.grid.frame.known_spot(cell));
        (to, mover.step_cost(from, to, direction))
    })
}

/// The stamina left after each step that `budget` pays for, back to the last cell that the mover may stop on. A step
/// is its cost, and whether it ends on such a cell.
pub(crate) fn left_after_each(steps: impl Iterator<Item = (Ticks, bool)>, mut budget: Ticks) -> Vec<f64> {
    let (mut left, mut affordable) = (Vec::new(), 0);
    for (cost, can_stop) in steps {
        let Some(rest) = budget.checked_sub(cost) else { break };
        budget = rest;
        left.push(cost::value(budget));
        if can_stop {
            affordable = left.len();
        }
    }
    left.truncate(affordable);
    left
}

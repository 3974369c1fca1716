//! What a route's steps cost, and how many of them a budget pays for.

use crate::Route;
use crate::base::cost::{self, Cost};
use crate::geometry::Spot;
use crate::index::Graph;

/// Each step's end and cost.
pub(crate) fn steps(graph: &Graph, route: &Route) -> impl Iterator<Item = (Spot, Cost)> {
    route.cells.windows(2).zip(&route.directions).map(|(pair, &direction)| {
        let [from, to] = [pair[0], pair[1]].map(|cell| graph.world.frame.known_spot(cell));
        (to, graph.step_cost(from, to, direction))
    })
}

/// The stamina left after each step that `budget` pays for, back to the last cell that the mover may stop on. A step
/// is its cost, and whether it ends on such a cell.
pub(crate) fn left_after_each(steps: impl Iterator<Item = (Cost, bool)>, mut budget: Cost) -> Vec<f64> {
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

/// Gives a route its cost and its penalty, which a search only knows together.
pub(crate) fn price(graph: &Graph, route: &mut Route) {
    let (cost, penalty) =
        steps(graph, route).fold((0, 0), |sums, (spot, cost)| (sums.0 + cost, sums.1 + graph.penalty(spot)));
    (route.cost, route.penalty) = (cost::value(cost), Some(cost::value(penalty)));
}

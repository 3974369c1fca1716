//! Judging a path that the game supplies, as when a player draws one or a server checks a client's.

use super::{Planner, stamina};
use crate::base::cost::{self, Cost};
use crate::geometry::Spot;
use crate::index::Graph;
use crate::movement::Arrival;
use crate::{Cell, Result, Route, Rules, Start};

/// How much of a path a mover may walk.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct PathCheck {
    /// The start and the steps that are allowed, with their cost.
    pub route: Route,
    /// The first step that is not, counted from 0; or `None` if all are.
    pub refused: Option<usize>,
}

impl Planner {
    pub fn check_path(&self, from: &Start, steps: &[Cell], rules: &Rules) -> Result<PathCheck> {
        let frame = &self.world.frame;
        let spots = steps.iter().map(|&cell| frame.spot(cell)).collect::<Result<Vec<_>>>()?;
        self.with_graph(from, rules, |graph| {
            let (mut route, mut here, mut spent) =
                (Route { cells: vec![frame.cell(graph.start)], ..Route::default() }, graph.start, 0);
            for (step, &next) in spots.iter().enumerate() {
                let may_leave = step == 0 || !graph.is_trap(here) && !graph.in_zone(here);
                let may_stay = step + 1 < spots.len() || graph.can_stop(next);
                let Some((cost, arrival)) = cheapest_step(graph, here, next).filter(|_| may_leave && may_stay) else {
                    break;
                };
                route.cells.push(frame.cell(next));
                route.directions.extend(arrival.direction(frame));
                (here, spent) = (next, spent + cost);
            }
            route.cost = cost::value(spent);
            if !rules.avoid.is_empty() {
                stamina::price(graph, &mut route);
            }
            PathCheck { refused: Some(route.directions.len()).filter(|&done| done < spots.len()), route }
        })
    }
}

/// A link may join two neighbours.
fn cheapest_step(graph: &Graph, from: Spot, to: Spot) -> Option<(Cost, Arrival)> {
    let mut steps = Vec::new();
    if graph.table.is_open(from) {
        graph.each_first_step(from, |next, arrival, cost| steps.extend((next == to).then_some((cost, arrival))));
    }
    steps.into_iter().min()
}

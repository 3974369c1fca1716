//! Choosing a search, and handing work to it.

use super::{Stage, Task};
use crate::base::LEAN;
use crate::geometry::Spot;
use crate::index::Graph;
use crate::plan::Workspace;
use crate::search::{BlockSearch, Dial, Progress, Trip};
use crate::{Result, Route};

/// Jump search tests every run against every end.
const MOST_ENDS_FOR_JUMPS: usize = 160;

/// A search that has done this much work looks whether its goal is shut in.
const PATIENCE: u64 = 512;

#[derive(Default)]
pub(super) enum Method {
    /// There is nowhere to go.
    #[default]
    None,
    /// A preparation has the answer.
    Stored(Route),
    Dial,
    Blocks,
    Jump,
    AStar,
    Pareto,
}

impl Task<'_> {
    pub(super) fn start_search(&mut self) -> Result<()> {
        let Workspace { profile, plan, ends, heuristic, labels, dial, blocks, astar, jump, pareto, .. } = self.space;
        let graph = Graph::new(&self.planner.world, &self.index, profile, plan.start);
        let flood = plan.stage == Stage::Flood;
        plan.method = match ends.listed() {
            Some([]) if !flood => Method::None,
            _ if plan.per_turn.is_some() || plan.fewest_bends && !flood => Method::Pareto,
            Some(&[end]) if Dial::pays(graph.world, profile, || self.planner.preparations.serve(&graph)) => {
                dial.begin(&graph, end);
                (plan.method, plan.patience) = (Method::Dial, None);
                return Ok(());
            }
            Some(list @ [_, ..]) if !plan.has_overflowed && BlockSearch::pays(&graph, list) => Method::Blocks,
            Some(list @ [_, ..]) if profile.jumps && list.len() <= MOST_ENDS_FOR_JUMPS => Method::Jump,
            _ => Method::AStar,
        };
        plan.patience = (!flood).then_some(PATIENCE);
        if let Method::None = plan.method {
            return Ok(());
        }
        let listed = ends.listed().filter(|_| !flood).unwrap_or_default();
        let may_be_stored = profile.jumps && matches!(plan.method, Method::Jump | Method::Blocks);
        if let Some(route) =
            heuristic.aim(&self.planner.preparations, &graph, ends.bounds(&graph), listed, may_be_stored)
        {
            plan.method = Method::Stored(route);
            return Ok(());
        }
        if let Method::Blocks = plan.method {
            let trip = &Trip { graph: &graph, blocks: &*self.index.blocks.get(&graph)?, heuristic, ends: listed };
            return blocks.begin(trip, self.planner.preparations.borders(&graph));
        }
        if let Method::Jump = plan.method {
            self.index.need_jumps()?;
        }
        labels.reset(&graph);
        match plan.method {
            Method::None | Method::Stored(_) | Method::Dial | Method::Blocks => {}
            Method::Jump => jump.begin(&graph, labels, heuristic),
            Method::AStar => astar.begin(&graph, labels, heuristic),
            Method::Pareto if LEAN => {}
            Method::Pareto => {
                pareto.begin(&graph, labels, heuristic, plan.per_turn, plan.fewest_bends && !flood, listed)
            }
        }
        Ok(())
    }

    pub(super) fn search(&mut self, work: &mut u64) -> Result<Progress<Route>> {
        let Workspace { profile, plan, ends, heuristic, labels, dial, blocks, astar, jump, pareto, .. } = self.space;
        let graph = &Graph::new(&self.planner.world, &self.index, profile, plan.start);
        let listed = ends.listed().unwrap_or_default();
        Ok(match &mut plan.method {
            Method::None => Progress::Exhausted,
            Method::Pareto if LEAN => Progress::Exhausted,
            Method::Stored(route) => Progress::Reached(std::mem::take(route)),
            Method::Dial => dial.run(graph, work).map(|()| dial.steps(graph).into()),
            Method::Blocks => {
                let trip = &Trip { graph, blocks: &*self.index.blocks.get(graph)?, heuristic, ends: listed };
                blocks.run(trip, work).map(|()| blocks.route(trip))
            }
            Method::Jump => jump.run(graph, labels, heuristic, listed, work).map(|end| jump.route(graph, end)),
            method if plan.stage == Stage::Flood => {
                let note = &mut |spot: Spot| {
                    ends.keep_if_nearest(graph, spot, plan.per_turn.is_none());
                    false
                };
                match method {
                    Method::Pareto if !LEAN => {
                        pareto.run(graph, labels, heuristic, &[], note, work).map(|_| Route::default())
                    }
                    _ => astar.run(graph, labels, heuristic, note, work).map(|_| Route::default()),
                }
            }
            Method::AStar => {
                let is_end = &mut |spot| ends.contains(graph, spot);
                astar.run(graph, labels, heuristic, is_end, work).map(|end| astar.route(graph, labels, end))
            }
            Method::Pareto => {
                let is_end = &mut |spot| ends.contains(graph, spot);
                pareto.run(graph, labels, heuristic, listed, is_end, work).map(|end| pareto.route(graph, end))
            }
        })
    }
}

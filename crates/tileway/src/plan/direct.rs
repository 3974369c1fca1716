//! The commonest query, from one cell of a small map to another. A task's stages would take as long as its search.

use super::task::Task;
use super::{Origin, Planner, Workspace};
use crate::index::Graph;
use crate::movement::{Given, Steps, Who};
use crate::search::Dial;
use crate::{Cell, Goal, Outcome, Query, Result};

/// The answer that a [`Task`] would give, or that it takes one.
enum Direct<'a> {
    Found(Steps<'a>),
    Refused(Outcome),
    NeedsTask,
}

impl Planner {
    pub fn plan(&self, query: &Query, given: Given) -> Result<Outcome> {
        self.workspaces.lend(|space| {
            if let Query {
                ref from,
                to: Goal::Cell(goal),
                budget: None,
                nearest: false,
                within: None,
                fewest_bends: false,
                per_turn: None,
                smooth: false,
            } = *query
            {
                match self.directly(space, from.into(), goal, given)? {
                    Direct::Found(steps) => return Ok(Outcome::Found(steps.into())),
                    Direct::Refused(outcome) => return Ok(outcome),
                    Direct::NeedsTask => {}
                }
            }
            Task::begin(self, space, query, given, None)?.finish()
        })
    }

    /// Lends `read` a route that lies in the workspace. Any other outcome is its answer.
    pub fn lend_route(
        &self,
        from: Origin,
        to: Cell,
        given: Given,
        read: &mut dyn FnMut(Steps),
    ) -> Result<Option<Outcome>> {
        self.workspaces.lend(|space| match self.directly(space, from, to, given)? {
            Direct::Found(steps) => {
                read(steps);
                Ok(None)
            }
            Direct::Refused(outcome) => Ok(Some(outcome)),
            Direct::NeedsTask => Task::begin(self, space, &Query::new(from, to), given, None)?.finish().map(Some),
        })
    }

    #[inline(never)]
    fn directly<'a>(&self, space: &'a mut Workspace, from: Origin, goal: Cell, given: Given) -> Result<Direct<'a>> {
        let world = &self.world;
        if !Dial::fits(world) || !given.rules.avoid.is_empty() {
            return Ok(Direct::NeedsTask);
        }
        let ((start, named), end) = (from.find(world)?, world.frame.spot(goal)?);
        space.take_on(world, given, named.map_or_else(|| Who::at(world, start), Ok)?)?;
        // It takes a task to learn whether a preparation serves.
        if !Dial::pays(world, &space.profile, || !self.preparations.is_empty()) {
            return Ok(Direct::NeedsTask);
        }
        let index = space.index_for_dial(self)?;
        let (graph, dial) = (&Graph::new(world, &index, &space.profile, start), &mut space.dial);
        if let Some(refusal) = graph.refusal(&[end]) {
            return Ok(Direct::Refused(refusal));
        }
        index.need_regions(world)?;
        let is_reached = graph.regions().may_join(start, end) && {
            dial.begin(graph, end);
            dial.finish(graph)
        };
        Ok(if is_reached { Direct::Found(dial.steps(graph)) } else { Direct::Refused(Outcome::Unreachable) })
    }
}

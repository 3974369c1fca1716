//! Where a query begins. The commonest, from one cell of a small map to another, is answered directly: a task's stages would
//! take as long as its search.

use super::task::Task;
use super::{Origin, Planner, Workspace};
use crate::index::Graph;
use crate::movement::{Answer, Given, Who};
use crate::search::Dial;
use crate::{Cell, Goal, Outcome, Query, Result};

impl Planner {
    pub fn plan(&self, query: &Query, given: Given) -> Result<Outcome> {
        self.workspaces.lend(|space| {
            let mut outcome = None;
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
                self.directly(space, from.into(), goal, given, &mut |answer| outcome = Some(answer.into()))?;
            }
            outcome.map_or_else(|| Task::begin(self, space, query, given, None)?.finish(), Ok)
        })
    }

    #[inline(never)]
    pub fn lend_route(&self, from: Origin, to: Cell, given: Given, read: &mut dyn FnMut(Answer)) -> Result<()> {
        self.workspaces.lend(|space| {
            if !self.directly(space, from, to, given, read)? {
                read(Answer::Owned(Task::begin(self, space, &Query::new(from, to), given, None)?.finish()?));
            }
            Ok(())
        })
    }

    /// Gives `read` the answer that a [`Task`] would, if the map and the mover are of that kind. Returns whether they are.
    #[inline(never)]
    fn directly(
        &self,
        space: &mut Workspace,
        from: Origin,
        goal: Cell,
        given: Given,
        read: &mut dyn FnMut(Answer),
    ) -> Result<bool> {
        let world = &self.world;
        if !Dial::fits(world) || !given.rules.avoid.is_empty() {
            return Ok(false);
        }
        let ((start, named), end) = (from.find(world)?, world.frame.spot(goal)?);
        space.take_on(world, given, named.map_or_else(|| Who::at(world, start), Ok)?)?;
        // It takes a task to learn whether a preparation serves.
        if !Dial::pays(world, &space.profile, || !self.preparations.is_empty()) {
            return Ok(false);
        }
        let index = space.index_for_dial(self)?;
        let (graph, dial) = (&Graph::new(world, &index, &space.profile, start), &mut space.dial);
        if let Some(refusal) = graph.refusal(&[end]) {
            read(Answer::Owned(refusal));
            return Ok(true);
        }
        index.need_regions(world)?;
        if graph.regions().may_join(start, end) && dial.search(graph, end) {
            read(Answer::Lent(dial.steps(graph)));
        } else {
            read(Answer::Owned(Outcome::Unreachable));
        }
        Ok(true)
    }
}

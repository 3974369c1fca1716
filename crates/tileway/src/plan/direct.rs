//! The commonest query, from one cell of a small map to another. A task's stages would take as long as its search.

use super::{Planner, Workspace};
use crate::index::Graph;
use crate::movement::{Given, Who};
use crate::search::{Dial, Progress};
use crate::{Goal, Outcome, Query, Result};

impl Planner {
    /// The answer that a [`Task`](super::Task) would give, if the query is of that kind.
    #[inline]
    pub(super) fn directly(&self, space: &mut Workspace, query: &Query, given: Given) -> Result<Option<Outcome>> {
        let Query {
            ref from,
            to: Goal::Cell(goal),
            budget: None,
            nearest: false,
            within: None,
            fewest_bends: false,
            per_turn: None,
            smooth: false,
        } = *query
        else {
            return Ok(None);
        };
        let world = &self.world;
        if !Dial::fits(world) || !given.rules.avoid.is_empty() {
            return Ok(None);
        }
        let ((start, named), end) = (from.find(world)?, world.frame.spot(goal)?);
        space.take_on(world, given, named.map_or_else(|| Who::at(world, start), Ok)?)?;
        // It takes a task to learn whether a preparation serves.
        if !Dial::pays(world, &space.profile, || !self.preparations.is_empty()) {
            return Ok(None);
        }
        let index = space.index_for_dial(self)?;
        let (graph, dial) = (&Graph::new(world, &index, &space.profile, start), &mut space.dial);
        if let Some(refusal) = graph.refusal(&[end]) {
            return Ok(Some(refusal));
        }
        index.need_regions(world)?;
        if !graph.regions().may_join(start, end) {
            return Ok(Some(Outcome::Unreachable));
        }
        dial.begin(graph, end);
        Ok(Some(match dial.run(graph, &mut { u64::MAX }) {
            Progress::Reached(()) => Outcome::Found(dial.route(graph)),
            Progress::Exhausted | Progress::Paused => Outcome::Unreachable,
        }))
    }
}

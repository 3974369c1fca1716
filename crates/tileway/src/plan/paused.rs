//! A search that is spread over frames.

use std::fmt;

use super::task::Task;
use super::workspace::Workspace;
use crate::plan::Planner;
use crate::world::Revision;
use crate::{Outcome, Query, Result, Rules};

/// A search that runs for a budget of work at a time, and gives the same answer as [`Map::plan`].
///
/// It does not borrow the map, so the game goes on editing. Its answer is always that for the map as it is when the
/// answer comes, so after an edit it starts again. Units that move where it has not yet looked do not count, unless
/// the map is a small one of many costs.
///
/// ```
/// use tileway::{Map, Query, Rules, Search};
///
/// let map: Map = "..3.\n.#5.\n.2..".parse()?;
/// let mut search = Search::new(Query::new((0, 0), (3, 2)), Rules::default());
/// let outcome = loop {
///     // Once a frame:
///     if let Some(outcome) = search.advance(&map, 2)? {
///         break outcome;
///     }
/// };
/// assert_eq!(outcome, map.route((0, 0), (3, 2), &Rules::default())?);
/// # Ok::<(), tileway::Error>(())
/// ```
#[doc(alias("sliced", "incremental", "async"))]
pub struct Search {
    query: Query,
    rules: Rules,
    /// The work so far, and the state of the map that it holds for.
    paused: Option<(Box<Workspace>, Revision)>,
    restarts: u32,
}

impl Search {
    /// A search that has done no work yet.
    pub fn new(query: Query, rules: Rules) -> Self {
        Self { query, rules, paused: None, restarts: 0 }
    }

    pub(crate) fn advance_on(&mut self, planner: &Planner, work: u32) -> Result<Option<Outcome>> {
        let (mut workspace, revision) = match self.paused.take() {
            Some((workspace, revision)) => (workspace, Some(revision)),
            None => (planner.workspaces.take(), None),
        };
        workspace.labels.is_frugal |= revision.is_none();
        let given = (&self.rules).into();
        let goes_on = match revision {
            Some(then) => {
                planner.world.log.is_at(then)
                    || Task::outlasts_edits(planner, &mut workspace, &self.query, given, then)?
            }
            None => false,
        };
        let mut task = if goes_on {
            Task::resume(planner, &mut workspace)?
        } else {
            self.restarts = if revision.is_some() { self.restarts.saturating_add(1) } else { 0 };
            Task::begin(planner, &mut workspace, &self.query, given, None)?
        };
        let outcome = task.run(u64::from(work.max(1)) << self.restarts.saturating_sub(1).min(32))?;
        match outcome {
            Some(_) => {
                workspace.labels.is_frugal = false;
                planner.workspaces.give_back(workspace);
            }
            None => self.paused = Some((workspace, planner.world.log.now())),
        }
        Ok(outcome)
    }

    /// How often an edit has made it start again.
    pub fn restarts(&self) -> u32 {
        self.restarts
    }
}

impl Clone for Search {
    /// The copy starts from the beginning, and comes to the same answer.
    fn clone(&self) -> Self {
        Self::new(self.query.clone(), self.rules.clone())
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Search").field("query", &self.query).field("rules", &self.rules).finish_non_exhaustive()
    }
}

//! A search's scratch memory.

use std::sync::Arc;

use super::ends::Ends;
use super::range::Flood;
use super::task::Plan;
use crate::Result;
use crate::index::Index;
use crate::movement::{Given, Profile, Who};
use crate::plan::Planner;
use crate::search::{AStar, Heuristic, JumpSearch, Labels, Pareto};

/// Everything that a search in progress knows. It keeps its memory, so a warm query allocates only its answer.
#[derive(Default)]
pub(crate) struct Workspace {
    pub profile: Profile,
    pub labels: Labels,
    pub flood: Flood,
    pub(super) plan: Plan,
    pub(super) ends: Ends,
    pub(super) heuristic: Heuristic,
    pub(super) astar: AStar,
    pub(super) jump: JumpSearch,
    pub(super) pareto: Pareto,
}

impl Workspace {
    /// Takes on these rules, and returns their index.
    pub fn load(&mut self, planner: &Planner, given: Given, who: Who) -> Result<Arc<Index>> {
        self.profile.load(&planner.world, given, who)?;
        planner.indexes.get(&planner.world, &self.profile.key)
    }
}

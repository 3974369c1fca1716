//! A search's scratch memory.

use std::sync::Arc;

use super::astar::AStar;
use super::ends::Ends;
use super::guide::Guide;
use super::jump::JumpSearch;
use super::labels::Labels;
use super::mover::Mover;
use super::pareto::Pareto;
use super::profile::{Profile, Who};
use super::task::Plan;
use crate::index::Index;
use crate::tactics::Flood;
use crate::{Map, Result, Rules, Start};

/// Everything that a search in progress knows. It keeps its memory, so a warm query allocates only its answer.
#[derive(Default)]
pub(crate) struct Workspace {
    pub profile: Profile,
    pub labels: Labels,
    pub flood: Flood,
    pub(super) plan: Plan,
    pub(super) ends: Ends,
    pub(super) guide: Guide,
    pub(super) astar: AStar,
    pub(super) jump: JumpSearch,
    pub(super) pareto: Pareto,
}

impl Workspace {
    /// Takes on these rules, and returns their index.
    pub fn load(&mut self, map: &Map, rules: &Rules, who: Who) -> Result<Arc<Index>> {
        self.profile.load(&map.grid, rules, who)?;
        map.indexes.get(&map.grid, &self.profile.footing)
    }
}

impl Map {
    /// Lends `job` the view of a mover at `from`.
    pub(crate) fn with_mover<T>(&self, from: &Start, rules: &Rules, job: impl FnOnce(&Mover) -> T) -> Result<T> {
        self.workspaces.lend(|workspace| {
            let start = from.spot(&self.grid)?;
            let index = workspace.load(self, rules, Who::at(&self.grid, start)?)?;
            Ok(job(&Mover::new(&self.grid, &index, &workspace.profile, start)))
        })
    }
}

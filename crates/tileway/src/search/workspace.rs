//! A search's scratch memory.

use std::sync::{Arc, Mutex, PoisonError};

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

/// The workspaces that a map lends to its searches: as many as have ever run at once.
#[derive(Default)]
#[allow(clippy::vec_box, reason = "a workspace is kilobytes, and is moved in and out on every query")]
pub(crate) struct Workspaces(Mutex<Vec<Box<Workspace>>>);

impl Workspaces {
    pub fn take(&self) -> Box<Workspace> {
        let idle = self.0.lock().unwrap_or_else(PoisonError::into_inner).pop();
        idle.unwrap_or_default()
    }

    pub fn give_back(&self, workspace: Box<Workspace>) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push(workspace);
    }

    pub fn lend<T>(&self, job: impl FnOnce(&mut Workspace) -> T) -> T {
        let mut workspace = self.take();
        let result = job(&mut workspace);
        self.give_back(workspace);
        result
    }
}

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
        Ok(map.indexes.get(&map.grid, &self.profile.footing))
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

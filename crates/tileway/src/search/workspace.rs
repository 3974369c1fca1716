//! A search's scratch memory, and the task that drives a query through it.

use std::sync::{Arc, Mutex, PoisonError};

use super::astar::AStar;
use super::guide::Guide;
use super::jump::JumpSearch;
use super::labels::Labels;
use super::mover::Mover;
use super::profile::Profile;
use crate::cost::{self, Ticks};
use crate::grid::Spot;
use crate::index::Index;
use crate::{Map, Outcome, Query, Result, Rules};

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
    start: Spot,
    goal: Spot,
    /// The answer, where no search is needed.
    verdict: Option<Outcome>,
    guide: Guide,
    labels: Labels,
    astar: AStar,
    jump: JumpSearch,
}

impl Workspace {
    /// Takes on these rules, and returns their index.
    pub fn load(&mut self, map: &Map, rules: &Rules) -> Result<Arc<Index>> {
        self.profile.load(&map.grid, rules)?;
        Ok(map.indexes.get(&map.grid, &self.profile.footing))
    }
}

/// Where a slice of work left a search.
pub(crate) enum Progress<T> {
    Reached(T),
    Exhausted,
    Paused,
}

/// A query at work on a map. It can be dropped, and resumed from its workspace.
pub(crate) struct Task<'a> {
    map: &'a Map,
    index: Arc<Index>,
    space: &'a mut Workspace,
}

impl<'a> Task<'a> {
    pub fn begin(map: &'a Map, space: &'a mut Workspace, query: &Query, rules: &Rules) -> Result<Self> {
        let grid = &map.grid;
        (space.start, space.goal) = (query.from.spot(grid)?, grid.frame.spot(query.to)?);
        let index = space.load(map, rules)?;
        let mover = Mover::new(grid, &index, &space.profile, space.start);
        space.verdict = verdict(&mover, space.goal);
        if space.verdict.is_none() {
            // A route enters no cell twice, and a jump overshoots it by less than the map's perimeter.
            let steps = (grid.frame.len() + 4 * Map::MAX_SIDE as usize) as Ticks;
            space.labels.reset(grid.frame.len(), steps * 2 * cost::ticks(space.profile.dearest));
            space.guide.aim(&space.profile, space.goal);
            if space.profile.jumps {
                space.jump.begin(&mover, &mut space.labels, &space.guide);
            } else {
                space.astar.begin(&mover, &mut space.labels, &space.guide);
            }
        }
        Ok(Self { map, index, space })
    }

    /// The map must not have changed since the task began.
    pub fn resume(map: &'a Map, space: &'a mut Workspace) -> Self {
        Self { map, index: map.indexes.get(&map.grid, &space.profile.footing), space }
    }

    /// Looks at up to `work` cells, and returns the answer if that was enough.
    pub fn run(&mut self, work: u64) -> Option<Outcome> {
        let Workspace { profile, start, goal, verdict, guide, labels, astar, jump } = self.space;
        if verdict.is_some() {
            return verdict.take();
        }
        let mover = Mover::new(&self.map.grid, &self.index, profile, *start);
        let route = if profile.jumps {
            match jump.run(&mover, labels, guide, &[*goal], work) {
                Progress::Reached(end) => jump.route(&mover, end),
                Progress::Exhausted => return Some(Outcome::Unreachable),
                Progress::Paused => return None,
            }
        } else {
            match astar.run(&mover, labels, guide, *goal, work) {
                Progress::Reached(end) => astar.route(&mover, labels, end),
                Progress::Exhausted => return Some(Outcome::Unreachable),
                Progress::Paused => return None,
            }
        };
        Some(Outcome::Found(route))
    }
}

fn verdict(mover: &Mover, goal: Spot) -> Option<Outcome> {
    let apart = || (!mover.index.regions().may_join(mover.start, goal)).then_some(Outcome::Unreachable);
    mover.refusal(&[goal]).or_else(apart)
}

//! From a question to its answer: goals, turns, stamina, smoothing and ranges.

mod direct;
mod enclosure;
mod ends;
mod looking;
mod path_check;
mod paused;
mod query;
mod range;
mod smooth;
pub(crate) mod stamina;
mod task;
mod thicket;
mod threats;
mod watch;
mod way_out;
mod workspace;

use std::sync::Arc;

pub(crate) use ends::Ends;
pub use looking::{InReach, Viewer};
pub use path_check::PathCheck;
pub use paused::Search;
pub use query::{Goal, Origin, Query, Start};
pub use range::{Range, Reached};
pub(crate) use task::Task;
pub use threats::{Danger, Enemy};
pub use watch::{Estimate, Node, Watch};
pub(crate) use way_out::way_out;
pub(crate) use workspace::Workspace;

use crate::base::Pool;
use crate::geometry::Spot;
use crate::index::{Graph, Indexes};
use crate::movement::{Given, Who};
use crate::prepared::{Preparations, Prepared};
use crate::search::{BlockSearch, Dial};
use crate::world::World;
use crate::{Preparation, Result, Rules};

/// A world, with the caches and the scratch memory that answer questions about it.
pub(crate) struct Planner {
    pub world: World,
    pub indexes: Indexes,
    pub preparations: Preparations,
    pub workspaces: Pool<Workspace>,
}

impl Planner {
    pub fn new(world: World) -> Self {
        Self { world, indexes: Indexes::default(), preparations: Preparations::default(), workspaces: Pool::default() }
    }

    /// Lends `job` the graph of the mover that starts at `from`.
    pub fn with_graph<T>(&self, from: &Start, rules: &Rules, job: impl FnOnce(&Graph) -> T) -> Result<T> {
        let start = from.spot(&self.world)?;
        self.lend_graph(from.who(&self.world, start)?, start, rules.into(), job)
    }

    /// The same for a unit by its name, which need not be copied.
    pub fn with_unit<T>(&self, name: &str, rules: &Rules, job: impl FnOnce(&Graph) -> T) -> Result<T> {
        let place = self.world.units.place_of(name)?;
        self.lend_graph(Who::Unit(place), self.world.under(self.world.units.get(place)).top_left(), rules.into(), job)
    }

    pub fn lend_graph<T>(&self, who: Who, start: Spot, given: Given, job: impl FnOnce(&Graph) -> T) -> Result<T> {
        self.workspaces.lend(|workspace| {
            let index = workspace.load(self, given, who)?;
            Ok(job(&Graph::new(&self.world, &index, &workspace.profile, start)))
        })
    }

    pub fn warm(&self, rules: &Rules) -> Result<()> {
        self.workspaces.lend(|workspace| {
            let index = workspace.load(self, rules.into(), Who::Anyone)?;
            index.need_regions(&self.world)?;
            let graph = &Graph::nowhere(&self.world, &index, &workspace.profile);
            let is_prepared = self.preparations.serve(graph);
            if Dial::pays(&self.world, graph.profile, || is_prepared) {
                return workspace.index_for_dial(self)?.need_regions(&self.world);
            }
            if BlockSearch::suits(graph) {
                index.blocks.get(graph)?.warm(graph);
            }
            if !graph.profile.jumps {
                return Ok(());
            }
            workspace.heuristic.warm(&self.preparations, graph);
            index.need_jumps()
        })
    }

    pub fn is_prepared(&self, rules: &Rules) -> Result<bool> {
        self.workspaces.lend(|workspace| {
            let index = workspace.load(self, rules.into(), Who::Anyone)?;
            Ok(self.preparations.serve(&Graph::nowhere(&self.world, &index, &workspace.profile)))
        })
    }

    pub fn adopt(&mut self, preparation: Preparation) {
        if let Some(prepared) = preparation.into_prepared() {
            self.preparations.put(prepared, &self.world);
            self.note_preparations();
        }
    }

    pub fn set_preparations(&mut self, all: &[Arc<Prepared>]) {
        if self.preparations.set(all) {
            self.note_preparations();
        }
    }

    /// Searches that are paused or at rest may still refer to the old ones.
    fn note_preparations(&mut self) {
        self.world.log.note();
        self.workspaces = Pool::default();
    }
}

//! Where each member is making for, and how far that is from the cells round it.
//!
//! A plan looks only some way ahead: along the waypoints of a cheapest route, if the aim is far. So it is small on any map,
//! and is made again every so many steps, to allow for the other members' homes and plans.

mod aims;
mod errand;
mod estimate;
mod frontier;
mod goals;
mod hindrance;
mod ration;
mod renewal;
mod search;
mod sweep;
mod table;

pub(super) use hindrance::Hindrance;
pub(super) use ration::Need;
pub(crate) use ration::Ration;
pub(super) use renewal::Scope;
pub(super) use search::Verdict;
pub(crate) use table::Table;
pub(crate) use table::UNKNOWN;

use search::{Judge, Request};

use super::cells::Cells;
use super::kind::Effort;
use super::{Id, Kind, Scene, Time, Traffic};
use crate::Result;
use crate::base::Sort;
use crate::geometry::{Spot, Way};
use crate::index::Graph;
use crate::plan::Ends;

#[derive(Clone, Default)]
pub(crate) struct Plan {
    pub table: Table,
    /// The steps that it expects to take to where the table leads, last first. A link has no way.
    pub trail: Vec<(Spot, Option<Way>)>,
    /// The cells of a cheapest route beyond that, last first, each with the effort from the one before. The last one listed is
    /// where the table leads.
    pub waypoints: Vec<(Spot, Effort)>,
    /// When it expects to be at its aim.
    pub due: Time,
    /// The steps that it has taken since the table was made.
    pub age: u32,
    /// Whether the search met a unit that stands, and whether there was no way round.
    pub skirts_units: bool,
    pub is_shut_out: bool,
    /// Whether the game has since moved a unit or given an order, and whether it has edited the ground.
    pub has_news: bool,
    pub is_outdated: bool,
}

#[derive(Default)]
pub(super) struct Scratch {
    search: search::Search,
    ends: Ends,
    seeds: Vec<Spot>,
    /// Those who need an aim, each with how far it has to go.
    aimless: Vec<(u64, u32)>,
}

impl Scratch {
    pub fn fit(&mut self, cells: usize) -> Result<()> {
        self.search.fit(cells)
    }

    /// Has up to so many cells judged, the nearest to a goal by route first.
    pub fn survey<'a>(
        &mut self,
        graph: &'a Graph,
        kind: &'a Kind,
        cells: &'a Cells,
        goal: Spot,
        patience: usize,
        judge: Judge<'a>,
    ) {
        self.search.run(&[goal], Request { graph, kind, cells, slack: None, against: 0, patience, judge });
    }
}

impl Traffic {
    /// Brings the plans of those who have woken up to date. Those who must wait for one go back to sleep.
    pub(super) fn plan_for_ready(&mut self, scene: Scene) {
        for place in 0..self.ready.len() {
            let id = self.ready[place].id();
            if let Some(distance) = self.review(scene, id) {
                self.planning.aimless.push((distance.into(), id as u32));
            }
        }
        if self.planning.aimless.is_empty() {
            return;
        }
        // Those who will be there first are planned first, so that the others keep off their homes.
        self.planning.aimless.put_in_order();
        for place in 0..self.planning.aimless.len() {
            self.find_aim(scene, self.planning.aimless[place].1 as Id);
        }
        self.planning.aimless.clear();
        self.rank_ready();
    }
}

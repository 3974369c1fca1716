//! A [`LinkTable`] whose walks a preparation has measured. With a hierarchy they are exact.

use std::sync::{Arc, Mutex};

use super::Prepared;
use super::bound::Aim;
use super::hierarchy::Turns;
use super::sites::Sites;
use crate::geometry::Spot;
use crate::index::Graph;
use crate::index::links::{LinkTable, Step};

pub(super) struct Network {
    pub table: Arc<LinkTable>,
    pub entrances: Sites,
    pub exits: Sites,
    /// For each link, the walks to its entrance that routes have taken from an exit.
    pub ways_in: Vec<Mutex<Vec<Turns>>>,
}

impl Network {
    pub fn of(prepared: &Prepared, graph: &Graph, steps: &[Step]) -> Arc<Self> {
        let is_same = |network: &Self| network.table.is_for(graph, steps);
        prepared.networks.get(is_same, |earlier| Self::new(prepared, graph, steps, earlier))
    }

    /// The basis never changes, so the walks that an `earlier` one has measured still hold.
    fn new(prepared: &Prepared, graph: &Graph, steps: &[Step], earlier: Option<&Self>) -> Self {
        let sites = |end: fn(&Step) -> Spot| Sites::new(prepared, steps.iter().map(end).collect());
        let (entrances, exits) = (sites(|step| step.0), sites(|step| step.1));
        let earlier = earlier.map(|earlier| &earlier.table).filter(|table| table.is_for(graph, &table.steps));
        let places = Vec::from_iter(steps.iter().map(|step| earlier?.steps.binary_search(step).ok()));
        let (mut table, mut aim) = (LinkTable::new(graph, steps), Aim::default());
        for (to, &entrance) in entrances.spots.iter().enumerate() {
            aim.at_cells(prepared, &[entrance], prepared.hierarchy.as_ref());
            for from in 0..steps.len() {
                let known = || Some(earlier?.walk(places[from]?, places[to]?));
                table.raise_walk(from, to, known().unwrap_or_else(|| exits.bound(prepared, &aim, &[entrance], from)));
            }
        }
        Self { table: Arc::new(table), entrances, exits, ways_in: steps.iter().map(|_| Mutex::default()).collect() }
    }
}

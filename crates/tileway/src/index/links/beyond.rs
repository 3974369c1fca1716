//! The least that remains of one query's route beyond the entrance of each link.

use std::sync::Arc;

use super::LinkTable;
use super::lengths::{self, FAR, Length};
use super::points::point;
use crate::base::cost::Cost;
use crate::base::lanes;
use crate::geometry::{Frame, Spot};

#[derive(Default)]
pub(crate) struct Beyond {
    /// None while it is not in use.
    pub table: Option<Arc<LinkTable>>,
    lengths: Vec<Length>,
    least: Length,
    /// By each link as the last.
    offers: Vec<Length>,
}

impl Beyond {
    /// Aims at the cells within a radius of some goals. It does not tell apart the costs above what `matters`.
    pub fn aim(
        &mut self,
        table: Arc<LinkTable>,
        frame: &Frame,
        goals: impl Iterator<Item = (Spot, Cost)>,
        matters: Cost,
    ) {
        let (Self { lengths: known, offers, .. }, matters) = (&mut *self, table.length(matters));
        lengths::refill(known, table.lengths.len());
        lengths::refill(offers, table.lengths.len());
        goals.for_each(|(goal, radius)| table.exits.lower(offers, point(frame, goal), table.length(radius)));
        self.least = lanes::widely(
            #[inline(always)]
            || {
                offers.iter_mut().zip(&table.lengths).for_each(|(offer, own)| *offer += own);
                // A link is not tried as the last if a chain through another beats it, which leaves few.
                let ceiling = loop {
                    match lengths::least_below(offers, known) {
                        Some(last) if last.floor() > matters => break last.floor(),
                        Some(last) => lengths::lower(known, table.chains_to(last.link()), offers[last.link()]),
                        None => break FAR,
                    }
                };
                known.iter_mut().for_each(|length| *length = lanes::least(*length, ceiling));
                known.iter().copied().fold(FAR, lanes::least)
            },
        );
        self.table = Some(table);
    }

    /// The least that remains from a cell by way of any link.
    pub fn remaining(&self, frame: &Frame, spot: Spot) -> Cost {
        let Some(table) = &self.table else { return Cost::MAX };
        table.cost(table.entrances.nearest(point(frame, spot), &self.lengths, self.least))
    }
}

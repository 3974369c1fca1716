//! The best chain of links for one query, with as few walks measured as can be.

use super::LinkTable;
use super::lengths::{self, FAR, Least, Length};
use super::points::point;
use crate::base::cost::Cost;
use crate::base::lanes;
use crate::geometry::{Frame, Spot};

/// A part of a route that no table knows.
#[derive(Clone, Copy)]
pub(crate) enum Walk {
    /// From the start to an end.
    Whole,
    ToEntrance(usize),
    FromExit(usize),
}

#[derive(Default)]
pub(crate) struct Chain {
    /// In order.
    pub links: Vec<usize>,
    /// By link: the walk from the start, the walk to an end, and whether the former is exact.
    before: Vec<Length>,
    after: Vec<Length>,
    is_measured: Vec<bool>,
}

impl Chain {
    /// Returns a cost that no route is below. No walk the whole way costs less than `on_foot`.
    ///
    /// `measure` gives the cost of a walk. It may stop at a lower bound, once that has reached the cost that it is given.
    pub fn find(
        &mut self,
        (table, frame): (&LinkTable, &Frame),
        (start, ends): (Spot, &[Spot]),
        on_foot: Cost,
        measure: &mut dyn FnMut(Walk, Cost) -> Cost,
    ) -> Cost {
        let Self { links, before, after, is_measured } = self;
        lengths::refill(before, table.lengths.len());
        lengths::refill(after, table.lengths.len());
        is_measured.clear();
        is_measured.resize(table.lengths.len(), false);
        table.entrances.lower(before, point(frame, start), 0);
        ends.iter().for_each(|&end| table.exits.lower(after, point(frame, end), 0));
        let (mut best, mut outer_links, mut on_foot) = (FAR, None, Some(table.length(on_foot)));
        // Returns whether the walk is shorter than `enough`, and so exact.
        let mut raise = |length: &mut Length, walk: Walk, enough: Length| {
            *length = table.length(measure(walk, table.cost(enough))).max(*length);
            *length < enough
        };
        lanes::widely(
            #[inline(always)]
            || {
                let nearest = before.iter().copied().fold(FAR, lanes::least);
                // Each link is tried as the last, from the nearest to an end. The walk the whole way waits its turn too.
                loop {
                    let last = lengths::least_sum(&table.lengths, after, best.saturating_sub(nearest));
                    let turn = last.map_or(best, |last| nearest + last.floor());
                    if let Some(mut whole) = on_foot.take_if(|&mut on_foot| on_foot <= turn)
                        && raise(&mut whole, Walk::Whole, best)
                    {
                        (best, outer_links) = (whole, None);
                    }
                    let Some(last) = last.map(Least::link) else { break };
                    let (chains, own) = (table.chains_to(last), table.lengths[last]);
                    let (mut walk, mut is_exact) = (std::mem::replace(&mut after[last], FAR), false);
                    while let Some(first) = lengths::least_sum(before, chains, best.saturating_sub(own + walk)) {
                        let first = first.link();
                        let for_walks = best - own - chains[first];
                        if !is_exact {
                            is_exact = raise(&mut walk, Walk::FromExit(last), best - own - nearest);
                        } else if !is_measured[first] {
                            is_measured[first] = raise(&mut before[first], Walk::ToEntrance(first), for_walks - walk);
                        } else {
                            (best, outer_links) = (before[first] + chains[first] + own + walk, Some((first, last)));
                        }
                    }
                }
            },
        );
        links.clear();
        if let Some((first, last)) = outer_links {
            links.extend(std::iter::successors(Some(first), |&link| table.next_link(link, last)));
        }
        table.cost(best)
    }
}

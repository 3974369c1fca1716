//! The search for routes that are judged by more than cost: by turns, by bends, or by both.
//!
//! One number a cell is not enough for these. A later arrival may have bent less, or have more points left to cross
//! an ally with. So a cell keeps every arrival that no other beats in all the ways that still matter.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Progress;
use super::deadlines::Deadlines;
use super::heuristic::Heuristic;
use super::labels::Labels;
use crate::Route;
use crate::base::cost::Cost;
use crate::geometry::Spot;
use crate::index::Graph;
use crate::movement::Arrival;

const NONE: u32 = u32::MAX;

#[derive(Default)]
pub(crate) struct Pareto {
    per_turn: Option<Cost>,
    counts_bends: bool,
    phase: Phase,
    deadlines: Deadlines,
    visits: Vec<Visit>,
    /// By estimated time and penalty, bends, and then distance to go.
    open: BinaryHeap<Reverse<(Cost, u32, Cost, u32)>>,
}

/// Turns and bends together leave a cell with a great many arrivals. Most are too late to matter, which is found out first.
#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    Only,
    /// With no thought for bends, to learn the time of arrival.
    Soonest,
    Deadlines,
    InTime,
}

/// One way of getting to a cell.
#[derive(Clone, Copy)]
struct Visit {
    spot: Spot,
    arrival: Arrival,
    /// The points of the turns that have ended, leftovers included, and those spent in this one.
    past: Cost,
    spent: Cost,
    penalty: Cost,
    bends: u32,
    parent: u32,
    /// The cell's next unbeaten visit. Its label holds the first.
    sibling: u32,
    beaten: bool,
}

impl Visit {
    fn time(&self) -> Cost {
        self.past + self.spent
    }

    /// What the search makes least.
    fn total(&self) -> Cost {
        self.time() + self.penalty
    }
}

impl Pareto {
    /// `ends` is empty if they are not listed.
    pub fn begin(
        &mut self,
        graph: &Graph,
        labels: &mut Labels,
        heuristic: &Heuristic,
        per_turn: Option<Cost>,
        counts_bends: bool,
        ends: &[Spot],
    ) {
        let has_phases = per_turn.is_some() && counts_bends && !ends.is_empty() && !graph.profile.avoids();
        self.phase = if has_phases { Phase::Soonest } else { Phase::Only };
        (self.per_turn, self.counts_bends) = (per_turn, counts_bends && !has_phases);
        self.set_out(graph, labels, heuristic);
    }

    fn set_out(&mut self, graph: &Graph, labels: &mut Labels, heuristic: &Heuristic) {
        self.visits.clear();
        self.open.clear();
        let (spot, arrival) = (graph.start, Arrival::Start);
        let start = Visit {
            spot,
            arrival,
            past: 0,
            spent: 0,
            penalty: 0,
            bends: 0,
            parent: NONE,
            sibling: NONE,
            beaten: false,
        };
        self.offer(graph, labels, heuristic, start);
    }

    /// Takes visits from the queue while there is `work` left, and stops at the first to an end.
    pub fn run(
        &mut self,
        graph: &Graph,
        labels: &mut Labels,
        heuristic: &Heuristic,
        ends: &[Spot],
        is_end: &mut dyn FnMut(Spot) -> bool,
        work: &mut u64,
    ) -> Progress<u32> {
        while *work > 0 {
            if self.phase == Phase::Deadlines {
                if !self.deadlines.run(graph, work) {
                    break;
                }
                (self.phase, self.counts_bends) = (Phase::InTime, true);
                labels.reset(graph);
                self.set_out(graph, labels, heuristic);
                continue;
            }
            *work -= 1;
            let Some(Reverse((_, _, remaining, place))) = self.open.pop() else { return Progress::Exhausted };
            let visit = self.visits[place as usize];
            if visit.beaten {
                continue;
            }
            if remaining == 0 && is_end(visit.spot) {
                let Some(points) = self.per_turn.filter(|_| self.phase == Phase::Soonest) else {
                    return Progress::Reached(place);
                };
                self.phase = Phase::Deadlines;
                self.deadlines.begin(graph, ends, visit.time(), points);
                continue;
            }
            self.expand(graph, labels, heuristic, place);
        }
        Progress::Paused
    }

    pub fn route(&self, graph: &Graph, end: u32) -> Route {
        let frame = &graph.world.frame;
        let parent = |visit: &Visit| self.visits.get(visit.parent as usize);
        let back = std::iter::successors(Some(&self.visits[end as usize]), |visit| parent(visit));
        let steps = back.clone().filter_map(|visit| Some((parent(visit)?, visit)));
        let cost = |(from, to): (&Visit, &Visit)| to.spent - if from.past == to.past { from.spent } else { 0 };
        let mut route =
            Route::traced(frame, back.map(|visit| (visit.spot, visit.arrival)), steps.clone().map(cost).sum());
        if self.per_turn.is_some() {
            let last = steps.clone().take(1).map(|(_, to)| to);
            let earlier = steps.filter(|(from, to)| from.past != to.past).map(|(from, _)| from);
            let mut stops: Vec<_> = last.chain(earlier).map(|visit| frame.cell(visit.spot)).collect();
            stops.reverse();
            route.stops = Some(stops);
        }
        route
    }

    fn expand(&mut self, graph: &Graph, labels: &mut Labels, heuristic: &Heuristic, place: u32) {
        let from = self.visits[place as usize];
        let (per_turn, counts_bends) = (self.per_turn, self.counts_bends);
        let mut offer = |spot: Spot, arrival: Arrival, past: Cost, spent: Cost| {
            let bends = from.bends + u32::from(counts_bends && bend(from.arrival, arrival));
            let penalty = from.penalty + graph.penalty(spot);
            self.offer(
                graph,
                labels,
                heuristic,
                Visit { spot, arrival, past, spent, penalty, bends, parent: place, ..from },
            );
        };
        let Some(points) = per_turn else {
            return graph.each_step(from.spot, |next, arrival, cost| offer(next, arrival, 0, from.spent + cost));
        };
        if graph.is_trap(from.spot) && from.spot != graph.start {
            return;
        }
        let (may_go_on, may_rest) = (graph.may_leave(from.spot), from.spent > 0 && graph.can_stop(from.spot));
        graph.each_first_step(from.spot, |next, arrival, cost| {
            let goes_on = may_go_on && from.spent + cost <= points;
            if goes_on {
                offer(next, arrival, from.past, from.spent + cost);
            }
            // Resting early pays only in front of allies, who must be crossed within one turn.
            if may_rest && cost <= points && !(goes_on && graph.can_stop(next)) {
                offer(next, arrival, from.past + points, cost);
            }
        });
    }

    /// Queues a visit unless another beats it, and retires those that it beats.
    fn offer(&mut self, graph: &Graph, labels: &mut Labels, heuristic: &Heuristic, mut visit: Visit) {
        let (frame, place) = (&graph.world.frame, self.visits.len() as u32);
        if self.phase == Phase::InTime && !self.deadlines.allow(frame.index(visit.spot), visit.time()) {
            return;
        }
        let (per_turn, counts_bends) = (self.per_turn, self.counts_bends);
        let must_go_on = per_turn.is_some() && !graph.can_stop(visit.spot);
        let beats = |a: &Visit, b: &Visit| {
            let as_straight = !counts_bends || a.bends + u32::from(bend(a.arrival, b.arrival)) <= b.bends;
            let Some(points) = per_turn else { return a.total() < b.total() || a.total() == b.total() && as_straight };
            // Leftover points can make up for a dearer start, but not for two whole turns.
            a.time() <= b.time() && a.penalty <= b.penalty && as_straight && (!must_go_on || a.spent <= b.spent)
                || a.total() + 2 * points < b.total() && !must_go_on
        };
        let first = labels.get(frame.index(visit.spot)).map_or(NONE, |first| first as u32);
        let rivals =
            std::iter::successors(self.visits.get(first as usize), |rival| self.visits.get(rival.sibling as usize));
        if rivals.clone().any(|rival| beats(rival, &visit)) {
            return;
        }
        let mut next = first;
        visit.sibling = NONE;
        while let Some(rival) = self.visits.get_mut(next as usize) {
            let after = rival.sibling;
            rival.beaten = beats(&visit, rival);
            if !rival.beaten {
                (rival.sibling, visit.sibling) = (visit.sibling, next);
            }
            next = after;
        }
        labels.set(frame.index(visit.spot), place.into());
        let remaining = heuristic.remaining(frame, visit.spot);
        self.open.push(Reverse((visit.total() + remaining, visit.bends, remaining, place)));
        self.visits.push(visit);
    }
}

fn bend(before: Arrival, after: Arrival) -> bool {
    before != Arrival::Start && before != after
}

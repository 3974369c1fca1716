//! A* backwards from where a member is going, to the member.
//!
//! Its buckets are not sorted, so a cell may be improved after it has been expanded. It is then expanded again.

use super::estimate::Estimate;
use super::{Table, UNKNOWN};
use crate::base::{Sort, cost, memory};
use crate::geometry::{Area, Spot, Way, Ways};
use crate::index::Graph;
use crate::traffic::cells::Cells;
use crate::traffic::kind::{self, Effort, Kind};
use crate::{Direction, Result};

const BUCKETS: usize = 256;

/// How a cell was labelled, other than by one of the eight ways.
const BY_LINK: u8 = 8;
const AS_SEED: u8 = 9;

/// What the caller makes of a cell.
pub(super) enum Verdict {
    /// Entering it counts for so much more.
    Weight(Effort),
    /// It is entered only if there is no other way.
    Wall,
    /// Nothing further away is wanted.
    Enough,
}

pub(super) struct Request<'a> {
    /// Its start is the member's cell.
    pub graph: &'a Graph<'a>,
    pub kind: &'a Kind,
    pub cells: &'a Cells,
    /// How far past the member it goes. With none, it spreads evenly, and every cell is judged.
    pub slack: Option<Effort>,
    /// For each plan that runs against a step.
    pub against: Effort,
    /// It gives up after so many cells.
    pub patience: usize,
    /// Asked about cells that a unit holds or owns, each with its effort.
    pub judge: &'a mut dyn FnMut(Spot, Effort) -> Verdict,
}

#[derive(Default)]
pub(super) struct Search {
    /// Each effort with its bits inverted, so that zeroed memory reads as unknown.
    labels: Vec<Effort>,
    /// The way that each labelled cell leads on.
    onward: Vec<u8>,
    labelled: Vec<u32>,
    ring: Vec<Vec<(Spot, Effort)>>,
    walls: Vec<(Spot, Effort)>,
    /// The end and the start of each link, in order; or none if they have yet to be read.
    links: Option<Vec<(Spot, Spot)>>,
}

impl Search {
    pub fn fit(&mut self, cells: usize) -> Result<()> {
        if self.labels.len() != cells {
            let (labels, onward) = (memory::zeroed(cells)?, memory::zeroed(cells)?);
            *self = Self { labels, onward, ring: vec![Vec::new(); BUCKETS], ..Self::default() };
        }
        Ok(())
    }

    pub fn forget_links(&mut self) {
        self.links = None;
    }

    /// How many cells the last search came to.
    pub fn work(&self) -> usize {
        self.labelled.len()
    }

    /// Returns whether it has come to the member.
    pub fn run(&mut self, seeds: &[Spot], request: Request) -> bool {
        let Request { graph, kind, cells, slack, against, patience, judge } = request;
        let (table, frame, start) = (graph.table, &graph.table.frame, graph.start);
        self.labelled.drain(..).for_each(|index| self.labels[index as usize] = 0);
        self.walls.clear();
        let links = self.links.take().unwrap_or_else(|| {
            let mut links = Vec::from_iter(graph.world.links.iter().map(|&((from, to), _)| (to, from)));
            links.put_in_order();
            links
        });
        let (estimate, stride, offsets) =
            (Estimate::new(graph, kind, slack.is_some()), frame.stride(), frame.offsets());
        let (home, first_ways) = (start.index(stride), table.steps(start));
        let shift =
            (graph.profile.cheapest * kind.lengths[0] / 4).max(graph.profile.dearest * kind.lengths[0] / 64).ilog2();
        let (is_square, asks_all) = (frame.is_square(), slack.is_none() || graph.body().is_large());
        let mut bucket = seeds.iter().map(|&seed| estimate.of(seed) >> shift).min().unwrap_or(0);
        let (mut waiting, mut last, mut highest) = (0, Effort::MAX, 0);
        let count = self.labels.len();
        let (labels, onward, exits) = (&mut self.labels[..count], &mut self.onward[..count], &table.exits[..count]);
        let Some(ring) = self.ring.first_chunk_mut::<BUCKETS>() else { return false };
        let turn = if table.key.steps.ways == Ways::STRAIGHT { 2 } else { 1 };
        macro_rules! offer {
            ($spot:expr, $index:expr, $effort:expr, $onward:expr) => {
                let (index, effort): (usize, Effort) = ($index, $effort);
                let label = labels[index];
                if !effort > label {
                    let spot: Spot = $spot;
                    if label == 0 {
                        self.labelled.push(index as u32);
                    }
                    (labels[index], onward[index], waiting) = (!effort, $onward, waiting + 1);
                    let key = (effort.saturating_add(estimate.of(spot)) >> shift)
                        .clamp(bucket, bucket + BUCKETS as Effort - 1);
                    ring[key as usize % BUCKETS].push((spot, effort));
                    if let Some(slack) = slack.filter(|_| index == home) {
                        last = effort.saturating_add(slack) >> shift;
                    }
                }
            };
        }
        for &seed in seeds.iter().filter(|&&seed| table.is_open(seed)) {
            offer!(seed, seed.index(stride), 0, AS_SEED);
        }
        let mut place = 0;
        while bucket <= last && self.labelled.len() <= patience {
            let (spot, effort, weight) = if let Some(&(spot, effort)) = ring[bucket as usize % BUCKETS].get(place) {
                (place, waiting) = (place + 1, waiting - 1);
                (spot, effort, None)
            } else if waiting > 0 {
                ring[bucket as usize % BUCKETS].clear();
                (bucket, place) = (bucket + 1, 0);
                continue;
            } else if let Some((spot, effort)) = self.walls.pop().filter(|_| last == Effort::MAX) {
                (spot, effort, Some(highest))
            } else {
                break;
            };
            let index = spot.index(stride);
            if labels[index] != !effort {
                continue;
            }
            let weight = match weight {
                Some(weight) => weight,
                None if !asks_all && cells.is_clear(graph.world, index) => 0,
                None => match judge(spot, effort) {
                    Verdict::Weight(weight) => weight,
                    Verdict::Wall if effort == 0 => 0,
                    Verdict::Wall => {
                        self.walls.push((spot, effort));
                        highest = highest.max(effort).min(1 << 28);
                        continue;
                    }
                    Verdict::Enough => {
                        last = last.min(bucket);
                        continue;
                    }
                },
            };
            let (price, flows) = (graph.price(spot), &cells.flows[index]);
            let beyond = effort.saturating_add(weight).saturating_add(kind::penalty(graph, spot));
            let offsets = &offsets[if is_square { 0 } else { frame.lattice.parity(spot) }];
            let straight = beyond.saturating_add(price * kind.lengths[0]);
            // Plain JavaScript counts faster than it finds a set's next bit. A way that the layout lacks leads nowhere.
            let mut number = 0;
            while number < 8 {
                let way = Way::new(number);
                number += turn;
                let before = index.wrapping_add_signed(offsets[way.index()]);
                // Most neighbours are no dearer than this cell.
                if labels[before] < !straight
                    && (if before == home { first_ways } else { exits[before] }).has(way.back())
                {
                    let more = if way.is_diagonal() { price * (kind.lengths[1] - kind.lengths[0]) } else { 0 };
                    let effort = straight.saturating_add(more + Effort::from(flows[way.index()]) * against);
                    offer!(frame.step(spot, way), before, effort, way.back().index() as u8);
                }
            }
            if !links.is_empty() {
                let first = links.partition_point(|&(to, _)| to < spot);
                for &(_, from) in links[first..].iter().take_while(|&&(to, _)| to == spot) {
                    if table.is_open(from) && graph.may_leave(from) && graph.profile.takes_link(from, spot) {
                        let step = kind::effort(graph.step_cost(from, spot, Direction::Link));
                        offer!(from, from.index(stride), beyond.saturating_add(step), BY_LINK);
                    }
                }
            }
        }
        for later in bucket..bucket + BUCKETS as Effort {
            let list = &mut ring[later as usize % BUCKETS];
            waiting -= list.len() - std::mem::take(&mut place);
            list.clear();
            if waiting == 0 {
                break;
            }
        }
        self.links = Some(links);
        self.labels[home] != 0 && self.labelled.len() <= patience
    }

    /// The steps from the member to a seed, last first, and that seed.
    pub fn trace(&self, graph: &Graph, trail: &mut Vec<(Spot, Option<Way>)>) -> Spot {
        let (frame, mut here) = (&graph.table.frame, graph.start);
        loop {
            let onward = self.onward[frame.index(here)];
            let way = (onward < BY_LINK).then(|| Way::new(onward));
            let total = |&(to, price): &(Spot, u32)| {
                self.effort(frame.index(to)).saturating_add(kind::effort(cost::straight(price)))
            };
            let is_nearer = |&(to, _): &(Spot, u32)| self.labels[frame.index(to)] > self.labels[frame.index(here)];
            let linked = || Some(graph.world.links_from(here).filter(is_nearer).min_by_key(total)?.0);
            match way.map(|way| frame.step(here, way)).or_else(|| linked().filter(|_| onward == BY_LINK)) {
                Some(next) => trail.push((std::mem::replace(&mut here, next), way)),
                None => break,
            }
        }
        trail.reverse();
        here
    }

    /// Fills a table with the efforts of an area, and of the far ends of its links.
    pub fn copy(&self, graph: &Graph, area: Area, table: &mut Table) {
        let frame = &graph.table.frame;
        table.clear();
        (table.corner, table.width) = (area.top_left(), (area.right - area.left) as u32);
        frame.rows(area).for_each(|row| table.efforts.extend(self.labels[row].iter().map(|label| !label)));
        let leaving = graph.world.links.starting_at(&(area.top_left(), Spot::CORNER));
        for &((from, to), _) in leaving.take_while(|((from, _), _)| from.y() < area.bottom) {
            if area.contains(from) && !area.contains(to) && self.effort(frame.index(to)) != UNKNOWN {
                table.others.push((to, self.effort(frame.index(to))));
            }
        }
    }

    fn effort(&self, index: usize) -> Effort {
        !self.labels[index]
    }
}

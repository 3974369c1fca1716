//! A* backwards from where a member is going, to the member.

use super::frontier::Ring;
use super::sweep::Sweep;
use super::{Table, UNKNOWN};
use crate::Result;
use crate::base::{cost, memory};
use crate::geometry::{Area, Spot, Way};
use crate::index::Graph;
use crate::traffic::cells::Cells;
use crate::traffic::kind::{self, Effort, Kind};

/// How a cell was labelled, other than by one of the eight ways.
pub(super) const BY_LINK: u8 = 8;
pub(super) const AS_SEED: u8 = 9;

/// What the caller makes of a cell.
pub(in crate::traffic) enum Verdict {
    /// Entering it counts for so much more.
    Weight(Effort),
    /// It is entered only if there is no other way.
    Wall,
    /// Nothing further away is wanted.
    Enough,
}

pub(super) type Judge<'a> = &'a mut dyn FnMut(Spot, Effort) -> Verdict;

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
    pub judge: Judge<'a>,
}

#[derive(Default)]
pub(super) struct Search {
    /// Each effort with its bits inverted, so that zeroed memory reads as unknown.
    pub labels: Vec<Effort>,
    /// The way that each labelled cell leads on.
    pub onward: Vec<u8>,
    pub labelled: Vec<u32>,
    pub ring: Ring,
    /// The cells that wait until there is no other way.
    pub walls: Vec<(Spot, Effort)>,
}

impl Search {
    pub fn fit(&mut self, cells: usize) -> Result<()> {
        if self.labels.len() != cells {
            let (labels, onward) = (memory::zeroed(cells)?, memory::zeroed(cells)?);
            *self = Self { labels, onward, ..Self::default() };
        }
        Ok(())
    }

    /// How many cells the last search came to.
    pub fn work(&self) -> usize {
        self.labelled.len()
    }

    /// Returns whether it has come to the member.
    pub fn run(&mut self, seeds: &[Spot], request: Request) -> bool {
        self.labelled.drain(..).for_each(|index| self.labels[index as usize] = 0);
        self.walls.clear();
        Sweep::new(self, seeds, request).run(seeds)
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
        frame.rows(area).for_each(|row| table.labels.extend_from_slice(&self.labels[row]));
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

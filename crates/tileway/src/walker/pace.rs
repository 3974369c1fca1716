//! A step that a walker means to take, and whether it still can.

use std::f64::consts::SQRT_2;

use crate::base::cost::{self, Cost};
use crate::geometry::Spot;
use crate::index::Graph;
use crate::plan::way_out;
use crate::{Cell, Direction, Step};

/// A step takes this over the speed, for a walker as for a member of the traffic.
#[inline]
pub(crate) fn step_length(is_slowed: bool, is_diagonal: bool, cost: impl FnOnce() -> Cost) -> f64 {
    match (is_slowed, is_diagonal) {
        (true, _) => cost::value(cost()),
        (false, true) => SQRT_2,
        (false, false) => 1.0,
    }
}

/// A step, as the map was when it was last looked at.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pace {
    pub cell: Cell,
    pub direction: Direction,
    pub cost: Cost,
    pub penalty: Cost,
    /// Whether the unit may stop here, which it may not on an ally.
    pub stop: bool,
    pub is_diagonal: bool,
    /// Whether it leaves a closed cell, on the way out of a building.
    pub leads_out: bool,
    /// On a straight leg: how far from the cell's centre it ends, and the share of the step's length that is walked.
    pub aside: [f64; 2],
    pub share: f64,
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            cell: Cell::default(),
            direction: Direction::Link,
            cost: 0,
            penalty: 0,
            stop: false,
            is_diagonal: false,
            leads_out: false,
            aside: [0.0; 2],
            share: 1.0,
        }
    }
}

impl Pace {
    pub fn new(graph: &Graph, from: Spot, to: Spot, direction: Direction) -> Self {
        let (frame, way) = (&graph.world.frame, graph.world.frame.way(direction));
        Self {
            cell: frame.cell(to),
            direction,
            cost: match way {
                Some(way) => graph.profile.step(graph.price_even_if_closed(to), way),
                None => graph.step_cost(from, to, direction),
            },
            penalty: graph.penalty(to),
            stop: graph.is_vacant(to),
            is_diagonal: way.is_some_and(|way| !frame.sides().has(way)),
            leads_out: !graph.table.is_open(from),
            ..Self::default()
        }
    }

    /// Every step of a move that begins at `from`. Inside a building, those are the ones that lead out of it.
    pub fn all_from(graph: &Graph, from: Spot) -> Vec<Self> {
        let (frame, mut paces) = (&graph.world.frame, Vec::new());
        if graph.table.is_open(from) {
            graph.each_first_step(from, |to, arrival, _| {
                paces.extend(arrival.direction(frame).map(|direction| Self::new(graph, from, to, direction)));
            });
            return paces;
        }
        for way in frame.sides() {
            let to = frame.step(from, way);
            let is_on_way_out = || Self::way_out(&Graph { start: from, ..*graph }, to).first() == Some(&to);
            if graph.fits(to) && graph.is_vacant(to) && (graph.table.is_open(to) || is_on_way_out()) {
                paces.push(Self::new(graph, from, to, frame.direction(way)));
            }
        }
        paces
    }

    /// The cells from a closed start to the nearest one that a walk can go on from.
    pub fn way_out(graph: &Graph, towards: Spot) -> Vec<Spot> {
        way_out(graph, towards, &|spot| graph.is_vacant(spot) && !graph.in_zone(spot))
    }

    /// The cheapest steps through these cells in turn, if each is open and the unit may stop on the last.
    pub fn through(graph: &Graph, cells: &[Cell]) -> Option<Vec<Self>> {
        let (mut here, mut paces) = (graph.start, Vec::<Self>::new());
        for &cell in cells {
            let open = Self::all_from(graph, here).into_iter().filter(|pace| pace.cell == cell);
            paces.push(open.min_by_key(|pace| pace.cost).filter(|pace| pace.leads_out || graph.may_leave(here))?);
            here = graph.world.frame.known_spot(cell);
        }
        paces.last().is_none_or(|last| last.stop).then_some(paces)
    }

    /// Refreshes it, and returns where it ends if it is still open from `from`. Units count only if it `is_near`.
    pub fn review(&mut self, graph: &Graph, from: Spot, is_near: bool) -> Option<Spot> {
        let (frame, table) = (&graph.world.frame, graph.table);
        let to = frame.find(self.cell)?;
        let is_open = match frame.way(self.direction) {
            Some(way) if frame.step(from, way) != to => false,
            Some(way) if table.is_open(from) => table.steps(from).has(way),
            Some(_) => self.leads_out && graph.fits(to) && (!is_near || graph.is_vacant(to)),
            None => {
                let is_linked = self.direction == Direction::Link && graph.world.links.get(&(from, to)).is_some();
                is_linked && table.is_open(from) && table.is_open(to) && graph.profile.takes_link(from, to)
            }
        };
        let ends_walk = table.is_open(from) && if is_near { !graph.may_leave(from) } else { graph.is_trap(from) };
        let is_clear = !(ends_walk || is_near && graph.is_held(to));
        let fresh = (is_open && is_clear).then(|| Self::new(graph, from, to, self.direction))?;
        // A new penalty ahead may make another way better.
        if fresh.penalty > self.penalty {
            return None;
        }
        (self.cost, self.penalty) = (fresh.cost, fresh.penalty);
        if is_near {
            self.stop = fresh.stop;
        }
        Some(to)
    }

    pub fn length(&self, is_slowed: bool) -> f64 {
        step_length(is_slowed, self.is_diagonal, || self.cost) * self.share
    }

    pub fn step(&self) -> Step {
        Step { cell: self.cell, direction: self.direction, cost: cost::value(self.cost) }
    }
}

//! Steps, and the motion along them.

use std::f64::consts::SQRT_2;

use crate::base::cost::{self, Cost};
use crate::geometry::{Frame, Spot};
use crate::index::Graph;
use crate::{Cell, Direction};

/// Distances this close, in cells, are equal: ten ticks of 0.1 make a whole step, though their sum is not quite 1.
pub(super) const SLACK: f64 = 1e-9;

/// One step of a walker.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Step {
    /// The cell that it enters.
    pub cell: Cell,
    /// Which way it goes.
    pub direction: Direction,
    /// The stamina that it takes.
    pub cost: f64,
}

/// A step that begins.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Stepping {
    /// The cell that it leaves.
    pub from: Cell,
    /// The cell that it enters.
    pub to: Cell,
    /// Which way it goes.
    pub direction: Direction,
    /// How long it will take.
    pub seconds: f64,
}

/// Where to draw a walker, or a member of the traffic.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Position {
    /// The cell that it is leaving, or stands on.
    pub from: Cell,
    /// The cell that it is entering, or stands on.
    pub to: Cell,
    /// How much of that step is done, from 0 to 1. On any layout, blend the two cells' pixels by this.
    pub fraction: f64,
    /// The column, with a fraction. Through a link it jumps, half-way.
    pub x: f64,
    /// The row, likewise.
    pub y: f64,
}

impl Position {
    pub(crate) fn on(cell: Cell) -> Self {
        Self { from: cell, to: cell, fraction: 0.0, x: cell.x.into(), y: cell.y.into() }
    }

    #[inline]
    pub(crate) fn between(from: Cell, to: Cell, direction: Direction, fraction: f64) -> Self {
        let share = if direction == Direction::Link { fraction.round() } else { fraction };
        let blend = |from: i32, to: i32| f64::from(from) + f64::from(to - from) * share;
        Self { from, to, fraction, x: blend(from.x, to.x), y: blend(from.y, to.y) }
    }
}

/// A step, as the map was when it was last looked at.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    pub cell: Cell,
    pub direction: Direction,
    pub cost: Cost,
    pub penalty: Cost,
    /// Whether the unit may stop here, which it may not on an ally.
    pub stop: bool,
    /// In cells.
    length: f64,
}

impl Pace {
    pub fn new(graph: &Graph, to: Spot, direction: Direction, cost: Cost) -> Self {
        let frame = &graph.world.frame;
        let length = if frame.way(direction).is_some_and(|way| !frame.sides().has(way)) { SQRT_2 } else { 1.0 };
        Self { cell: frame.cell(to), direction, cost, penalty: graph.penalty(to), stop: graph.can_stop(to), length }
    }

    /// Calls `visit` with every step of a move that begins at `from`.
    pub fn each_from(graph: &Graph, from: Spot, mut visit: impl FnMut(Self)) {
        graph.each_first_step(from, |to, arrival, cost| {
            if let Some(direction) = arrival.direction(&graph.world.frame) {
                visit(Self::new(graph, to, direction, cost));
            }
        });
    }

    pub fn step(&self) -> Step {
        Step { cell: self.cell, direction: self.direction, cost: cost::value(self.cost) }
    }
}

/// The motion from one cell that the unit may stop on to the next: one step, or several across allies.
///
/// The unit takes the last cell on the map, and pays, as the stride begins. So nobody can take its landing.
#[derive(Clone, Debug)]
pub(super) struct Stride {
    pub from: Cell,
    pub paces: Vec<Pace>,
    /// What turning back would give back.
    pub refund: Cost,
    /// Whether it is the way back from a stride that was cut off.
    pub retreat: bool,
    /// The pace under way, and the distance gone along it.
    current: usize,
    gone: f64,
}

impl Stride {
    pub fn new(from: Cell, paces: Vec<Pace>, refund: Cost) -> Self {
        Self { from, paces, refund, retreat: false, current: 0, gone: 0.0 }
    }

    /// Goes up to `distance` further. If that lands it, returns the distance to spare.
    pub fn advance(&mut self, distance: f64) -> Option<f64> {
        self.gone += distance;
        while self.gone + SLACK >= self.paces[self.current].length {
            self.gone = (self.gone - self.paces[self.current].length).max(0.0);
            if self.current + 1 == self.paces.len() {
                return Some(self.gone);
            }
            self.current += 1;
        }
        None
    }

    /// The direction of the latest step that has one; a link does not turn the unit.
    pub fn facing(&self) -> Option<Direction> {
        self.paces[..=self.current].iter().map(|pace| pace.direction).rfind(|&direction| direction != Direction::Link)
    }

    pub fn position(&self) -> Position {
        let (from, pace) = (self.cell_before(self.current), &self.paces[self.current]);
        Position::between(from, pace.cell, pace.direction, self.gone / pace.length)
    }

    /// Whether the way ahead has closed, and the way back has not. With both closed, it can only land.
    pub fn must_turn_back(&self, graph: &Graph) -> bool {
        let spot = |cell: Cell| graph.world.frame.find(cell);
        let crosses = |spot: Spot| graph.table.is_open(spot) && !graph.is_held(spot) && graph.may_leave(spot);
        let clear = |paces: &[Pace]| paces.iter().all(|pace| spot(pace.cell).is_some_and(crosses));
        let (behind, ahead) = self.paces.split_at(self.current);
        !self.retreat && !clear(ahead) && clear(behind) && spot(self.from).is_some_and(|from| graph.can_stop(from))
    }

    /// The way back to where it began, from exactly where it is.
    pub fn reversed(&self, frame: &Frame) -> Self {
        let back = |(place, pace): (usize, &Pace)| Pace {
            cell: self.cell_before(place),
            direction: frame.way(pace.direction).map_or(Direction::Link, |way| frame.direction(way.back())),
            ..*pace
        };
        let paces = self.paces[..=self.current].iter().enumerate().rev().map(back).collect();
        let entering = &self.paces[self.current];
        Self { retreat: true, gone: entering.length - self.gone, ..Self::new(entering.cell, paces, 0) }
    }

    fn cell_before(&self, place: usize) -> Cell {
        place.checked_sub(1).map_or(self.from, |before| self.paces[before].cell)
    }
}

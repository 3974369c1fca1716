//! Steps, and the motion along them.

use super::pace::Pace;
use crate::base::cost::Cost;
use crate::geometry::{Frame, Spot};
use crate::index::Graph;
use crate::{Cell, Direction, Walker};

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
    /// The column, with a fraction. Through a link it jumps, half-way. On a [`smooth`](crate::Order::smooth) walk it
    /// keeps to the straight leg, which `fraction` does not.
    pub x: f64,
    /// The row, likewise.
    pub y: f64,
}

impl Position {
    pub(crate) fn on(cell: Cell) -> Self {
        Self { from: cell, to: cell, fraction: 0.0, x: cell.x.into(), y: cell.y.into() }
    }

    /// How much of the way it is drawn to have gone. Through a link it jumps, half-way.
    #[inline]
    pub(crate) fn share(direction: Direction, fraction: f64) -> f64 {
        if direction == Direction::Link { f64::from(u8::from(fraction >= 0.5)) } else { fraction }
    }

    #[inline]
    pub(crate) fn between(from: Cell, to: Cell, direction: Direction, fraction: f64) -> Self {
        let share = Self::share(direction, fraction);
        let blend = |from: i32, to: i32| f64::from(from) + (f64::from(to) - f64::from(from)) * share;
        Self { from, to, fraction, x: blend(from.x, to.x), y: blend(from.y, to.y) }
    }

    pub(super) fn moved(self, [x, y]: [f64; 2]) -> Self {
        Self { x: self.x + x, y: self.y + y, ..self }
    }
}

/// The motion from one cell that the unit may stop on to the next: one step, or several across allies.
///
/// The unit takes the last cell on the map, and pays, as the stride begins. So nobody can take its landing.
#[derive(Clone, Debug)]
pub(crate) struct Stride {
    pub from: Cell,
    /// How the walker stood there.
    pub aside: [f64; 2],
    pub faced: Direction,
    pub paces: Vec<Pace>,
    /// What turning back would give back.
    pub refund: Cost,
    pub is_slowed: bool,
    /// Whether it is the way back from a stride that was cut off, or taken back.
    pub retreat: bool,
    /// Whether it began in the last tick after a landing, before the game could act on that.
    pub is_fresh: bool,
    /// The pace under way, and the distance gone along it.
    pub current: usize,
    pub gone: f64,
}

impl Stride {
    pub fn new(walker: &Walker, paces: Vec<Pace>, refund: Cost) -> Self {
        let Walker { cell: from, aside, facing: faced, is_slowed, .. } = *walker;
        Self { from, aside, faced, paces, refund, is_slowed, retreat: false, is_fresh: false, current: 0, gone: 0.0 }
    }

    pub fn pace(&self) -> &Pace {
        &self.paces[self.current]
    }

    /// Of the pace under way.
    pub fn length(&self) -> f64 {
        self.pace().length(self.is_slowed)
    }

    /// Goes up to `distance` further. If that ends the pace under way, returns the distance to spare.
    pub fn advance(&mut self, distance: f64) -> Option<f64> {
        self.gone += distance;
        (self.gone + SLACK >= self.length()).then(|| (std::mem::take(&mut self.gone) - self.length()).max(0.0))
    }

    pub fn stepping(&self, speed: f64) -> Stepping {
        let (from, pace) = (self.before(self.current).0, self.pace());
        Stepping { from, to: pace.cell, direction: pace.direction, seconds: self.length() / speed }
    }

    pub fn position(&self) -> Position {
        let ((from, aside), pace, fraction) = (self.before(self.current), self.pace(), self.gone / self.length());
        let aside = [0, 1].map(|axis| aside[axis] + (pace.aside[axis] - aside[axis]) * fraction);
        Position::between(from, pace.cell, pace.direction, fraction).moved(aside)
    }

    /// Whether the way ahead has closed or is not wanted, and the way back is open. With both closed, it can only land.
    pub fn must_turn_back(&self, graph: &Graph, is_unwanted: bool) -> bool {
        let spot = |cell: Cell| graph.world.frame.find(cell);
        let crosses = |spot: Spot| graph.table.is_open(spot) && !graph.is_held(spot) && graph.may_leave(spot);
        let clear = |paces: &[Pace]| paces.iter().all(|pace| spot(pace.cell).is_some_and(crosses));
        let (behind, ahead) = self.paces.split_at(self.current);
        let may_return = clear(behind) && spot(self.from).is_some_and(|from| graph.can_stop(from));
        !self.retreat && (is_unwanted || !clear(ahead)) && may_return
    }

    /// The way back to where it began, from exactly where it is.
    pub fn reversed(&self, frame: &Frame) -> Self {
        let back = |(place, pace): (usize, &Pace)| {
            let (cell, aside) = self.before(place);
            let direction = frame.way(pace.direction).map_or(Direction::Link, |way| frame.direction(way.back()));
            Pace { cell, aside, direction, ..*pace }
        };
        let paces = self.paces[..=self.current].iter().enumerate().rev().map(back).collect();
        let (Pace { cell: from, aside, .. }, gone) = (*self.pace(), self.length() - self.gone);
        Self { from, aside, paces, refund: 0, retreat: true, is_fresh: false, current: 0, gone, ..*self }
    }

    fn before(&self, place: usize) -> (Cell, [f64; 2]) {
        self.paces[..place].last().map_or((self.from, self.aside), |pace| (pace.cell, pace.aside))
    }
}

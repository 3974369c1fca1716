//! The answer to a query.

use crate::base::cost::{self, Cost};
use crate::base::lanes;
use crate::geometry::{Frame, Spot, Way};
use crate::{Cell, Direction};

/// How a query for a route came out.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Outcome {
    /// The cheapest route.
    Found(Route),
    /// The goal cannot be reached; this route goes as near as it can.
    Partial(Route),
    /// No route leads to the goal.
    Unreachable,
    /// The mover cannot be on the terrain at the start.
    StartBlocked,
    /// The mover cannot stop on the goal, for its terrain or another unit.
    GoalBlocked,
}

impl Outcome {
    /// The name that every language uses, such as `"goal_blocked"`.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Found(_) => "found",
            Self::Partial(_) => "partial",
            Self::Unreachable => "unreachable",
            Self::StartBlocked => "start_blocked",
            Self::GoalBlocked => "goal_blocked",
        }
    }

    /// The route, if there is one.
    pub const fn route(&self) -> Option<&Route> {
        if let Self::Found(route) | Self::Partial(route) = self { Some(route) } else { None }
    }

    /// The route, if there is one.
    pub fn into_route(self) -> Option<Route> {
        if let Self::Found(route) | Self::Partial(route) = self { Some(route) } else { None }
    }
}

/// A way from a start to a goal.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[doc(alias = "path")]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Route {
    /// Every cell, the start and the goal included.
    pub cells: Vec<Cell>,
    /// `directions[i]` leads from `cells[i]` to `cells[i + 1]`.
    pub directions: Vec<Direction>,
    /// What all the steps cost. The start is free.
    pub cost: f64,
    /// With [`avoid`](crate::Rules::avoid): the weighted penalties of the cells that it enters, which are no part of its cost.
    pub penalty: Option<f64>,
    /// With a [`budget`](crate::Query::budget): what is left of it after each step that it pays for.
    pub stamina_left: Option<Vec<f64>>,
    /// With [`per_turn`](crate::Query::per_turn): where each turn ends, the goal included.
    pub stops: Option<Vec<Cell>>,
    /// With [`smooth`](crate::Query::smooth): the ends of straight legs, from start to goal, that touch nothing the
    /// route could not cross and cost no more than its steps. Both ends of a link are among them.
    pub waypoints: Option<Vec<Cell>>,
}

/// A route with nothing optional, which lies in a search's own memory.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Steps<'a> {
    pub cells: &'a [Cell],
    pub directions: &'a [Direction],
    pub cost: f64,
}

impl From<Steps<'_>> for Route {
    fn from(Steps { cells, directions, cost }: Steps) -> Self {
        Self { cells: cells.to_vec(), directions: directions.to_vec(), cost, ..Self::default() }
    }
}

/// An outcome, whose route may still lie there.
#[doc(hidden)]
#[derive(Debug)]
pub enum Answer<'a> {
    Lent(Steps<'a>),
    Owned(Outcome),
}

impl From<Answer<'_>> for Outcome {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::Lent(steps) => Self::Found(steps.into()),
            Answer::Owned(outcome) => outcome,
        }
    }
}

impl Route {
    /// With a [`budget`](crate::Query::budget): the number of steps that it pays for, back to the last cell that the
    /// mover may stop on. A game draws that many green arrows, and the rest red.
    pub fn affordable(&self) -> Option<usize> {
        self.stamina_left.as_ref().map(Vec::len)
    }

    /// With [`per_turn`](crate::Query::per_turn): the number of turns that it takes.
    pub fn turns(&self) -> Option<usize> {
        self.stops.as_ref().map(Vec::len)
    }

    /// The route along these legs of a square grid, the last of which leads to `end`.
    pub(crate) fn of_legs(frame: &Frame, legs: &[Leg], end: Spot, cost: Cost) -> Self {
        let steps: usize = legs.iter().map(|leg| leg.steps as usize).sum();
        let (mut cells, mut directions) = (vec![Cell::default(); steps + BLOCK], vec![Direction::Link; steps + BLOCK]);
        let (mut done, cell_slots, direction_slots) = (0, &mut cells[..], &mut directions[..]);
        lanes::widely(
            #[inline(always)]
            move || {
                for leg in legs {
                    let offsets = &OFFSETS[leg.way.map_or(0, Way::index)];
                    let (mut first, mut at) = (frame.cell(leg.from), done);
                    let direction = leg.way.map_or(Direction::Link, |way| frame.direction(way));
                    let moved = |cell: Cell, by: Cell| Cell {
                        x: cell.x + by.x,
                        y: cell.y + by.y,
                        floor: cell.floor + by.floor,
                    };
                    done += leg.steps as usize;
                    loop {
                        cell_slots[at..at + BLOCK]
                            .iter_mut()
                            .zip(offsets)
                            .for_each(|(cell, &by)| *cell = moved(first, by));
                        direction_slots[at..at + BLOCK].fill(direction);
                        (first, at) = (moved(first, offsets[BLOCK]), at + BLOCK);
                        if at >= done {
                            break;
                        }
                    }
                }
            },
        );
        cells[steps] = frame.cell(end);
        cells.truncate(steps + 1);
        directions.truncate(steps);
        Self { cells, directions, cost: cost::value(cost), ..Self::default() }
    }

    /// The route whose spots, from the goal back to the start, are `back`.
    pub(crate) fn traced(frame: &Frame, back: impl Iterator<Item = (Spot, Arrival)> + Clone, cost: Cost) -> Self {
        let length = back.clone().count();
        let (mut cells, mut directions) = (Vec::with_capacity(length), Vec::with_capacity(length - 1));
        for (spot, arrival) in back {
            cells.push(frame.cell(spot));
            directions.extend(arrival.direction(frame));
        }
        cells.reverse();
        directions.reverse();
        Self { cells, directions, cost: cost::value(cost), ..Self::default() }
    }
}

/// Steps are written this many at a time, past the end of a leg: a loop that stopped there would be mispredicted.
const BLOCK: usize = 8;

/// Where each of a block's steps starts, and the next block, by way.
static OFFSETS: [[Cell; BLOCK + 1]; 8] = {
    let (mut offsets, mut place) = ([[Cell::new(0, 0); BLOCK + 1]; 8], 0);
    while place < 8 * (BLOCK + 1) {
        let (way, steps) = (place % 8, place / 8);
        let (dx, dy) = Way::new(way as u8).delta();
        offsets[way][steps] = Cell::new(dx * steps as i32, dy * steps as i32);
        place += 1;
    }
    offsets
};

/// Some steps one way, or the one step of a link.
#[derive(Clone, Copy)]
pub(crate) struct Leg {
    from: Spot,
    way: Option<Way>,
    steps: u16,
}

impl Leg {
    pub fn along(from: Spot, (way, steps): (Way, i32)) -> Self {
        Self { from, way: Some(way), steps: steps as u16 }
    }

    pub fn link(from: Spot) -> Self {
        Self { from, way: None, steps: 1 }
    }
}

/// How a cell was entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Arrival {
    Start,
    Step(Way),
    Link,
}

impl Arrival {
    pub fn direction(self, frame: &Frame) -> Option<Direction> {
        match self {
            Self::Start => None,
            Self::Step(way) => Some(frame.direction(way)),
            Self::Link => Some(Direction::Link),
        }
    }
}

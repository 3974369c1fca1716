//! Shows an answer on its map.
//!
//! A report describes a [`Scene`] in cells. A `View` picks the part of it that fits. The terminal prints that on a
//! `Sheet` of characters; `picture` turns it into the shapes of a `Canvas`, which is written as SVG or PNG.

mod canvas;
mod digits;
mod file;
mod flow;
mod geometry;
mod palette;
mod picture;
mod pieces;
mod shapes;
mod sheet;
mod signature;
mod terminal;
mod trail;
mod view;

use tileway::{Cell, Direction, Map, Shape, Space};

pub use digits::short;
pub use file::PictureFile;
pub use terminal::for_terminal;

use crate::level::Level;

/// A map, with its units, fences and links, and what to show on it, from the bottom layer to the top.
pub struct Scene<'a> {
    map: &'a Map,
    characters: &'a [char],
    space: Space,
    /// Only pictures show their outlines.
    pub shapes: &'a [Shape],
    pub tints: Vec<(Cell, Tint)>,
    /// Shown where cells are large enough. With none, cells show their costs.
    pub numbers: Vec<(Cell, String)>,
    /// The steps of a flow field.
    pub arrows: Vec<Arrow>,
    pub trail: Trail<'a>,
    /// The ends of straight lines.
    pub legs: &'a [Cell],
    /// Numbers on the trail, shown where cells are large enough.
    pub beads: Vec<(Cell, String)>,
    pub marks: Vec<(Cell, Mark)>,
}

/// The steps of a route or a walk.
#[derive(Default)]
pub struct Trail<'a> {
    pub cells: &'a [Cell],
    pub directions: &'a [Direction],
    /// With a budget: how many of the steps it pays for.
    pub paid: Option<usize>,
}

/// One step.
pub struct Arrow {
    pub from: Cell,
    pub to: Cell,
    pub direction: Direction,
}

/// A wash of colour over a cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Tint {
    Closed,
    Open,
    Reach,
    Threat,
    /// From 0 to 7.
    Chance(u8),
    /// How far a goal is, from 0 to 15.
    Far(u8),
}

/// A symbol on a cell.
#[derive(Clone, Copy)]
pub enum Mark {
    Start,
    Goal,
    /// The end of a route that stops short of its goal.
    Halt,
    /// The end of this turn.
    Turn(usize),
    Waypoint,
    /// A start that has no route, or a goal that cannot be seen.
    Lost,
    /// A wall that is only proposed.
    Wall,
}

impl Tint {
    /// For a chance that is `share` of the greatest.
    pub fn chance(share: f64) -> Self {
        Self::Chance((share * 7.0).round() as u8)
    }

    /// For a cost that is `share` of the greatest.
    pub fn far(share: f64) -> Self {
        Self::Far((share * 15.0).round() as u8)
    }
}

impl<'a> Scene<'a> {
    pub fn new(level: &'a Level) -> Self {
        let (shapes, tints, numbers, arrows, trail, legs, beads, marks) = Default::default();
        Self {
            map: &level.map,
            characters: &level.characters,
            space: level.space,
            shapes,
            tints,
            numbers,
            arrows,
            trail,
            legs,
            beads,
            marks,
        }
    }

    pub fn mark<'c>(&mut self, cells: impl IntoIterator<Item = &'c Cell>, mark: Mark) {
        self.marks.extend(cells.into_iter().map(|&cell| (cell, mark)));
    }

    /// The cells that a view must include.
    fn focus(&self) -> impl Iterator<Item = Cell> {
        let (tinted, marked) = (self.tints.iter().map(|tint| tint.0), self.marks.iter().map(|mark| mark.0));
        self.trail.cells.iter().copied().chain(tinted).chain(marked)
    }
}

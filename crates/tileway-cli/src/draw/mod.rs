//! Shows an answer on its map.
//!
//! A report describes a [`Scene`] in cells. A `View` picks the part of it that fits. The terminal prints that on a
//! `Sheet` of characters; `picture` turns it into the shapes of a `Canvas`, which is written as SVG or PNG.

mod canvas;
mod digits;
mod file;
mod flow;
mod geometry;
mod ground;
mod motion;
mod palette;
mod panels;
mod picture;
mod pieces;
mod shapes;
mod sheet;
mod signature;
mod terminal;
mod trail;
mod view;

use std::collections::BTreeSet;

use tileway::{Cell, Direction, Goal, Map, Shape, Unit};

pub use digits::short;
pub use file::PictureFile;
pub use motion::Run;
pub use terminal::for_terminal;

use crate::level::Level;

/// A map, with its units, fences and links, and what to show on it, from the bottom layer to the top.
pub struct Scene<'a> {
    pub map: &'a Map,
    level: &'a Level,
    /// Only pictures show their outlines.
    pub shapes: &'a [Shape],
    pub tints: Vec<(Cell, Tint)>,
    /// Whether cells with no tint are unseen.
    pub veiled: bool,
    /// The layers of penalties that the mover weighs.
    pub avoid: &'a [(String, f64)],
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
    /// Only an SVG shows it.
    pub run: Run<'a>,
    /// The names of units that are aimed at.
    targets: BTreeSet<&'a str>,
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
    /// In range, with the target in reach.
    Strike,
    Threat,
    /// Threatened by more than one.
    Crossfire,
    Seen,
    Remembered,
    Unseen,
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
            level,
            veiled: false,
            avoid: &[],
            run: Run::default(),
            targets: BTreeSet::new(),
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

    pub fn mark_goal(&mut self, goal: &'a Goal, mark: Mark) {
        match goal {
            Goal::Unit(name) => self.mark_targets([name]),
            cells => self.mark(cells.cells(), mark),
        }
    }

    pub fn mark_targets(&mut self, units: impl IntoIterator<Item = &'a String>) {
        self.targets.extend(units.into_iter().map(String::as_str));
    }

    fn is_target(&self, unit: &Unit) -> bool {
        self.targets.contains(unit.name.as_str())
    }

    fn is_avoided(&self, cell: Cell) -> bool {
        self.avoid.iter().any(|(layer, weight)| *weight > 0.0 && self.map.penalty(layer, cell) > Some(0.0))
    }

    /// The cells that a view must include.
    fn focus(&self) -> impl Iterator<Item = Cell> {
        let (tinted, marked) = (self.tints.iter().map(|tint| tint.0), self.marks.iter().map(|mark| mark.0));
        let targets = self.targets.iter().filter_map(|name| self.map.unit(name)).flat_map(corners);
        self.trail.cells.iter().copied().chain(tinted).chain(marked).chain(targets)
    }
}

/// The cells at the corners of a unit's body, clockwise from its top left.
fn corners(unit: &Unit) -> [Cell; 4] {
    let (right, down) = (unit.size as i32 - 1, unit.rows.unwrap_or(unit.size) as i32 - 1);
    [(0, 0), (right, 0), (right, down), (0, down)].map(|(x, y)| Cell { x: unit.at.x + x, y: unit.at.y + y, ..unit.at })
}

fn body(unit: &Unit) -> impl Iterator<Item = Cell> + use<> {
    let [near, _, far, _] = corners(unit);
    (near.y..=far.y).flat_map(move |y| (near.x..=far.x).map(move |x| Cell { x, y, ..near }))
}

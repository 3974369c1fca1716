//! Shows an answer on its map.
//!
//! A command describes a [`Scene`] in cells. A `View` picks the part of it that fits. The terminal prints that as
//! characters; `picture` turns it into the shapes of a `Canvas`, which is written as SVG or PNG.

mod canvas;
mod digits;
mod file;
mod geometry;
mod palette;
mod picture;
mod terminal;
mod view;

use tileway::{Cell, Map, Route};

pub use file::PictureFile;
pub use terminal::for_terminal;

/// A map and what to show on it, from the bottom layer to the top.
pub struct Scene<'a> {
    pub map: &'a Map,
    pub tints: Vec<(Cell, Tint)>,
    /// Shown where cells are large enough. With none, cells show their costs.
    pub numbers: Vec<(Cell, f64)>,
    pub route: Option<&'a Route>,
    pub marks: Vec<(Cell, Mark)>,
}

/// A wash of colour over a cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Tint {
    Closed,
    Open,
}

/// A symbol on a cell.
#[derive(Clone, Copy)]
pub enum Mark {
    Start,
    Goal,
}

impl<'a> Scene<'a> {
    pub fn new(map: &'a Map) -> Self {
        Self { map, tints: Vec::new(), numbers: Vec::new(), route: None, marks: Vec::new() }
    }

    fn route_cells(&self) -> &[Cell] {
        self.route.map_or(&[], |route| &route.cells)
    }

    /// The cells that a view must include.
    fn focus(&self) -> impl Iterator<Item = Cell> {
        let (tinted, marked) = (self.tints.iter().map(|tint| tint.0), self.marks.iter().map(|mark| mark.0));
        self.route_cells().iter().copied().chain(tinted).chain(marked)
    }
}

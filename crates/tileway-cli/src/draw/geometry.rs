//! Where tiles lie in a picture, and their outlines. Only this file knows that they are square.

use std::ops::Range;

use tileway::Cell;
use tiny_skia::{PathBuilder, Point};

use super::view::{Span, View};

/// The longer side of a picture, in pixels, that tiles are sized to come near.
const TARGET: usize = 1400;
const LARGEST_TILE: usize = 48;
const MARGIN: f32 = 12.0;

pub struct Geometry {
    x: Span,
    y: Span,
    /// A tile's side, in whole pixels so that its edges are sharp.
    pub tile: f32,
}

impl Geometry {
    pub fn new(view: &View) -> Self {
        let tile = (TARGET / view.x.tiles().max(view.y.tiles())).clamp(1, LARGEST_TILE);
        Self { x: view.x, y: view.y, tile: tile as f32 }
    }

    pub fn size(&self) -> (u32, u32) {
        let far = self.corner(self.x.tiles(), self.y.tiles());
        ((far.x + MARGIN) as u32, (far.y + MARGIN) as u32)
    }

    pub fn centre(&self, cell: Cell) -> Point {
        let along = |span: Span, at: i32| MARGIN + ((at - span.first) as f32 + 0.5) * self.tile / span.step as f32;
        Point::from_xy(along(self.x, cell.x), along(self.y, cell.y))
    }

    /// Adds the outline of some neighbouring tiles of one row.
    pub fn outline(&self, path: &mut PathBuilder, columns: Range<usize>, row: usize) {
        let (near, far) = (self.corner(columns.start, row), self.corner(columns.end, row + 1));
        path.move_to(near.x, near.y);
        path.line_to(far.x, near.y);
        path.line_to(far.x, far.y);
        path.line_to(near.x, far.y);
        path.close();
    }

    /// The lines between tiles, through the middle of pixels.
    pub fn grid_lines(&self) -> PathBuilder {
        let (near, far) = (self.corner(0, 0), self.corner(self.x.tiles(), self.y.tiles()));
        let mut path = PathBuilder::new();
        for x in (1..self.x.tiles()).map(|column| self.corner(column, 0).x - 0.5) {
            path.move_to(x, near.y);
            path.line_to(x, far.y);
        }
        for y in (1..self.y.tiles()).map(|row| self.corner(0, row).y - 0.5) {
            path.move_to(near.x, y);
            path.line_to(far.x, y);
        }
        path
    }

    fn corner(&self, column: usize, row: usize) -> Point {
        Point::from_xy(MARGIN + column as f32 * self.tile, MARGIN + row as f32 * self.tile)
    }
}

//! What a shape blocks: cells, and the sides between cells that it leaves open.

use super::Shape;
use super::runs::Runs;
use super::stroke::Brush;
use super::sweep::{Lines, NUMBERS};
use crate::Point;
use crate::geometry::{Frame, Spot, Way};

/// A shape may reach this share of a cell's size into it and still only touch it. That is more than 32-bit floats
/// lose on the largest map.
const TOLERANCE: f64 = 1.0 / 1024.0;

/// The share of a side, at either end, that belongs to the corner. A line that ends there does not run along it.
const CORNER: f64 = 1.0 / 64.0;

/// Something that a shape can block.
#[derive(Clone, Copy)]
pub(crate) struct Part {
    pub spot: Spot,
    /// The cell itself, or one of its sides. A side belongs to the cell from which it is one of the first four ways.
    pub side: Option<Way>,
}

impl Part {
    /// How many kinds there are: the cell and four sides.
    pub const KINDS: usize = 5;

    /// The side that a step crosses, and whether the step goes against it.
    pub fn crossed(frame: &Frame, spot: Spot, way: Way) -> (Self, bool) {
        match way.index() {
            0..4 => (Self { spot, side: Some(way) }, false),
            _ => (Self { spot: frame.step(spot, way), side: Some(way.back()) }, true),
        }
    }

    /// The kind of the part that a number in a footprint stands for.
    pub fn kind_of(number: u32) -> usize {
        (number / NUMBERS) as usize
    }

    pub fn kind(self) -> usize {
        self.side.map_or(0, |way| way.index() + 1)
    }
}

impl Lines {
    /// The part that a number in a footprint stands for.
    pub fn part(&self, number: u32) -> Part {
        Part { spot: self.spot(number), side: (number / NUMBERS).checked_sub(1).map(|way| Way::new(way as u8)) }
    }

    /// The cells whose inside a shape overlaps.
    pub fn cells(&self, shape: &Shape, margin: f64) -> Runs {
        if shape.is_nothing() {
            return Runs::default();
        }
        let inside = self.sides().fold(Brush::default(), |brush, (from, to)| {
            brush.drawn(self.turn.turn(to - from) * (1.0 - 2.0 * TOLERANCE))
        });
        self.sweep(shape, margin, inside, Point::default())
    }

    /// The numbers of all the parts that a shape blocks.
    pub fn footprint(&self, frame: &Frame, shape: &Shape, margin: f64) -> Runs {
        let mut parts = self.cells(shape, margin);
        if shape.is_nothing() {
            return parts;
        }
        // The bands along the sides fill the gaps between the cells' insides, so no line slips between two centres.
        let mut fenced = Runs::default();
        for (from, to) in self.sides() {
            let (along, across) = ((to - from) * (1.0 - 2.0 * CORNER), from + to);
            let band = Brush::default().drawn(self.turn.turn(along)).drawn(self.turn.turn(across) * (4.0 * TOLERANCE));
            self.sweep(shape, margin, band, across * 0.5).each_not_in(&parts, &mut |number| {
                let cell = frame.cell(self.spot(number));
                let beyond = self.view.cell_at(self.view.centre(cell) + across).on(cell.floor);
                if let Ok((spot, way)) = frame.side_between(cell, beyond)
                    && !parts.contains(self.number(frame.step(spot, way)))
                {
                    let (side, _) = Part::crossed(frame, spot, way);
                    let number = side.kind() as u32 * NUMBERS + self.number(side.spot);
                    fenced.add(number..number + 1);
                }
            });
        }
        parts.absorb(&fenced);
        parts.settle();
        parts
    }

    /// The ends of half of a cell's sides, from its centre. The other half lie opposite.
    fn sides(&self) -> impl Iterator<Item = (Point, Point)> {
        let (corners, count) = self.view.corners();
        (0..count / 2).map(move |side| (corners[side], corners[side + 1]))
    }
}

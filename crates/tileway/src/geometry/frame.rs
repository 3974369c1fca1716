//! A map's geometry: where each cell lies in the flat arrays, and which cells are its neighbours.

use std::ops::Range;

use crate::base::MAX_SIDE;
use crate::geometry::{Lattice, Tile, Way, Ways};
use crate::{Cell, Direction, Error, ErrorKind, Orientation, Result};

/// No cell of a map is further than this from zero, so sums of coordinates cannot overflow.
const FURTHEST_ORIGIN: u32 = 1_000_000_000;

/// Cells of wall round the map, so that looking at a neighbour needs no test for the edge.
const BORDER: i32 = 2;

/// A cell counted from the map's top left, known to lie on the map or its border. Spots sort row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot(u32);

impl Spot {
    /// Both numbers share one word, so that a step is one addition and a spot is stored and loaded whole.
    pub const fn new(x: i32, y: i32) -> Self {
        Self((((y + BORDER) << 16) + x + BORDER) as u32)
    }

    pub const fn x(self) -> i32 {
        (self.0 & 0xffff) as i32 - BORDER
    }

    pub const fn y(self) -> i32 {
        (self.0 >> 16) as i32 - BORDER
    }

    /// `steps` further along `way`, on a square grid.
    pub const fn along(self, way: Way, steps: i32) -> Self {
        const ROW: i32 = 1 << 16;
        // Borrowed, a table is not copied to the stack for each look-up.
        const STRIDES: &[i32; 8] = &[1, ROW + 1, ROW, ROW - 1, -1, -ROW - 1, -ROW, 1 - ROW];
        Self(self.0.wrapping_add_signed(STRIDES[way.index()] * steps))
    }
}

/// A rectangle of spots; `right` and `bottom` lie outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub const fn square(top_left: Spot, side: i32) -> Self {
        Self { left: top_left.x(), top: top_left.y(), right: top_left.x() + side, bottom: top_left.y() + side }
    }

    pub const fn grown(self, by: i32) -> Self {
        Self { left: self.left - by, top: self.top - by, right: self.right + by, bottom: self.bottom + by }
    }

    pub fn within(self, bounds: Self) -> Self {
        Self {
            left: self.left.max(bounds.left),
            top: self.top.max(bounds.top),
            right: self.right.min(bounds.right),
            bottom: self.bottom.min(bounds.bottom),
        }
    }

    pub fn contains(self, spot: Spot) -> bool {
        (self.left..self.right).contains(&spot.x()) && (self.top..self.bottom).contains(&spot.y())
    }

    /// Row by row.
    pub fn spots(self) -> impl Iterator<Item = Spot> {
        (self.top..self.bottom).flat_map(move |y| (self.left..self.right).map(move |x| Spot::new(x, y)))
    }
}

/// The size, place and lattice of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    pub width: i32,
    pub height: i32,
    pub origin: Cell,
    pub lattice: &'static Lattice,
}

impl Frame {
    pub fn new(width: u64, height: u64) -> Result<Self> {
        let sides = 1..=u64::from(MAX_SIDE);
        if !sides.contains(&width) || !sides.contains(&height) {
            return Err(ErrorKind::BadSize { width, height }.into());
        }
        Ok(Self { width: width as i32, height: height as i32, origin: Cell::default(), lattice: Lattice::SQUARE })
    }

    /// The same size, for cells of this shape from this top left one on.
    pub fn placed(self, origin: Cell, orientation: Orientation) -> Result<Self> {
        if origin.x.unsigned_abs().max(origin.y.unsigned_abs()) > FURTHEST_ORIGIN {
            return Err(Error::bad_value("the origin", "within 1000000000 cells of zero", origin));
        }
        Ok(Self { origin, lattice: Lattice::of(orientation, origin), ..self })
    }

    pub const fn area(&self) -> Area {
        Area { left: 0, top: 0, right: self.width, bottom: self.height }
    }

    /// The length of an array with a value for every spot, the border's included.
    pub const fn len(&self) -> usize {
        self.stride() * (self.height + 2 * BORDER) as usize
    }

    pub const fn stride(&self) -> usize {
        (self.width + 2 * BORDER) as u32 as usize
    }

    pub const fn index(&self, spot: Spot) -> usize {
        (spot.0 >> 16) as usize * self.stride() + (spot.0 & 0xffff) as usize
    }

    /// The spot that has this index.
    pub const fn spot_at(&self, index: usize) -> Spot {
        let (index, stride) = (index as u32, self.stride() as u32);
        Spot(((index / stride) << 16) + index % stride)
    }

    /// The indexes of each row of `area`.
    pub fn rows(&self, area: Area) -> impl Iterator<Item = Range<usize>> + use<> {
        let frame = *self;
        (area.top..area.bottom)
            .map(move |y| frame.index(Spot::new(area.left, y))..frame.index(Spot::new(area.right, y)))
    }

    /// The 3×3 values round a cell, row by row.
    #[inline]
    pub fn block<T: Copy>(&self, values: &[T], spot: Spot) -> [[T; 3]; 3] {
        let row = |dy: i32| {
            let row = &values[self.index(Spot::new(spot.x() - 1, spot.y() + dy))..][..3];
            [row[0], row[1], row[2]]
        };
        [row(-1), row(0), row(1)]
    }

    #[inline]
    pub fn is_square(&self) -> bool {
        self.lattice.tile == Tile::Square
    }

    /// The neighbour that `way` leads to.
    #[inline]
    pub fn step(&self, spot: Spot, way: Way) -> Spot {
        if self.is_square() { spot.along(way, 1) } else { self.lattice.step(spot, way) }
    }

    /// How far each neighbour's index is from a cell's own, by the cell's [parity](Lattice::parity).
    pub fn offsets(&self) -> [[isize; 8]; 2] {
        self.lattice.deltas.map(|deltas| deltas.map(|(dx, dy)| dy as isize * self.stride() as isize + dx as isize))
    }

    /// The ways to the neighbours that share a side.
    pub const fn sides(&self) -> Ways {
        self.lattice.sides
    }

    /// The most rows or columns that a step can cross.
    pub fn longest_step(&self) -> i32 {
        if self.lattice.tile == Tile::Diamond { 2 } else { 1 }
    }

    /// A part of the map that holds `area` and every cell up to `steps` from it.
    pub fn around(&self, area: Area, steps: i32) -> Area {
        area.grown(steps * self.longest_step()).within(self.area())
    }

    pub fn way(&self, direction: Direction) -> Option<Way> {
        self.lattice.way(direction)
    }

    pub const fn direction(&self, way: Way) -> Direction {
        self.lattice.direction(way)
    }

    /// How far apart two spots are along the lattice's two axes: the longer distance, then the shorter.
    #[inline]
    pub fn gap(&self, a: Spot, b: Spot) -> (u32, u32) {
        self.lattice.gap(a, b)
    }

    pub const fn cell(&self, spot: Spot) -> Cell {
        Cell::new(self.origin.x + spot.x(), self.origin.y + spot.y())
    }

    /// The cell one step away, if there is such a step and it stays on the map.
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let spot = self.find(cell)?;
        let next = self.step(spot, self.way(direction)?);
        (next != spot && self.area().contains(next)).then(|| self.cell(next))
    }

    /// The step between two cells that share a side.
    pub fn side_between(&self, from: Cell, to: Cell) -> Result<(Spot, Way)> {
        let (spot, next) = (self.spot(from)?, self.spot(to)?);
        let way = self.sides().find(|&way| self.step(spot, way) == next);
        Ok((spot, way.ok_or(ErrorKind::NotBeside { from, to })?))
    }

    /// The spot of a cell that is known to be on the map.
    pub const fn known_spot(&self, cell: Cell) -> Spot {
        Spot::new(cell.x - self.origin.x, cell.y - self.origin.y)
    }

    /// The spot of a cell, if that is on the map.
    pub fn find(&self, cell: Cell) -> Option<Spot> {
        let fits = |at: i32, first: i32, count: i32| (first..first + count).contains(&at);
        (fits(cell.x, self.origin.x, self.width) && fits(cell.y, self.origin.y, self.height))
            .then(|| self.known_spot(cell))
    }

    /// The same, for a cell that must be on the map.
    #[inline(never)]
    pub fn spot(&self, cell: Cell) -> Result<Spot> {
        let last = || self.cell(Spot::new(self.width - 1, self.height - 1));
        self.find(cell).ok_or_else(|| ErrorKind::Outside { cell, first: self.origin, last: last() }.into())
    }
}

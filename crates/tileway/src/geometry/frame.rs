//! A map's geometry: where each cell lies in the flat arrays, and which cells are its neighbours.

use std::ops::Range;

use super::spot::BORDER;
use super::{Area, Body, Spot};
use crate::base::MAX_SIDE;
use crate::geometry::{Lattice, Tile, Way, Ways};
use crate::{Cell, Direction, Error, ErrorKind, Orientation, Result};

const MAX_FLOORS: u32 = 256;

/// No cell of a map is further than this from zero, so sums of coordinates cannot overflow.
const FURTHEST_ORIGIN: u32 = 1_000_000_000;

/// The size, place and lattice of a map.
///
/// Its floors lie one below the other in the same arrays, with solid rows between them. So to a search they are only rooms
/// that links join.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    pub width: i32,
    /// The rows of all floors, and those between them.
    pub height: i32,
    pub floor_height: i32,
    pub floors: i32,
    pub origin: Cell,
    pub lattice: &'static Lattice,
}

impl Frame {
    pub fn new(width: u64, height: u64) -> Result<Self> {
        let sides = 1..=u64::from(MAX_SIDE);
        if !sides.contains(&width) || !sides.contains(&height) {
            return Err(ErrorKind::BadSize { width, height }.into());
        }
        let (width, height) = (width as i32, height as i32);
        Ok(Self { width, height, floor_height: height, floors: 1, origin: Cell::default(), lattice: Lattice::SQUARE })
    }

    pub fn with_floors(self, floors: u32) -> Result<Self> {
        if !(1..=MAX_FLOORS).contains(&floors) {
            return Err(Error::bad_value("the number of floors", "from 1 to 256", floors));
        }
        let height = (floors as i32 - 1) * self.pitch() + self.floor_height;
        if height > MAX_SIDE as i32 {
            return Err(Error::bad_value(
                "the rows of all floors, with up to 3 between each two,",
                "at most 8192",
                height,
            ));
        }
        Ok(Self { height, floors: floors as i32, ..self })
    }

    /// From one floor's top row to the next one's. It is even, so that the same lines are shifted on each.
    const fn pitch(&self) -> i32 {
        (self.floor_height + BORDER + 1) & !1
    }

    #[inline]
    pub const fn floor_of(&self, spot: Spot) -> i32 {
        if self.floors == 1 { 0 } else { spot.y() / self.pitch() }
    }

    pub const fn floor_area(&self, floor: i32) -> Area {
        Area { top: floor * self.pitch(), bottom: floor * self.pitch() + self.floor_height, ..self.area() }
    }

    /// Whether a spot is a cell, and neither on the border nor between floors.
    pub fn contains(&self, spot: Spot) -> bool {
        self.area().contains(spot) && self.floor_area(self.floor_of(spot)).contains(spot)
    }

    /// Whether all of a body is on one floor of the map.
    pub fn has_room(&self, body: Body, top_left: Spot) -> bool {
        let last = Spot::new(top_left.x() + body.columns - 1, top_left.y() + body.rows - 1);
        self.contains(top_left) && self.floor_area(self.floor_of(top_left)).contains(last)
    }

    /// The indexes of each row of cells, floor by floor.
    pub fn cell_rows(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let frame = *self;
        (0..self.floors).flat_map(move |floor| frame.rows(frame.floor_area(floor)))
    }

    /// How many cells all floors have.
    pub const fn cells(&self) -> u32 {
        (self.width * self.floor_height * self.floors) as u32
    }

    /// Cells are numbered from 0, row by row and floor by floor.
    pub const fn number(&self, spot: Spot) -> u32 {
        let row = spot.y() - self.floor_of(spot) * (self.pitch() - self.floor_height);
        (row * self.width + spot.x()) as u32
    }

    pub const fn numbered(&self, number: u32) -> Option<Spot> {
        let (row, x) = ((number / self.width as u32) as i32, (number % self.width as u32) as i32);
        if number < self.cells() {
            Some(Spot::new(x, row + row / self.floor_height * (self.pitch() - self.floor_height)))
        } else {
            None
        }
    }

    /// The same size, for cells of this shape from this top left one on.
    pub fn placed(self, origin: Cell, orientation: Orientation) -> Result<Self> {
        if origin.x.unsigned_abs().max(origin.y.unsigned_abs()) > FURTHEST_ORIGIN {
            return Err(Error::bad_value("the origin", "within 1000000000 cells of zero", origin));
        }
        Ok(Self { origin: origin.on(0), lattice: Lattice::of(orientation, origin), ..self })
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
        spot.index(self.stride())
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

    /// The same, as far as it is on the floor of `area`'s bottom row.
    pub fn around_on_floor(&self, area: Area, steps: i32) -> Area {
        self.around(area, steps).within(self.floor_area(self.floor_of(Spot::new(0, area.bottom - 1))))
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

    /// The [`gap`](Self::gap) between the nearest cells of two bodies, if they are on one floor.
    pub fn apart(&self, a: Area, b: Area) -> Option<(u32, u32)> {
        let between = |before: i32, after: i32| (1 + before.max(after)).max(0) as u32;
        let (across, down) = (between(a.left - b.right, b.left - a.right), between(a.top - b.bottom, b.top - a.bottom));
        // Only squares have large bodies.
        let gap =
            if self.is_square() { (across.max(down), across.min(down)) } else { self.gap(a.top_left(), b.top_left()) };
        (self.floor_of(a.top_left()) == self.floor_of(b.top_left())).then_some(gap)
    }

    #[inline]
    pub const fn cell(&self, spot: Spot) -> Cell {
        let floor = self.floor_of(spot);
        Cell { x: self.origin.x + spot.x(), y: self.origin.y + spot.y() - floor * self.pitch(), floor }
    }

    /// The cell one step away, if there is such a step and it stays on the map.
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let spot = self.find(cell)?;
        let next = self.step(spot, self.way(direction)?);
        (next != spot && self.contains(next)).then(|| self.cell(next))
    }

    /// The step between two cells that share a side.
    pub fn side_between(&self, from: Cell, to: Cell) -> Result<(Spot, Way)> {
        let (spot, next) = (self.spot(from)?, self.spot(to)?);
        let way = self.sides().find(|&way| self.step(spot, way) == next);
        Ok((spot, way.ok_or(ErrorKind::NotBeside { from, to })?))
    }

    /// The spot of a cell that is known to be on the map.
    pub const fn known_spot(&self, cell: Cell) -> Spot {
        Spot::new(cell.x - self.origin.x, cell.y - self.origin.y + cell.floor * self.pitch())
    }

    /// The spot of a cell, if that is on the map.
    #[inline]
    pub fn find(&self, cell: Cell) -> Option<Spot> {
        let fits = |at: i32, first: i32, count: i32| (at.wrapping_sub(first) as u32) < count as u32;
        let is_there = fits(cell.x, self.origin.x, self.width) && fits(cell.y, self.origin.y, self.floor_height);
        (is_there && fits(cell.floor, 0, self.floors)).then(|| self.known_spot(cell))
    }

    /// The same, for a cell that must be on the map.
    #[inline(never)]
    pub fn spot(&self, cell: Cell) -> Result<Spot> {
        self.find(cell).ok_or_else(|| {
            let last = self.cell(Spot::new(self.width - 1, self.floor_height - 1));
            self.check_floor(cell).err().unwrap_or_else(|| ErrorKind::Outside { cell, first: self.origin, last }.into())
        })
    }

    pub fn check_floor(&self, cell: Cell) -> Result<()> {
        let known = (0..self.floors).contains(&cell.floor);
        if known { Ok(()) } else { Err(ErrorKind::UnknownFloor { cell, floors: self.floors as u32 }.into()) }
    }
}

//! Where the blocks lie on a map, and the lines that they share.

use super::{BORDER, SIDE};
use crate::geometry::{Area, Frame, Spot};

const PITCH: i32 = SIDE as i32 - 1;

#[derive(Clone, Copy)]
pub(crate) struct Grid {
    columns: i32,
    rows: i32,
}

impl Grid {
    pub fn new(frame: &Frame) -> Self {
        let [columns, rows] = [frame.width, frame.height].map(|cells| (cells - 2).max(0) / PITCH + 1);
        Self { columns, rows }
    }

    pub fn len(self) -> usize {
        (self.columns * self.rows) as usize
    }

    /// Its cells, some of which may lie off the map.
    #[inline]
    pub fn area(self, block: u32) -> Area {
        let (left, top) = (block as i32 % self.columns * PITCH, block as i32 / self.columns * PITCH);
        Area { left, top, right: left + SIDE as i32, bottom: top + SIDE as i32 }
    }

    /// One of the blocks that hold a cell.
    pub fn of(self, spot: Spot) -> u32 {
        ((spot.y() / PITCH).min(self.rows - 1) * self.columns + (spot.x() / PITCH).min(self.columns - 1)) as u32
    }

    /// All that hold a cell of an area.
    pub fn meeting(self, area: Area) -> impl Iterator<Item = u32> + use<> {
        let span = |first: i32, end: i32, count: i32| (first - 1).max(0) / PITCH..count.min((end - 1) / PITCH + 1);
        let (across, columns) = (span(area.left, area.right, self.columns), self.columns);
        span(area.top, area.bottom, self.rows)
            .flat_map(move |row| across.clone().map(move |x| (row * columns + x) as u32))
    }

    /// The blocks above, below, to the left and to the right, in the order of the sides.
    #[inline]
    pub fn neighbours(self, block: u32) -> [Option<u32>; 4] {
        let (columns, column) = (self.columns as u32, block % self.columns as u32);
        [
            block.checked_sub(columns),
            Some(block + columns).filter(|&below| (below as usize) < self.len()),
            (column > 0).then(|| block - 1),
            (column + 1 < columns).then(|| block + 1),
        ]
    }

    /// The cell of one of a block's lanes.
    pub fn lane(self, block: u32, lane: usize) -> Spot {
        let (area, cell) = (self.area(block), i32::from(BORDER[lane]));
        Spot::new(area.left + cell % SIDE as i32, area.top + cell / SIDE as i32)
    }

    /// The number of a block's side, which is the same for the block beyond it.
    #[inline]
    pub fn line(self, block: u32, side: usize) -> usize {
        let (block, columns) = (block as usize, self.columns as usize);
        2 * (block + block / columns) + [0, 2 * (columns + 1), 1, 3][side]
    }

    /// No line has so high a number.
    pub fn lines(self) -> usize {
        2 * ((self.columns + 1) * (self.rows + 1)) as usize
    }

    /// The blocks in four rounds, row by row from each corner of the map.
    pub fn in_turn(self, turn: usize) -> u32 {
        let (round, place) = (turn / self.len(), (turn % self.len()) as i32);
        let (column, row) = (place % self.columns, place / self.columns);
        let column = if round == 1 || round == 2 { self.columns - 1 - column } else { column };
        (if round < 2 { row } else { self.rows - 1 - row } * self.columns + column) as u32
    }
}

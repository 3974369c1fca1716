//! The cells of one block, copied out. A cell's number is 16 × its row + its column, and so is a byte.

use super::{LANES, NO_WAY, SIDE};
use crate::TerrainId;
use crate::geometry::{Area, Spot, Way, Ways};
use crate::index::Graph;
use crate::movement::{Toll, Tolls};
use crate::world::marks::ROUGH;

pub(super) const CELLS: usize = SIDE * SIDE;

/// A toll for each cell.
pub(crate) type Labels = [Toll; CELLS];

/// The cell of each lane: the top side, the bottom, the left and the right. So each corner comes twice.
pub(crate) static BORDER: [u8; LANES] = {
    let (mut cells, mut lane) = ([0; LANES], 0);
    while lane < LANES {
        let along = (lane % SIDE) as u8;
        cells[lane] = [along, 0xf0 + along, along << 4, (along << 4) + 0xf][lane / SIDE];
        lane += 1;
    }
    cells
};

/// The ways from each cell that stay in the block.
static INWARDS: [Ways; CELLS] = {
    let (mut ways, mut place) = ([Ways::NONE; CELLS], 0);
    while place < 8 * CELLS {
        let (cell, way) = (place / 8, Way::new(place as u8));
        let (x, y) = ((cell % SIDE) as i32 + way.delta().0, (cell / SIDE) as i32 + way.delta().1);
        ways[cell].0 |= Ways::of_if(way, (x as usize) < SIDE && (y as usize) < SIDE).0;
        place += 1;
    }
    ways
};

pub(crate) struct Patch<'a> {
    ways: Ways,
    pub(super) exits: [Ways; CELLS],
    pub(super) terrains: [TerrainId; CELLS],
    pub(super) tolls: &'a Tolls,
}

/// The number of a spot in the block that covers `area`.
pub(crate) fn local(area: Area, spot: Spot) -> u8 {
    ((spot.y() - area.top) * SIDE as i32 + spot.x() - area.left) as u8
}

#[inline(always)]
pub(super) fn beside(cell: u8, way: Way) -> u8 {
    let (dx, dy) = way.delta();
    cell.wrapping_add_signed((dy * SIDE as i32 + dx) as i8)
}

impl<'a> Patch<'a> {
    /// Either `for_mover`, with its start and its view of other units; or for every mover, if they all see the same.
    pub fn read(graph: &Graph<'a>, area: Area, for_mover: bool) -> Option<Self> {
        let (table, tolls, frame) = (graph.table, &graph.profile.tolls, &graph.table.frame);
        let terrains = [graph.world.terrain(area.top_left()); CELLS];
        let mut patch = Self { ways: table.key.steps.ways, exits: [Ways::NONE; CELLS], terrains, tolls };
        for (row, first) in frame.rows(area.within(frame.area())).zip((0..CELLS).step_by(SIDE)) {
            copy_row(&mut patch.exits[first..], &table.exits[row.clone()]);
            copy_row(&mut patch.terrains[first..], &graph.world.cells[row.clone()]);
            if graph.profile.asks {
                for (index, cell) in row.zip(first..).filter(|&(index, _)| table.marks[index] & ROUGH != 0) {
                    patch.exits[cell] = for_mover.then(|| graph.exits(frame.spot_at(index)))?;
                }
            }
        }
        if for_mover && area.contains(graph.start) {
            patch.exits[usize::from(local(area, graph.start))] = graph.exits(graph.start);
        }
        patch.exits.iter_mut().zip(&INWARDS).for_each(|(exits, &inwards)| *exits = *exits & inwards);
        Some(patch)
    }

    pub(super) fn has_steps(&self) -> bool {
        self.exits != [Ways::NONE; CELLS]
    }

    pub(super) fn has_diagonals(&self) -> bool {
        self.ways == Ways::ALL
    }

    /// Whether every step is open, at one price.
    pub(super) fn is_plain(&self) -> bool {
        let price = |cell: usize| self.tolls.of(self.terrains[cell], false);
        (0..CELLS).all(|cell| self.exits[cell] == self.ways & INWARDS[cell] && price(cell) == price(0))
    }

    /// The toll of the step along `way` that ends on `cell`.
    #[inline(always)]
    pub fn toll_into(&self, cell: u8, way: Way) -> Toll {
        let is_open = self.exits[usize::from(beside(cell, way.back()))].has(way);
        if is_open { self.tolls.of(self.terrains[usize::from(cell)], way.is_diagonal()) } else { NO_WAY }
    }
}

/// Nearly all rows are whole, and a copy of a known length takes no call.
#[inline(always)]
fn copy_row<T: Copy>(to: &mut [T], row: &[T]) {
    match row.first_chunk::<SIDE>() {
        Some(whole) => to[..SIDE].copy_from_slice(whole),
        None => to[..row.len()].copy_from_slice(row),
    }
}

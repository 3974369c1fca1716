//! Spreads tolls over the cells of one block, a whole row at a time.

use super::patch::{CELLS, Labels, Patch};
use super::{NO_WAY, SIDE};
use crate::base::lanes;
use crate::geometry::Way;
use crate::movement::Toll;

/// Something for each cell, with a spare place at either end, so that any row can be read one cell to the side.
type Padded<T> = [T; CELLS + 2];

struct Spread {
    labels: Padded<Toll>,
    exits: Padded<u8>,
    /// Of entering each cell by a straight step, and by a diagonal one.
    tolls: [Padded<Toll>; 2],
    /// Whether labels pass against the steps.
    is_backwards: bool,
}

impl Patch<'_> {
    /// Lowers every label that a way from a cell of these `rows` beats. There is a bit for each.
    pub fn spread(&self, labels: &mut Labels, rows: u32) {
        self.settle(labels, rows, false);
    }

    /// The toll from each cell to `end`.
    pub fn tolls_to(&self, end: u8) -> Labels {
        let mut labels = [NO_WAY; CELLS];
        labels[usize::from(end)] = 0;
        self.settle(&mut labels, 1 << (usize::from(end) / SIDE), true);
        labels
    }

    /// Goes down and up in turn. A row passes its labels on only if they have changed since it last did.
    #[inline(never)]
    fn settle(&self, labels: &mut Labels, rows: u32, is_backwards: bool) {
        lanes::widely(
            #[inline(always)]
            || {
                let mut spread = Spread { labels: [NO_WAY; _], exits: [0; _], tolls: [[0; _]; 2], is_backwards };
                spread.labels[1..=CELLS].copy_from_slice(labels);
                spread.exits[1..=CELLS].copy_from_slice(&self.exits.map(|exits| exits.0));
                for (kind, tolls) in spread.tolls.iter_mut().enumerate().take(1 + usize::from(self.has_diagonals())) {
                    for (toll, &terrain) in tolls[1..].iter_mut().zip(&self.terrains) {
                        *toll = self.tolls.of(terrain, kind == 1);
                    }
                }
                for row in (0..SIDE).filter(|row| rows >> row & 1 == 1) {
                    spread.along(row);
                }
                let [mut downwards, mut upwards] = [rows; 2];
                while downwards | upwards != 0 {
                    while downwards != 0 {
                        let row = downwards.trailing_zeros() as usize;
                        downwards ^= 1 << row;
                        if row + 1 < SIDE && spread.across(row + 1, Way::UP, self.has_diagonals()) {
                            (downwards, upwards) = (downwards | 2 << row, upwards | 2 << row);
                        }
                    }
                    while upwards != 0 {
                        let row = upwards.ilog2() as usize;
                        upwards ^= 1 << row;
                        if row > 0 && spread.across(row - 1, Way::DOWN, self.has_diagonals()) {
                            (downwards, upwards) = (downwards | 1 << (row - 1), upwards | 1 << (row - 1));
                        }
                    }
                }
                labels.copy_from_slice(&spread.labels[1..=CELLS]);
            },
        );
    }
}

impl Spread {
    /// Lowers a row by the one on that `side` of it, and returns whether that changed it.
    #[inline(always)]
    fn across(&mut self, row: usize, side: Way, diagonals: bool) -> bool {
        let old = *at(&self.labels, row, (0, 0));
        let mut new = old;
        self.lower(&mut new, row, side);
        if diagonals {
            self.lower(&mut new, row, side.turned(1));
            self.lower(&mut new, row, side.turned(-1));
        }
        let has_changed = (0..SIDE).fold(0, |changes, cell| changes | old[cell] ^ new[cell]) != 0;
        if has_changed {
            self.labels[1 + row * SIDE..][..SIDE].copy_from_slice(&new);
            self.along(row);
        }
        has_changed
    }

    #[inline(always)]
    fn lower(&self, labels: &mut [Toll; SIDE], row: usize, side: Way) {
        let (tolls, beside) = (self.tolls_from(row, side), at(&self.labels, row, side.delta()));
        for cell in 0..SIDE {
            labels[cell] = lanes::least(labels[cell], beside[cell] + tolls[cell]);
        }
    }

    /// Passes labels along a row, both ways at once.
    #[inline(always)]
    fn along(&mut self, row: usize) {
        let (from_left, from_right) = (self.tolls_from(row, Way::LEFT), self.tolls_from(row, Way::RIGHT));
        let (labels, mut rightwards, mut leftwards) = (&mut self.labels[1 + row * SIDE..][..SIDE], NO_WAY, NO_WAY);
        for cell in 0..SIDE {
            let opposite = SIDE - 1 - cell;
            rightwards = labels[cell].min(rightwards + from_left[cell]);
            leftwards = labels[opposite].min(leftwards + from_right[opposite]);
            (labels[cell], labels[opposite]) = (rightwards, leftwards);
        }
    }

    /// What a label gains as it passes to each cell of a row from the one on that `side`.
    #[inline(always)]
    fn tolls_from(&self, row: usize, side: Way) -> [Toll; SIDE] {
        let (way, from, to) =
            if self.is_backwards { (side, (0, 0), side.delta()) } else { (side.back(), side.delta(), (0, 0)) };
        let (exits, mut tolls) =
            (at(&self.exits, row, from), *at(&self.tolls[usize::from(side.is_diagonal())], row, to));
        for cell in 0..SIDE {
            tolls[cell] |= if exits[cell] & 1 << way.index() == 0 { NO_WAY } else { 0 };
        }
        tolls
    }
}

/// A row, shifted by a step.
#[inline(always)]
fn at<T>(cells: &Padded<T>, row: usize, (dx, dy): (i32, i32)) -> &[T; SIDE] {
    let first = (1 + row * SIDE).wrapping_add_signed((dy * SIDE as i32 + dx) as isize);
    cells[first..].first_chunk().expect("the row is in the block")
}

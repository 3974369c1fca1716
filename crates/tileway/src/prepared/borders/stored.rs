//! Borders in a saved map. Tolls slope evenly along a side, so each is guessed from the two before it.

use super::{Borders, LANDMARKS};
use crate::Result;
use crate::base::{Reader, Writer};
use crate::index::blocks::{Grid, LANES, NO_WAY, SIDE};
use crate::movement::Toll;
use crate::prepared::Basis;

impl Borders {
    pub(in crate::prepared) fn write(&self, bits: &mut Writer, basis: &Basis) {
        let _cannot_fail = each_guess(self.grid, basis, &mut |[line, landmark, lane], guess| {
            let toll = self.lines[line].0[landmark][lane];
            let miss = toll.cast_signed() - guess.cast_signed();
            bits.number((miss << 1 ^ miss >> 31).cast_unsigned());
            Ok(toll)
        });
    }

    pub(in crate::prepared) fn read(bits: &mut Reader, basis: &Basis) -> Result<Self> {
        let mut borders = Self::blank(basis);
        each_guess(borders.grid, basis, &mut |[line, landmark, lane], guess| {
            let miss = bits.number()?;
            let toll = guess.wrapping_add(miss >> 1 ^ (miss & 1).wrapping_neg()).min(NO_WAY);
            borders.lines[line].0[landmark][lane] = toll;
            Ok(toll)
        })?;
        Ok(borders)
    }
}

/// Has `correct` give the toll for the guess at each open lane of each line.
fn each_guess(grid: Grid, basis: &Basis, correct: &mut dyn FnMut([usize; 3], Toll) -> Result<Toll>) -> Result<()> {
    let (table, mut guesses) = (basis.table(), [(0, 0); LANDMARKS]);
    for block in 0..grid.len() as u32 {
        // A line between two blocks goes with the later one.
        let is_own = |side: usize| side.is_multiple_of(2) || grid.neighbours(block)[side].is_none();
        for lane in (0..LANES).filter(|lane| is_own(lane / SIDE)) {
            let spot = grid.lane(block, lane);
            if table.frame.area().contains(spot) && table.is_open(spot) {
                for (landmark, (last, guess)) in guesses.iter_mut().enumerate() {
                    let toll = correct([grid.line(block, lane / SIDE), landmark, lane % SIDE], *guess)?;
                    (*last, *guess) = (toll, (2 * toll).saturating_sub(*last).min(NO_WAY));
                }
            }
        }
    }
    Ok(())
}

//! Landmarks in a saved map. Distances slope evenly, so each row is guessed from three neighbours.

use std::mem::replace;

use super::{Landmarks, OUTSIDE, Row};
use crate::cost;
use crate::grid::Spot;
use crate::prepared::Snapshot;
use crate::saved::{Reader, Writer};
use crate::{Error, Result};

impl Landmarks {
    pub(in crate::prepared) fn write(&self, bits: &mut Writer, snapshot: &Snapshot) {
        bits.number(self.parts);
        let _cannot_fail = each_guess(snapshot, self.width, |index, row| {
            for (guess, &truth) in row.iter_mut().zip(self.row(index)) {
                bits.signed(truth.wrapping_sub(replace(guess, truth)) as i16);
            }
            Ok(())
        });
    }

    pub(in crate::prepared) fn read(bits: &mut Reader, snapshot: &Snapshot, few: bool) -> Result<Self> {
        let (frame, width, parts) = (snapshot.grid.frame, Self::width(few), bits.number()?);
        let unit = cost::ticks(snapshot.profile.usual).checked_div(parts.into()).filter(|&unit| unit > 0);
        let unit = unit.ok_or_else(|| Error::conflict("its landmarks have no unit"))?;
        let mut rows = Vec::with_capacity(frame.len() * width);
        each_guess(snapshot, width, |index, row| {
            for guess in &mut *row {
                *guess = guess.wrapping_add_signed(bits.signed()?);
            }
            rows.resize(index * width, OUTSIDE);
            rows.extend_from_slice(row);
            Ok(())
        })?;
        rows.resize(frame.len() * width, OUTSIDE);
        Ok(Self { frame, parts, unit, width, rows })
    }
}

/// Has `correct` put right the guess for each cell that the snapshot holds. For the others the guess stands.
fn each_guess(
    snapshot: &Snapshot,
    width: usize,
    mut correct: impl FnMut(usize, &mut [u16]) -> Result<()>,
) -> Result<()> {
    let frame = snapshot.grid.frame;
    let mut line = vec![Row::default(); frame.width as usize];
    for y in 0..frame.height {
        let (mut left, mut corner) = (Row::default(), Row::default());
        for (above, x) in line.iter_mut().zip(0..) {
            left = std::array::from_fn(|place| left[place].wrapping_add(above[place]).wrapping_sub(corner[place]));
            if snapshot.holds(Spot::new(x, y)) {
                correct(frame.index(Spot::new(x, y)), &mut left[..width])?;
            }
            corner = replace(above, left);
        }
    }
    Ok(())
}

//! Landmarks in a saved map. Distances slope evenly, so each row is guessed from three neighbours.

use std::mem::replace;

use super::{Landmarks, OUTSIDE, Row};
use crate::base::{Reader, Writer, cost};
use crate::geometry::Spot;
use crate::prepared::Basis;
use crate::{Error, Result};

impl Landmarks {
    pub(in crate::prepared) fn write(&self, bits: &mut Writer, basis: &Basis) {
        bits.number(self.parts);
        let _cannot_fail = each_guess(basis, self.width, |index, row| {
            for (guess, &truth) in row.iter_mut().zip(self.row(index)) {
                bits.signed(truth.wrapping_sub(replace(guess, truth)) as i16);
            }
            Ok(())
        });
    }

    pub(in crate::prepared) fn read(bits: &mut Reader, basis: &Basis, parts: u32, few: bool) -> Result<Self> {
        let (frame, width) = (basis.world.frame, Self::width(few));
        let unit = cost::straight(basis.profile.usual).checked_div(parts.into()).filter(|&unit| unit > 0);
        let unit = unit.ok_or_else(|| Error::conflict("its landmarks have no unit"))?;
        let mut rows = Vec::with_capacity(frame.len() * width);
        each_guess(basis, width, |index, row| {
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

/// Has `correct` put right the guess for each cell that the basis holds. For the others the guess stands.
fn each_guess(basis: &Basis, width: usize, mut correct: impl FnMut(usize, &mut [u16]) -> Result<()>) -> Result<()> {
    let frame = basis.world.frame;
    let mut line = vec![Row::default(); frame.width as usize];
    for y in 0..frame.height {
        let (mut left, mut corner) = (Row::default(), Row::default());
        for (above, x) in line.iter_mut().zip(0..) {
            left = std::array::from_fn(|place| left[place].wrapping_add(above[place]).wrapping_sub(corner[place]));
            if basis.holds(Spot::new(x, y)) {
                correct(frame.index(Spot::new(x, y)), &mut left[..width])?;
            }
            corner = replace(above, left);
        }
    }
    Ok(())
}

//! The optional section of named cells.

use crate::base::{Reader, Writer};
use crate::{Cell, Result};

pub fn write(places: &[(String, Cell)]) -> Writer {
    let mut bits = Writer::default();
    bits.number(places.len() as u32);
    for (name, cell) in places {
        bits.text(name);
        // Whole, since an editor's object may lie off the map.
        bits.cell(*cell);
    }
    bits
}

pub fn read(bits: &mut Reader) -> Result<Vec<(String, Cell)>> {
    (0..bits.number()?).map(|_| Ok((bits.text()?, bits.cell()?))).collect()
}

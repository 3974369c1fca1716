//! The optional section of named cells.

use crate::base::{Reader, Writer};
use crate::world::World;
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

/// `None` if all are on floor 0.
pub fn write_floors(places: &[(String, Cell)]) -> Option<Writer> {
    let mut bits = Writer::default();
    places.iter().for_each(|(_, cell)| bits.bits((cell.floor as u32).into(), 32));
    places.iter().any(|(_, cell)| cell.floor != 0).then_some(bits)
}

pub fn read_floors(bits: &mut Reader, world: &mut World) -> Result<()> {
    let places = world.places.iter().map(|(name, cell)| Ok((name.clone(), cell.on(bits.bits(32)? as i32))));
    places.collect::<Result<_>>().map(|places| world.places = places)
}

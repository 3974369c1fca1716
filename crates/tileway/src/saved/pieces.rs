//! The sections of what stands on the map: fences, links and units. They are loaded through the map's own edits.

use super::bits::{Reader, Writer};
use crate::grid::Spot;
use crate::{Cell, Direction, Error, Map, Result, Unit};

pub fn write_fences(map: &Map) -> Writer {
    let (mut bits, grid, mut last) = (Writer::default(), &map.grid, 0);
    bits.number(grid.fence_count as u32);
    let fences = grid.frame.area().spots().flat_map(|spot| grid.fences(spot).map(move |way| (spot, way)));
    for (spot, way) in fences.take(grid.fence_count) {
        let number = number_of(map, spot);
        bits.number(number - std::mem::replace(&mut last, number));
        bits.bits(grid.frame.direction(way) as u64, 3);
    }
    bits
}

pub fn read_fences(bits: &mut Reader, map: &mut Map) -> Result<()> {
    let mut number = 0u32;
    for _ in 0..bits.number()? {
        number = number.saturating_add(bits.number()?);
        let from = cell_of(map, number)?;
        let to = map.neighbour(from, Direction::ALL[bits.bits(3)? as usize]);
        map.fence(from, to.ok_or_else(|| Error::conflict("a fence leads to no cell"))?)?;
    }
    Ok(())
}

pub fn write_links(map: &Map) -> Writer {
    let mut bits = Writer::default();
    bits.number(map.grid.links.len() as u32);
    for &((from, to), price) in map.grid.links.iter() {
        [number_of(map, from), number_of(map, to), price].into_iter().for_each(|number| bits.number(number));
    }
    bits
}

pub fn read_links(bits: &mut Reader, map: &mut Map) -> Result<()> {
    for _ in 0..bits.number()? {
        let (from, to) = (cell_of(map, bits.number()?)?, cell_of(map, bits.number()?)?);
        map.link(from, to, f64::from(bits.number()?) / 100.0)?;
    }
    Ok(())
}

pub fn write_units(map: &Map) -> Writer {
    let mut bits = Writer::default();
    bits.number(map.units().len() as u32);
    for unit in map.units() {
        bits.text(&unit.name);
        bits.number(number_of(map, map.grid.frame.known_spot(unit.at)));
        bits.number(unit.size);
        bits.flag(unit.team.is_some());
        unit.team.iter().for_each(|team| bits.text(team));
    }
    bits
}

pub fn read_units(bits: &mut Reader, map: &mut Map) -> Result<()> {
    for _ in 0..bits.number()? {
        let (name, at, size) = (bits.text()?, cell_of(map, bits.number()?)?, bits.number()?);
        if map.unit(&name).is_some() {
            return Err(Error::conflict("two units have one name"));
        }
        let team = bits.flag()?.then(|| bits.text()).transpose()?;
        map.place(Unit { name, at, team, size })?;
    }
    Ok(())
}

/// Cells are numbered row by row, from 0.
fn number_of(map: &Map, spot: Spot) -> u32 {
    spot.y() as u32 * map.width() + spot.x() as u32
}

fn cell_of(map: &Map, number: u32) -> Result<Cell> {
    if number >= map.width() * map.height() {
        return Err(Error::conflict("a cell is outside the map"));
    }
    Ok(map.grid.frame.cell(Spot::new((number % map.width()) as i32, (number / map.width()) as i32)))
}

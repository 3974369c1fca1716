//! The sections of what stands on the map: fences, links and units. They are loaded through the map's own edits.

use crate::base::{Reader, Writer};
use crate::world::World;
use crate::{Cell, Direction, Error, Result, Unit};

pub fn write_fences(world: &World) -> Writer {
    let (mut bits, mut last) = (Writer::default(), 0);
    bits.number(world.fence_count as u32);
    let fences = world.frame.area().spots().flat_map(|spot| world.fences(spot).map(move |way| (spot, way)));
    for (spot, way) in fences.take(world.fence_count) {
        let number = world.frame.number(spot);
        bits.number(number - std::mem::replace(&mut last, number));
        bits.bits(world.frame.direction(way) as u64, 3);
    }
    bits
}

pub fn read_fences(bits: &mut Reader, world: &mut World) -> Result<()> {
    let mut number = 0u32;
    for _ in 0..bits.number()? {
        number = number.saturating_add(bits.number()?);
        let from = cell_of(world, number)?;
        let to = world.frame.neighbour(from, Direction::ALL[bits.bits(3)? as usize]);
        world.set_fence(from, to.ok_or_else(|| Error::conflict("a fence leads to no cell"))?, true)?;
    }
    Ok(())
}

pub fn write_links(world: &World) -> Writer {
    let mut bits = Writer::default();
    bits.number(world.links.len() as u32);
    for &((from, to), price) in world.links.iter() {
        [world.frame.number(from), world.frame.number(to), price].into_iter().for_each(|number| bits.number(number));
    }
    bits
}

pub fn read_links(bits: &mut Reader, world: &mut World) -> Result<()> {
    for _ in 0..bits.number()? {
        let (from, to) = (read_cell(bits, world)?, read_cell(bits, world)?);
        world.link(from, to, f64::from(bits.number()?) / 100.0, None)?;
    }
    Ok(())
}

/// Either the units that are square and solid, or the `others`, of which more is written.
pub fn write_units(world: &World, others: bool) -> Writer {
    let (mut bits, units) = (Writer::default(), || world.units.iter().filter(|unit| is_plain(unit) != others));
    bits.number(units().count() as u32);
    for unit in units() {
        bits.text(&unit.name);
        bits.number(world.frame.number(world.frame.known_spot(unit.at)));
        bits.number(unit.size);
        bits.flag(unit.team.is_some());
        unit.team.iter().for_each(|team| bits.text(team));
        if others {
            bits.number(unit.rows.unwrap_or(unit.size));
            bits.flag(unit.solid);
        }
    }
    bits
}

pub fn is_plain(unit: &Unit) -> bool {
    unit.solid && unit.rows.is_none()
}

pub fn read_units(bits: &mut Reader, world: &mut World, others: bool) -> Result<()> {
    for _ in 0..bits.number()? {
        let (name, at, size) = (bits.text()?, read_cell(bits, world)?, bits.number()?);
        if world.unit(&name).is_some() {
            return Err(Error::conflict("two units have one name"));
        }
        let team = bits.flag()?.then(|| bits.text()).transpose()?;
        let (rows, solid) = if others { (Some(bits.number()?), bits.flag()?) } else { (None, true) };
        world.place(Unit { name, at, team, size, rows, solid }.into())?;
    }
    Ok(())
}

pub fn read_cell(bits: &mut Reader, world: &World) -> Result<Cell> {
    cell_of(world, bits.number()?)
}

pub fn cell_of(world: &World, number: u32) -> Result<Cell> {
    world
        .frame
        .numbered(number)
        .map(|spot| world.frame.cell(spot))
        .ok_or_else(|| Error::conflict("a cell is outside the map"))
}

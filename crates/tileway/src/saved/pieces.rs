//! The sections of what stands on the map: fences, links and units. They are loaded through the map's own edits.

use crate::base::{Reader, Writer};
use crate::geometry::Spot;
use crate::world::World;
use crate::{Cell, Direction, Error, Result, Unit};

pub fn write_fences(world: &World) -> Writer {
    let (mut bits, mut last) = (Writer::default(), 0);
    bits.number(world.fence_count as u32);
    let fences = world.frame.area().spots().flat_map(|spot| world.fences(spot).map(move |way| (spot, way)));
    for (spot, way) in fences.take(world.fence_count) {
        let number = number_of(world, spot);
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
        [number_of(world, from), number_of(world, to), price].into_iter().for_each(|number| bits.number(number));
    }
    bits
}

pub fn read_links(bits: &mut Reader, world: &mut World) -> Result<()> {
    for _ in 0..bits.number()? {
        let (from, to) = (cell_of(world, bits.number()?)?, cell_of(world, bits.number()?)?);
        world.link(from, to, f64::from(bits.number()?) / 100.0)?;
    }
    Ok(())
}

pub fn write_units(world: &World) -> Writer {
    let mut bits = Writer::default();
    bits.number(world.units.iter().len() as u32);
    for unit in world.units.iter() {
        bits.text(&unit.name);
        bits.number(number_of(world, world.frame.known_spot(unit.at)));
        bits.number(unit.size);
        bits.flag(unit.team.is_some());
        unit.team.iter().for_each(|team| bits.text(team));
    }
    bits
}

pub fn read_units(bits: &mut Reader, world: &mut World) -> Result<()> {
    for _ in 0..bits.number()? {
        let (name, at, size) = (bits.text()?, cell_of(world, bits.number()?)?, bits.number()?);
        if world.unit(&name).is_some() {
            return Err(Error::conflict("two units have one name"));
        }
        let team = bits.flag()?.then(|| bits.text()).transpose()?;
        world.place(Unit { name, at, team, size }.into())?;
    }
    Ok(())
}

/// Cells are numbered row by row, from 0.
fn number_of(world: &World, spot: Spot) -> u32 {
    spot.y() as u32 * world.frame.width as u32 + spot.x() as u32
}

fn cell_of(world: &World, number: u32) -> Result<Cell> {
    if number >= world.frame.width as u32 * world.frame.height as u32 {
        return Err(Error::conflict("a cell is outside the map"));
    }
    Ok(world
        .frame
        .cell(Spot::new((number % world.frame.width as u32) as i32, (number / world.frame.width as u32) as i32)))
}

//! The optional sections of sight, heights, penalties, fogs and kinds of link. Each is `None` on a map that has none.

use super::ground::by_name;
use super::pieces::read_cell;
use crate::base::cost::{self, MAX_COST};
use crate::base::{Paged, Reader, Writer};
use crate::geometry::Frame;
use crate::world::{Layers, World};
use crate::{Error, Result, Seen};

pub fn write_floors(world: &World) -> Option<Writer> {
    let mut bits = Writer::default();
    bits.number(world.frame.floors as u32);
    (world.frame.floors > 1).then_some(bits)
}

pub fn write_opaque(world: &World) -> Option<Writer> {
    let mut bits = Writer::default();
    for opaque in by_name(&world.terrains).into_iter().map(|id| world.terrains[id].opaque) {
        bits.flag(opaque.is_some());
        opaque.into_iter().for_each(|opaque| bits.flag(opaque));
    }
    world.terrains.iter().any(|(_, terrain)| terrain.opaque.is_some()).then_some(bits)
}

pub fn read_opaque(bits: &mut Reader, world: &mut World) -> Result<()> {
    for id in by_name(&world.terrains) {
        if bits.flag()? {
            world.define(world.terrains[id].clone().with_opaque(bits.flag()?))?;
        }
    }
    Ok(())
}

pub fn write_link_kinds(world: &World) -> Option<Writer> {
    let mut bits = Writer::default();
    bits.number(world.link_kinds.len() as u32);
    for &((from, to), ref kind) in world.link_kinds.iter() {
        [from, to].into_iter().for_each(|spot| bits.number(world.frame.number(spot)));
        bits.text(kind);
    }
    (!world.link_kinds.is_empty()).then_some(bits)
}

pub fn read_link_kinds(bits: &mut Reader, world: &mut World) -> Result<()> {
    for _ in 0..bits.number()? {
        let (from, to, kind) = (read_cell(bits, world)?, read_cell(bits, world)?, bits.text()?);
        let price = world.links.get(&(world.frame.known_spot(from), world.frame.known_spot(to)));
        let price = *price.ok_or_else(|| Error::conflict("a kind belongs to no link"))?;
        world.link(from, to, cost::value(cost::straight(price)), Some(&kind))?;
    }
    Ok(())
}

pub fn write_heights(world: &World) -> Option<Writer> {
    let mut bits = Writer::default();
    write_values(&mut bits, &world.heights, &world.frame);
    (!world.heights.is_empty()).then_some(bits)
}

pub fn read_heights(bits: &mut Reader, world: &mut World) -> Result<()> {
    read_values(bits, &mut world.heights, &world.frame, u8::MAX.into())
}

pub fn write_layers(layers: &Layers, frame: &Frame) -> Option<Writer> {
    let mut bits = Writer::default();
    bits.number(layers.0.len() as u32);
    for (name, values) in layers.0.iter() {
        bits.text(name);
        write_values(&mut bits, values, frame);
    }
    (!layers.0.is_empty()).then_some(bits)
}

pub fn read_penalties(bits: &mut Reader, world: &mut World) -> Result<()> {
    world.penalties = read_layers(bits, &world.frame, MAX_COST as u32 * 100)?;
    if world.penalties.0.iter().any(|(_, amounts)| amounts.is_empty()) {
        Err(Error::conflict("a layer is empty"))
    } else {
        Ok(())
    }
}

pub fn read_fogs(bits: &mut Reader, world: &mut World) -> Result<()> {
    read_layers(bits, &world.frame, Seen::Now as u32).map(|fogs| world.fogs = fogs)
}

fn read_layers(bits: &mut Reader, frame: &Frame, most: u32) -> Result<Layers> {
    let mut layers = Layers::default();
    for _ in 0..bits.number()? {
        let name = bits.text()?;
        if layers.get(&name).is_some() {
            return Err(Error::conflict("two layers have one name"));
        }
        read_values(bits, layers.open(&name, frame)?, frame, most)?;
    }
    Ok(layers)
}

/// As runs of cells that have one value above 0.
fn write_values(bits: &mut Writer, values: &Paged, frame: &Frame) {
    let mut runs = Vec::<[u32; 3]>::new();
    values.each_above(0, &mut |index, value| match (runs.last_mut(), frame.number(frame.spot_at(index))) {
        (Some([first, count, same]), number) if (*first + *count, *same) == (number, value) => *count += 1,
        (_, number) => runs.push([number, 1, value]),
    });
    bits.number(runs.len() as u32);
    let mut done = 0;
    for [first, count, value] in runs {
        [first - done, count - 1, value - 1].into_iter().for_each(|number| bits.number(number));
        done = first + count;
    }
}

fn read_values(bits: &mut Reader, values: &mut Paged, frame: &Frame, most: u32) -> Result<()> {
    let mut done = 0u32;
    for _ in 0..bits.number()? {
        let first = done.saturating_add(bits.number()?);
        let (last, value) = (first.saturating_add(bits.number()?), bits.number()?);
        if last >= frame.cells() || value >= most {
            return Err(Error::conflict("a run is off the map, or its value too large"));
        }
        (first..=last)
            .filter_map(|number| frame.numbered(number))
            .for_each(|spot| _ = values.set(frame.index(spot), value + 1));
        done = last + 1;
    }
    Ok(())
}

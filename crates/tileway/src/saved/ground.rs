//! The sections that say what kind of map it is: its frame and its terrains.

use crate::base::{Reader, Sort, Writer};
use crate::geometry::Frame;
use crate::world::World;
use crate::{Axis, Error, Layout, Moves, Orientation, Point, Result, Space, Stagger, Terrain, TerrainId, Terrains};

/// A map that has no cells yet.
pub struct Plan {
    pub frame: Frame,
    pub layout: Layout,
    pub moves: Moves,
}

pub fn write_frame(world: &World) -> Writer {
    let (mut bits, layout) = (Writer::default(), world.layout);
    bits.bits(world.frame.width as u64, 32);
    bits.bits(world.frame.floor_height as u64, 32);
    bits.cell(world.frame.origin);
    bits.float(layout.tile_width);
    bits.float(layout.tile_height);
    bits.number(world.default_moves.count());
    let (kind, stagger, side) = match layout.orientation {
        Orientation::Orthogonal => (0, None, None),
        Orientation::Isometric => (1, None, None),
        Orientation::Staggered(stagger) => (2, Some(stagger), None),
        Orientation::Hexagonal { stagger, side } => (3, Some(stagger), Some(side)),
    };
    bits.bits(kind, 2);
    if let Some(Stagger { axis, even }) = stagger {
        bits.flag(axis == Axis::X);
        bits.flag(even);
    }
    if let Some(side) = side {
        bits.float(side);
    }
    bits
}

pub fn read_frame(bits: &mut Reader) -> Result<Plan> {
    let size = Frame::new(bits.bits(32)?.into(), bits.bits(32)?.into())?;
    let origin = bits.cell()?;
    let (tile_width, tile_height, moves) = (bits.float()?, bits.float()?, Moves::try_from(bits.number()?)?);
    let orientation = match bits.bits(2)? {
        0 => Orientation::Orthogonal,
        1 => Orientation::Isometric,
        2 => Orientation::Staggered(read_stagger(bits)?),
        _ => Orientation::Hexagonal { stagger: read_stagger(bits)?, side: bits.float()? },
    };
    let (frame, layout) = (size.placed(origin, orientation)?, Layout { orientation, tile_width, tile_height });
    layout.check()?;
    Ok(Plan { frame, layout, moves: moves.checked(&frame)? })
}

fn read_stagger(bits: &mut Reader) -> Result<Stagger> {
    Ok(Stagger { axis: if bits.flag()? { Axis::X } else { Axis::Y }, even: bits.flag()? })
}

/// `None` if all are zero.
pub fn write_pixel_offsets(world: &World) -> Option<Writer> {
    let (mut bits, offsets) = (Writer::default(), world.pixel_offsets);
    offsets.iter().flat_map(|offset| [offset.x, offset.y]).for_each(|pixels| bits.float(pixels));
    (offsets != [Point::default(); 3]).then_some(bits)
}

pub fn read_pixel_offsets(bits: &mut Reader, world: &mut World) -> Result<()> {
    Space::ALL.into_iter().try_for_each(|space| world.set_pixel_offset(space, Point::new(bits.float()?, bits.float()?)))
}

/// The file's order of terrains, which owes nothing to the order in which they were defined.
pub fn by_name(terrains: &Terrains) -> Vec<TerrainId> {
    let mut sorted = Vec::from_iter(terrains.iter().map(|(id, _)| id));
    sorted.put_in_order_by(|id| &terrains[id].name);
    sorted
}

pub fn write_terrains(terrains: &Terrains, listed: &[TerrainId]) -> Writer {
    let mut bits = Writer::default();
    bits.number(listed.len() as u32);
    for &id in listed {
        bits.text(&terrains[id].name);
        bits.number(terrains.price(id));
        bits.flag(terrains[id].trap);
    }
    bits
}

/// The terrains, and their ids in the file's order.
pub fn read_terrains(bits: &mut Reader) -> Result<(Terrains, Vec<TerrainId>)> {
    let (mut terrains, mut listed) = (Terrains::default(), Vec::new());
    for _ in 0..bits.number()? {
        let (name, price, trap) = (bits.text()?, bits.number()?, bits.flag()?);
        let id = terrains.define(Terrain {
            name,
            cost: (price > 0).then(|| f64::from(price) / 100.0),
            trap,
            opaque: None,
        })?;
        if listed.contains(&id) {
            return Err(Error::conflict("two terrains have one name"));
        }
        listed.push(id);
    }
    Ok((terrains, listed))
}

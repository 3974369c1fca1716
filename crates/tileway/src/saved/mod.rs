//! A map as bytes, so that a server and its clients share one grid. `docs/maps/saved.md` describes the format.
//!
//! A `file` is a checksummed list of tagged sections. Those of the `ground` make a map, and those of the `pieces` put
//! things on it. Its `obstacles`, `preparations` and named `places` are written only if it has any.

mod cells;
mod file;
mod ground;
mod obstacles;
mod pieces;
mod places;
mod preparations;

use file::{Sections, Tag};

use crate::base::Writer;
use crate::plan::Planner;
use crate::world::World;
use crate::{Cell, Result};

const FRAME: Tag = *b"FRAM";
const TERRAINS: Tag = *b"TERR";
const CELLS: Tag = *b"CELL";
const FENCES: Tag = *b"FENC";
const LINKS: Tag = *b"LINK";
const UNITS: Tag = *b"UNIT";
const PIXELS: Tag = *b"PIXL";
const OBSTACLES: Tag = *b"OBST";
const PREPARATIONS: Tag = *b"PREP";
const PLACES: Tag = *b"name";
const KNOWN: &[Tag] = &[FRAME, TERRAINS, CELLS, FENCES, LINKS, UNITS, PIXELS, OBSTACLES, PREPARATIONS, PLACES];
const GROUND_AND_PIECES: &[Tag] = KNOWN.split_at(7).0;

pub(crate) fn is_saved(bytes: &[u8]) -> bool {
    bytes.starts_with(file::SIGNATURE)
}

pub(crate) fn write(Planner { world, preparations, .. }: &Planner, places: &[(String, Cell)]) -> Vec<u8> {
    let mut sections = ground_and_pieces(&world.without_obstacles());
    sections.extend(obstacles::write(world).map(|bits| (OBSTACLES, bits)));
    sections.extend(preparations::write(preparations, world).map(|bits| (PREPARATIONS, bits)));
    sections.extend((!places.is_empty()).then(|| (PLACES, places::write(places))));
    file::assemble(&sections)
}

pub(crate) fn read(bytes: &[u8]) -> Result<Planner> {
    let sections = Sections::open(bytes, KNOWN)?;
    let mut world = read_ground_and_pieces(&sections)?;
    sections.read_if_there(OBSTACLES, |bits| obstacles::read(bits, &mut world))?;
    world.places = sections.read_if_there(PLACES, places::read)?.unwrap_or_default().into();
    let prepared = sections.read_if_there(PREPARATIONS, |bits| preparations::read(bits, &world))?;
    let mut planner = Planner::new(world);
    planner.set_preparations(&prepared.unwrap_or_default());
    Ok(planner)
}

fn ground_and_pieces(world: &World) -> Vec<(Tag, Writer)> {
    let terrains = ground::by_name(&world.terrains);
    let mut sections = vec![
        (FRAME, ground::write_frame(world)),
        (TERRAINS, ground::write_terrains(&world.terrains, &terrains)),
        (CELLS, cells::write(world, &terrains)),
        (FENCES, pieces::write_fences(world)),
        (LINKS, pieces::write_links(world)),
        (UNITS, pieces::write_units(world)),
    ];
    sections.extend(ground::write_pixel_offsets(world).map(|bits| (PIXELS, bits)));
    sections
}

fn read_ground_and_pieces(sections: &Sections) -> Result<World> {
    let plan = sections.read(FRAME, ground::read_frame)?;
    let (terrains, ids) = sections.read(TERRAINS, ground::read_terrains)?;
    let world = sections.read(CELLS, |bits| cells::read(bits, plan.frame, terrains, &ids))?;
    let mut world = World { layout: plan.layout, default_moves: plan.moves, ..world };
    sections.read(FENCES, |bits| pieces::read_fences(bits, &mut world))?;
    sections.read(LINKS, |bits| pieces::read_links(bits, &mut world))?;
    sections.read(UNITS, |bits| pieces::read_units(bits, &mut world))?;
    sections.read_if_there(PIXELS, |bits| ground::read_pixel_offsets(bits, &mut world))?;
    Ok(world)
}

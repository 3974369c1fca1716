//! A map as bytes, so that a server and its clients share one grid. `docs/maps/saved.md` describes the format.
//!
//! A `file` is a checksummed list of tagged sections. Those of the `ground` make a map, and those of the `pieces` put
//! things on it. Its `levels`, `obstacles`, `preparations`, `traffic` and named `places` are written only if it has any.

mod cells;
mod file;
mod ground;
mod levels;
mod obstacles;
mod pieces;
mod places;
mod preparations;
mod tape;
mod traffic;
mod walker;

use file::{Sections, Tag};
pub(crate) use walker::{read_walker, write_walker};

use crate::base::{BARE, Digest, LEAN, Reader, Writer};
use crate::plan::Planner;
use crate::traffic::State;
use crate::world::World;
use crate::{Cell, Error, Result};

const FRAME: Tag = *b"FRAM";
const TERRAINS: Tag = *b"TERR";
const CELLS: Tag = *b"CELL";
const FENCES: Tag = *b"FENC";
const LINKS: Tag = *b"LINK";
const UNITS: Tag = *b"UNIT";
const PIXELS: Tag = *b"PIXL";
const FLOORS: Tag = *b"FLOR";
const BODIES: Tag = *b"BODY";
const OPAQUE: Tag = *b"OPAQ";
const LINK_KINDS: Tag = *b"KIND";
const HEIGHTS: Tag = *b"HGHT";
const PENALTIES: Tag = *b"PNLT";
const FOGS: Tag = *b"FOGS";
const OBSTACLES: Tag = *b"OBST";
const PREPARATIONS: Tag = *b"PREP";
const PLACES: Tag = *b"name";
const PLACES_FLOORS: Tag = *b"NFLR";
const TRAFFIC: Tag = *b"TRAF";
const KNOWN: &[Tag] = &[
    FRAME,
    TERRAINS,
    CELLS,
    FENCES,
    LINKS,
    UNITS,
    PIXELS,
    FLOORS,
    BODIES,
    OPAQUE,
    LINK_KINDS,
    HEIGHTS,
    PENALTIES,
    FOGS,
    OBSTACLES,
    PREPARATIONS,
    PLACES,
    PLACES_FLOORS,
    TRAFFIC,
];
const GROUND_AND_PIECES: &[Tag] = KNOWN.split_at(8).0;

/// Adds what a section holds to a world.
type Read = fn(&mut Reader, &mut World) -> Result<()>;

pub(crate) fn is_saved(bytes: &[u8]) -> bool {
    bytes.starts_with(file::SIGNATURE)
}

pub(crate) fn write(
    Planner { world, preparations, .. }: &Planner,
    traffic: Option<State>,
    places: &[(String, Cell)],
) -> Vec<u8> {
    let mut sections = ground_and_pieces(&world.without_obstacles());
    let optional = [
        (BODIES, world.units.iter().any(|unit| !pieces::is_plain(unit)).then(|| pieces::write_units(world, true))),
        (OPAQUE, levels::write_opaque(world)),
        (LINK_KINDS, levels::write_link_kinds(world)),
        (HEIGHTS, levels::write_heights(world)),
        (PENALTIES, levels::write_layers(&world.penalties, &world.frame)),
        (FOGS, levels::write_layers(&world.fogs, &world.frame)),
        (OBSTACLES, if BARE { None } else { obstacles::write(world) }),
        (PREPARATIONS, preparations::write(preparations, world)),
        (PLACES, (!places.is_empty()).then(|| places::write(places))),
        (PLACES_FLOORS, places::write_floors(places)),
        (TRAFFIC, traffic.filter(|_| !BARE).map(|state| traffic::write(state, &world.frame))),
    ];
    sections.extend(optional.into_iter().filter_map(|(tag, bits)| Some((tag, bits?))));
    file::assemble(&sections)
}

pub(crate) fn read(bytes: &[u8]) -> Result<(Planner, Option<State>)> {
    let sections = Sections::open(bytes, KNOWN)?;
    // Without its preparations, a map may choose other routes than it does on a server.
    if LEAN && sections.has(PREPARATIONS) {
        return Err(Error::conflict(
            "the lean build cannot open a prepared map: import \"tileway\", or bake it unprepared",
        ));
    }
    let mut world = read_ground_and_pieces(&sections)?;
    let optional: [(Tag, Read); 9] = [
        (BODIES, |bits, world| pieces::read_units(bits, world, true)),
        (OPAQUE, levels::read_opaque),
        (LINK_KINDS, levels::read_link_kinds),
        (HEIGHTS, levels::read_heights),
        (PENALTIES, levels::read_penalties),
        (FOGS, levels::read_fogs),
        (OBSTACLES, obstacles::read),
        (PLACES, |bits, world| places::read(bits).map(|places| world.places = places.into())),
        (PLACES_FLOORS, places::read_floors),
    ];
    for (tag, read) in optional {
        sections.read_if_there(tag, |bits| read(bits, &mut world))?;
    }
    let prepared =
        if LEAN { None } else { sections.read_if_there(PREPARATIONS, |bits| preparations::read(bits, &world))? };
    let traffic = sections.read_if_there(TRAFFIC, |bits| traffic::read(bits, &world))?;
    let mut planner = Planner::new(world);
    planner.set_preparations(&prepared.unwrap_or_default());
    Ok((planner, traffic))
}

/// Adds a traffic to the hash of its world.
pub(crate) fn hash_with(hash: u64, traffic: State, world: &World) -> u64 {
    Digest(hash).list(traffic::write(traffic, &world.frame).bytes(), |digest, &byte| digest.word(byte)).0
}

fn ground_and_pieces(world: &World) -> Vec<(Tag, Writer)> {
    let terrains = ground::by_name(&world.terrains);
    let mut sections = vec![
        (FRAME, ground::write_frame(world)),
        (TERRAINS, ground::write_terrains(&world.terrains, &terrains)),
        (CELLS, cells::write(world, &terrains)),
        (FENCES, pieces::write_fences(world)),
        (LINKS, pieces::write_links(world)),
        (UNITS, pieces::write_units(world, false)),
    ];
    sections.extend(ground::write_pixel_offsets(world).map(|bits| (PIXELS, bits)));
    sections.extend(levels::write_floors(world).map(|bits| (FLOORS, bits)));
    sections
}

fn read_ground_and_pieces(sections: &Sections) -> Result<World> {
    let plan = sections.read(FRAME, ground::read_frame)?;
    let (terrains, ids) = sections.read(TERRAINS, ground::read_terrains)?;
    let frame = sections.read_if_there(FLOORS, |bits| plan.frame.with_floors(bits.number()?))?.unwrap_or(plan.frame);
    let world = sections.read(CELLS, |bits| cells::read(bits, frame, terrains, &ids))?;
    let mut world = World { layout: plan.layout, default_moves: plan.moves, ..world };
    sections.read(FENCES, |bits| pieces::read_fences(bits, &mut world))?;
    sections.read(LINKS, |bits| pieces::read_links(bits, &mut world))?;
    sections.read(UNITS, |bits| pieces::read_units(bits, &mut world, false))?;
    sections.read_if_there(PIXELS, |bits| ground::read_pixel_offsets(bits, &mut world))?;
    Ok(world)
}

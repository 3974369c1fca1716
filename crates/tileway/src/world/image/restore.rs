//! Makes a world what an image shows.

use std::cmp::Ordering;
use std::sync::Arc;

use super::{Image, PAGE, Page};
use crate::base::Paged;
use crate::geometry::{Area, Ways};
use crate::world::World;
use crate::{Result, TerrainId, Terrains};

/// So many cells are compared at once.
const RUN: usize = 64;

pub fn build(image: &Image) -> Result<World> {
    let placing = image.placing;
    let blank = World::new(placing.frame, Terrains::default(), &mut |_, _| ())?;
    let mut world = World { layout: placing.layout, pixel_offsets: placing.offsets, ..blank };
    let now = Image::of(&world, None)?;
    edit(&mut world, &now, image).map(|()| world)
}

/// `now` is an image of the world as it is, and both have one placing.
pub fn edit(world: &mut World, now: &Image, wanted: &Image) -> Result<()> {
    let (old, new) = (&now.obstacles.list, &wanted.obstacles.list);
    let [gone, come] = differences(old, new, Arc::ptr_eq, |one, other| one.id.cmp(&other.id));
    // All that can fail comes first.
    come.iter().try_for_each(|obstacle| world.make_room_for(obstacle))?;
    come.iter().for_each(|obstacle| world.lay(None, Some(obstacle)));
    gone.iter().for_each(|obstacle| world.lay(Some(obstacle), None));
    world.obstacles.placed = wanted.obstacles.clone();

    if !Arc::ptr_eq(&now.terrains, &wanted.terrains) && now.terrains != wanted.terrains {
        world.terrains = Terrains::clone(&wanted.terrains);
        world.log.note_terrains();
    }
    for (number, (old, new)) in now.pages.iter().zip(&wanted.pages).enumerate() {
        if !Arc::ptr_eq(old, new) {
            edit_page(world, number * PAGE, old, new);
        }
    }

    let [gone, come] = differences(&now.links, &wanted.links, PartialEq::eq, |one, other| one.0.cmp(&other.0));
    gone.into_iter().for_each(|&(ends, _)| world.put_link(ends, None));
    come.into_iter().for_each(|&(ends, price)| world.put_link(ends, Some(price)));

    if !Arc::ptr_eq(&now.link_kinds, &wanted.link_kinds) {
        let kinds = now.link_kinds.iter().chain(wanted.link_kinds.iter());
        let changed = kinds.filter(|(ends, _)| now.link_kinds.get(ends) != wanted.link_kinds.get(ends));
        changed.for_each(|((from, _), _)| world.log.note_ground(Area::square(*from, 1)));
        world.link_kinds = Arc::clone(&wanted.link_kinds);
    }
    edit_layers(world, now, wanted);

    // A shared unit is equal at once. The rest cannot fail, since they stood together in a world of this size.
    let [gone, come] = differences(&now.units, &wanted.units, PartialEq::eq, |one, other| one.name.cmp(&other.name));
    gone.into_iter().try_for_each(|unit| world.remove(&unit.name).map(drop))?;
    come.into_iter().try_for_each(|unit| world.put_unit(Arc::clone(unit)))?;

    world.places = Arc::clone(&wanted.places);
    if now.default_moves == wanted.default_moves { Ok(()) } else { world.set_default_moves(wanted.default_moves) }
}

fn edit_layers(world: &mut World, now: &Image, wanted: &Image) {
    now.heights.each_difference(&wanted.heights, &mut |index| world.note_height(world.frame.spot_at(index)));
    for (name, old) in now.penalties.0.iter() {
        world.note_penalties(old, &wanted.penalties.get(name).cloned().unwrap_or_default());
    }
    for (_, new) in wanted.penalties.0.iter().filter(|(name, _)| now.penalties.get(name).is_none()) {
        world.note_penalties(&Paged::default(), new);
    }
    (world.heights, world.penalties, world.fogs) =
        (wanted.heights.clone(), wanted.penalties.clone(), wanted.fogs.clone());
}

fn edit_page(world: &mut World, first: usize, old: &Page, new: &Page) {
    let runs = old.cells.chunks(RUN).zip(new.cells.chunks(RUN)).zip((first..).step_by(RUN));
    for ((old, new), first) in runs.filter(|((old, new), _)| old != new) {
        for ((old, new), index) in old.iter().zip(new).zip(first..).filter(|((old, new), _)| old != new) {
            let ([_, old_fences], [terrain, fences], spot) =
                (old.to_le_bytes(), new.to_le_bytes(), world.frame.spot_at(index));
            world.set_own_terrain(spot, TerrainId(terrain));
            Ways(old_fences ^ fences).for_each(|way| world.set_own_fence(spot, way, Ways(fences).has(way)));
        }
    }
}

/// What only the first of two ordered lists has, and what only the second.
fn differences<'a, T>(
    mut old: &'a [T],
    mut new: &'a [T],
    same: fn(&T, &T) -> bool,
    order: fn(&T, &T) -> Ordering,
) -> [Vec<&'a T>; 2] {
    let (mut gone, mut come) = (Vec::new(), Vec::new());
    while let ([one, ..], [other, ..]) = (old, new) {
        if std::ptr::eq(old, new) {
            return [gone, come];
        } else if same(one, other) {
            (old, new) = (&old[1..], &new[1..]);
        } else if order(one, other) == Ordering::Greater {
            come.extend(new.split_off_first());
        } else {
            gone.extend(old.split_off_first());
        }
    }
    gone.extend(old);
    come.extend(new);
    [gone, come]
}

//! Tiles that cannot be entered from some of their sides.
//!
//! In grid-engine and in Phaser alike, `left` closes the step into the tile from its left, and no step out of it. Neither
//! turns these properties with a flipped tile.

use tileway::{Direction, Map, Orientation};

use super::{floor::Floor, layers::Sheet, properties::Owners, scene::Scene};
use crate::{
    Fault,
    quoting::quote,
    relief::cell_at,
    walls::{Mask, Test},
};

/// A side's bit is its place here.
const SIDES: [(Direction, [&str; 2]); 4] = [
    (Direction::Left, ["ge_collide_left", "collideLeft"]),
    (Direction::Right, ["ge_collide_right", "collideRight"]),
    (Direction::Up, ["ge_collide_up", "collideUp"]),
    (Direction::Down, ["ge_collide_down", "collideDown"]),
];

/// Each with the two sides that close it anyway.
const CORNERS: [(&str, u8); 4] = [
    ("ge_collide_up-left", 0b0101),
    ("ge_collide_up-right", 0b0110),
    ("ge_collide_down-left", 0b1001),
    ("ge_collide_down-right", 0b1010),
];

const COSTS_BY_SIDE: [&str; 8] = [
    "ge_cost_left",
    "ge_cost_right",
    "ge_cost_up",
    "ge_cost_down",
    "ge_cost_up-left",
    "ge_cost_up-right",
    "ge_cost_down-left",
    "ge_cost_down-right",
];

/// A property that cannot be honoured, and why.
type Refusal = (&'static str, &'static str);

/// A bit for each side that is closed, row by row, as far as the last cell that has one.
pub type Closed = Vec<u8>;

/// Those that are no walls.
pub fn closed_sides(scene: &Scene, floor: &Floor, walls: &Mask) -> Result<Closed, Fault> {
    let mut closed = Closed::new();
    for (place, sheet) in floor.sheets(scene) {
        let counts = |property: &str| floor.counts(property, place) && !scene.ignores(property);
        let of_tile = |&id: &u32| sides(scene, scene.tile_owners(id).chain(scene.layer_owners(sheet)), counts);
        let (meanings, mut refused) = (Vec::from_iter(sheet.ids.iter().map(of_tile)), None);
        if meanings.iter().any(|meaning| *meaning != Ok(0)) {
            scene.each_tile(sheet, &meanings, |index, meaning, cell, gid| {
                match *meaning {
                    _ if walls.has(index) => {}
                    Ok(0) => {}
                    Ok(sides) => {
                        closed.resize(closed.len().max(index + 1), 0);
                        closed[index] |= sides;
                    }
                    Err(why) => drop(
                        refused.get_or_insert_with(|| (format!("tile {} at {},{}", gid.id(), cell.x, cell.y), why)),
                    ),
                }
                Ok(())
            })?;
        }
        if let Some((what, (property, cause))) = refused.or_else(|| one_way_object(scene, sheet, counts)) {
            let place = format!("layer {}: {what}", quote(&sheet.layer.name));
            return Err(Fault::Unsupported { place, property: property.into(), cause });
        }
    }
    Ok(closed)
}

/// Takes out the cells that are closed all round, which are walls.
pub fn take_enclosed(closed: &mut Closed) -> Mask {
    let enclosed = Mask::of_cells(closed.iter().map(|&sides| sides == 0b1111));
    closed.iter_mut().filter(|sides| **sides == 0b1111).for_each(|sides| *sides = 0);
    enclosed
}

pub fn fence(map: &mut Map, closed: &Closed, floor: i32) -> tileway::Result<()> {
    for (index, &sides) in closed.iter().enumerate().filter(|&(_, &sides)| sides != 0) {
        let cell = cell_at(map, index);
        for (bit, (side, _)) in SIDES.into_iter().enumerate() {
            if let Some(neighbour) = map.neighbour(cell, side).filter(|_| sides >> bit & 1 == 1) {
                map.fence(neighbour.on(floor), cell.on(floor))?;
            }
        }
    }
    Ok(())
}

fn sides<'a>(scene: &Scene, owners: impl Owners<'a>, counts: impl Fn(&str) -> bool) -> Result<u8, Refusal> {
    let is_true = |name: &str| owners.clone().judge(Test::new(name)) == Some(true) && counts(name);
    let mut sides = 0;
    for (bit, (_, names)) in SIDES.iter().enumerate() {
        if let Some(name) = names.iter().find(|name| is_true(name)) {
            if scene.blank.layout().orientation != Orientation::Orthogonal {
                return Err((name, "the side that it means is certain only on an orthogonal map"));
            }
            sides |= 1 << bit;
        }
    }
    if let Some((name, _)) = CORNERS.iter().find(|(name, both)| sides & both != *both && is_true(name)) {
        return Err((name, "a fence closes a side, and not a corner alone"));
    }
    let is_set = |name: &&str| owners.clone().judge(Test::new(&format!("{name}=0"))) == Some(false) && counts(name);
    COSTS_BY_SIDE
        .into_iter()
        .find(is_set)
        .map_or(Ok(sides), |name| Err((name, "a cell costs the same from every side")))
}

/// The engines read these properties from tile layers alone, so a game that gives them to an object has its own rule.
fn one_way_object(scene: &Scene, sheet: &Sheet, counts: impl Fn(&str) -> bool) -> Option<(String, Refusal)> {
    scene.objects(sheet).find_map(|object| {
        let own = [&object.own.properties, &object.base.properties].into_iter();
        let mut names = SIDES.iter().flat_map(|(_, names)| names);
        let name = names.find(|name| own.clone().judge(Test::new(name)) == Some(true) && counts(name))?;
        Some((object.to_string(), (*name, "only tiles have sides")))
    })
}

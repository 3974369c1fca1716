//! What the cells cost. The layers are laid from the bottom up, so the topmost cost counts.

use tileway::{Number, Terrain, TerrainId, Terrains};

use super::{floor::Floor, geometry::Plane, marks::each_cell_under, properties::Owners, scene::Scene};
use crate::{Fault, budget::Budget, cost::as_typed, quoting::quote, walls::Mask};

/// What a `cost` says, or why it has no meaning, which on a wall does not matter.
type Price = Result<Option<TerrainId>, String>;

/// Each cell's terrain. New ones are added to `terrains`.
pub fn paint(scene: &Scene, floor: &Floor, walls: &Mask, terrains: &mut Terrains) -> Result<Vec<TerrainId>, Fault> {
    let mut cells = Vec::from_iter(
        (0..scene.len()).map(|index| if walls.has(index) { TerrainId::WALL } else { TerrainId::GROUND }),
    );
    let mut put = |index: usize, price: &Price| {
        if !walls.has(index) {
            cells[index] = price.clone()?.unwrap_or(cells[index]);
        }
        Ok::<_, String>(())
    };
    let mut budget = Budget::new(&scene.blank, 0.0);
    for (place, sheet) in floor.sheets(scene) {
        let names = Vec::from_iter(
            ["cost", "ge_cost"].into_iter().filter(|name| floor.counts(name, place) && !scene.ignores(name)),
        );
        let of_layer = cost(scene.layer_owners(sheet), &names);
        let prices = Vec::from_iter(sheet.ids.iter().map(|&id| match scene.options.rules.tile(id.into()) {
            None => price(cost(scene.tile_owners(id), &names).or(of_layer), terrains),
            ruled => Ok(ruled),
        }));
        if prices.iter().any(|price| *price != Ok(None)) {
            scene.each_tile(sheet, &prices, |index, price, _, _| Ok(put(index, price)?))?;
        }
        // Elsewhere an object's `cost` is more likely its price in a shop.
        if of_layer.is_some() {
            let plane = Plane::of(&scene.blank, sheet.offset);
            scene.each_object(sheet, |object| {
                let (price, mut result) =
                    (price(cost(scene.object_owners(object), &names).or(of_layer), terrains), Ok(()));
                each_cell_under(scene, plane, object, &mut budget, |index| {
                    result = result.clone().and_then(|()| put(index, &price))
                })?;
                Ok(result?)
            })?;
        }
    }
    Ok(cells)
}

/// Makes air of the cells of an upper floor that have no tile: it cannot be walked on, and hides nothing.
pub fn open_air(cells: &mut [TerrainId], void: &Mask, terrains: &mut Terrains) -> tileway::Result<()> {
    let air = terrains.id("air").or_else(|_| terrains.define(Terrain::wall("air").with_opaque(false)))?;
    cells.iter_mut().enumerate().filter(|&(index, _)| void.has(index)).for_each(|(_, cell)| *cell = air);
    Ok(())
}

/// Whether a tile on the map has a cost from grid-engine, or is a wall by the rules file.
pub fn speaks_for_itself(scene: &Scene) -> Result<bool, Fault> {
    let terrains = scene.options.terrains()?;
    let is_wall = |id: u32| scene.options.rules.tile(id.into()).is_some_and(|id| terrains[id].cost.is_none());
    let is_priced = |id| !scene.ignores("ge_cost") && cost(scene.tile_owners(id), &["ge_cost"]).is_some();
    Ok(scene.stack.sheets.iter().flat_map(|sheet| &sheet.ids).any(|&id| is_wall(id) || is_priced(id)))
}

fn cost<'a>(mut owners: impl Owners<'a>, names: &[&str]) -> Option<&'a str> {
    // grid-engine takes a cost of 0 for none.
    let is_set = |name: &str, value: &str| !value.is_empty() && (name != "ge_cost" || value.parse() != Ok(0.0));
    owners.find_map(|properties| names.iter().find_map(|name| properties.get(name).filter(|value| is_set(name, value))))
}

/// A terrain is named by its cost, as in a text map.
fn price(text: Option<&str>, terrains: &mut Terrains) -> Price {
    let Some(text) = text else { return Ok(None) };
    let cost = Some(text).filter(|text| text.len() < 40).and_then(|text| text.parse::<f64>().ok());
    let cost = cost.ok_or_else(|| format!("its cost {} is not a number", quote(text)))?;
    let digits = Number(as_typed(cost)).to_string();
    let (name, cost) = (if cost == 1.0 { "." } else { &digits }, as_typed(cost));
    terrains
        .id(name)
        .or_else(|_| terrains.define(Terrain::ground(name, cost)))
        .map(Some)
        .map_err(|error| error.to_string())
}

//! `opaque` and `height`, from tags, tiles' custom data and entities' fields. The topmost value counts.

use std::collections::BTreeMap;

use serde_json::Value;
use tileway::Point;

use super::model::{Definitions, Layer};
use super::paint::{Canvas, Grid, cell_box, tile_box};
use super::stack::{self, Stack};
use crate::{
    Fault, names,
    relief::{Property, Values},
};

pub fn paint(grid: Grid, stack: &Stack, definitions: &Definitions, property: Property) -> Result<Values, Fault> {
    let is_tag = |tag: &str| property == Property::Opaque && names::same_name(tag, property.name());
    let mut tiles = BTreeMap::new();
    for tileset in &definitions.tilesets {
        let tagged = tileset.enum_tags.iter().filter(|tag| is_tag(&tag.enum_value_id)).flat_map(|tag| &tag.tile_ids);
        tiles.extend(tagged.map(|&id| ((tileset.uid, id), "true".to_owned())));
        for custom in tileset.custom_data.iter().flatten() {
            let text = custom.data.as_deref().and_then(|data| look_up(data, property));
            tiles.extend(custom.tile_id.map(|id| (tileset.uid, id)).zip(text));
        }
    }
    let mut canvas = None;
    let mut put = |layer: &Layer, area: [Point; 2], text: &str, what: &dyn Fn() -> String| {
        let value = property.parse(text).map_err(|cause| stack::on(layer, format!("{}: {cause}", what())))?;
        canvas.get_or_insert_with(|| Canvas::new(grid, 0)).fill(layer, area, 0.0, |rank| *rank = u16::from(value) + 1)
    };
    for (index, layer) in stack.layers.iter().enumerate().rev() {
        let values = stack.values.iter().filter(|value| value.layer == index);
        let tagged = values.filter(|value| [value.name, value.group].into_iter().flatten().any(is_tag));
        let tagged = crate::sort::distinct(tagged.map(|value| value.number));
        if !tagged.is_empty() {
            for (cell, _) in stack::filled_cells(layer).filter(|(_, number)| tagged.binary_search(number).is_ok()) {
                put(layer, cell_box(layer, cell.x, cell.y), "true", &|| cell.to_string())?;
            }
        }
        for tile in stack::tiles(layer) {
            if let Some(((_, id), text)) = layer.tileset.zip(tile.t).and_then(|key| tiles.get_key_value(&key)) {
                put(layer, tile_box(layer, tile), text, &|| format!("tile {id} at {},{}", tile.px[0], tile.px[1]))?;
            }
        }
        for entity in &layer.entity_instances {
            let has_tag =
                stack.entities.get(&entity.def_uid).is_some_and(|kind| kind.tags.iter().any(|tag| is_tag(tag)));
            if let Some(text) = entity.word(property.name()).or_else(|| has_tag.then(|| "true".into())) {
                put(layer, stack.bounds(entity), &text, &|| entity.to_string())?;
            }
        }
    }
    let ranks = canvas.map_or_else(Vec::new, |canvas| canvas.ranks);
    Ok(ranks.into_iter().map(|rank| rank.checked_sub(1).map(|value| value as u8)).collect())
}

/// Custom data is free text. Games fill it with a JSON object, or with entries such as `height = 2` and `opaque`.
fn look_up(data: &str, property: Property) -> Option<String> {
    let is_wanted = |name: &str| names::same_name(name, property.name());
    if let Ok(Value::Object(fields)) = serde_json::from_str(data) {
        let (_, value) = fields.iter().find(|(name, value)| is_wanted(name) && !value.is_null())?;
        return Some(value.as_str().map_or_else(|| value.to_string(), str::to_owned));
    }
    let mut entries = data.split(['\n', ',', ';']).map(|entry| entry.split_once(['=', ':']).unwrap_or((entry, "true")));
    entries.find(|(name, _)| is_wanted(name)).map(|(_, value)| value.trim().to_owned())
}

//! The fields of an LDtk file that navigation needs.

use std::fmt;

use serde::Deserialize;
use serde_json::{Value, value::RawValue};

use crate::{names, quoting::quote};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an LDtk project")]
pub struct Project {
    pub defs: Definitions,
    pub default_grid_size: Option<u32>,
    /// Empty in a project of several worlds.
    #[serde(default)]
    pub levels: Vec<Level>,
    #[serde(default)]
    pub worlds: Vec<World>,
}

#[derive(Deserialize)]
pub struct World {
    pub identifier: String,
    pub levels: Vec<Level>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an LDtk level")]
pub struct Level {
    pub identifier: String,
    pub iid: Option<String>,
    pub px_wid: u32,
    pub px_hei: u32,
    /// The top one first. Missing if the level has a file of its own.
    pub layer_instances: Option<Vec<Layer>>,
    pub external_rel_path: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Layer {
    #[serde(rename = "__identifier")]
    pub name: String,
    #[serde(rename = "__type")]
    pub kind: Kind,
    pub layer_def_uid: i64,
    #[serde(rename = "__cWid")]
    pub columns: u32,
    #[serde(rename = "__cHei")]
    pub rows: u32,
    #[serde(rename = "__gridSize")]
    pub grid_size: u32,
    #[serde(rename = "__pxTotalOffsetX")]
    total_offset_x: Option<i32>,
    #[serde(rename = "__pxTotalOffsetY")]
    total_offset_y: Option<i32>,
    #[serde(default)]
    px_offset_x: i32,
    #[serde(default)]
    px_offset_y: i32,
    /// Row by row, with 0 for an empty cell.
    pub int_grid_csv: Option<Vec<i32>>,
    /// What stood in its place before 0.8.
    pub int_grid: Option<Vec<OldCell>>,
    #[serde(rename = "__tilesetDefUid")]
    pub tileset: Option<i64>,
    #[serde(default)]
    pub grid_tiles: Vec<Tile>,
    #[serde(default)]
    pub auto_layer_tiles: Vec<Tile>,
    #[serde(default)]
    pub entity_instances: Vec<Entity>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
pub enum Kind {
    IntGrid,
    Tiles,
    AutoLayer,
    Entities,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct OldCell {
    pub coord_id: u32,
    /// The value less one.
    pub v: i32,
}

#[derive(Deserialize)]
pub struct Tile {
    /// Its top left, in the layer's pixels.
    pub px: [i32; 2],
    /// Its id in its tileset.
    pub t: Option<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entity {
    #[serde(rename = "__identifier")]
    pub name: String,
    pub def_uid: i64,
    /// What references to it hold, since 1.0.
    pub iid: Option<String>,
    /// Its pivot, in the layer's pixels.
    pub px: [i32; 2],
    /// Before 0.8, only its definition has a size.
    pub width: Option<u32>,
    pub height: Option<u32>,
    #[serde(default, rename = "fieldInstances")]
    pub fields: Vec<Field>,
}

#[derive(Deserialize)]
pub struct Field {
    #[serde(rename = "__identifier")]
    pub name: String,
    #[serde(rename = "__value")]
    value: Option<Box<RawValue>>,
}

#[derive(Deserialize)]
pub struct Definitions {
    pub layers: Vec<LayerDefinition>,
    #[serde(default)]
    pub entities: Vec<EntityDefinition>,
    #[serde(default)]
    pub tilesets: Vec<Tileset>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Tileset {
    pub uid: i64,
    #[serde(default)]
    pub enum_tags: Vec<EnumTag>,
    pub custom_data: Option<Vec<CustomData>>,
}

/// The text that was typed for a tile.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct CustomData {
    pub tile_id: Option<u32>,
    pub data: Option<String>,
}

/// A value of an enum, and the tiles that it was painted on.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct EnumTag {
    pub enum_value_id: String,
    pub tile_ids: Vec<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LayerDefinition {
    pub uid: i64,
    #[serde(default)]
    pub int_grid_values: Vec<ValueDefinition>,
    pub int_grid_values_groups: Option<Vec<Group>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ValueDefinition {
    /// Before 0.8, values were numbered in their order, from 1.
    pub value: Option<i32>,
    #[serde(deserialize_with = "Option::deserialize")]
    pub identifier: Option<String>,
    pub group_uid: Option<i32>,
}

#[derive(Deserialize)]
pub struct Group {
    pub uid: i32,
    pub identifier: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct EntityDefinition {
    pub uid: i64,
    pub identifier: String,
    pub width: u32,
    pub height: u32,
    pub pivot_x: f64,
    pub pivot_y: f64,
    #[serde(default)]
    pub tags: Vec<String>,
    #[serde(default)]
    pub field_defs: Vec<FieldDefinition>,
}

#[derive(Deserialize)]
pub struct FieldDefinition {
    pub identifier: String,
}

impl Layer {
    /// Where its top left lies in the level, in pixels.
    pub fn offset(&self) -> [i64; 2] {
        [self.total_offset_x.unwrap_or(self.px_offset_x), self.total_offset_y.unwrap_or(self.px_offset_y)]
            .map(i64::from)
    }
}

impl Field {
    /// Its value, if that is text.
    pub fn text(&self) -> Option<String> {
        serde_json::from_str(self.value.as_ref()?.get()).ok()
    }

    /// Its value as a test compares it, if it is a single one.
    pub fn word(&self) -> Option<String> {
        let raw = self.value.as_ref()?.get();
        self.text().or_else(|| (!raw.starts_with(['[', '{'])).then(|| raw.into()))
    }

    /// The entities that it names: by reference or by text, one or a list of them.
    pub fn targets(&self) -> Vec<String> {
        let value: Value = self.value.as_ref().and_then(|raw| serde_json::from_str(raw.get()).ok()).unwrap_or_default();
        let items = value.as_array().map_or(std::slice::from_ref(&value), Vec::as_slice);
        let names = items.iter().filter_map(|item| item.get("entityIid").unwrap_or(item).as_str());
        names.filter(|name| !name.trim().is_empty()).map(str::to_owned).collect()
    }
}

impl fmt::Display for Entity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "entity {} at {},{}", quote(&self.name), self.px[0], self.px[1])
    }
}

impl Entity {
    /// The single value of one of its fields, unless that is empty.
    pub fn word(&self, name: &str) -> Option<String> {
        let word = self.fields.iter().filter(|field| names::same_name(&field.name, name)).find_map(Field::word);
        word.filter(|word| !word.trim().is_empty())
    }

    /// What its field `name` says.
    pub fn own_name(&self) -> Option<String> {
        let text = self.fields.iter().filter(|field| names::same_name(&field.name, "name")).find_map(Field::text);
        text.filter(|text| !text.trim().is_empty())
    }
}

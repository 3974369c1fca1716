//! What navigation needs of Tiled's files. The fields are those of the JSON form, and TMX is read into the same.

use serde::{Deserialize, de::IgnoredAny};
use tileway::{Axis, Layout, Orientation, Stagger};

use super::{data::Data, json, properties::Properties};
use crate::{Fault, quoting::quote};

#[derive(Default, Deserialize)]
#[serde(expecting = "a Tiled map")]
pub struct Document {
    pub width: u32,
    pub height: u32,
    #[serde(rename = "tilewidth")]
    pub tile_width: f64,
    #[serde(rename = "tileheight")]
    pub tile_height: f64,
    pub orientation: Option<String>,
    #[serde(rename = "staggeraxis")]
    pub stagger_axis: Option<String>,
    #[serde(rename = "staggerindex")]
    pub stagger_index: Option<String>,
    #[serde(rename = "hexsidelength")]
    pub hex_side: Option<f64>,
    #[serde(default)]
    pub infinite: bool,
    #[serde(default)]
    pub tilesets: Vec<Tileset>,
    pub layers: Vec<Layer>,
}

/// A layer of tiles or of objects, a group of layers, or an image, which has none of these.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "a layer")]
pub struct Layer {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: Kind,
    #[serde(deserialize_with = "json::word")]
    pub class: String,
    #[serde(rename = "offsetx")]
    pub offset_x: f64,
    #[serde(rename = "offsety")]
    pub offset_y: f64,
    pub properties: Properties,
    /// Where `data` lies, in cells.
    pub x: i32,
    pub y: i32,
    pub width: Option<u32>,
    pub height: Option<u32>,
    pub compression: Option<String>,
    pub data: Option<Data>,
    pub chunks: Vec<Chunk>,
    pub objects: Vec<Object>,
    pub layers: Vec<Layer>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
pub enum Kind {
    #[default]
    #[serde(rename = "tilelayer")]
    Tiles,
    #[serde(rename = "objectgroup")]
    Objects,
    #[serde(rename = "group")]
    Group,
    #[serde(other)]
    Other,
}

/// A rectangle of a layer's tiles.
#[derive(Deserialize)]
#[serde(expecting = "a chunk")]
pub struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
    pub data: Data,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object")]
pub struct Object {
    pub id: u32,
    pub name: String,
    /// Tiled 1.9 calls it `class`, and other versions `type`.
    #[serde(deserialize_with = "json::word")]
    pub class: String,
    #[serde(rename = "type", deserialize_with = "json::word")]
    pub kind: String,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    /// In degrees, clockwise about `x`, `y`.
    pub rotation: Option<f64>,
    pub gid: u32,
    pub template: Option<String>,
    pub properties: Properties,
    pub ellipse: bool,
    pub capsule: bool,
    pub point: bool,
    pub text: Option<IgnoredAny>,
    pub polygon: Option<Vec<Pair>>,
    pub polyline: Option<Vec<Pair>>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(expecting = "a point")]
pub struct Pair {
    pub x: f64,
    pub y: f64,
}

/// A tileset, or with `source` a reference to the file of one.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "a tileset")]
pub struct Tileset {
    #[serde(rename = "firstgid")]
    pub first_gid: Option<u32>,
    pub source: Option<String>,
    #[serde(rename = "tilewidth")]
    pub tile_width: Option<f64>,
    #[serde(rename = "tileheight")]
    pub tile_height: Option<f64>,
    #[serde(rename = "objectalignment")]
    pub object_alignment: Option<String>,
    #[serde(rename = "tilerendersize")]
    pub render_size: Option<String>,
    #[serde(rename = "fillmode")]
    pub fill_mode: Option<String>,
    #[serde(rename = "tileoffset")]
    pub offset: Pair,
    pub grid: Option<Grid>,
    /// Only those about which there is something to say.
    #[serde(deserialize_with = "json::tiles")]
    pub tiles: Vec<Tile>,
    /// Where JSON kept the tiles' properties before Tiled 1.2.
    #[serde(rename = "tileproperties")]
    pub tile_properties: std::collections::BTreeMap<u32, Properties>,
}

/// The grid on which a tileset's collision shapes were drawn.
#[derive(Deserialize)]
pub struct Grid {
    pub orientation: String,
    pub width: f64,
    pub height: f64,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a tile")]
pub struct Tile {
    pub id: u32,
    /// As an object's.
    #[serde(deserialize_with = "json::word")]
    pub class: String,
    #[serde(rename = "type", deserialize_with = "json::word")]
    pub kind: String,
    pub properties: Properties,
    /// The part of its own image that it shows.
    pub width: Option<f64>,
    pub height: Option<f64>,
    #[serde(rename = "imagewidth")]
    pub image_width: Option<f64>,
    #[serde(rename = "imageheight")]
    pub image_height: Option<f64>,
    #[serde(rename = "objectgroup")]
    pub collision: Collision,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Collision {
    pub objects: Vec<Object>,
}

#[derive(Default, Deserialize)]
#[serde(expecting = "a template")]
pub struct Template {
    /// What the object's `gid` refers to.
    pub tileset: Option<Tileset>,
    pub object: Object,
}

impl Object {
    pub fn class(&self) -> &str {
        if self.class.is_empty() { &self.kind } else { &self.class }
    }
}

impl Tile {
    pub fn class(&self) -> &str {
        if self.class.is_empty() { &self.kind } else { &self.class }
    }
}

impl Document {
    pub fn layout(&self) -> Result<Layout, Fault> {
        let axis = choose("staggeraxis", &self.stagger_axis, &[("y", Axis::Y), ("x", Axis::X)])?;
        let even = choose("staggerindex", &self.stagger_index, &[("odd", false), ("even", true)])?;
        let hexagonal = match (&self.stagger_axis, self.hex_side) {
            // Older than these attributes: the flat-topped hexagons that Cocos2d-x draws.
            (None, None) => {
                Orientation::Hexagonal { stagger: Stagger { axis: Axis::X, even }, side: self.tile_width / 2.0 }
            }
            (_, side) => Orientation::Hexagonal { stagger: Stagger { axis, even }, side: side.unwrap_or(0.0) },
        };
        let all = [
            Orientation::Orthogonal,
            Orientation::Isometric,
            Orientation::Staggered(Stagger { axis, even }),
            hexagonal,
        ];
        let orientation = choose("orientation", &self.orientation, &all.map(|one| (one.name(), one)))?;
        Ok(Layout { orientation, tile_width: self.tile_width, tile_height: self.tile_height })
    }
}

/// What a word stands for. Where there is none, it is the first choice.
pub fn choose<T: Copy>(field: &str, word: &Option<String>, choices: &[(&str, T)]) -> Result<T, Fault> {
    let word = word.as_deref().map(str::trim).filter(|word| !word.is_empty()).unwrap_or(choices[0].0);
    let found = choices.iter().find(|(choice, _)| choice.eq_ignore_ascii_case(word));
    found.map(|&(_, meaning)| meaning).ok_or_else(|| {
        let known: Vec<_> = choices.iter().map(|&(choice, _)| choice).collect();
        Fault::at(field.into(), format!("{} is not one of {}", quote(word), known.join(", ")))
    })
}

/// Whether an optional field holds this word.
pub fn says(field: &Option<String>, word: &str) -> bool {
    field.as_deref() == Some(word)
}

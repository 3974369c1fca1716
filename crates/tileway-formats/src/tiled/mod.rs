//! Maps of the Tiled editor.
//!
//! `tmx` and `json` read files into one `model`, and the `library` adds their tilesets and templates. A `rule` then
//! says what blocks, and `paint` lays the layers on the grid by it.

mod data;
mod geometry;
mod json;
mod layers;
mod library;
mod model;
mod paint;
mod properties;
mod rule;
mod tmx;
mod xml;

use serde::de::DeserializeOwned;
use tileway::{Cell, Map, Space};

use crate::{Contents, Error, Fault, Format, Loaded, Options, beside::Beside, walls};
use geometry::Plane;
use layers::Stack;
use library::Library;
use model::Document;
use rule::Rule;

const SPACE: Space = Space::Tiled;

/// What is wrong on a layer, before the layer is named.
type Cause = Box<dyn std::error::Error>;

/// The most layers, chunks, objects, points, properties and described tiles in one file.
const MAX_RECORDS: usize = 2_000_000;

/// The longest name of a place, in bytes. Every instance of a template has a copy of its name.
const MAX_PLACE_NAME: usize = 256;

pub(crate) fn read(text: &str, options: &Options, beside: &mut Beside) -> Result<Loaded, Error> {
    let name = beside.map;
    let in_file = |fault: Fault| fault.in_file(name);
    let mut document = parse(text, "map", tmx::map).map_err(in_file)?;
    let mut stack = Stack::new(&mut document).map_err(in_file)?;
    let library = Library::load(std::mem::take(&mut document.tilesets), stack.objects_mut(), beside)?;
    build(&document, &stack, &library, options).map_err(in_file)
}

/// The kind of an XML file, by its root element.
pub(crate) fn format_of_xml(text: &str) -> Result<Format, Fault> {
    match xml::Xml::open(text)?.1.name() {
        "map" => Ok(Format::Tiled),
        kind @ ("tileset" | "template") => Err(Fault::not_a_map(format!("a Tiled {kind}"))),
        _ => Err(Fault::not_a_map("XML")),
    }
}

/// A map of either form may refer to tilesets and templates of the other.
fn parse<T: DeserializeOwned>(text: &str, root: &str, element: tmx::Element<T>) -> Result<T, Fault> {
    if crate::json::is_object(text) { json::parse(text) } else { tmx::parse(text, root, element) }
}

fn too_many_records() -> Fault {
    Fault::at("the file".into(), format!("it has more than the limit of {MAX_RECORDS} objects, points and properties"))
}

fn build(document: &Document, stack: &Stack, library: &Library, options: &Options) -> Result<Loaded, Fault> {
    let blank = stack.blank_map(document)?;
    let properties = || stack.properties().chain(library.properties());
    let contents = Contents {
        layers: stack.names(),
        properties: walls::distinct(properties().flat_map(|properties| properties.names())),
        ..Contents::default()
    };
    let rule = Rule::choose(stack, library, options, &contents)?;
    let (map, shapes) = paint::paint(blank, stack, library, &rule, options)?;
    let (places, rule) = (places(&map, stack, library), Some(rule.describe(library)));
    Ok(Loaded { rule, places, shapes, contents, ..Loaded::new(map, Format::Tiled) })
}

fn places(map: &Map, stack: &Stack, library: &Library) -> Vec<(String, Cell)> {
    let mut places = Vec::new();
    for sheet in &stack.sheets {
        let plane = Plane::of(map, sheet.offset);
        let objects = sheet.layer.objects.iter().map(|object| library.instance(object));
        let named = objects.filter(|object| (1..=MAX_PLACE_NAME).contains(&object.name().len()));
        places.extend(named.map(|object| (object.name().to_owned(), map.cell_at(plane.spot(&object), SPACE))));
    }
    places
}

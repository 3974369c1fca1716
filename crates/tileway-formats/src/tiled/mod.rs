//! Maps of the Tiled editor.
//!
//! `tmx` and `json` read files into one `model`, and the `library` adds their tilesets, templates and `classes`. On the
//! resulting `scene`, the `rule` picks the `marks` that are walls; the `ground` adds costs, and `one_way` tiles fences.

mod classes;
mod data;
mod doubts;
mod floor;
mod geometry;
mod ground;
mod json;
mod layers;
mod library;
mod marks;
mod model;
mod one_way;
mod properties;
mod rule;
mod scene;
mod tmx;
mod xml;

use serde::de::DeserializeOwned;
use tileway::{Cell, Map, Orientation, Space, Transform};

use crate::{
    Error, Fault, Format, Loaded, Options,
    beside::Beside,
    choice,
    error::require_names,
    names,
    walls::{Mask, Rule},
};
use geometry::Plane;
use layers::Stack;
use library::Library;
use model::Document;
use rule::Level;
use scene::Scene;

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
    let mut library = Library::load(std::mem::take(&mut document.tilesets), stack.objects_mut(), beside)?;
    if stack.has_classes() || library.has_classes() {
        library.classes = classes::load(beside)?;
    }
    let blank = stack.survey(&document).map_err(in_file)?;
    build(&document, Scene { blank, stack: &stack, library: &library, options }).map_err(in_file)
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
    if crate::ALL_FORMATS && crate::json::is_object(text) { json::parse(text) } else { tmx::parse(text, root, element) }
}

fn too_many_records() -> Fault {
    Fault::at("the file".into(), format!("it has more than the limit of {MAX_RECORDS} objects, points and properties"))
}

fn build(document: &Document, scene: Scene) -> Result<Loaded, Fault> {
    let (options, given) = (scene.options, Rule::of(scene.options));
    scene.check_complete(&given)?;
    let contents = scene.contents();
    require_names("property", &options.ignored_properties, &contents.properties)?;
    let level = Level::new(&scene, &contents, &given, document.infinite)?;
    let (rule, mut walls) = choice::choose(&level, options)?;
    if options.margin.is_some() && walls.shapes.is_empty() {
        let option = "--margin, with no shapes among the walls,";
        return Err(Fault::UselessOption { option, format: Format::Tiled });
    }
    let words = Some(describe(&scene, &rule, &level.void));
    walls.add(level.void);
    let mut closed = one_way::closed_sides(&scene, &level.floor, &walls)?;
    walls.add(one_way::take_enclosed(&scene, &mut closed));
    let notes = if given.marks.is_empty() && !options.open { doubts::notes(&scene, &rule, &walls) } else { Vec::new() };
    let (terrains, cells) = ground::paint(&scene, &level.floor, &walls)?;
    let places = places(&scene);

    let (width, height, layout, origin) =
        (scene.blank.width(), scene.blank.height(), scene.blank.layout(), scene.blank.origin());
    drop(scene);
    let mut map = Map::from_cells(width, height, options.priced(terrains)?, &cells)?;
    drop(cells);
    map.set_layout(layout)?;
    map.set_origin(origin)?;
    if options.margin.is_some() || walls.has_thin_walls() {
        map.bake(&walls.shapes, SPACE, options.margin.unwrap_or(0.0))?;
    }
    one_way::fence(&mut map, &closed)?;
    let mut shapes = walls.shapes;
    if layout.orientation == Orientation::Isometric {
        // Tiled places the diamonds by the height that the file states, which an infinite map does not keep to.
        let across = (f64::from(document.height) - f64::from(height)) * layout.tile_width / 2.0;
        map.set_pixel_offset(SPACE, (across, 0.0))?;
        shapes.iter_mut().for_each(|shape| *shape = shape.transformed(Transform::translate(across, 0.0)));
    }
    Ok(Loaded { rule: words, notes, places, shapes, contents, ..Loaded::new(map, Format::Tiled) })
}

/// What is a wall, in words for people.
fn describe(scene: &Scene, rule: &Rule, void: &Mask) -> String {
    let mut clauses = rule.clauses();
    clauses.extend((void.count() > 0).then(|| "the cells with no tile".into()));
    let missing = Vec::from_iter(scene.library.missing().into_iter().filter_map(|path| path.rsplit('/').next()));
    let without = if missing.is_empty() {
        String::new()
    } else {
        format!("; read without the missing {}", names::list(&missing))
    };
    Rule::sentence(&clauses) + &without
}

fn places(scene: &Scene) -> Vec<(String, Cell)> {
    let mut places = Vec::new();
    for sheet in &scene.stack.sheets {
        let plane = Plane::of(&scene.blank, sheet.offset);
        let named = scene.objects(sheet).filter(|object| (1..=MAX_PLACE_NAME).contains(&object.name().len()));
        places.extend(named.map(|object| (object.name().to_owned(), scene.blank.cell_at(plane.spot(&object), SPACE))));
    }
    places
}

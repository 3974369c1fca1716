//! Maps of the Tiled editor.
//!
//! `tmx` and `json` read files into one `model`, and the `library` adds their tilesets, templates and `classes`. On the
//! resulting `scene`, the `rule` picks the `marks` that are walls; the `ground` adds costs, and `one_way` tiles fences.
//! That is done for each `floor`. The `relief` and the `places` come last.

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
mod places;
mod properties;
mod relief;
mod rule;
mod scene;
mod tmx;
mod xml;

use serde::de::DeserializeOwned;
use tileway::{Map, Orientation, Space, TerrainId, Transform};

use crate::{
    Error, Fault, Format, Loaded, Options,
    beside::Beside,
    choice,
    error::{Cause, require_names},
    links, names,
    relief::{Relief, cell_at},
    walls::{Mask, Rule},
};
use layers::Stack;
use library::Library;
use model::Document;
use rule::Level;
use scene::Scene;

const SPACE: Space = Space::Tiled;

/// The most layers, chunks, objects, points, properties and described tiles in one file.
const MAX_RECORDS: usize = 2_000_000;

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
    require_names("property", &options.links, &contents.properties)?;
    let level = Level::new(&scene, &contents, &given, document.infinite)?;
    let (rule, walls) = choice::choose(&level, options)?;
    let mut walls = level.walls_by_floor(&rule, walls)?;
    if options.margin.is_some() && walls.iter().all(|walls| walls.shapes.is_empty()) {
        let option = "--margin, with no shapes among the walls,";
        return Err(Fault::UselessOption { option, format: Format::Tiled });
    }
    let Level { floors, voids, .. } = level;
    let words = Some(describe(&scene, &rule, &voids));
    let (mut terrains, mut notes) = (options.rules.terrains.clone(), Vec::new());
    let (mut cells, mut closed) = (Vec::new(), Vec::new());
    for (number, ((floor, walls), void)) in floors.iter().zip(&mut walls).zip(voids).enumerate() {
        walls.add(void.clone());
        closed.push(one_way::closed_sides(&scene, floor, walls)?);
        walls.add(one_way::take_enclosed(&mut closed[number]));
        if given.marks.is_empty() && !options.open {
            notes.extend(doubts::notes(&scene, floor, &rule, walls));
        }
        cells.push(ground::paint(&scene, floor, walls, &mut terrains)?);
        if number > 0 {
            ground::open_air(&mut cells[number], &void, &mut terrains)?;
        }
    }
    let relief = Relief::read(options, &mut notes, |property| relief::paint(&scene, &floors, property));
    let (places, ends) = (places::named(&scene, &floors), places::link_ends(&scene, &floors));

    let (width, height, layout, origin) =
        (scene.blank.width(), scene.blank.height(), scene.blank.layout(), scene.blank.origin());
    drop(scene);
    let mut map = Map::from_cells(width, height, options.priced(terrains)?, &cells[0])?;
    map.set_layout(layout)?;
    map.set_origin(origin)?;
    add_upper_floors(&mut map, cells)?;
    for (floor, (walls, closed)) in (0..).zip(walls.iter().zip(&closed)) {
        if options.margin.is_some() || walls.has_thin_walls() {
            map.bake_on(floor, &walls.shapes, SPACE, options.margin.unwrap_or(0.0))?;
        }
        one_way::fence(&mut map, closed, floor)?;
    }
    relief.apply(&mut map, &options.rules, &mut notes)?;
    links::join(&mut map, &ends, &options.links, &mut notes)?;
    let mut shapes = walls.swap_remove(0).shapes;
    if layout.orientation == Orientation::Isometric {
        // Tiled places the diamonds by the height that the file states, which an infinite map does not keep to.
        let across = (f64::from(document.height) - f64::from(height)) * layout.tile_width / 2.0;
        map.set_pixel_offset(SPACE, (across, 0.0))?;
        shapes.iter_mut().for_each(|shape| *shape = shape.transformed(Transform::translate(across, 0.0)));
    }
    Ok(Loaded { rule: words, notes, places, shapes, contents, ..Loaded::new(map, Format::Tiled) })
}

/// `floors` has the cells of every floor, and the map those of the lowest.
fn add_upper_floors(map: &mut Map, floors: Vec<Vec<TerrainId>>) -> tileway::Result<()> {
    if floors.len() == 1 {
        return Ok(());
    }
    map.set_floors(floors.len() as u32)?;
    let terrains = map.terrains().clone();
    let mut upper = floors.iter().flatten().enumerate().skip(floors[0].len());
    upper.try_for_each(|(index, &id)| map.set(cell_at(map, index), &terrains[id].name))
}

/// What is a wall, in words for people.
fn describe(scene: &Scene, rule: &Rule, voids: &[Mask]) -> String {
    let mut clauses = rule.clauses();
    clauses.extend(voids.iter().any(|void| void.count() > 0).then(|| "the cells with no tile".into()));
    let missing = Vec::from_iter(scene.library.missing().into_iter().filter_map(|path| path.rsplit('/').next()));
    let without = if missing.is_empty() {
        String::new()
    } else {
        format!("; read without the missing {}", names::list(&missing))
    };
    Rule::sentence(&clauses) + &without
}

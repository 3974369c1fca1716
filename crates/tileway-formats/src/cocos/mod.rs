//! Cocos Creator scenes: `.fire` (1.x and 2.x) and `.scene` (3.x).
//!
//! `tree` builds the nodes as the engine would load them, `rule` picks the walls among them, and the engine bakes those.

mod component;
mod document;
#[cfg(test)]
mod engine_dumps;
mod instance;
mod node;
mod pose;
mod project;
mod rule;
mod tree;

use std::collections::BTreeSet;

use tileway::{Cell, CellSize, Map, Point, Shape, Space, TerrainId};

use crate::{
    Contents, Error, Fault, Format, Loaded, Options, beside::Beside, budget::Budget, quoting::quote, walls::Rule,
};
use document::Document;
pub(crate) use document::first_class;
use node::Placed;
use project::Project;
use rule::{Area, Scene};

const SPACE: Space = Space::Creator;

/// The share of a cell by which a shape may reach into it and still only touch it.
const TOUCH: f64 = 1.0 / 1024.0;

pub(crate) fn read(text: &str, options: &Options, beside: &mut Beside) -> Result<Loaded, Error> {
    let name = beside.map;
    let document = Document::parse(name.to_owned(), text).map_err(|fault| fault.in_file(name))?;
    let mut project = Project::new(beside)?;
    let nodes = tree::build(&document, &mut project)?;
    let settings = project.settings(nodes.iter().any(|node| node.layer.is_some()))?;
    let scene = Scene { nodes: &node::place(&nodes), settings: settings.as_ref() };
    bake(&scene, options).map_err(|fault| fault.in_file(name))
}

fn bake(scene: &Scene, options: &Options) -> Result<Loaded, Fault> {
    scene.nodes.iter().filter(|placed| placed.active).try_for_each(check_prefab)?;
    let contents = Contents { groups: scene.group_names(), ..Contents::default() };
    let (walls, rule) = match scene.walls(options)? {
        Some(found) => found,
        None if options.open => (Vec::new(), Rule::sentence(&[])),
        None => return Err(Fault::NoWalls { options: "--group", contents: contents.into() }),
    };
    let area = scene.area()?;
    let shapes = Vec::from_iter(walls.iter().map(|(_, shape)| shape.transformed(area.from_world)));
    let with_nodes = || walls.iter().map(|(placed, _)| placed).zip(&shapes);
    with_nodes().try_for_each(|(placed, shape)| shape.check().map_err(|cause| placed.fault(cause)))?;
    let ((mut map, is_larger), margin) = (ground(&area, &shapes, options)?, options.margin.unwrap_or(0.0));
    let mut budget = Budget::new(&map, margin);
    with_nodes().try_for_each(|(placed, shape)| budget.charge(shape).map_err(|cause| placed.fault(cause)))?;
    map.bake(&shapes, SPACE, margin)?;

    let ([width, height], cell) = (area.size, map.layout().tile_width);
    let within = if is_larger { "within and beyond" } else { "within" };
    let rule = Some(format!("{rule}, {within} {} ({width}×{height} pixels, {cell} to a cell)", area.name));
    let places = places(scene.nodes, &area, &map);
    Ok(Loaded { rule, places, shapes, space: SPACE, contents, ..Loaded::new(map, Format::Cocos) })
}

fn check_prefab(placed: &Placed) -> Result<(), Fault> {
    match placed.node.missing.as_deref() {
        None => Ok(()),
        Some("") => Err(placed.fault("its link to its prefab is broken, so its walls would be lost")),
        Some(uuid) => Err(placed.fault(format!(
            "its prefab is missing, so its walls would be lost. No .prefab file in the project has the uuid {} in its \
             .meta file",
            quote(uuid)
        ))),
    }
}

/// Open ground over the area, and whether it has more cells than that so as to hold all the walls.
fn ground(area: &Area, walls: &[Shape], options: &Options) -> Result<(Map, bool), Fault> {
    let cell = match (options.cell, options.min_cell) {
        (Some(_), Some(_)) => {
            return Err(Fault::UselessOption { option: "--min-cell, beside --cell,", format: Format::Cocos });
        }
        (Some(size), None) => CellSize::Exactly(size),
        (None, least) => least.map_or_else(CellSize::default, CellSize::AtLeast),
    };
    let blank = Map::for_scene(area.size[0], area.size[1], cell)?;
    let (layout, own) = (blank.layout(), [blank.width(), blank.height()].map(f64::from));
    drop(blank);
    // In cells from the area's bottom left. A wall that only touches a cell does not need it.
    let (mut low, mut high) = ([0.0_f64; 2], own);
    for point in walls.iter().filter(|_| !area.is_whole).flat_map(Shape::outline) {
        for (axis, place) in [point.x, point.y].map(|pixels| pixels / layout.tile_width).into_iter().enumerate() {
            (low[axis], high[axis]) = (low[axis].min((place + TOUCH).floor()), high[axis].max((place - TOUCH).ceil()));
        }
    }
    let [width, height] = [0, 1].map(|axis| high[axis] - low[axis]);
    Map::check_size(width as u64, height as u64)
        .map_err(|cause| Fault::at("the scene with its colliders".into(), cause))?;
    let cells = vec![TerrainId::GROUND; width as usize * height as usize];
    let mut map = Map::from_cells(width as u32, height as u32, options.terrains()?, &cells)?;
    map.set_layout(layout)?;
    map.set_pixel_offset(SPACE, Point::new(low[0], low[1]) * layout.tile_width)?;
    Ok((map, [width, height] != own))
}

/// Each named node stands for the cell of its position. Markers are often inactive, so those count too, unless an
/// active node has their name.
fn places(nodes: &[Placed], area: &Area, map: &Map) -> Vec<(String, Cell)> {
    let active: BTreeSet<_> = nodes.iter().filter(|placed| placed.active).map(|placed| &placed.node.name).collect();
    let named = nodes.iter().filter(|placed| !placed.node.name.is_empty());
    named
        .filter(|placed| placed.active || !active.contains(&placed.node.name))
        .map(|placed| (placed.node.name.clone(), map.cell_at(area.from_world.apply(placed.world.origin), SPACE)))
        .collect()
}

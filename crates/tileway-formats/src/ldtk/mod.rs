//! Projects of the LDtk editor.
//!
//! `levels` picks one level out of the `model`, and the `stack` joins its layers with their definitions. The `rule` picks
//! the `marks` that are walls, and the `legend` says what each IntGrid value costs; `paint` lays the layers on one grid.
//! The `relief` adds heights and what hides.

mod legend;
mod levels;
mod marks;
mod model;
mod paint;
mod relief;
mod rule;
mod stack;

use tileway::{Cell, Map, Space};

use crate::{
    Error, Fault, Format, Loaded, Options, Tile,
    beside::Beside,
    choice::{self, Editor},
    error::require_names,
    json,
    links::{self, End},
    names,
    quoting::quote,
    relief::{Property, Relief},
    walls::Rule,
};
use legend::{Legend, Reason};
use levels::Levels;
use marks::Marks;
use model::{Definitions, Entity, Field, Layer, Level, Project};
use paint::Grid;
use stack::Stack;

pub(crate) fn read(text: &str, options: &Options, beside: &mut Beside) -> Result<Loaded, Error> {
    let name = beside.map;
    let in_file = |fault: Fault| fault.in_file(name);
    let Project { defs, default_grid_size, levels, worlds } = json::parse(text).map_err(in_file)?;
    let levels = Levels::new(levels, worlds).map_err(in_file)?;
    let names = levels.names();
    let level = levels::complete(levels.take(options.level.as_deref()).map_err(in_file)?, beside)?;
    build(&level, &defs, default_grid_size, names, options).map_err(in_file)
}

fn build(
    level: &Level,
    definitions: &Definitions,
    default_cell: Option<u32>,
    levels: Vec<String>,
    options: &Options,
) -> Result<Loaded, Fault> {
    let stack = Stack::new(level.layer_instances.as_deref().unwrap_or_default(), definitions)?;
    let (contents, given) = (stack.contents(levels), Rule::of(options));
    if let Some(name) = given.layers().find(|name| !contents.layers.iter().any(|layer| names::fits(layer, name))) {
        return Err(Fault::UnknownName { kind: "layer", name: name.into(), known: contents.layers });
    }
    require_names("property", &options.links, &contents.properties)?;
    require_names(
        "property to ignore",
        &options.ignored_properties,
        &Property::ALL.map(|property| property.name().into()),
    )?;
    let grid_for = |rule: &Rule| {
        Grid::choose(&stack, &Marks::new(&stack, rule)).unwrap_or_else(|| {
            let cell = default_cell.unwrap_or(16).max(1);
            Grid { cell, size: [level.px_wid, level.px_hei].map(|side| side.div_ceil(cell)), corner: [0; 2] }
        })
    };
    let mut editor = rule::Level { stack: &stack, options, contents: &contents, grid: grid_for(&given) };
    if given.marks.is_empty() {
        editor.grid = grid_for(&given.with(editor.usual(&given).into_iter().flat_map(|rule| rule.marks)));
    }
    let (rule, _) = choice::choose(&editor, options)?;
    let (marks, grid) = (Marks::new(&stack, &rule), grid_for(&rule));
    if options.margin.is_some() && !stack.layers.iter().any(|layer| marks.may_block_entities(layer)) {
        return Err(Fault::UselessOption { option: "--margin, with no entities as walls,", format: Format::Ldtk });
    }
    let legend = Legend::new(&stack, &marks, options)?;
    let (words, tiles) = (describe(level, &stack, &rule, &legend), tiles(&stack, &legend));
    let mut map = paint::paint(grid, &stack, &marks, legend)?;
    let shapes = paint::bake_entities(&mut map, grid, &stack, &marks, options.margin.unwrap_or(0.0))?;
    let (places, count) = (places(&map, grid, &stack), contents.levels.len());
    let mut notes =
        Vec::from_iter((count > 1).then(|| format!("read the level {}, one of {count}", quote(&level.identifier))));
    let relief = Relief::read(options, &mut notes, |property| relief::paint(grid, &stack, definitions, property));
    relief.apply(&mut map, &options.rules, &mut notes)?;
    let ends = link_ends(&map, grid, &stack, &options.links);
    links::join(&mut map, &ends, &options.links, &mut notes)?;
    Ok(Loaded { rule: Some(words), notes, tiles, places, shapes, contents, ..Loaded::new(map, Format::Ldtk) })
}

fn describe(level: &Level, stack: &Stack, rule: &Rule, legend: &Legend) -> String {
    let (mut parts, priced, marks) = (rule.clauses(), legend.priced_walls(), Marks::new(stack, rule));
    parts.extend((!priced.is_empty()).then(|| format!("the values priced as {}", names::list(&priced))));
    let is_opened = |(value, &(reason, id)): (&stack::Value, _)| {
        reason == Reason::Priced
            && legend.terrains[id].cost.is_some()
            && marks.blocks_value(&stack.layers[value.layer], value)
    };
    let opened =
        if stack.values.iter().zip(&legend.meanings).any(is_opened) { ", but for values with a cost" } else { "" };
    format!("{}{opened}, in the level {}", Rule::sentence(&parts), quote(&level.identifier))
}

/// IntGrid values are this format's tile ids.
fn tiles(stack: &Stack, legend: &Legend) -> Vec<Tile> {
    let all = stack.values.iter().zip(&legend.meanings);
    let mut tiles: Vec<_> =
        all.map(|(value, &(_, terrain))| Tile { id: value.number.into(), terrain, image: None }).collect();
    tiles.sort_by_key(|tile| (tile.id, tile.terrain));
    tiles.dedup();
    tiles
}

/// An entity goes by the name of its kind, and by its field `name` if it has one.
fn places(map: &Map, grid: Grid, stack: &Stack) -> Vec<(String, Cell)> {
    let mut places = Vec::new();
    for (_, entity, cell) in entities(map, grid, stack) {
        let own = entity.own_name().filter(|own| !names::same_name(own, &entity.name));
        places.extend([entity.name.clone()].into_iter().chain(own).map(|name| (name, cell)));
    }
    places
}

/// The entities that name others in one of these fields.
fn link_ends(map: &Map, grid: Grid, stack: &Stack, fields: &[String]) -> Vec<End> {
    let end = |(layer, entity, cell): (&Layer, &Entity, Cell)| {
        let naming = entity.fields.iter().filter(|field| names::among(&field.name, fields));
        let targets = Vec::from_iter(naming.flat_map(Field::targets));
        (!targets.is_empty()).then(|| End {
            place: format!("layer {}: {entity}", quote(&layer.name)),
            cell,
            names: entity.iid.clone().into_iter().chain(entity.own_name()).collect(),
            targets,
            cost: entity.word("cost"),
            kind: entity.word("kind"),
        })
    };
    entities(map, grid, stack).filter_map(end).collect()
}

/// Each with its layer, and the cell that it stands in.
fn entities<'a>(map: &Map, grid: Grid, stack: &Stack<'a>) -> impl Iterator<Item = (&'a Layer, &'a Entity, Cell)> {
    let all = stack.layers.iter().flat_map(|layer| layer.entity_instances.iter().map(move |entity| (layer, entity)));
    all.map(move |(layer, entity)| {
        (layer, entity, map.cell_at(grid.transform(layer).apply(stack.foot(entity)), Space::Tiled))
    })
}

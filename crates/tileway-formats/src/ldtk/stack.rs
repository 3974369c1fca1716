//! One level's layers, checked and joined with the project's definitions.

use std::collections::{BTreeMap, BTreeSet};

use tileway::{Cell, Point};

use super::model::{Definitions, Entity, EntityDefinition, EnumTag, Group, Kind, Layer, Tile};
use crate::{Contents, Fault, names, quoting::quote, walls::Test};

const MAX_LAYERS: usize = 1024;
const MAX_VALUES: usize = 16_384;
/// The longest name of a layer, a value or a group, in bytes. Each is compared many times.
const MAX_NAME: usize = 256;

pub struct Stack<'a> {
    /// The top one first.
    pub layers: &'a [Layer],
    /// What the IntGrid layers may hold, layer by layer.
    pub values: Vec<Value<'a>>,
    groups: Vec<&'a str>,
    pub entities: BTreeMap<i64, &'a EntityDefinition>,
    /// By tileset.
    pub tags: BTreeMap<i64, &'a [EnumTag]>,
}

/// One value of one IntGrid layer.
pub struct Value<'a> {
    pub layer: usize,
    pub number: i32,
    pub name: Option<&'a str>,
    pub group: Option<&'a str>,
}

impl<'a> Stack<'a> {
    pub fn new(layers: &'a [Layer], definitions: &'a Definitions) -> Result<Self, Fault> {
        let too_many =
            |limit: usize, what| Fault::at("the level".into(), format!("it has more than the limit of {limit} {what}"));
        if layers.len() > MAX_LAYERS {
            return Err(too_many(MAX_LAYERS, "layers"));
        }
        let known: BTreeMap<_, _> = definitions.layers.iter().map(|layer| (layer.uid, layer)).collect();
        let entities: BTreeMap<_, _> = definitions.entities.iter().map(|entity| (entity.uid, entity)).collect();
        let (mut values, mut all_groups) = (Vec::new(), Vec::new());
        for (index, layer) in layers.iter().enumerate() {
            check(layer).map_err(|cause| on(layer, cause))?;
            if layer.kind != Kind::IntGrid {
                continue;
            }
            let definition =
                known.get(&layer.layer_def_uid).ok_or_else(|| on(layer, "the project does not define it"))?;
            let groups = definition.int_grid_values_groups.as_deref().unwrap_or_default();
            all_groups.extend(groups);
            if all_groups.len() + values.len() + definition.int_grid_values.len() > MAX_VALUES {
                return Err(too_many(MAX_VALUES, "IntGrid values and groups"));
            }
            let groups: BTreeMap<_, _> = groups.iter().map(|group| (group.uid, group.identifier.as_deref())).collect();
            values.extend(definition.int_grid_values.iter().zip(1..).map(|(value, place)| Value {
                layer: index,
                number: value.value.unwrap_or(place),
                name: value.identifier.as_deref().filter(|name| !name.is_empty()),
                group: value.group_uid.and_then(|uid| *groups.get(&uid)?),
            }));
        }
        let groups = all_groups.into_iter().filter_map(|group: &Group| group.identifier.as_deref()).collect();
        let tags = definitions.tilesets.iter().map(|tileset| (tileset.uid, &tileset.enum_tags[..])).collect();
        let stack = Self { layers, values, groups, entities, tags };
        let names = layers.iter().map(|layer| layer.name.as_str());
        if let Some(long) = names.chain(stack.value_names()).find(|name| name.len() > MAX_NAME) {
            return Err(Fault::at(quote(long), format!("this name is longer than the limit of {MAX_NAME} bytes")));
        }
        Ok(stack)
    }

    pub fn contents(&self, levels: Vec<String>) -> Contents {
        let (placed, kinds) = (self.layers.iter().flat_map(|layer| &layer.entity_instances), self.entities.values());
        let numbers = Vec::from_iter(
            self.values.iter().filter(|value| value.name.is_none()).map(|value| value.number.to_string()),
        );
        let of_kinds = kinds.flat_map(|entity| {
            let fields = entity.field_defs.iter().map(|field| &field.identifier);
            [&entity.identifier].into_iter().chain(&entity.tags).chain(fields)
        });
        let tags = self.tags.values().copied().flatten().map(|tag| &tag.enum_value_id);
        let properties =
            names::distinct(self.value_names().chain(numbers.iter().chain(of_kinds).chain(tags).map(String::as_str)));
        let objects = names::distinct(placed.map(|entity| entity.name.as_str()));
        let layers = names::distinct(self.layers.iter().map(|layer| layer.name.as_str()));
        Contents { layers, properties, values: self.values_in_use(), objects, levels, ..Contents::default() }
    }

    /// The tests that something in the level passes.
    fn values_in_use(&self) -> Vec<String> {
        let filled = Vec::from_iter(
            self.layers.iter().map(|layer| BTreeSet::from_iter(filled_cells(layer).map(|(_, value)| value))),
        );
        let mut tests = Vec::new();
        for value in self.values.iter().filter(|value| filled[value.layer].contains(&value.number)) {
            tests.push(value.name.map_or_else(|| value.number.to_string(), str::to_owned));
            tests.extend(value.group.map(str::to_owned));
        }
        let (mut drawn, mut kinds) = (BTreeSet::new(), BTreeSet::new());
        for layer in self.layers {
            drawn.extend(tiles(layer).filter_map(|tile| layer.tileset.zip(tile.t)));
            kinds.extend(layer.entity_instances.iter().map(|entity| entity.def_uid));
            let fields = layer.entity_instances.iter().flat_map(|entity| &entity.fields);
            tests.extend(fields.filter_map(|field| Some(Test::passed_by(&field.name, &field.word()?))));
        }
        for (&tileset, tags) in &self.tags {
            let in_use = tags.iter().filter(|tag| tag.tile_ids.iter().any(|&id| drawn.contains(&(tileset, id))));
            tests.extend(in_use.map(|tag| tag.enum_value_id.clone()));
        }
        tests.extend(kinds.iter().filter_map(|kind| self.entities.get(kind)).flat_map(|kind| kind.tags.clone()));
        names::distinct(tests.iter().map(String::as_str))
    }

    fn value_names(&self) -> impl Iterator<Item = &str> {
        self.values.iter().filter_map(|value| value.name).chain(self.groups.iter().copied())
    }

    /// The top left and bottom right of an entity's box, in its layer's pixels.
    pub fn bounds(&self, entity: &Entity) -> [Point; 2] {
        let definition = self.entities.get(&entity.def_uid);
        let (width, height) = definition.map_or((0, 0), |entity| (entity.width, entity.height));
        let [width, height] = [entity.width.unwrap_or(width), entity.height.unwrap_or(height)].map(f64::from);
        let (pivot, [x, y]) = (self.pivot(entity), entity.px.map(f64::from));
        // The editor puts it on whole pixels.
        let top_left = Point::new((x - pivot.x * width).round(), (y - pivot.y * height).round());
        [top_left, top_left + Point::new(width, height)]
    }

    /// The pixel that an entity stands on. A pivot on its right or bottom edge counts as just inside, as in the editor.
    pub fn foot(&self, entity: &Entity) -> Point {
        let (pivot, inside) = (self.pivot(entity), |px: i32, pivot| f64::from(px) - f64::from(pivot == 1.0));
        Point::new(inside(entity.px[0], pivot.x), inside(entity.px[1], pivot.y))
    }

    fn pivot(&self, entity: &Entity) -> Point {
        self.entities.get(&entity.def_uid).map_or(Point::default(), |entity| Point::new(entity.pivot_x, entity.pivot_y))
    }
}

/// The cells of an IntGrid layer that hold a value, and that value.
pub fn filled_cells(layer: &Layer) -> impl Iterator<Item = (Cell, i32)> {
    let listed = (0..).zip(layer.int_grid_csv.iter().flatten().copied());
    let old = layer.int_grid.iter().flatten().filter(|_| layer.int_grid_csv.is_none());
    let all = listed.chain(old.map(|cell| (cell.coord_id, cell.v.saturating_add(1))));
    let all = all.take_while(|_| layer.kind == Kind::IntGrid);
    let cell = |index: u32| Cell::new((index % layer.columns) as i32, (index / layer.columns) as i32);
    all.filter(|&(_, value)| value > 0).map(move |(index, value)| (cell(index), value))
}

/// From the bottom up.
pub fn tiles(layer: &Layer) -> impl DoubleEndedIterator<Item = &Tile> {
    layer.grid_tiles.iter().chain(&layer.auto_layer_tiles)
}

pub fn on(layer: &Layer, cause: impl std::fmt::Display) -> Fault {
    Fault::at(format!("layer {}", quote(&layer.name)), cause)
}

fn check(layer: &Layer) -> Result<(), String> {
    let (columns, rows) = (layer.columns, layer.rows);
    let size = u64::from(columns) * u64::from(rows);
    if !(1..=1_000_000).contains(&layer.grid_size) {
        return Err(format!("its grid size is {}, but must be from 1 to 1000000", layer.grid_size));
    }
    match (&layer.int_grid_csv, &layer.int_grid) {
        _ if layer.kind != Kind::IntGrid => Ok(()),
        (Some(csv), _) if csv.len() as u64 != size => {
            Err(format!("it is {columns}×{rows} cells, so it needs {size} values, but has {}", csv.len()))
        }
        (Some(_), _) => Ok(()),
        (None, Some(old)) => match old.iter().find(|cell| u64::from(cell.coord_id) >= size) {
            Some(cell) => Err(format!("it is {columns}×{rows} cells, so it has no cell number {}", cell.coord_id)),
            None => Ok(()),
        },
        (None, None) => Err("it has no \"intGridCsv\"".into()),
    }
}

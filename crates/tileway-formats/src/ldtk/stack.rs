//! One level's layers, checked and joined with the project's definitions.

use std::collections::BTreeMap;

use tileway::{Cell, Point};

use super::model::{Definitions, Entity, EntityDefinition, Group, Kind, Layer};
use crate::{Fault, source::quote, walls};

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
        let stack = Self { layers, values, groups, entities };
        let names = layers.iter().map(|layer| layer.name.as_str());
        if let Some(long) = names.chain(stack.value_names()).find(|name| name.len() > MAX_NAME) {
            return Err(Fault::at(quote(long), format!("this name is longer than the limit of {MAX_NAME} bytes")));
        }
        Ok(stack)
    }

    pub fn layer_names(&self) -> Vec<String> {
        walls::distinct(self.layers.iter().map(|layer| layer.name.as_str()))
    }

    /// The names of values and their groups, and of kinds of entity, their tags and their true-or-false fields.
    pub fn properties(&self) -> Vec<String> {
        let numbers: Vec<_> =
            self.values.iter().filter(|value| value.name.is_none()).map(|value| value.number.to_string()).collect();
        let entities = self.entities.values().flat_map(|entity| {
            let flags = entity.field_defs.iter().filter(|field| field.kind == "Bool").map(|field| &field.identifier);
            [&entity.identifier].into_iter().chain(&entity.tags).chain(flags)
        });
        walls::distinct(self.value_names().chain(numbers.iter().chain(entities).map(String::as_str)))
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

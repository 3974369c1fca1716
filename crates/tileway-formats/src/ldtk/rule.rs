//! What blocks: what the options say, or else the first of the usual marks that the level has.

use std::collections::BTreeSet;

use super::model::{Entity, Kind, Layer};
use super::stack::{Stack, Value};
use crate::{Contents, Fault, Format, Options, walls};

const WALL_VALUES: [&str; 2] = ["wall", "walls"];

#[derive(Default)]
pub struct Rule {
    /// Layers that are walls, and layers off which all is wall.
    blocked: Vec<String>,
    walkable: Vec<String>,
    /// What is true of walls, and the layers on which it counts.
    properties: Vec<String>,
    scope: Vec<String>,
    /// The names of the values that are walls though no option says so.
    usual: Vec<String>,
    /// The kinds of entity that have one of `properties` as their name or tag.
    marked_entities: BTreeSet<i64>,
}

impl Rule {
    pub fn choose(stack: &Stack, options: &Options, contents: &Contents) -> Result<Self, Fault> {
        for names in [&options.blocked, &options.walkable, &options.layers] {
            walls::require("layer", names, &contents.layers)?;
        }
        let is_number = |name: &&String| stack.values.iter().any(|value| name.trim().parse() == Ok(value.number));
        let named: Vec<_> = options.properties.iter().filter(|name| !is_number(name)).cloned().collect();
        walls::require("property", &named, &contents.properties)?;
        if !options.layers.is_empty() && options.properties.is_empty() {
            return Err(Fault::UselessOption { option: "--layer without --property", format: Format::Ldtk });
        }
        let marked = stack.entities.values().filter(|entity| {
            [&entity.identifier].into_iter().chain(&entity.tags).any(|name| walls::among(name, &options.properties))
        });
        let mut rule = Self {
            blocked: options.blocked.clone(),
            walkable: options.walkable.clone(),
            properties: options.properties.clone(),
            scope: options.layers.clone(),
            usual: Vec::new(),
            marked_entities: marked.map(|entity| entity.uid).collect(),
        };
        let layers = |test: &dyn Fn(&Layer) -> bool| {
            first_spellings(stack.layers.iter().filter(|layer| test(layer)).map(|layer| layer.name.as_str()))
        };
        if rule.is_empty() {
            let names = stack.values.iter().filter_map(|value| value.name);
            rule.usual = first_spellings(names.filter(|name| walls::among(name, &WALL_VALUES)));
        }
        // Tiles come after the IntGrid, since a layer of them called "Walls" is mostly the walls' picture.
        for kinds in [&[Kind::IntGrid][..], &[Kind::Tiles, Kind::Entities], &[Kind::AutoLayer]] {
            if rule.is_empty() {
                rule.blocked = layers(&|layer| kinds.contains(&layer.kind) && walls::is_wall_layer(&layer.name));
            }
        }
        if rule.is_empty() {
            rule.walkable = layers(&|layer| walls::is_way_layer(&layer.name));
        }
        Ok(rule)
    }

    pub fn is_empty(&self) -> bool {
        [&self.blocked, &self.walkable, &self.properties, &self.usual].iter().all(|names| names.is_empty())
    }

    pub fn blocks(&self, layer: &Layer) -> bool {
        walls::among(&layer.name, &self.blocked)
    }

    pub fn is_walkable(&self, layer: &Layer) -> bool {
        walls::among(&layer.name, &self.walkable)
    }

    pub fn blocks_value(&self, layer: &Layer, value: &Value) -> bool {
        let number = value.number.to_string();
        let mut marks = [value.name, value.group, Some(&number)].into_iter().flatten();
        self.blocks(layer)
            || value.name.is_some_and(|name| walls::among(name, &self.usual))
            || self.searches(layer) && marks.any(|mark| walls::among(mark, &self.properties))
    }

    /// The entities of a layer that are walls.
    pub fn blocking<'a>(&self, layer: &'a Layer) -> impl Iterator<Item = &'a Entity> {
        let (all, searched) = (self.blocks(layer), self.searches(layer));
        let is_marked = |entity: &Entity| {
            self.marked_entities.contains(&entity.def_uid)
                || entity.fields.iter().any(|field| field.is_true() && walls::among(&field.name, &self.properties))
        };
        layer.entity_instances.iter().filter(move |entity| all || searched && is_marked(entity))
    }

    pub fn may_block_entities(&self, layer: &Layer) -> bool {
        layer.kind == Kind::Entities && (self.blocks(layer) || !self.properties.is_empty() && self.searches(layer))
    }

    fn searches(&self, layer: &Layer) -> bool {
        self.scope.is_empty() || walls::among(&layer.name, &self.scope)
    }

    /// What is a wall, in words for people.
    pub fn describe(&self) -> Vec<String> {
        let usual = (!self.usual.is_empty()).then(|| walls::the("IntGrid value", &self.usual));
        usual.into_iter().chain(walls::clauses(&self.blocked, &self.walkable, &self.properties, &self.scope)).collect()
    }
}

/// Each name once, however it is spelled, so that a file cannot make the lists of usual names long.
fn first_spellings<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut seen = BTreeSet::new();
    names.filter(|name| seen.insert(walls::folded(name).collect::<String>())).map(str::to_owned).collect()
}

//! What a rule makes walls of in a level.

use std::collections::{BTreeMap, BTreeSet};

use super::model::{Entity, Kind, Layer, Tile};
use super::stack::{Stack, Value};
use crate::{
    names,
    walls::{Mark, Rule, Test},
};

pub struct Marks<'a> {
    rule: &'a Rule,
    tests: Vec<Test<'a>>,
    /// The kinds of entity that pass a test by their name or a tag.
    kinds: BTreeSet<i64>,
    /// By tileset, the tiles that pass one by an enum tag.
    tiles: BTreeMap<i64, BTreeSet<u32>>,
}

impl<'a> Marks<'a> {
    pub fn new(stack: &Stack, rule: &'a Rule) -> Self {
        let test = |mark: &'a Mark| if let Mark::Property(test) = mark { Some(Test::new(test)) } else { None };
        let tests = Vec::from_iter(rule.marks.iter().filter_map(test));
        let passes = |tag: &String| tests.iter().any(|test| test.finds_tag(tag));
        let kinds = stack.entities.values().filter(|kind| passes(&kind.identifier) || kind.tags.iter().any(passes));
        let kinds = kinds.map(|kind| kind.uid).collect();
        let tiles = stack.tags.iter().map(|(&tileset, tags)| {
            let passing = tags.iter().filter(|tag| passes(&tag.enum_value_id));
            (tileset, BTreeSet::from_iter(passing.flat_map(|tag| tag.tile_ids.iter().copied())))
        });
        let tiles = tiles.filter(|(_, ids)| !ids.is_empty()).collect();
        Self { rule, tests, kinds, tiles }
    }

    pub fn blocks(&self, layer: &Layer) -> bool {
        self.rule.marks.iter().any(|mark| matches!(mark, Mark::Blocked(name) if names::fits(&layer.name, name)))
    }

    pub fn is_walkable(&self, layer: &Layer) -> bool {
        self.rule.marks.iter().any(|mark| matches!(mark, Mark::Walkable(names) if is_among(layer, names)))
    }

    pub fn blocks_value(&self, layer: &Layer, value: &Value) -> bool {
        let number = value.number.to_string();
        let mut tags = [value.name, value.group, Some(&number)].into_iter().flatten();
        self.blocks(layer) || self.searches(layer) && tags.any(|tag| self.tests.iter().any(|test| test.finds_tag(tag)))
    }

    /// Whether some tile of a layer may be a wall by its tag.
    pub fn may_block_tiles(&self, layer: &Layer) -> bool {
        self.searches(layer) && layer.tileset.is_some_and(|tileset| self.tiles.contains_key(&tileset))
    }

    pub fn blocks_tile(&self, layer: &Layer, tile: &Tile) -> bool {
        layer
            .tileset
            .and_then(|tileset| self.tiles.get(&tileset))
            .zip(tile.t)
            .is_some_and(|(ids, id)| ids.contains(&id))
    }

    /// The layers whose tiles are looked at for tags.
    pub fn looks_at_tiles(&self, layer: &Layer) -> bool {
        self.may_block_tiles(layer) || self.rule.top_tile && !self.tiles.is_empty() && self.searches(layer)
    }

    pub fn top_tile(&self) -> bool {
        self.rule.top_tile
    }

    /// The entities of a layer that are walls.
    pub fn blocking<'l>(&self, layer: &'l Layer) -> impl Iterator<Item = &'l Entity> {
        let (all, searched) = (self.blocks(layer), self.searches(layer));
        layer.entity_instances.iter().filter(move |entity| all || searched && self.marks_entity(entity))
    }

    pub fn may_block_entities(&self, layer: &Layer) -> bool {
        layer.kind == Kind::Entities && (self.blocks(layer) || self.rule.searches() && self.searches(layer))
    }

    fn marks_entity(&self, entity: &Entity) -> bool {
        let is_called = |name: &str| {
            names::same_name(&entity.name, name) || entity.own_name().is_some_and(|own| names::same_name(&own, name))
        };
        let passes = |test: &Test| {
            let field = entity.fields.iter().find(|field| names::same_name(&field.name, test.name));
            field.and_then(|field| test.judge(&field.word()?)) == Some(true)
        };
        self.kinds.contains(&entity.def_uid)
            || self.tests.iter().any(passes)
            || self.rule.marks.iter().any(|mark| matches!(mark, Mark::Object(name) if is_called(name)))
    }

    fn searches(&self, layer: &Layer) -> bool {
        self.rule.scope.is_empty() || is_among(layer, &self.rule.scope)
    }
}

fn is_among(layer: &Layer, patterns: &[String]) -> bool {
    patterns.iter().any(|pattern| names::fits(&layer.name, pattern))
}

//! The terrain that each IntGrid value stands for.

use std::collections::{BTreeMap, BTreeSet, btree_map::Entry};

use tileway::{Terrain, TerrainId, Terrains};

use super::marks::Marks;
use super::stack::{Stack, Value};
use crate::{Fault, Options, names};

/// Why a value has its terrain. Where layers overlap, a later reason beats an earlier one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// It costs 1, under its own name if it has one, so that a mover can still price it.
    Default,
    /// The user gave it a cost.
    Priced,
    /// The rule makes it a wall.
    Blocked,
}

pub struct Legend {
    pub terrains: Terrains,
    /// One for each of the stack's values.
    pub meanings: Vec<(Reason, TerrainId)>,
    /// The terrains by their folded names.
    ids: BTreeMap<String, TerrainId>,
}

impl Legend {
    pub fn new(stack: &Stack, marks: &Marks, options: &Options) -> Result<Self, Fault> {
        let (values, rules) = (&stack.values, &options.rules);
        let blocked: Vec<_> =
            values.iter().map(|value| marks.blocks_value(&stack.layers[value.layer], value)).collect();
        let start =
            |&blocked| if blocked { (Reason::Blocked, TerrainId::WALL) } else { (Reason::Default, TerrainId::GROUND) };
        let mut ids = BTreeMap::new();
        for (id, terrain) in rules.terrains.iter() {
            ids.entry(names::folded(&terrain.name).collect()).or_insert(id);
        }
        let mut legend = Self { terrains: rules.terrains.clone(), meanings: blocked.iter().map(start).collect(), ids };
        let matching =
            |test: &dyn Fn(&Value) -> bool| (0..values.len()).filter(|&index| test(&values[index])).collect::<Vec<_>>();
        let named = |name: &str| matching(&|value| value.name.is_some_and(|own| names::same_name(own, name)));
        // Every layer counts from 1, so a number that several have must not open a wall.
        let numbered = |number: i64| {
            let mut found = matching(&|value| i64::from(value.number) == number);
            if found.len() > 1 {
                found.retain(|&index| !blocked[index]);
                if found.is_empty() {
                    let cause = format!("it is a wall on several layers; price one as LAYER/{number}");
                    return Err(Fault::at(format!("the IntGrid value {number}"), cause));
                }
            }
            Ok(found)
        };

        for &id in &rules.stated {
            legend.price(&named(&rules.terrains[id].name), id);
        }
        for number in values.iter().map(|value| i64::from(value.number)).collect::<BTreeSet<_>>() {
            if let Some(id) = rules.tile(number) {
                legend.price(&numbered(number)?, id);
            }
        }
        let mut other_costs = Vec::new();
        for (key, cost) in &options.costs {
            let by_name = named(key);
            let name = by_name.first().and_then(|&index| values[index].name).unwrap_or(key);
            let found = match (key.trim().parse(), key.rsplit_once('/')) {
                _ if !by_name.is_empty() => by_name,
                (Ok(number), _) => numbered(number)?,
                (_, Some((layer, number))) => matching(&|value| {
                    number.trim().parse() == Ok(value.number)
                        && names::same_name(&stack.layers[value.layer].name, layer)
                }),
                _ => Vec::new(),
            };
            if found.is_empty() {
                other_costs.push((key.clone(), *cost));
            } else {
                let id = legend.terrain_named(name)?;
                // A price leaves alone what a value hides, unless it is the first word on that value.
                let (reason, before) = legend.meanings[found[0]];
                let opaque = (reason != Reason::Default).then(|| legend.terrains[before].is_opaque());
                legend.terrains.define(Terrain { cost: *cost, opaque, ..legend.terrains[id].clone() })?;
                legend.price(&found, id);
            }
        }
        for (index, value) in values.iter().enumerate() {
            if let (Some(name), Reason::Default) = (value.name, legend.meanings[index].0) {
                // Past the 256th terrain, a value that nobody priced is plain ground.
                legend.meanings[index].1 = legend.terrain_named(name).unwrap_or(TerrainId::GROUND);
            }
        }
        legend.terrains = Options { costs: other_costs, ..options.clone() }.priced(legend.terrains)?;
        Ok(legend)
    }

    /// The names of the impassable terrains that the user gave to values.
    pub fn priced_walls(&self) -> Vec<String> {
        let priced = self.meanings.iter().filter(|(reason, _)| *reason == Reason::Priced).map(|&(_, id)| id);
        let terrains = priced.collect::<BTreeSet<_>>().into_iter().map(|id| &self.terrains[id]);
        terrains.filter(|terrain| terrain.cost.is_none()).map(|terrain| terrain.name.clone()).collect()
    }

    fn price(&mut self, values: &[usize], terrain: TerrainId) {
        values.iter().for_each(|&index| self.meanings[index] = (Reason::Priced, terrain));
    }

    /// The terrain of this name in any letter case, which costs 1 if it is new.
    fn terrain_named(&mut self, name: &str) -> tileway::Result<TerrainId> {
        match self.ids.entry(names::folded(name).collect()) {
            Entry::Occupied(known) => Ok(*known.get()),
            Entry::Vacant(new) => Ok(*new.insert(self.terrains.define(Terrain::ground(name, 1.0))?)),
        }
    }
}

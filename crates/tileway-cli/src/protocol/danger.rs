//! The `danger` request: who can strike each cell next turn.

use anyhow::{Context, Result, ensure};
use serde::{Serialize, Serializer, ser::SerializeMap};
use tileway::{Danger, Enemy};

use super::{
    Fields, Flags, Question,
    ends::{Origin, Weapon},
    json::CellJson,
    movement::Movement,
    party::Party,
};
use crate::level::Level;

#[derive(clap::Args)]
pub struct DangerFlags {
    #[command(flatten)]
    enemies: Party,

    /// The stamina that each has for its move
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    budget: f64,

    #[command(flatten)]
    weapon: Weapon,

    #[command(flatten)]
    movement: Movement,
}

pub struct DangerRequest {
    enemies: Vec<Foe>,
    /// The layer of penalties to make of it, and the amount for each enemy.
    penalty: Option<(String, f64)>,
}

struct Foe {
    origin: Origin,
    budget: f64,
    weapon: Weapon,
    movement: Movement,
}

pub struct DangerAnswer {
    pub enemies: Vec<Enemy>,
    pub danger: Danger,
}

impl Flags for DangerFlags {
    type Request = DangerRequest;

    fn request(self, level: &Level) -> Result<DangerRequest> {
        let Self { enemies, budget, weapon, movement } = self;
        let foe = |origin| Foe { origin, budget, weapon: weapon.clone(), movement: movement.clone() };
        Ok(DangerRequest { enemies: enemies.members(level)?.into_iter().map(foe).collect(), penalty: None })
    }
}

impl Question for DangerRequest {
    type Answer = DangerAnswer;

    fn from_fields(fields: &mut Fields) -> Result<Self> {
        let enemies = fields.objects("enemies", Foe::from_fields)?.context("the field \"enemies\" is missing")?;
        let (layer, amount) = (fields.optional("layer")?, fields.optional("amount")?);
        ensure!(layer.is_some() == amount.is_some(), "give \"layer\" and \"amount\" together");
        Ok(Self { enemies, penalty: layer.zip(amount) })
    }

    fn ask(&self, level: &mut Level) -> Result<DangerAnswer> {
        let enemies = self.enemies.iter().map(|foe| foe.enemy(level)).collect::<Result<Vec<_>>>()?;
        let danger = level.map.danger(&enemies)?;
        if let Some((layer, amount)) = &self.penalty {
            level.map.set_danger(layer, &danger, *amount)?;
        }
        Ok(DangerAnswer { enemies, danger })
    }
}

impl Foe {
    fn from_fields(fields: &mut Fields) -> Result<Self> {
        Ok(Self {
            origin: Origin::from_fields(fields)?,
            budget: fields.required("budget")?,
            weapon: Weapon::from_fields(fields)?,
            movement: Movement::from_fields(fields)?,
        })
    }

    fn enemy(&self, level: &Level) -> Result<Enemy> {
        let (from, rules) = (self.origin.start(level)?, self.movement.rules(level)?);
        Ok(Enemy { from, rules, budget: self.budget, reach: self.weapon.required_reach()? })
    }
}

impl Serialize for DangerAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cells =
            self.danger.cells().map(|(cell, enemies)| StruckJson { cell: CellJson(cell), enemies: enemies.collect() });
        let mut json = serializer.serialize_map(None)?;
        json.serialize_entry("status", "ok")?;
        json.serialize_entry("cells", &Vec::from_iter(cells))?;
        json.end()
    }
}

#[derive(Serialize)]
struct StruckJson {
    cell: CellJson,
    enemies: Vec<usize>,
}

//! The `range` request.

use anyhow::Result;
use serde::{
    Serialize, Serializer,
    ser::{Error, SerializeMap},
};
use tileway::{Cell, Range, Reached};

use super::{
    Fields, Question,
    ends::{Origin, Weapon},
    json::{Number, cells, pair, status},
    movement::Movement,
};
use crate::level::Level;

#[derive(clap::Args)]
pub struct RangeRequest {
    #[command(flatten)]
    origin: Origin,

    /// The stamina in hand
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    budget: f64,

    #[command(flatten)]
    weapon: Weapon,

    #[command(flatten)]
    movement: Movement,
}

pub struct RangeAnswer {
    pub from: Cell,
    pub budget: f64,
    pub range: Option<Range>,
    pub threats: Option<Vec<Cell>>,
}

impl Question for RangeRequest {
    type Answer = RangeAnswer;

    fn from_fields(fields: &mut Fields) -> Result<Self> {
        Ok(Self {
            origin: Origin::from_fields(fields)?,
            budget: fields.required("budget")?,
            weapon: Weapon::from_fields(fields)?,
            movement: Movement::from_fields(fields)?,
        })
    }

    fn ask(&self, level: &mut Level) -> Result<RangeAnswer> {
        let (map, rules) = (&level.map, self.movement.rules(level)?);
        let (from, reach) = (self.origin.cell(level)?, self.weapon.reach()?);
        let range = map.range(from, self.budget, &rules)?;
        let threats = range.as_ref().zip(reach).map(|(range, reach)| range.threats(map, reach, &rules)).transpose()?;
        Ok(RangeAnswer { from, budget: self.budget, range, threats })
    }
}

impl Serialize for RangeAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = serializer.serialize_map(None)?;
        json.serialize_entry("status", status(&self.range))?;
        if let Some(range) = &self.range {
            let stops = tileway::collected(range.cells().map(ReachedJson::new)).map_err(S::Error::custom)?;
            json.serialize_entry("cells", &stops)?;
            json.serialize_entry("passes", &Vec::from_iter(range.passes().map(ReachedJson::new)))?;
        }
        if let Some(threats) = &self.threats {
            json.serialize_entry("threats", &cells(threats))?;
        }
        json.end()
    }
}

#[derive(Serialize)]
struct ReachedJson {
    cell: [i32; 2],
    cost: Number,
}

impl ReachedJson {
    fn new(reached: Reached) -> Self {
        Self { cell: pair(reached.cell), cost: Number(reached.cost) }
    }
}

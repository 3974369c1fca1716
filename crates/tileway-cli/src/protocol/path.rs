//! The requests that judge the game's own steps: `can_step` and `check_path`.

use anyhow::Result;
use serde::{Serialize, Serializer, ser::SerializeMap};
use tileway::{Cell, PathCheck};

use super::{Fields, Place, Question, ends::Origin, json::Number, movement::Movement};
use crate::level::Level;

pub struct StepRequest {
    origin: Origin,
    to: Place,
    movement: Movement,
}

#[derive(Serialize)]
#[serde(tag = "status", rename = "ok")]
pub struct StepAnswer {
    can_step: bool,
}

impl Question for StepRequest {
    type Answer = StepAnswer;

    fn from_fields(fields: &mut Fields) -> Result<Self> {
        let (origin, to) = (Origin::from_fields(fields)?, fields.place("to")?);
        Ok(Self { origin, to, movement: Movement::from_fields(fields)? })
    }

    fn ask(&self, level: &mut Level) -> Result<StepAnswer> {
        let (from, to) = (self.origin.start(level)?, self.to.cell(level)?);
        Ok(StepAnswer { can_step: level.map.can_step(from, to, &self.movement.rules(level)?)? })
    }
}

#[derive(clap::Args)]
pub struct PathRequest {
    #[command(flatten)]
    origin: Origin,

    /// A cell after the start; repeated for each step, in order
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, required = true)]
    steps: Vec<Place>,

    #[command(flatten)]
    movement: Movement,
}

pub struct PathAnswer {
    pub steps: Vec<Cell>,
    pub avoid: Vec<(String, f64)>,
    pub check: PathCheck,
}

impl Question for PathRequest {
    type Answer = PathAnswer;

    fn from_fields(fields: &mut Fields) -> Result<Self> {
        let (origin, steps) = (Origin::from_fields(fields)?, fields.places("steps")?);
        Ok(Self { origin, steps, movement: Movement::from_fields(fields)? })
    }

    fn ask(&self, level: &mut Level) -> Result<PathAnswer> {
        let steps = self.steps.iter().map(|step| step.cell(level)).collect::<Result<Vec<_>>>()?;
        let rules = self.movement.rules(level)?;
        let check = level.map.check_path(self.origin.start(level)?, &steps, &rules)?;
        Ok(PathAnswer { steps, avoid: rules.avoid, check })
    }
}

impl Serialize for PathAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = serializer.serialize_map(None)?;
        json.serialize_entry("status", "ok")?;
        json.serialize_entry("cost", &Number(self.check.route.cost))?;
        if let Some(penalty) = self.check.route.penalty {
            json.serialize_entry("penalty", &Number(penalty))?;
        }
        json.serialize_entry("refused", &self.check.refused)?;
        json.end()
    }
}

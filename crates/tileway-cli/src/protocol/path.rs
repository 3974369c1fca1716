//! The requests that judge the game's own steps: `can_step` and `check_path`.

use anyhow::Result;
use serde::Serialize;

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

pub struct PathRequest {
    origin: Origin,
    steps: Vec<Place>,
    movement: Movement,
}

#[derive(Serialize)]
#[serde(tag = "status", rename = "ok")]
pub struct PathAnswer {
    cost: Number,
    #[serde(skip_serializing_if = "Option::is_none")]
    penalty: Option<Number>,
    refused: Option<usize>,
}

impl Question for PathRequest {
    type Answer = PathAnswer;

    fn from_fields(fields: &mut Fields) -> Result<Self> {
        let (origin, steps) = (Origin::from_fields(fields)?, fields.places("steps")?);
        Ok(Self { origin, steps, movement: Movement::from_fields(fields)? })
    }

    fn ask(&self, level: &mut Level) -> Result<PathAnswer> {
        let steps = self.steps.iter().map(|step| step.cell(level)).collect::<Result<Vec<_>>>()?;
        let check = level.map.check_path(self.origin.start(level)?, &steps, &self.movement.rules(level)?)?;
        Ok(PathAnswer {
            cost: Number(check.route.cost),
            penalty: check.route.penalty.map(Number),
            refused: check.refused,
        })
    }
}

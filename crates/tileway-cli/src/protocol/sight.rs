//! The `sight` request.

use anyhow::Result;
use serde::Serialize;
use tileway::Cell;

use super::{
    Fields, Place, Question,
    ends::Origin,
    movement::{Gait, Manners, Mover},
};
use crate::level::Level;

#[derive(clap::Args)]
pub struct SightRequest {
    #[command(flatten)]
    origin: Origin,

    /// The cell to look at
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    to: Place,

    #[command(flatten)]
    mover: Mover,
}

#[derive(Serialize)]
#[serde(tag = "status", rename = "ok")]
pub struct SightAnswer {
    #[serde(skip)]
    pub ends: [Cell; 2],
    pub in_sight: bool,
}

impl Question for SightRequest {
    type Answer = SightAnswer;

    fn from_fields(fields: &mut Fields) -> Result<Self> {
        Ok(Self { origin: Origin::from_fields(fields)?, to: fields.place("to")?, mover: Mover::from_fields(fields)? })
    }

    fn ask(&self, level: &mut Level) -> Result<SightAnswer> {
        let (from, to) = (self.origin.cell(level)?, self.to.cell(level)?);
        let rules = self.mover.rules(&Gait::default(), &Manners::default(), level)?;
        Ok(SightAnswer { ends: [from, to], in_sight: level.map.in_sight(from, to, &rules)? })
    }
}

//! The `fog` request, which lifts a fog of war and reads it.

use anyhow::{Result, ensure};
use serde::Serialize;
use tileway::Viewer;

use super::{Fields, Flags, Question, ends::Origin, party::Party};
use crate::level::Level;

#[derive(clap::Args)]
pub struct FogFlags {
    #[command(flatten)]
    viewers: Party,

    /// How far each of them sees
    #[arg(long, value_name = "R", allow_negative_numbers = true)]
    radius: f64,

    /// The fog to lift. One of a saved map, or of --edits, remembers what was seen before
    #[arg(long, default_value = "fog")]
    name: String,
}

pub struct FogRequest {
    name: String,
    /// Without them the fog is only read.
    viewers: Option<Vec<Eyes>>,
}

struct Eyes {
    origin: Origin,
    team: Option<String>,
    radius: f64,
}

#[derive(Serialize)]
#[serde(tag = "status", rename = "ok")]
pub struct FogAnswer {
    /// For each cell, row by row and floor by floor: 0 never seen, 1 seen before, 2 seen now.
    pub fog: Vec<u8>,
    /// Places in `fog`.
    pub changed: Vec<u32>,
}

impl Flags for FogFlags {
    type Request = FogRequest;

    fn request(self, level: &Level) -> Result<FogRequest> {
        let eyes = |origin| Eyes { origin, team: None, radius: self.radius };
        Ok(FogRequest { viewers: Some(self.viewers.members(level)?.into_iter().map(eyes).collect()), name: self.name })
    }
}

impl Question for FogRequest {
    type Answer = FogAnswer;

    fn from_fields(fields: &mut Fields) -> Result<Self> {
        Ok(Self { name: fields.required("name")?, viewers: fields.objects("viewers", Eyes::from_fields)? })
    }

    fn ask(&self, level: &mut Level) -> Result<FogAnswer> {
        let mut changed = Vec::new();
        if let Some(viewers) = &self.viewers {
            let viewers = viewers.iter().map(|eyes| eyes.viewer(level)).collect::<Result<Vec<_>>>()?;
            changed = level.map.update_fog(&self.name, &viewers)?.cells;
        }
        Ok(FogAnswer { fog: level.map.fog(&self.name)?, changed })
    }
}

impl Eyes {
    fn from_fields(fields: &mut Fields) -> Result<Self> {
        let (origin, team) = (Origin::from_fields(fields)?, fields.optional("team")?);
        ensure!(team.is_none() || !origin.is_given(), "give \"team\" or one viewer, not both");
        Ok(Self { origin, team, radius: fields.required("radius")? })
    }

    fn viewer(&self, level: &Level) -> Result<Viewer> {
        Ok(match &self.team {
            Some(team) => Viewer::Team(team.clone(), self.radius),
            None => Viewer::One(self.origin.start(level)?, self.radius),
        })
    }
}

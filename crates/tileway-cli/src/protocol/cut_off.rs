//! The `cut_off` request: may a tower go here?

use anyhow::Result;
use serde::{Serialize, Serializer, ser::SerializeMap};
use tileway::{Cell, Goal};

use super::{
    Fields, Place, Question,
    ends::Target,
    json::cells,
    movement::{Gait, Manners, Mover},
};
use crate::level::Level;

#[derive(clap::Args)]
pub struct CutOffRequest {
    /// A cell that would become a wall; may be repeated
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, required = true)]
    walls: Vec<Place>,

    /// A cell that must keep a route to the goal; may be repeated
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, required = true)]
    starts: Vec<Place>,

    #[command(flatten)]
    target: Target,

    #[command(flatten)]
    mover: Mover,

    #[command(flatten)]
    gait: Gait,
}

pub struct CutOffAnswer {
    pub walls: Vec<Cell>,
    pub starts: Vec<Cell>,
    pub to: Goal,
    pub cut_off: Vec<Cell>,
}

impl Question for CutOffRequest {
    type Answer = CutOffAnswer;

    fn from_fields(fields: &mut Fields) -> Result<Self> {
        Ok(Self {
            walls: fields.places("walls")?,
            starts: fields.places("starts")?,
            target: Target::from_fields(fields)?,
            mover: Mover::from_fields(fields)?,
            gait: Gait::from_fields(fields)?,
        })
    }

    fn ask(&self, level: &mut Level) -> Result<CutOffAnswer> {
        let (to, rules) = (self.target.goal(level)?, self.mover.rules(&self.gait, &Manners::default(), level)?);
        let (walls, starts) = (Place::cells(&self.walls, level)?, Place::cells(&self.starts, level)?);
        let cut_off = level.map.would_cut_off(&walls, &starts, to.clone(), &rules)?;
        Ok(CutOffAnswer { walls, starts, to, cut_off })
    }
}

impl Serialize for CutOffAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = serializer.serialize_map(None)?;
        json.serialize_entry("status", "ok")?;
        json.serialize_entry("cut_off", &cells(&self.cut_off))?;
        json.end()
    }
}

//! The requests of sight and reach: `sight`, `view` and `area`.

use anyhow::Result;
use serde::{Serialize, Serializer, ser::SerializeMap};
use tileway::{Cell, InReach, Visible};

use super::{
    Fields, Place, Question,
    ends::{Origin, Weapon},
    json::cells,
    movement::{Gait, Manners, Movement, Mover},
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
        Ok(SightAnswer { ends: [from, to], in_sight: level.map.in_sight(self.origin.start(level)?, to, &rules)? })
    }
}

#[derive(clap::Args)]
pub struct ViewRequest {
    #[command(flatten)]
    origin: Origin,

    /// How far the eye sees
    #[arg(long, value_name = "R", allow_negative_numbers = true)]
    radius: f64,
}

pub struct ViewAnswer {
    pub from: Cell,
    pub visible: Visible,
}

impl Question for ViewRequest {
    type Answer = ViewAnswer;

    fn from_fields(fields: &mut Fields) -> Result<Self> {
        Ok(Self { origin: Origin::from_fields(fields)?, radius: fields.required("radius")? })
    }

    fn ask(&self, level: &mut Level) -> Result<ViewAnswer> {
        let visible = level.map.view(self.origin.start(level)?, self.radius)?;
        Ok(ViewAnswer { from: self.origin.cell(level)?, visible })
    }
}

impl Serialize for ViewAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = serializer.serialize_map(None)?;
        json.serialize_entry("status", "ok")?;
        json.serialize_entry("cells", &cells(&self.visible.cells))?;
        json.serialize_entry("walls", &cells(&self.visible.walls))?;
        json.end()
    }
}

#[derive(clap::Args)]
pub struct AreaRequest {
    #[command(flatten)]
    origin: Origin,

    #[command(flatten)]
    weapon: Weapon,

    #[command(flatten)]
    movement: Movement,
}

pub struct AreaAnswer {
    pub from: Cell,
    pub reached: InReach,
}

impl Question for AreaRequest {
    type Answer = AreaAnswer;

    fn from_fields(fields: &mut Fields) -> Result<Self> {
        let (origin, weapon) = (Origin::from_fields(fields)?, Weapon::from_fields(fields)?);
        Ok(Self { origin, weapon, movement: Movement::from_fields(fields)? })
    }

    fn ask(&self, level: &mut Level) -> Result<AreaAnswer> {
        let (from, reach) = (self.origin.start(level)?, self.weapon.required_reach()?);
        let reached = level.map.area(from, reach, &self.movement.rules(level)?)?;
        Ok(AreaAnswer { from: self.origin.cell(level)?, reached })
    }
}

impl Serialize for AreaAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = serializer.serialize_map(None)?;
        json.serialize_entry("status", "ok")?;
        json.serialize_entry("cells", &cells(&self.reached.cells))?;
        json.serialize_entry("units", &self.reached.units)?;
        json.end()
    }
}

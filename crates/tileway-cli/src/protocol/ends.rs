//! The fields that say where a move starts and ends.

use anyhow::{Result, bail, ensure};
use tileway::{Cell, ErrorKind, Goal, Reach};

use super::{Fields, Place};
use crate::level::Level;

#[derive(clap::Args)]
pub struct Origin {
    /// The start: its column and row, or the name of an object. A unit that stands there is the mover
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    #[arg(required_unless_present = "unit")]
    from: Option<Place>,

    /// Instead of --from: start where this unit stands
    #[arg(long, value_name = "NAME")]
    unit: Option<String>,
}

impl Origin {
    pub fn from_fields(fields: &mut Fields) -> Result<Self> {
        Ok(Self { from: fields.optional_place("from")?, unit: fields.optional("unit")? })
    }

    pub fn cell(&self, level: &Level) -> Result<Cell> {
        match (&self.from, &self.unit) {
            (Some(place), None) => place.cell(level),
            (None, Some(name)) => {
                Ok(level.map.unit(name).ok_or_else(|| ErrorKind::UnknownUnit { name: name.clone() })?.at)
            }
            (Some(_), Some(_)) => bail!("give \"from\" or \"unit\", not both"),
            (None, None) => bail!("the field \"from\" is missing; give it or \"unit\""),
        }
    }
}

#[derive(clap::Args)]
pub struct Target {
    /// The goal: a cell, or the name of an object
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    #[arg(required_unless_present = "to_any")]
    to: Option<Place>,

    /// Instead of --to, and repeated: the cheapest of several goals
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    to_any: Option<Vec<Place>>,
}

impl Target {
    pub fn from_fields(fields: &mut Fields) -> Result<Self> {
        Ok(Self { to: fields.optional_place("to")?, to_any: fields.optional_places("to_any")? })
    }

    pub fn goal(&self, level: &Level) -> Result<Goal> {
        match (&self.to, &self.to_any) {
            (Some(place), None) => Ok(Goal::Cell(place.cell(level)?)),
            (None, Some(places)) => Ok(Goal::Any(Place::cells(places, level)?)),
            (Some(_), Some(_)) => bail!("give \"to\" or \"to_any\", not both"),
            (None, None) => bail!("the field \"to\" is missing; give it or \"to_any\""),
        }
    }
}

#[derive(clap::Args)]
pub struct Weapon {
    /// A weapon's reach, in steps over open ground: a route stops once its goal is in reach, a range adds its threats
    #[arg(long, value_name = "N")]
    within: Option<u32>,

    /// That weapon's least reach
    #[arg(long, value_name = "N")]
    at_least: Option<u32>,

    /// That weapon needs a line of sight
    #[arg(long)]
    in_sight: bool,
}

impl Weapon {
    pub fn from_fields(fields: &mut Fields) -> Result<Self> {
        let (within, at_least) = (fields.optional_whole("within")?, fields.optional_whole("at_least")?);
        Ok(Self { within, at_least, in_sight: fields.flag("in_sight")? })
    }

    pub fn reach(&self) -> Result<Option<Reach>> {
        let Self { within, at_least, in_sight } = *self;
        ensure!(within.is_some() || at_least.is_none(), "\"at_least\" has no meaning without \"within\"");
        ensure!(within.is_some() || !in_sight, "\"in_sight\" has no meaning without \"within\"");
        Ok(within.map(|within| Reach { within, at_least: at_least.unwrap_or(0), in_sight }))
    }
}

//! The fields that say where a move starts and ends.

use anyhow::{Context, Result, bail, ensure};
use tileway::{Cell, ErrorKind, Goal, Reach, Start};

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

    pub fn unit(name: String) -> Self {
        Self { from: None, unit: Some(name) }
    }

    pub fn at(cell: Cell) -> Self {
        Self { from: Some(Place::Cell(cell)), unit: None }
    }

    pub fn is_given(&self) -> bool {
        self.from.is_some() || self.unit.is_some()
    }

    /// By name if it has one: a unit that is not solid may share its cell.
    pub fn start(&self, level: &Level) -> Result<Start> {
        let cell = self.cell(level)?;
        Ok(self.unit.as_ref().map_or(cell.into(), Start::unit))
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
    #[arg(required_unless_present_any = ["to_any", "to_unit"])]
    to: Option<Place>,

    /// Instead of --to, and repeated: the cheapest of several goals
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    to_any: Option<Vec<Place>>,

    /// Instead of --to: this unit's whole body, with --within 1 by default
    #[arg(long, value_name = "NAME")]
    to_unit: Option<String>,
}

impl Target {
    pub fn from_fields(fields: &mut Fields) -> Result<Self> {
        let (to, to_any) = (fields.optional_place("to")?, fields.optional_places("to_any")?);
        Ok(Self { to, to_any, to_unit: fields.optional("to_unit")? })
    }

    pub fn goal(&self, level: &Level) -> Result<Goal> {
        self.optional_goal(level)?.context("the field \"to\" is missing; give it, \"to_any\" or \"to_unit\"")
    }

    pub fn optional_goal(&self, level: &Level) -> Result<Option<Goal>> {
        Ok(match (&self.to, &self.to_any, &self.to_unit) {
            (Some(place), None, None) => Some(Goal::Cell(place.cell(level)?)),
            (None, Some(places), None) => Some(Goal::Any(Place::cells(places, level)?)),
            (None, None, Some(name)) => Some(Goal::unit(name)),
            (None, None, None) => None,
            (Some(_), Some(_), _) => bail!("give \"to\" or \"to_any\", not both"),
            _ => bail!("give \"to_unit\" or a cell to go to, not both"),
        })
    }
}

#[derive(clap::Args, Clone)]
pub struct Weapon {
    /// A weapon's reach, in steps over open ground. A route stops once its goal is in reach, and a range adds its threats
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

    /// Its reach against a goal. A unit cannot be stood on, so that has a reach of 1 by default.
    pub fn reach_for(&self, goal: &Goal) -> Result<Option<Reach>> {
        Self { within: self.within.or(matches!(goal, Goal::Unit(_)).then_some(1)), ..*self }.reach()
    }

    pub fn required_reach(&self) -> Result<Reach> {
        self.reach()?.context("the field \"within\" is missing")
    }

    pub fn reach(&self) -> Result<Option<Reach>> {
        let Self { within, at_least, in_sight } = *self;
        ensure!(within.is_some() || at_least.is_none(), "\"at_least\" has no meaning without \"within\"");
        ensure!(within.is_some() || !in_sight, "\"in_sight\" has no meaning without \"within\"");
        Ok(within.map(|within| Reach { within, at_least: at_least.unwrap_or(0), in_sight }))
    }
}

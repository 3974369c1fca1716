//! The `range` request.

use anyhow::{Context, Result, bail};
use serde::{
    Serialize, Serializer,
    ser::{Error, SerializeMap},
};
use tileway::{Cell, Goal, Range, Reached};

use super::{
    Fields, Place, Question,
    ends::{Origin, Weapon},
    json::{CellJson, List, Number, cells, status},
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

    /// Add the cells from which that weapon reaches this cell
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    to: Option<Place>,

    /// The same for a unit, with --within 1 by default
    #[arg(long, value_name = "NAME", conflicts_with = "to")]
    to_unit: Option<String>,

    /// Add the units that the weapon can reach
    #[arg(long)]
    targets: bool,

    #[command(flatten)]
    movement: Movement,
}

pub struct RangeAnswer {
    pub from: Cell,
    pub budget: f64,
    pub range: Option<Range>,
    pub threats: Option<Vec<Cell>>,
    pub target: Option<Goal>,
    pub strike_from: Option<Vec<Reached>>,
    pub targets: Option<Vec<String>>,
}

impl Question for RangeRequest {
    type Answer = RangeAnswer;

    fn from_fields(fields: &mut Fields) -> Result<Self> {
        Ok(Self {
            origin: Origin::from_fields(fields)?,
            budget: fields.required("budget")?,
            weapon: Weapon::from_fields(fields)?,
            to: fields.optional_place("to")?,
            to_unit: fields.optional("to_unit")?,
            targets: fields.flag("targets")?,
            movement: Movement::from_fields(fields)?,
        })
    }

    fn ask(&self, level: &mut Level) -> Result<RangeAnswer> {
        let (map, rules) = (&level.map, self.movement.rules(level)?);
        let target = match (&self.to, &self.to_unit) {
            (Some(_), Some(_)) => bail!("give \"to\" or \"to_unit\", not both"),
            (Some(place), None) => Some(Goal::Cell(place.cell(level)?)),
            (None, name) => name.as_ref().map(Goal::unit),
        };
        let reach = target.as_ref().map_or_else(|| self.weapon.reach(), |target| self.weapon.reach_for(target))?;
        let needed = |field| reach.with_context(|| format!("{field:?} has no meaning without \"within\""));
        let strike = target.clone().map(|target| needed("to").map(|reach| (target, reach))).transpose()?;
        let survey = self.targets.then(|| needed("targets")).transpose()?;
        let range = map.range(self.origin.start(level)?, self.budget, &rules)?;
        let stops = range.as_ref();
        Ok(RangeAnswer {
            from: self.origin.cell(level)?,
            budget: self.budget,
            threats: stops.zip(reach).map(|(range, reach)| range.threats(map, reach, &rules)).transpose()?,
            strike_from: stops
                .zip(strike)
                .map(|(range, (to, reach))| range.strike_from(map, to, reach, &rules))
                .transpose()?,
            targets: stops.zip(survey).map(|(range, reach)| range.targets(map, reach, &rules)).transpose()?,
            target,
            range,
        })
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
        if let Some(stops) = &self.strike_from {
            json.serialize_entry("strike_from", &List(stops, |&stop| ReachedJson::new(stop)))?;
        }
        if let Some(targets) = &self.targets {
            json.serialize_entry("targets", targets)?;
        }
        json.end()
    }
}

#[derive(Serialize)]
struct ReachedJson {
    cell: CellJson,
    cost: Number,
}

impl ReachedJson {
    fn new(reached: Reached) -> Self {
        Self { cell: CellJson(reached.cell), cost: Number(reached.cost) }
    }
}

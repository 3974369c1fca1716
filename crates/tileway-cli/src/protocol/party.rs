//! The flags that name several viewers or enemies at once.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use super::{Place, ends::Origin};
use crate::level::Level;

#[derive(clap::Args)]
#[group(required = true, multiple = true)]
pub struct Party {
    /// A unit; may be repeated
    #[arg(long, value_name = "NAME")]
    unit: Vec<String>,

    /// Every unit of a team; may be repeated
    #[arg(long, value_name = "NAME")]
    team: Vec<String>,

    /// One that would stand on this cell; may be repeated
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    from: Vec<Place>,
}

impl Party {
    /// The units, each once and in order of name, and then the cells.
    pub fn members(self, level: &Level) -> Result<Vec<Origin>> {
        let mut names = BTreeSet::from_iter(self.unit);
        for team in &self.team {
            let mut members = level.map.units().filter(|unit| unit.team.as_ref() == Some(team)).peekable();
            ensure!(members.peek().is_some(), "no unit is in the team {team:?}");
            names.extend(members.map(|unit| unit.name.clone()));
        }
        let cells = Place::cells(&self.from, level)?;
        Ok(names.into_iter().map(Origin::unit).chain(cells.into_iter().map(Origin::at)).collect())
    }
}

//! The fields that say how a mover moves.

use std::collections::BTreeMap;

use anyhow::Result;
use tileway::{Corners, Moves, Rules};

use super::Fields;
use crate::level::Level;

#[derive(clap::Args, Default)]
pub struct Mover {
    /// A kind of mover from the rules file. Other flags override its fields
    #[arg(long, value_name = "KIND", help_heading = "Movement")]
    mover: Option<String>,

    // A command has one mover, so its `--costs` prices the map itself.
    #[arg(skip)]
    costs: BTreeMap<String, Option<f64>>,
}

#[derive(clap::Args, Default)]
pub struct Gait {
    /// Neighbours of a cell [default: 4; 6 on hexagons; 8 on a Moving AI map; a saved map's own]
    #[arg(long, value_name = "4|6|8", help_heading = "Movement")]
    moves: Option<u32>,

    /// What a diagonal step costs beside a straight one, from 1 to 2 [default: √2]
    #[arg(long, value_name = "FACTOR", allow_negative_numbers = true, help_heading = "Movement")]
    diagonal_cost: Option<f64>,

    /// When a diagonal step may pass a wall's corner: never, one_side or always [default: never]
    #[arg(long, value_name = "RULE", help_heading = "Movement")]
    corners: Option<Corners>,

    /// The mover covers N×N cells, and is placed by its top left one [default: the unit's size, or 1]
    #[arg(long, value_name = "N", help_heading = "Movement")]
    size: Option<u32>,
}

#[derive(clap::Args, Default)]
pub struct Manners {
    /// Cross units of the mover's team, but never stop on them
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(help_heading = "Movement")]
    pass_allies: Option<bool>,

    /// Entering a cell beside another team's unit ends the move
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(help_heading = "Movement")]
    zone_of_control: Option<bool>,
}

/// Every movement field. A request to which only some matter takes only those parts.
#[derive(clap::Args)]
pub struct Movement {
    #[command(flatten)]
    mover: Mover,
    #[command(flatten)]
    gait: Gait,
    #[command(flatten)]
    manners: Manners,
}

impl Mover {
    pub fn from_fields(fields: &mut Fields) -> Result<Self> {
        Ok(Self { mover: fields.optional("mover")?, costs: fields.optional("costs")?.unwrap_or_default() })
    }

    pub fn rules(&self, gait: &Gait, manners: &Manners, level: &Level) -> Result<Rules> {
        let stated = tileway_formats::Movement {
            moves: gait.moves.map(Moves::try_from).transpose()?,
            diagonal_cost: gait.diagonal_cost,
            corners: gait.corners,
            costs: self.costs.clone(),
            size: gait.size,
            pass_allies: manners.pass_allies,
            zone_of_control: manners.zone_of_control,
        };
        Ok(stated.over(&level.rules(self.mover.as_deref())?))
    }
}

impl Gait {
    pub fn from_fields(fields: &mut Fields) -> Result<Self> {
        Ok(Self {
            moves: fields.optional_whole("moves")?,
            diagonal_cost: fields.optional("diagonal_cost")?,
            corners: fields.named("corners")?,
            size: fields.optional_whole("size")?,
        })
    }
}

impl Movement {
    pub fn from_fields(fields: &mut Fields) -> Result<Self> {
        let (gait, mover) = (Gait::from_fields(fields)?, Mover::from_fields(fields)?);
        let (pass_allies, zone_of_control) = (fields.optional("pass_allies")?, fields.optional("zone_of_control")?);
        Ok(Self { mover, gait, manners: Manners { pass_allies, zone_of_control } })
    }

    pub fn rules(&self, level: &Level) -> Result<Rules> {
        self.mover.rules(&self.gait, &self.manners, level)
    }
}

//! The fields that say how a mover moves.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use tileway::{Corners, Moves, Rules};
use tileway_formats::{Ignore, Size};

use super::Fields;
use crate::level::Level;

#[derive(clap::Args, Clone, Default)]
pub struct Mover {
    /// A kind of mover from the rules file. Other flags override its fields
    #[arg(long, value_name = "KIND", help_heading = "Movement")]
    mover: Option<String>,

    // A command has one mover, so its `--costs` prices the map itself.
    #[arg(skip)]
    costs: BTreeMap<String, Option<f64>>,
}

#[derive(clap::Args, Clone, Default)]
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

    /// The mover covers N×N or W×H cells, and is placed by its top left one [default: the unit's size, or 1]
    #[arg(long, value_name = "N|W,H", value_parser = parse_size, help_heading = "Movement")]
    size: Option<Size>,

    /// The most that one step may rise [default: any height]
    #[arg(long, value_name = "N", help_heading = "Movement")]
    climb: Option<u32>,

    /// The most that one step may fall [default: any height]
    #[arg(long, value_name = "N", help_heading = "Movement")]
    drop: Option<u32>,

    /// Weigh a layer of penalties; may be repeated [default weight: 1]
    #[arg(long, value_name = "LAYER=WEIGHT", value_parser = parse_weight, help_heading = "Movement")]
    avoid: Vec<(String, f64)>,

    /// A kind of link that the mover cannot take; may be repeated
    #[arg(long, value_name = "KIND", help_heading = "Movement")]
    closed_links: Option<Vec<String>>,
}

fn parse_size(text: &str) -> Result<Size> {
    let (columns, rows) = text.split_once([',', 'x', '×']).unwrap_or((text, text));
    let side = |side: &str| side.trim().parse().context("expected a size, such as 2 or 2,1");
    Ok(Size([side(columns)?, side(rows)?]))
}

fn parse_weight(text: &str) -> Result<(String, f64)> {
    let (layer, weight) = text.rsplit_once('=').unwrap_or((text, "1"));
    Ok((layer.to_owned(), weight.trim().parse().context("expected a layer and its weight, such as fire=2")?))
}

#[derive(clap::Args, Clone, Default)]
pub struct Manners {
    /// Cross units of the mover's team, but never stop on them
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(help_heading = "Movement")]
    pass_allies: Option<bool>,

    /// Entering a cell beside another team's unit ends the move
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(help_heading = "Movement")]
    zone_of_control: Option<bool>,

    /// A unit that is not there for this mover; may be repeated
    #[arg(long, value_name = "NAME", help_heading = "Movement")]
    ignore: Option<Vec<String>>,

    /// No other unit is there for it
    #[arg(long, conflicts_with = "ignore", help_heading = "Movement")]
    ignore_all: bool,
}

/// Every movement field. A request to which only some matter takes only those parts.
#[derive(clap::Args, Clone)]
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
            climb: gait.climb,
            drop: gait.drop,
            avoid: gait.avoid.iter().cloned().collect(),
            ignore: if manners.ignore_all { Some(Ignore::All) } else { manners.ignore.clone().map(Ignore::Units) },
            closed_links: gait.closed_links.clone(),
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
            size: fields.optional("size")?,
            climb: fields.optional_whole("climb")?,
            drop: fields.optional_whole("drop")?,
            avoid: fields.optional::<BTreeMap<_, _>>("avoid")?.into_iter().flatten().collect(),
            closed_links: fields.optional("closed_links")?,
        })
    }
}

impl Movement {
    pub fn from_fields(fields: &mut Fields) -> Result<Self> {
        let (gait, mover) = (Gait::from_fields(fields)?, Mover::from_fields(fields)?);
        let (pass_allies, zone_of_control) = (fields.optional("pass_allies")?, fields.optional("zone_of_control")?);
        let (ignore, ignore_all) = match fields.optional("ignore")? {
            Some(Ignore::Units(names)) => (Some(names), false),
            all => (None, all.is_some()),
        };
        Ok(Self { mover, gait, manners: Manners { pass_allies, zone_of_control, ignore, ignore_all } })
    }

    pub fn rules(&self, level: &Level) -> Result<Rules> {
        self.mover.rules(&self.gait, &self.manners, level)
    }
}

//! The fields that say how a mover moves.

use std::collections::BTreeMap;

use anyhow::Result;
use tileway::{Corners, Moves, Rules};

use super::Fields;

#[derive(clap::Args)]
pub struct Movement {
    /// Neighbours of a cell [default: 4, or 8 on a Moving AI map]
    #[arg(long, value_name = "4|8")]
    moves: Option<u32>,

    /// What a diagonal step costs beside a straight one, from 1 to 2 [default: √2]
    #[arg(long, value_name = "FACTOR", allow_negative_numbers = true)]
    diagonal_cost: Option<f64>,

    /// When a diagonal step may pass a wall's corner: never, one_side or always [default: never]
    #[arg(long, value_name = "RULE")]
    corners: Option<Corners>,

    // A command has one mover, so its `--costs` prices the map itself.
    #[arg(skip)]
    costs: BTreeMap<String, Option<f64>>,
}

impl Movement {
    pub fn from_fields(fields: &mut Fields) -> Result<Self> {
        Ok(Self {
            moves: fields.optional("moves")?,
            diagonal_cost: fields.optional("diagonal_cost")?,
            corners: fields.named("corners")?,
            costs: fields.optional("costs")?.unwrap_or_default(),
        })
    }

    #[allow(clippy::needless_update, reason = "rules that have no field here keep their defaults")]
    pub fn rules(&self) -> Result<Rules> {
        Ok(Rules {
            moves: self.moves.map(Moves::try_from).transpose()?,
            diagonal_cost: self.diagonal_cost,
            corners: self.corners,
            costs: self.costs.clone().into_iter().collect(),
            ..Rules::default()
        })
    }
}

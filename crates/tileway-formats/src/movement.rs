//! The movement fields of a request or a rules file.

use std::collections::BTreeMap;

use tileway::{Corners, Moves, Rules};

/// What one source says of how a mover moves: the fields of [`Rules`], each of which may be left out.
#[derive(Clone, Debug, Default, PartialEq)]
#[allow(missing_docs, reason = "the fields are those of `Rules`")]
pub struct Movement {
    pub moves: Option<Moves>,
    pub diagonal_cost: Option<f64>,
    pub corners: Option<Corners>,
    pub costs: BTreeMap<String, Option<f64>>,
    pub size: Option<u32>,
    pub pass_allies: Option<bool>,
    pub zone_of_control: Option<bool>,
}

impl Movement {
    /// The rules that it states, with `base` for whatever it leaves out. Costs are merged terrain by terrain.
    pub fn over(&self, base: &Rules) -> Rules {
        // A mover that gives up diagonal steps does not inherit the rules for them.
        let diagonals = self.moves.is_none_or(|moves| moves == Moves::Eight);
        let costs: BTreeMap<_, _> = base.costs.iter().cloned().chain(self.costs.clone()).collect();
        Rules {
            moves: self.moves.or(base.moves),
            diagonal_cost: self.diagonal_cost.or(base.diagonal_cost.filter(|_| diagonals)),
            corners: self.corners.or(base.corners.filter(|_| diagonals)),
            costs: costs.into_iter().collect(),
            size: self.size.or(base.size),
            pass_allies: self.pass_allies.unwrap_or(base.pass_allies),
            zone_of_control: self.zone_of_control.unwrap_or(base.zone_of_control),
        }
    }
}

/// Adds the movement fields, as JSON has them, to a struct that serde reads. Its own `flatten` would let unknown fields
/// pass.
macro_rules! with_movement {
    ($(#[$attribute:meta])* struct $name:ident { $($field:tt)* }) => {
        $(#[$attribute])*
        struct $name {
            $($field)*
            #[serde(deserialize_with = "crate::json::whole")]
            moves: Option<u32>,
            diagonal_cost: Option<f64>,
            corners: Option<String>,
            #[serde(deserialize_with = "crate::json::unique")]
            costs: std::collections::BTreeMap<String, Option<f64>>,
            #[serde(deserialize_with = "crate::json::whole")]
            size: Option<u32>,
            pass_allies: Option<bool>,
            zone_of_control: Option<bool>,
        }

        impl $name {
            fn movement(&self) -> tileway::Result<$crate::Movement> {
                Ok($crate::Movement {
                    moves: self.moves.map(tileway::Moves::try_from).transpose()?,
                    diagonal_cost: self.diagonal_cost,
                    corners: self.corners.as_deref().map(str::parse).transpose()?,
                    costs: self.costs.clone(),
                    size: self.size,
                    pass_allies: self.pass_allies,
                    zone_of_control: self.zone_of_control,
                })
            }
        }
    };
}
pub(crate) use with_movement;

//! The movement fields of a request or a rules file.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, de::Error};
use serde_json::Value;
use tileway::{Corners, Moves, Rules};

/// What one source says of how a mover moves: the fields of [`Rules`], each of which may be left out.
#[derive(Clone, Debug, Default, PartialEq)]
#[allow(missing_docs, reason = "the fields are those of `Rules`")]
pub struct Movement {
    pub moves: Option<Moves>,
    pub diagonal_cost: Option<f64>,
    pub corners: Option<Corners>,
    pub costs: BTreeMap<String, Option<f64>>,
    pub size: Option<Size>,
    pub pass_allies: Option<bool>,
    pub zone_of_control: Option<bool>,
    pub climb: Option<u32>,
    pub drop: Option<u32>,
    pub avoid: BTreeMap<String, f64>,
    pub ignore: Option<Ignore>,
    pub closed_links: Option<Vec<String>>,
}

/// A body's columns and rows. JSON has `2` or `[2, 1]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(pub [u32; 2]);

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let side = |json: &Value| crate::json::whole(json).ok().flatten();
        let sides = match &Value::deserialize(deserializer)? {
            Value::Array(pair) if let [columns, rows] = &pair[..] => side(columns).zip(side(rows)),
            both => side(both).map(|side| (side, side)),
        };
        sides
            .map(|sides| Self(sides.into()))
            .ok_or_else(|| D::Error::custom("expected a whole number, or two such as [2, 1]"))
    }
}

/// The units that are not there for a mover. JSON has `"all"` or a list of names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ignore {
    /// Every other unit.
    All,
    /// The units of these names.
    Units(Vec<String>),
}

impl<'de> Deserialize<'de> for Ignore {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Value::deserialize(deserializer)? {
            all if all == "all" => Ok(Self::All),
            list => serde_json::from_value(list)
                .map(Self::Units)
                .map_err(|_| D::Error::custom(r#"expected "all", or a list of names such as ["orc"]"#)),
        }
    }
}

impl Movement {
    /// The rules that it states, with `base` for whatever it leaves out. Costs and weights are merged name by name.
    pub fn over(&self, base: &Rules) -> Rules {
        // A mover that gives up diagonal steps does not inherit the rules for them.
        let diagonals = self.moves.is_none_or(|moves| moves == Moves::Eight);
        let costs: BTreeMap<_, _> = base.costs.iter().cloned().chain(self.costs.clone()).collect();
        let avoid: BTreeMap<_, _> = base.avoid.iter().cloned().chain(self.avoid.clone()).collect();
        let (size, rows) = self.size.map_or((base.size, base.rows), |Size([columns, rows])| {
            (Some(columns), Some(rows).filter(|&rows| rows != columns))
        });
        let (ignore, ignore_all) = match &self.ignore {
            Some(Ignore::All) => (Vec::new(), true),
            Some(Ignore::Units(names)) => (names.clone(), false),
            None => (base.ignore.clone(), base.ignore_all),
        };
        Rules {
            moves: self.moves.or(base.moves),
            diagonal_cost: self.diagonal_cost.or(base.diagonal_cost.filter(|_| diagonals)),
            corners: self.corners.or(base.corners.filter(|_| diagonals)),
            costs: costs.into_iter().collect(),
            size,
            rows,
            pass_allies: self.pass_allies.unwrap_or(base.pass_allies),
            zone_of_control: self.zone_of_control.unwrap_or(base.zone_of_control),
            climb: self.climb.or(base.climb),
            drop: self.drop.or(base.drop),
            avoid: avoid.into_iter().collect(),
            ignore,
            ignore_all,
            closed_links: self.closed_links.as_ref().unwrap_or(&base.closed_links).clone(),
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
            size: Option<$crate::Size>,
            pass_allies: Option<bool>,
            zone_of_control: Option<bool>,
            #[serde(deserialize_with = "crate::json::whole")]
            climb: Option<u32>,
            #[serde(deserialize_with = "crate::json::whole")]
            drop: Option<u32>,
            #[serde(deserialize_with = "crate::json::unique")]
            avoid: std::collections::BTreeMap<String, f64>,
            ignore: Option<$crate::Ignore>,
            closed_links: Option<Vec<String>>,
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
                    climb: self.climb,
                    drop: self.drop,
                    avoid: self.avoid.clone(),
                    ignore: self.ignore.clone(),
                    closed_links: self.closed_links.clone(),
                })
            }
        }
    };
}
pub(crate) use with_movement;

//! The textbook estimates, and when each can be trusted.

use std::str::FromStr;

use crate::base::cost::{self, Cost, ROOT_TWO, STRAIGHT};
use crate::base::{Quoted, named};
use crate::geometry::{Frame, Spot, Ways};
use crate::movement::Profile;
use crate::world::World;
use crate::{Error, Result};

/// How a [`Watch`](crate::Watch) guesses the cost that remains: a distance, times the cheapest terrain's cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "heuristic")]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Estimate {
    /// Columns plus rows: exact in the open with 4 moves.
    Manhattan,
    /// Diagonally, then straight: exact in the open with 8 moves.
    Octile,
    /// As the crow flies.
    Euclidean,
    /// No guess, which makes it Dijkstra's search.
    None,
}

impl Estimate {
    /// The name that every language uses, such as `"octile"`.
    pub const fn name(self) -> &'static str {
        ["manhattan", "octile", "euclidean", "none"][self as usize]
    }

    pub(super) fn fitting(profile: &Profile) -> Self {
        if profile.key.steps.ways == Ways::ALL { Self::Octile } else { Self::Manhattan }
    }

    pub(super) fn between(self, frame: &Frame, profile: &Profile, a: Spot, b: Spot) -> Cost {
        let gap = frame.gap(a, b);
        let (long, short) = (Cost::from(gap.0), Cost::from(gap.1));
        let diagonal = if profile.key.steps.ways == Ways::ALL { profile.diagonal } else { ROOT_TWO };
        match self {
            Self::Manhattan => (long + short) * cost::straight(profile.cheapest),
            Self::Octile => ((long - short) * STRAIGHT + short * diagonal) * Cost::from(profile.cheapest),
            Self::Euclidean => cost::length(gap.0, gap.1) * Cost::from(profile.cheapest),
            Self::None => 0,
        }
    }

    /// Why it can guess too high under these rules.
    pub(super) fn caveat(self, world: &World, profile: &Profile) -> Option<&'static str> {
        let diagonals = profile.key.steps.ways == Ways::ALL;
        let short_cut = |&((from, to), price)| cost::straight(price) < self.between(&world.frame, profile, from, to);
        match self {
            Self::Manhattan if diagonals && profile.diagonal < 2 * STRAIGHT => {
                Some("Manhattan counts a diagonal step as two, so the route may not be the cheapest")
            }
            Self::Euclidean if diagonals && profile.diagonal < ROOT_TWO => {
                Some("Euclidean counts a diagonal step as √2, more than it costs, so the route may not be the cheapest")
            }
            _ if world.links.iter().any(short_cut) => {
                Some("a link costs less than the estimate across it, so the route may not be the cheapest")
            }
            _ => None,
        }
    }
}

impl FromStr for Estimate {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        named(&[Self::Manhattan, Self::Octile, Self::Euclidean, Self::None], Self::name, text)
            .ok_or_else(|| Error::bad_value("estimate", "manhattan, octile, euclidean or none", Quoted(text)))
    }
}

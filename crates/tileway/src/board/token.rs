//! A player's piece, and the rules for where it may step.

use std::str::FromStr;

use crate::base::{Quoted, named};
use crate::geometry::{Spot, Ways};
use crate::world::World;
use crate::{Cell, DiceWalk, Error, Link, Result};

/// Which steps a token may not take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum DiceRule {
    /// It never steps straight back, except where that is the only way on.
    #[default]
    NoReverse,
    /// It never enters the cell that it came from, or one already visited in this roll.
    NoRevisit,
}

impl DiceRule {
    /// The name that every language uses, such as `"no_reverse"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::NoReverse => "no_reverse",
            Self::NoRevisit => "no_revisit",
        }
    }

    /// Which of the `open` ways are allowed, when those `behind` lead to cells that this rule shuns.
    pub(super) fn allowed(self, open: Ways, behind: Ways) -> Ways {
        if self == Self::NoReverse && open == behind { open } else { open - behind }
    }
}

impl FromStr for DiceRule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        named(&[Self::NoReverse, Self::NoRevisit], Self::name, text)
            .ok_or_else(|| Error::bad_value("rule", "no_reverse or no_revisit", Quoted(text)))
    }
}

/// A player's piece. It remembers its heading between rolls. It is not on the map, so tokens never block each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(alias("pawn", "piece"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Token {
    /// Where it stands.
    pub at: Cell,
    /// The cell that it arrived from, which must share a side with `at`. With `None` it may set out any way.
    pub came_from: Option<Cell>,
    /// Which steps it may not take.
    pub rule: DiceRule,
}

impl Token {
    /// A token with no heading, under [`DiceRule::NoReverse`].
    pub fn new(at: impl Into<Cell>) -> Self {
        Self { at: at.into(), came_from: None, rule: DiceRule::default() }
    }

    /// Moves it to the end of its walk. A walk of no steps leaves its heading as it was.
    pub fn advance(&mut self, walk: &DiceWalk) {
        if let [.., before, last] = walk.cells[..] {
            (self.at, self.came_from) = (last, Some(before));
        }
    }

    /// Moves it to the far end of a link, where it has no heading.
    pub fn follow(&mut self, link: Link) {
        (self.at, self.came_from) = (link.to, None);
    }

    /// Where it stands, or `None` if that is impassable.
    pub(super) fn start(&self, world: &World) -> Result<Option<Spot>> {
        let frame = &world.frame;
        let start = frame.spot(self.at)?;
        if let Some(came_from) = self.came_from {
            let behind = frame.spot(came_from)?;
            if !frame.sides().any(|way| frame.step(start, way) == behind) {
                let expected = "a cell that shares a side with the start";
                return Err(Error::bad_value("came_from", expected, came_from));
            }
        }
        Ok(is_passable(world, start).then_some(start))
    }
}

pub(super) fn is_passable(world: &World, spot: Spot) -> bool {
    !world.is_solid(spot) && world.terrains[world.terrain(spot)].cost.is_some()
}

/// The ways out of a cell that no wall, edge or fence closes.
pub(super) fn open_ways(world: &World, spot: Spot) -> Ways {
    (world.frame.sides() - world.fences(spot)).filter(|&way| is_passable(world, world.frame.step(spot, way))).collect()
}

//! How a mover moves, as the game states it.

use std::str::FromStr;

use crate::base::{Quoted, named};
use crate::{Error, Moves, Result};

/// How one kind of mover moves. A game makes one for infantry, one for boats, and reuses them.
///
/// ```
/// use tileway::{Map, Moves, Rules};
///
/// let map: Map = ".9.\n.#.".parse()?;
/// let ghost = Rules { moves: Some(Moves::Eight), costs: vec![("#".into(), Some(0.5))], ..Rules::default() };
/// assert_eq!(map.route((0, 1), (2, 1), &ghost)?.route().unwrap().cost, 1.5);
/// # Ok::<(), tileway::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
pub struct Rules {
    /// The neighbours that a step can reach. The default is the map's [own](crate::Map::default_moves).
    pub moves: Option<Moves>,
    /// What a diagonal step costs, as a multiple of a straight one: from 1 to 2. The default is √2.
    pub diagonal_cost: Option<f64>,
    /// When a diagonal step may pass a wall. The default is [`Corners::Never`].
    pub corners: Option<Corners>,
    /// This mover's own costs, by terrain name; `None` is impassable. Other terrains cost what the map says.
    pub costs: Vec<(String, Option<f64>)>,
    /// The mover covers this many cells along each side, and is placed by its top left one. It pays for the dearest
    /// terrain under it. The default is the moving [`Unit`](crate::Unit)'s size, or 1.
    pub size: Option<u32>,
    /// Its rows, if it is not square: `size` is then its columns.
    pub rows: Option<u32>,
    /// The mover may cross units of its own team, but not stop on them. Otherwise every other unit blocks.
    pub pass_allies: bool,
    /// Entering a cell that shares a side with a unit that is no ally ends the move.
    pub zone_of_control: bool,
    /// The most that one step may rise. A step past that is closed as by a fence; a link is not. The default is any height.
    pub climb: Option<u32>,
    /// The same for a step that falls.
    pub drop: Option<u32>,
    /// The weights of layers of [penalties](crate::Map::set_penalty). A route then has the least sum of cost and penalty.
    pub avoid: Vec<(String, f64)>,
    /// Units that are not there for this mover.
    pub ignore: Vec<String>,
    /// No other unit is.
    pub ignore_all: bool,
    /// The [kinds](crate::Map::link_as) of link that it cannot take.
    pub closed_links: Vec<String>,
}

impl From<Moves> for Rules {
    fn from(moves: Moves) -> Self {
        Self { moves: Some(moves), ..Self::default() }
    }
}

/// How many of the two cells beside a diagonal step must be open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Corners {
    /// Both: the mover never cuts a corner.
    #[default]
    Never,
    /// One: it cuts corners, but does not squeeze between two walls.
    OneSide,
    /// Neither.
    Always,
}

impl Corners {
    /// The name that every language uses, such as `"one_side"`.
    pub const fn name(self) -> &'static str {
        ["never", "one_side", "always"][self as usize]
    }
}

impl FromStr for Corners {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        named(&[Self::Never, Self::OneSide, Self::Always], Self::name, text)
            .ok_or_else(|| Error::bad_value("corners", "never, one_side or always", Quoted(text)))
    }
}

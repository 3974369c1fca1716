//! Everything that the engine refuses, in words for the person who asked.

mod show;

use std::fmt::Display;

pub(crate) use show::Escaped;
pub use show::{Number, Quoted};

use crate::Cell;
use crate::base::MAX_SIDE;

/// The result of a call that can be refused.
pub type Result<T> = std::result::Result<T, Error>;

/// A request that has no meaning, or that there is no memory for. It has changed nothing.
///
/// "There is no route" is not an error but an [`Outcome`](crate::Outcome).
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error(transparent)]
pub struct Error(Box<ErrorKind>);

/// Why a request was refused. An [`Error`] keeps it in a box, so that results stay small.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum ErrorKind {
    #[error("a map of {width}×{height} cells is not possible: each side must be from 1 to {}", MAX_SIDE)]
    BadSize { width: u64, height: u64 },
    #[error("a {width}×{height} map needs {} cells, but {found} were given", u64::from(*width) * u64::from(*height))]
    CellCount { width: u32, height: u32, found: usize },
    #[error("the map has no rows")]
    NoRows,
    #[error("line {line}: this row has {found} cells, but the first row has {expected}")]
    RaggedRow { line: usize, found: usize, expected: usize },
    #[error("line {line}, column {column}: '{}' is not a known terrain; it needs a cost", Escaped(&character.to_string()))]
    UnknownCharacter { line: usize, column: usize, character: char },
    #[error("{cell} is outside the map, whose cells run from {first} to {last}{}", swap_hint(*cell, *first, *last))]
    Outside { cell: Cell, first: Cell, last: Cell },
    #[error("there is no terrain {}; this map has {known}", Quoted(name))]
    UnknownTerrain { name: String, known: String },
    #[error("there is no unit {} on the map", Quoted(name))]
    UnknownUnit { name: String },
    #[error("{} is no member of the traffic: a unit must join it first", Quoted(name))]
    NotMember { name: String },
    #[error("{cell} is on no floor of the map, which has {}", if *floors == 1 { "only floor 0".into() } else { format!("floors 0 to {}", floors - 1) })]
    UnknownFloor { cell: Cell, floors: u32 },
    #[error("there is no fog {} on the map: the first update makes it", Quoted(name))]
    UnknownFog { name: String },
    #[error("there is no obstacle {id} on the map")]
    UnknownObstacle { id: u32 },
    #[error("{cell} is held by the unit {}", Quoted(unit))]
    Occupied { cell: Cell, unit: String },
    #[error("the start is inside the large unit {}, whose moves start from its top left cell, {at}", Quoted(unit))]
    InsideUnit { unit: String, at: Cell },
    #[error("a fence goes between cells that share a side, and {from} and {to} do not")]
    NotBeside { from: Cell, to: Cell },
    #[error("a map has room for 256 terrains")]
    TooManyTerrains,
    #[error("{what} is {}, but must be from {} to {} with at most two decimals", Number(*value), Number(*least), Number(*most))]
    BadCost { what: String, value: f64, least: f64, most: f64 },
    #[error("{field} must be {expected}, not {found}")]
    BadValue { field: &'static str, expected: &'static str, found: String },
    #[error("a roll of {steps} under {rule} has too many walks here: the limit is {limit} steps tried; roll fewer")]
    TooManyWalks { steps: usize, rule: &'static str, limit: usize },
    #[error("this is not a saved map: it does not begin as a .tway file does")]
    NotSaved,
    #[error("the saved map is damaged: {cause}")]
    DamagedMap { cause: String },
    #[error("the saved map needs a newer Tileway, which can read {needs}")]
    NewerMap { needs: String },
    #[error("the saved walker cannot be read: {cause}")]
    BadWalker { cause: String },
    #[error("out of memory: on a map of this size, this needs another {} MiB", bytes.div_ceil(1 << 20))]
    OutOfMemory { bytes: u64 },
    /// Fields that have no meaning together.
    #[error("{0}")]
    Conflict(&'static str),
}

impl Error {
    /// The cause, for a program to act on.
    pub fn kind(&self) -> &ErrorKind {
        &self.0
    }

    #[cold]
    #[inline(never)]
    pub(crate) fn conflict(message: &'static str) -> Self {
        ErrorKind::Conflict(message).into()
    }

    #[cold]
    #[inline(never)]
    pub(crate) fn bad_value(field: &'static str, expected: &'static str, found: impl Display) -> Self {
        ErrorKind::BadValue { field, expected, found: format!("{found}") }.into()
    }
}

impl From<ErrorKind> for Error {
    #[cold]
    #[inline(never)]
    fn from(kind: ErrorKind) -> Self {
        Self(Box::new(kind))
    }
}

fn swap_hint(cell: Cell, first: Cell, last: Cell) -> &'static str {
    let fits = (first.x..=last.x).contains(&cell.y) && (first.y..=last.y).contains(&cell.x);
    if fits { ". Are x and y swapped? x is the column and y the row" } else { "" }
}

/// The option that `text` names, in any letter case and with `-` for `_`.
pub fn named<T: Copy>(options: &[T], name: impl Fn(T) -> &'static str, text: &str) -> Option<T> {
    let text = text.trim().replace('-', "_");
    options.iter().copied().find(|&option| name(option).eq_ignore_ascii_case(&text))
}

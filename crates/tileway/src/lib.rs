//! The navigation engine for 2D tile games: the cheapest route under your game's rules, in microseconds,
//! the same on every platform.
//!
//! ```
//! use tileway::{Map, Rules};
//!
//! let mut map: Map = "....\n.##.\n..9.".parse()?;
//! let outcome = map.route((0, 1), (3, 2), &Rules::default())?;
//! assert_eq!(outcome.route().unwrap().cost, 6.0);
//!
//! map.set((2, 2), ".")?;
//! let outcome = map.route((0, 1), (3, 2), &Rules::default())?;
//! assert_eq!(outcome.route().unwrap().cost, 4.0);
//! # Ok::<(), tileway::Error>(())
//! ```
//!
//! A [`Map`] holds what is true, [`Rules`] say how a mover moves, and the engine picks the fastest search that is
//! exact for the two. [`Search`] spreads a search over frames; [`Watch`] shows a plain A* step by step.

mod batch;
mod board;
mod cost;
mod crowd;
mod error;
mod grid;
mod index;
mod map;
mod memory;
mod pool;
mod prepared;
mod saved;
mod search;
mod sort;
mod sorted;
mod space;
mod tactics;
mod walker;

pub use board::{Dice, DiceMove, DiceRule, DiceWalk, Landing, Pause, Token};
pub use crowd::{Field, Flow};
pub use error::{Error, ErrorKind, Result};
#[doc(hidden)]
pub use error::{Quoted, named};
pub use grid::{Cell, Direction, Link, Placement, Terrain, TerrainId, Terrains, Unit};
pub use map::Map;
#[doc(hidden)]
pub use memory::collected;
pub use prepared::Preparation;
pub use search::{Corners, Estimate, Goal, Moves, Node, Outcome, Query, Route, Rules, Search, Start, Watch};
pub use space::{Axis, CellSize, Layout, ObstacleId, Orientation, Point, Shape, Space, Stagger, Transform};
pub use tactics::{Range, Reach, Reached};
pub use walker::{Event, Order, Position, Reason, Reply, Step, Walker};

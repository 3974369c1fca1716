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

// The layers. Each uses only those above it.
mod base;

mod geometry;

mod world;

mod movement;

mod sight;

mod index;

mod prepared;

mod search;

mod plan;

mod board;
mod flow;
mod walker;

mod traffic;

mod saved;

mod map;

pub use base::{Cell, Error, ErrorKind, Result};
#[doc(hidden)]
pub use base::{Number, Quoted, Sorted, memory::collected, named};
pub use board::{Dice, DiceMove, DiceRule, DiceWalk, Landing, Pause, Token};
pub use flow::{Field, Flow};
pub use geometry::{Axis, CellSize, Direction, Layout, Moves, Orientation, Point, Shape, Space, Stagger, Transform};
pub use map::{Map, Snapshot};
#[doc(hidden)]
pub use movement::{Answer, Steps, Visit};
pub use movement::{Corners, Mover, Outcome, Route, Rules};
#[doc(hidden)]
pub use plan::Origin;
pub use plan::{
    Danger, Enemy, Estimate, Goal, InReach, Node, PathCheck, Query, Range, Reached, Search, Start, Viewer, Watch,
};
pub use prepared::Preparation;
pub use sight::{Reach, Visible};
pub use traffic::{Activity, Joining, MemberState, TrafficEvent, TrafficOrder};
pub use walker::{Event, Order, Position, Reason, Reply, Step, Stepping, Walker};
pub use world::{FogChanges, Link, ObstacleId, Placement, Seen, Terrain, TerrainId, Terrains, Unit};

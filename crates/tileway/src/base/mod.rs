//! Costs, errors and small collections.

mod bits;
mod cell;
pub(crate) mod cost;
mod digest;
mod error;
pub(crate) mod lanes;
pub(crate) mod memory;
mod paged;
mod pool;
mod queue;
mod recent;
mod sort;
mod sorted;
mod trusted;

pub(crate) use bits::{Reader, Writer};
pub use cell::Cell;
pub(crate) use cell::MAX_SIDE;
pub(crate) use digest::Digest;
pub(crate) use error::Escaped;
pub use error::{Error, ErrorKind, Number, Quoted, Result, named};
pub(crate) use paged::Paged;
pub(crate) use pool::{Pool, lock};
pub(crate) use queue::Queue;
pub(crate) use recent::Recent;
pub(crate) use sort::Sort;
pub use sorted::Sorted;
pub(crate) use trusted::Trusted;

/// Whether this is the npm package's lean build. It refuses preparations and the Pareto search at the door, and each
/// other test of this only lets the compiler see that their code is never reached.
pub(crate) const LEAN: bool = cfg!(all(feature = "lean", target_family = "wasm"));

/// Whether this is the npm package's reader of TMX, whose maps never get units, obstacles, penalties, fogs or a traffic.
/// A test of this only lets the compiler see that.
pub(crate) const BARE: bool = cfg!(all(feature = "bare", target_family = "wasm"));

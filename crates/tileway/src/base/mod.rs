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
mod sort;
mod sorted;
mod trusted;

pub(crate) use bits::{Reader, Writer};
pub use cell::Cell;
pub(crate) use cell::MAX_SIDE;
pub(crate) use digest::Digest;
pub use error::{Error, ErrorKind, Quoted, Result, named};
pub(crate) use error::{Escaped, Number};
pub(crate) use paged::Paged;
pub(crate) use pool::{Pool, lock};
pub(crate) use queue::Queue;
pub(crate) use sort::Sort;
pub(crate) use sorted::Sorted;
pub(crate) use trusted::Trusted;

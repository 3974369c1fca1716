//! What makes a call from another language safe: statuses, checked handles, and lent memory.

/// cbindgen:ignore
#[cfg(all(target_family = "wasm", not(target_feature = "atomics")))]
mod allocator;
mod handles;
mod memory;
mod status;

#[cfg(target_family = "wasm")]
pub use handles::Locked;
pub use handles::{Object, Shared, find, issue, read, write};
pub use memory::{List, Loan, TilewayText, items, lend, slice};
pub use status::{Failure, Result, TilewayStatus, answer, attempt, required};
#[cfg(test)]
pub use {handles::tileway_free, status::tileway_last_error};

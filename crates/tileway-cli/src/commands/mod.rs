//! One file a command: its arguments, and what it prints.

pub mod batch;
pub mod bench;
pub mod grid;
pub mod route;

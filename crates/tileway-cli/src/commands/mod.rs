//! The commands: their arguments, and what they print. All that ask one question share `ask`.

pub mod ask;
pub mod bake;
pub mod batch;
pub mod bench;
pub mod grid;
pub mod traffic;

//! From shapes to walls.
//!
//! A shape overlaps a cell if the cell's centre lies in the shape grown by one cell. So every layout is baked alike:
//! `sweep` runs along each line of centres, and asks of each `stroke` of the outline how far it reaches there.

mod footprint;
mod runs;
mod scene;
mod shape;
mod stroke;
mod sweep;

pub(crate) use footprint::Part;
pub(crate) use runs::Runs;
pub use scene::CellSize;
pub use shape::Shape;
pub(crate) use shape::check_margin;
pub(crate) use sweep::Lines;

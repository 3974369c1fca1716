//! Cells, their neighbours, and where they are drawn. It knows no map.

mod direction;
mod frame;
mod lattice;
mod layout;
mod line;
#[cfg(feature = "mint")]
mod mint;
mod moves;
mod pixels;
mod point;
mod shapes;
mod spot;
mod transform;
mod way;

pub use direction::Direction;
pub(crate) use frame::Frame;
pub(crate) use lattice::{Lattice, Tile};
pub use layout::{Axis, Layout, Orientation, Stagger};
pub use moves::Moves;
pub use pixels::Space;
pub(crate) use pixels::{Placing, View};
pub use point::Point;
pub use shapes::{CellSize, Shape};
pub(crate) use shapes::{Lines, Part, Runs, check_margin};
pub(crate) use spot::{Area, Body, Spot};
pub use transform::Transform;
pub(crate) use way::{Way, Ways};

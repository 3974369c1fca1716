//! Pixels: where cells are drawn, and which cells a shape covers.

mod layout;
mod pixels;
mod point;

pub use layout::{Axis, Layout, Orientation, Stagger};
pub use pixels::Space;
pub use point::Point;

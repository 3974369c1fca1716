//! Pixels: where cells are drawn, and which cells a shape covers.

mod layout;
mod pixels;
mod point;
mod shapes;
mod transform;

pub use layout::{Axis, Layout, Orientation, Stagger};
pub use pixels::Space;
pub use point::Point;
pub(crate) use shapes::Obstacles;
pub use shapes::{CellSize, ObstacleId, Shape};
pub use transform::Transform;

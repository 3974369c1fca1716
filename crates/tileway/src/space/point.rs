//! A place in pixels.

/// A place in pixels, which is never a [`Cell`](crate::Cell). A [`Space`](crate::Space) says which way y points.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[doc(alias("pixel", "vec2"))]
pub struct Point {
    /// To the right.
    pub x: f64,
    /// Down in Tiled, up in Cocos.
    pub y: f64,
}

impl Point {
    /// The point at `x`, `y`.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }
}

impl From<(f64, f64)> for Point {
    fn from((x, y): (f64, f64)) -> Self {
        Self { x, y }
    }
}

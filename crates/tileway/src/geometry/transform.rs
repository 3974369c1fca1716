//! Moving, turning and stretching points.

use super::Point;

/// An affine map of the plane, such as a node's place in its scene. It gives the same bits on every platform.
///
/// ```
/// use tileway::{Point, Transform};
///
/// let node = Transform::scale(2.0, 1.0).then(Transform::rotate(90.0)).then(Transform::translate(100.0, 0.0));
/// assert_eq!(node.apply((5.0, 0.0)), Point::new(100.0, 10.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(alias("affine", "matrix"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Transform {
    /// What a step of one along x becomes: Cocos's `a` and `b`.
    pub x_axis: Point,
    /// What a step of one along y becomes: `c` and `d`.
    pub y_axis: Point,
    /// Where zero goes: `tx` and `ty`.
    pub origin: Point,
}

impl Transform {
    /// Changes nothing.
    pub const IDENTITY: Self = Self::scale(1.0, 1.0);

    /// Moves by `x` and `y`.
    pub const fn translate(x: f64, y: f64) -> Self {
        Self { origin: Point::new(x, y), ..Self::IDENTITY }
    }

    /// Stretches away from zero. A negative factor mirrors.
    pub const fn scale(x: f64, y: f64) -> Self {
        Self { x_axis: Point::new(x, 0.0), y_axis: Point::new(0.0, y), origin: Point::new(0.0, 0.0) }
    }

    /// Turns round zero, from x towards y: clockwise in Tiled, anticlockwise in Cocos. Quarter turns are exact.
    pub fn rotate(degrees: f64) -> Self {
        let x_axis = heading(degrees);
        Self { x_axis, y_axis: x_axis.quarter_turned(), ..Self::IDENTITY }
    }

    /// This, and after it `next`. A node's place in the scene is `own.then(parents)`.
    pub fn then(self, next: Self) -> Self {
        Self { x_axis: next.turn(self.x_axis), y_axis: next.turn(self.y_axis), origin: next.apply(self.origin) }
    }

    /// Where a point goes.
    pub fn apply(self, point: impl Into<Point>) -> Point {
        self.turn(point.into()) + self.origin
    }

    /// What the way from one point to another becomes.
    pub(super) fn turn(self, way: Point) -> Point {
        self.x_axis * way.x + self.y_axis * way.y
    }
}

impl Default for Transform {
    fn default() -> Self {
        Self::IDENTITY
    }
}

/// The cosine and sine, by their series: those of the platforms differ in their last bits.
pub(super) fn heading(degrees: f64) -> Point {
    let quarters = (degrees / 90.0 + 0.5).floor();
    let angle = (degrees - 90.0 * quarters).to_radians();
    let (mut cos, mut sin) = (1.0, 1.0);
    for n in [16.0, 14.0, 12.0, 10.0, 8.0, 6.0, 4.0, 2.0] {
        cos = 1.0 - cos * angle * angle / (n * (n - 1.0));
        sin = 1.0 - sin * angle * angle / (n * (n + 1.0));
    }
    (0..quarters as i64 & 3).fold(Point::new(cos, sin * angle), |way, _| way.quarter_turned())
}

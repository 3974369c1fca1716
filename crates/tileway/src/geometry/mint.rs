//! Cells and points as those of other crates.

use super::Point;
use crate::Cell;

macro_rules! convert {
    ($own:ident, $number:ty, $($theirs:ident)+) => {$(
        impl From<mint::$theirs<$number>> for $own {
            fn from(mint::$theirs { x, y }: mint::$theirs<$number>) -> Self {
                Self::new(x.into(), y.into())
            }
        }

        impl From<$own> for mint::$theirs<$number> {
            fn from(own: $own) -> Self {
                Self { x: own.x as $number, y: own.y as $number }
            }
        }
    )+};
}

convert!(Cell, i32, Point2 Vector2);
convert!(Point, f32, Point2 Vector2);
convert!(Point, f64, Point2 Vector2);

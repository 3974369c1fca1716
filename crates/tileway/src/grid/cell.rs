//! Places and directions, as a game sees them.

use std::fmt;

/// A place on the map. `[0, 0]` is the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias("tile", "position"))]
pub struct Cell {
    /// The column, growing to the right.
    pub x: i32,
    /// The row, growing downwards.
    pub y: i32,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl From<(i32, i32)> for Cell {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl From<[i32; 2]> for Cell {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "[{}, {}]", self.x, self.y)
    }
}

/// Which way a step goes. Up is towards row 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Direction {
    Right,
    DownRight,
    Down,
    DownLeft,
    Left,
    UpLeft,
    Up,
    UpRight,
    /// Through a portal or a stair.
    Link,
}

impl Direction {
    /// Clockwise from the right, then [`Link`](Self::Link). A direction's place here is its number.
    pub const ALL: [Self; 9] = {
        use Direction::{Down, DownLeft, DownRight, Left, Link, Right, Up, UpLeft, UpRight};
        [Right, DownRight, Down, DownLeft, Left, UpLeft, Up, UpRight, Link]
    };

    /// The name that every language uses, such as `"up_left"`.
    pub const fn name(self) -> &'static str {
        ["right", "down_right", "down", "down_left", "left", "up_left", "up", "up_right", "link"][self as usize]
    }
}

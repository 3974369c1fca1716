//! Directions, as a game sees them.

/// Which way a step goes. Up is towards row 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the names say it")]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[repr(u8)]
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

    /// Refuses the one that no unit can face.
    pub(crate) fn as_facing(self) -> crate::Result<Self> {
        if self == Self::Link { Err(crate::Error::conflict("a link is no direction to face")) } else { Ok(self) }
    }

    /// Refuses the one that cannot be held.
    pub(crate) fn as_steering(self) -> crate::Result<Self> {
        if self == Self::Link { Err(crate::Error::conflict("a link is no direction to steer in")) } else { Ok(self) }
    }

    /// The name that every language uses, such as `"up_left"`.
    pub const fn name(self) -> &'static str {
        ["right", "down_right", "down", "down_left", "left", "up_left", "up", "up_right", "link"][self as usize]
    }
}

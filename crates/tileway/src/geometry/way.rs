//! The engine's directions: eight ways round a cell, and sets of them.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// One of the eight ways out of a cell, clockwise from the right. Even ways cross a side, odd ones a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Way(u8);

impl Way {
    pub const RIGHT: Self = Self(0);
    pub const DOWN: Self = Self(2);
    pub const LEFT: Self = Self(4);
    pub const UP: Self = Self(6);

    pub const fn new(number: u8) -> Self {
        Self(number % 8)
    }

    /// The remainder tells the compiler that tables of eight need no bounds check.
    pub const fn index(self) -> usize {
        self.0 as usize % 8
    }

    /// Turned clockwise by eighths of a circle.
    pub const fn turned(self, eighths: i8) -> Self {
        Self::new(self.0.wrapping_add_signed(eighths))
    }

    pub const fn back(self) -> Self {
        self.turned(4)
    }

    pub const fn is_diagonal(self) -> bool {
        self.0 % 2 == 1
    }

    /// The change in x and y on a square grid.
    pub const fn delta(self) -> (i32, i32) {
        const DELTAS: &[(i32, i32); 8] = &[(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
        DELTAS[self.index()]
    }

    /// Calls `job` with this way. An inlined `job` is compiled for each way, as a constant.
    #[inline(always)]
    pub fn spelt_out<T>(self, mut job: impl FnMut(Self) -> T) -> T {
        macro_rules! cases {
            ($($number:literal)*) => { match self.index() { $($number => job(Self($number)),)* _ => job(Self(7)) } };
        }
        cases!(0 1 2 3 4 5 6)
    }
}

/// A set of ways. It iterates clockwise from the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ways(pub u8);

impl Ways {
    pub const NONE: Self = Self(0);
    pub const STRAIGHT: Self = Self(0b0101_0101);
    pub const ALL: Self = Self(0xff);

    pub const fn of(way: Way) -> Self {
        Self::of_if(way, true)
    }

    /// Just `way`, or nothing, without a branch.
    pub const fn of_if(way: Way, wanted: bool) -> Self {
        Self((wanted as u8) << way.index())
    }

    /// The ways that pass a test. An inlined `test` sees each way as a constant.
    #[inline(always)]
    pub fn from_fn(mut test: impl FnMut(Way) -> bool) -> Self {
        macro_rules! unrolled {
            ($($number:literal)*) => { Self($(u8::from(test(Way($number))) << $number)|*) };
        }
        unrolled!(0 1 2 3 4 5 6 7)
    }

    /// Calls `job` with each way. An inlined `job` sees it as a constant.
    #[inline(always)]
    pub fn spelt_out(self, mut job: impl FnMut(Way)) {
        Self::from_fn(
            #[inline(always)]
            |way| {
                if self.has(way) {
                    job(way);
                }
                false
            },
        );
    }

    /// Each way turned clockwise by eighths of a circle.
    pub const fn turned(self, eighths: i8) -> Self {
        Self(self.0.rotate_left(eighths as u32))
    }

    pub const fn has(self, way: Way) -> bool {
        self.0 >> way.index() & 1 == 1
    }
}

impl Iterator for Ways {
    type Item = Way;

    fn next(&mut self) -> Option<Way> {
        let way = (self.0 != 0).then(|| Way(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(way)
    }
}

impl FromIterator<Way> for Ways {
    fn from_iter<I: IntoIterator<Item = Way>>(ways: I) -> Self {
        ways.into_iter().fold(Self::NONE, |ways, way| ways | Self::of(way))
    }
}

impl BitAnd for Ways {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Ways {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Ways {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for Ways {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

//! Cells and rectangles as the engine counts them.

use super::Way;

/// Cells of wall round the map, so that looking at a neighbour needs no test for the edge.
pub(super) const BORDER: i32 = 2;

/// A cell counted from the map's top left, known to lie on the map or its border. Spots sort row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot(pub(super) u32);

impl Spot {
    /// The top left of the border, which is no cell.
    pub const CORNER: Self = Self(0);

    /// Both numbers share one word, so that a step is one addition and a spot is stored and loaded whole.
    pub const fn new(x: i32, y: i32) -> Self {
        Self((((y + BORDER) << 16) + x + BORDER) as u32)
    }

    pub const fn x(self) -> i32 {
        (self.0 & 0xffff) as i32 - BORDER
    }

    pub const fn y(self) -> i32 {
        (self.0 >> 16) as i32 - BORDER
    }

    /// Its place in arrays whose rows are this long.
    #[inline(always)]
    pub const fn index(self, stride: usize) -> usize {
        (self.0 >> 16) as usize * stride + (self.0 & 0xffff) as usize
    }

    /// A hash, whose high bits are the best.
    #[inline(always)]
    pub const fn mixed(self) -> u32 {
        self.0.wrapping_mul(0x9e37_79b9)
    }

    /// `steps` further along `way`, on a square grid.
    pub const fn along(self, way: Way, steps: i32) -> Self {
        const ROW: i32 = 1 << 16;
        // Borrowed, a table is not copied to the stack for each look-up.
        const STRIDES: &[i32; 8] = &[1, ROW + 1, ROW, ROW - 1, -1, -ROW - 1, -ROW, 1 - ROW];
        Self(self.0.wrapping_add_signed(STRIDES[way.index()] * steps))
    }
}

/// A rectangle of spots; `right` and `bottom` lie outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub const fn square(top_left: Spot, side: i32) -> Self {
        Self { left: top_left.x(), top: top_left.y(), right: top_left.x() + side, bottom: top_left.y() + side }
    }

    pub const fn grown(self, by: i32) -> Self {
        Self { left: self.left - by, top: self.top - by, right: self.right + by, bottom: self.bottom + by }
    }

    pub fn meets(self, other: Self) -> bool {
        self.left < other.right && other.left < self.right && self.top < other.bottom && other.top < self.bottom
    }

    /// The least that holds both.
    pub fn with(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn within(self, bounds: Self) -> Self {
        Self {
            left: self.left.max(bounds.left),
            top: self.top.max(bounds.top),
            right: self.right.min(bounds.right),
            bottom: self.bottom.min(bounds.bottom),
        }
    }

    pub const fn top_left(self) -> Spot {
        Spot::new(self.left, self.top)
    }

    pub const fn is_one_cell(self) -> bool {
        self.right - self.left == 1 && self.bottom - self.top == 1
    }

    pub fn contains(self, spot: Spot) -> bool {
        (self.left..self.right).contains(&spot.x()) && (self.top..self.bottom).contains(&spot.y())
    }

    /// Row by row.
    pub fn spots(self) -> impl Iterator<Item = Spot> {
        (self.top..self.bottom).flat_map(move |y| (self.left..self.right).map(move |x| Spot::new(x, y)))
    }
}

/// The columns and rows that a unit or a mover covers. It is placed by its top left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Body {
    pub columns: i32,
    pub rows: i32,
}

impl Default for Body {
    fn default() -> Self {
        Self::ONE
    }
}

impl Body {
    pub const ONE: Self = Self { columns: 1, rows: 1 };

    #[inline]
    pub const fn is_large(self) -> bool {
        self.columns > 1 || self.rows > 1
    }

    pub const fn cells(self) -> usize {
        (self.columns * self.rows) as usize
    }

    pub const fn at(self, top_left: Spot) -> Area {
        Area { right: top_left.x() + self.columns, bottom: top_left.y() + self.rows, ..Area::square(top_left, 1) }
    }

    /// Visits the cells under it. Most bodies have one, and pay for no loop.
    #[inline(always)]
    pub fn each_cell(self, top_left: Spot, mut visit: impl FnMut(Spot)) {
        let (mut spot, mut column, mut left) = (top_left, 0, self.columns * self.rows);
        loop {
            visit(spot);
            (left, column) = (left - 1, column + 1);
            if left == 0 {
                return;
            }
            (spot, column) = if column < self.columns {
                (Spot(spot.0 + 1), column)
            } else {
                (Spot::new(top_left.x(), spot.y() + 1), 0)
            };
        }
    }

    /// The places at which it overlaps `area`.
    pub const fn touching(self, area: Area) -> Area {
        Area { left: area.left + 1 - self.columns, top: area.top + 1 - self.rows, ..area }
    }
}

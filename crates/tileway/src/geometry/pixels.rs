//! From pixels to cells and back, in every layout.

use std::str::FromStr;

use super::{Axis, Orientation, Point, Stagger};
use crate::base::{Quoted, named};
use crate::geometry::Frame;
use crate::{Cell, Error, Layout, Result};

/// Whose pixels a [`Point`] is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Space {
    /// The Tiled editor's: y points down, from the top left of the map, or of cell `[0, 0]` if the map is infinite.
    Tiled,
    /// That of a Cocos Creator `TiledLayer`, or of a scene: y points up, from the map's bottom left. For a node's own
    /// space, subtract its anchor times its size.
    Creator,
    /// That of Cocos2d-x and Axmol, which differs from Creator's on isometric maps that are not square. They draw every
    /// staggered map as if its odd rows were shifted.
    Cocos2dx,
}

impl Space {
    pub(crate) const ALL: [Self; 3] = [Self::Tiled, Self::Creator, Self::Cocos2dx];

    /// The name that every language uses, such as `"creator"`.
    pub const fn name(self) -> &'static str {
        ["tiled", "creator", "cocos2dx"][self as usize]
    }
}

impl FromStr for Space {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        named(&Self::ALL, Self::name, text)
            .ok_or_else(|| Error::bad_value("space", "tiled, creator or cocos2dx", Quoted(text)))
    }
}

/// All that decides where a map's cells lie, and which are neighbours.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Placing {
    pub frame: Frame,
    pub layout: Layout,
    /// For each [`Space`].
    pub offsets: [Point; 3],
}

/// A layout in one space.
#[derive(Clone, Copy)]
pub(crate) struct View {
    tiling: Tiling,
    /// Only rows mind these two. As fields of that variant they would be unset in the others, and the optimiser tests
    /// them ahead of loops, which a game's memory checker reports.
    stagger: Stagger,
    cap: f64,
    width: f64,
    height: f64,
    /// Where the tiling's own zero is, and which way its y points there.
    zero: Point,
    down: f64,
}

#[derive(Clone, Copy)]
enum Tiling {
    Rectangles,
    /// Zero is the top corner of cell `[0, 0]`.
    Diamonds,
    /// Hexagons, or diamonds if their `cap`, the slanted part at either end, is half their length.
    Rows,
}

impl View {
    pub fn new(placing: &Placing, space: Space) -> Self {
        let layout = placing.layout;
        let (mut width, mut height) = (layout.tile_width, layout.tile_height);
        let mut rows = |stagger: Stagger, side: f64| {
            // Tiled draws on whole pixels.
            let whole = space == Space::Tiled
                && [width, height, side].iter().all(|size| size.fract() == 0.0)
                && width.min(height) > 1.0;
            let half = |size: f64| if whole { (size / 2.0).floor() } else { size / 2.0 };
            let (breadth, length) = stagger.axis.order(width, height);
            let cap = half(length - side);
            (width, height) = stagger.axis.order(2.0 * half(breadth), 2.0 * cap + side);
            (Tiling::Rows, stagger, cap)
        };
        let odd_rows = Stagger { axis: Axis::Y, even: false };
        let (tiling, stagger, cap) = match layout.orientation {
            Orientation::Orthogonal => (Tiling::Rectangles, odd_rows, 0.0),
            Orientation::Isometric => (Tiling::Diamonds, odd_rows, 0.0),
            Orientation::Staggered(_) if space == Space::Cocos2dx => rows(odd_rows, 0.0),
            Orientation::Staggered(stagger) => rows(stagger, 0.0),
            Orientation::Hexagonal { stagger, side } => rows(stagger, side),
        };
        let own = Self { tiling, stagger, cap, width, height, zero: Point::default(), down: 1.0 };
        let view = match (space, tiling) {
            (Space::Tiled, Tiling::Diamonds) => {
                Self { zero: Point::new(f64::from(placing.frame.floor_height) * width / 2.0, 0.0), ..own }
            }
            (Space::Tiled, _) => own,
            _ => {
                let (left, bottom) = own.cocos_corner(placing, space);
                Self { zero: Point::new(-left, bottom), down: -1.0, ..own }
            }
        };
        Self { zero: view.zero + placing.offsets[space as usize], ..view }
    }

    /// Where, in the tiling's own pixels, Cocos puts the bottom left of the map.
    fn cocos_corner(&self, placing: &Placing, space: Space) -> (f64, f64) {
        let (columns, rows) = (f64::from(placing.frame.width), f64::from(placing.frame.floor_height));
        let (x, y) = (f64::from(placing.frame.origin.x), f64::from(placing.frame.origin.y));
        let Self { stagger, cap, width, height, .. } = *self;
        match self.tiling {
            Tiling::Rectangles => (x * width, (y + rows) * height),
            Tiling::Diamonds if space == Space::Creator => {
                ((x - y - rows) * width / 2.0, (x + y + columns + rows) * height / 2.0)
            }
            Tiling::Diamonds => ((x - y - columns) * width / 2.0, (x + y + 2.0 * rows) * height / 2.0),
            Tiling::Rows => {
                // Of hexagons, Cocos keeps the even lines in place, and shifts the odd ones forward or back.
                let hexagons = matches!(placing.layout.orientation, Orientation::Hexagonal { .. });
                let overhang = |counts: bool| if counts { 0.5 } else { 0.0 };
                match stagger.axis {
                    Axis::Y => ((x + overhang(hexagons && stagger.even)) * width, (y + rows) * (height - cap) + cap),
                    Axis::X => (x * (width - cap), (y + rows + overhang(!hexagons || stagger.even)) * height),
                }
            }
        }
    }

    /// The axis along which its straight lines of cells follow each other.
    pub fn axis(&self) -> Axis {
        self.stagger.axis
    }

    /// From one cell's centre to another's. It is as exact far from zero as near it.
    pub fn way(&self, from: Cell, to: Cell) -> Point {
        let (near, x, y) = (Self { zero: Point::default(), ..*self }, from.x & 1, from.y & 1);
        near.centre(Cell::new(to.x - from.x + x, to.y - from.y + y)) - near.centre(Cell::new(x, y))
    }

    pub fn centre(&self, cell: Cell) -> Point {
        let (column, row) = (f64::from(cell.x), f64::from(cell.y));
        let (x, y) = match self.tiling {
            Tiling::Rectangles => ((column + 0.5) * self.width, (row + 0.5) * self.height),
            Tiling::Diamonds => ((column - row) * self.width / 2.0, (column + row + 1.0) * self.height / 2.0),
            Tiling::Rows => {
                let Self { stagger, cap, .. } = *self;
                let ((place, line), (breadth, length)) =
                    (stagger.axis.order(cell.x, cell.y), stagger.axis.order(self.width, self.height));
                let middle = f64::from(place) + if stagger.shifts(line) { 1.0 } else { 0.5 };
                stagger.axis.order(middle * breadth, f64::from(line) * (length - cap) + length / 2.0)
            }
        };
        Point::new(self.zero.x + x, self.zero.y + y * self.down)
    }

    pub fn cell_at(&self, point: Point) -> Cell {
        let (x, y) = (point.x - self.zero.x, (point.y - self.zero.y) * self.down);
        // Cocos counts rows from the bottom, so there a point on a row's edge belongs to the row above.
        let row = |rows: f64| if self.down < 0.0 { floor(rows.ceil() - 1.0) } else { floor(rows) };
        match self.tiling {
            Tiling::Rectangles => Cell::new(floor(x / self.width), row(y / self.height)),
            Tiling::Diamonds => {
                Cell::new(floor(y / self.height + x / self.width), floor(y / self.height - x / self.width))
            }
            Tiling::Rows => {
                let Self { stagger, cap, .. } = *self;
                let ((across, along), (breadth, length)) =
                    (stagger.axis.order(x, y), stagger.axis.order(self.width, self.height));
                let place_in = |line: i32| across / breadth - if stagger.shifts(line) { 0.5 } else { 0.0 };
                let mut line = floor(along / (length - cap));
                // In the notches between the caps of this line lie the cells of the line before.
                let off_middle = (2.0 * (place_in(line) - place_in(line).floor()) - 1.0).abs();
                if along - f64::from(line) * (length - cap) < cap * off_middle {
                    line = line.saturating_sub(1);
                }
                stagger.axis.order(floor(place_in(line)), line).into()
            }
        }
    }

    /// From the centre, and how many there are.
    pub fn corners(&self) -> ([Point; 6], usize) {
        let (x, y, cap, none) = (self.width / 2.0, self.height / 2.0, self.cap, (0.0, 0.0));
        let (corners, count) = match self.tiling {
            Tiling::Rectangles => ([(-x, -y), (x, -y), (x, y), (-x, y), none, none], 4),
            Tiling::Rows if self.axis() == Axis::Y && cap < y => {
                ([(0.0, -y), (x, cap - y), (x, y - cap), (0.0, y), (-x, y - cap), (-x, cap - y)], 6)
            }
            Tiling::Rows if self.axis() == Axis::X && cap < x => {
                ([(-x, 0.0), (cap - x, -y), (x - cap, -y), (x, 0.0), (x - cap, y), (cap - x, y)], 6)
            }
            _ => ([(0.0, -y), (x, 0.0), (0.0, y), (-x, 0.0), none, none], 4),
        };
        (corners.map(|(x, y)| Point::new(x, y * self.down)), count)
    }
}

/// A point that is not a number is on no map.
fn floor(value: f64) -> i32 {
    if value.is_nan() { i32::MIN } else { value.floor() as i32 }
}

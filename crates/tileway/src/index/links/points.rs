//! The shortest walks that there could be between one cell and many.

use super::lengths::{FAR, LANES, Length};
use crate::base::cost::STRAIGHT;
use crate::base::{MAX_SIDE, lanes};
use crate::geometry::{Frame, Spot};

/// No walk joins two floors, so any length bounds it. They count as this many rows apart.
const BETWEEN_FLOORS: i32 = 2 * MAX_SIDE as i32;

/// A cell's column, and its row with that room between floors.
pub(super) type Point = (i32, i32);

pub(super) struct Points {
    x: Vec<i32>,
    y: Vec<i32>,
    /// What a diagonal step adds to a straight one.
    pub extra: Length,
}

impl Points {
    /// The lanes that are left over lie below every floor.
    pub fn new(frame: &Frame, count: usize, spot: &dyn Fn(usize) -> Spot, extra: Length) -> Self {
        let lanes = count.next_multiple_of(LANES);
        let (mut x, mut y) = (vec![0; lanes], vec![FAR.cast_signed(); lanes]);
        (0..count).for_each(|place| (x[place], y[place]) = point(frame, spot(place)));
        Self { x, y, extra }
    }

    /// Lowers each of `known` to the walk to within `radius` of a cell.
    pub fn lower(&self, known: &mut [Length], to: Point, radius: Length) {
        lanes::widely(
            #[inline(always)]
            move || {
                let extra = self.extra;
                for ((known, x), y) in known.iter_mut().zip(&self.x).zip(&self.y) {
                    *known = lanes::least(*known, walk(x - to.0, y - to.1, extra).saturating_sub(radius));
                }
            },
        );
    }

    /// The least walk to a point with what lies `beyond` it, which is nowhere below `least`. The points must be in order.
    pub fn nearest(&self, (x, y): Point, beyond: &[Length], least: Length) -> Length {
        let (columns, rows) = (self.x.as_chunks::<LANES>().0, self.y.as_chunks::<LANES>().0);
        let (beyond, extra) = (&beyond.as_chunks::<LANES>().0[..rows.len()], self.extra);
        let columns = &columns[..rows.len()];
        let level = rows.partition_point(|rows| rows[LANES - 1] < y);
        lanes::widely(
            #[inline(always)]
            move || {
                // Groups of them are taken outwards, until their rows alone are too far.
                let (mut best, mut next, mut first) = (FAR, level, level);
                let is_near = |rows: i32, best: Length| walk(0, rows.max(0), 0) + least < best;
                loop {
                    let group = if next < rows.len() && is_near(rows[next][0] - y, best) {
                        next += 1;
                        next - 1
                    } else if first > 0 && is_near(y - rows[first - 1][LANES - 1], best) {
                        first -= 1;
                        first
                    } else {
                        return best;
                    };
                    for ((column, row), beyond) in columns[group].iter().zip(&rows[group]).zip(&beyond[group]) {
                        best = lanes::least(best, walk(column - x, row - y, extra) + beyond);
                    }
                }
            },
        )
    }
}

#[inline(always)]
pub(super) fn point(frame: &Frame, spot: Spot) -> Point {
    (spot.x(), spot.y() + frame.floor_of(spot) * BETWEEN_FLOORS)
}

#[inline(always)]
fn walk(across: i32, down: i32, extra: Length) -> Length {
    let (across, down) = (across.unsigned_abs(), down.abs().min(BETWEEN_FLOORS).cast_unsigned());
    across.max(down) * STRAIGHT as Length + across.min(down) * extra
}

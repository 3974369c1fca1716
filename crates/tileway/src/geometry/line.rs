//! The cells under a straight line.

use crate::geometry::{Frame, Spot, Tile, Way};

impl Frame {
    /// Whether `passes` holds for every side that the line between two centres crosses or touches, in order. It is
    /// given the cell before the side, the way across, and whether the line really enters the cell beyond. Through a
    /// corner, both ways round are tried.
    pub fn line(&self, from: Spot, to: Spot, mut passes: impl FnMut(Spot, Way, bool) -> bool) -> bool {
        if self.lattice.tile == Tile::Hexagon {
            return [true, false].into_iter().all(|left| self.hexagon_line(from, to, left, &mut passes));
        }
        let (dx, dy) = self.lattice.steps(from, to);
        let across = if dx > 0 { Way::RIGHT } else { Way::LEFT };
        let down = if dy > 0 { Way::DOWN } else { Way::UP };
        // Below zero, the line meets the next column's side before the next row's.
        let mut lead = dy.abs() - dx.abs();
        let mut spot = from;
        while spot != to {
            let (sideways, downwards) = (lead <= 0, lead >= 0);
            let mut round =
                |one: Way, two: Way| passes(spot, one, false) && passes(self.step(spot, one), two, one == down);
            let clear = match (sideways, downwards) {
                (true, true) => round(across, down) && round(down, across),
                _ => passes(spot, if sideways { across } else { down }, true),
            };
            if !clear {
                return false;
            }
            if sideways {
                (spot, lead) = (self.step(spot, across), lead + 2 * dy.abs());
            }
            if downwards {
                (spot, lead) = (self.step(spot, down), lead - 2 * dx.abs());
            }
        }
        true
    }

    /// The sides that the line between two centres lies in, each by a cell and the way across. Only hexagons have any.
    pub fn sides_along(&self, from: Spot, to: Spot) -> impl Iterator<Item = (Spot, Way)> {
        let (lattice, (dx, dy)) = (self.lattice, self.lattice.steps(from, to));
        let past_corner = self.sides().filter(|_| lattice.tile == Tile::Hexagon).find_map(|way| {
            let next = self.next_side(way);
            let (x, y) = lattice.steps(from, self.step(self.step(from, way), next));
            (dx * y == dy * x && dx / x > 0).then(|| (way, next, dx / x))
        });
        past_corner.into_iter().flat_map(move |(way, next, sides)| {
            let centres = std::iter::successors(Some(from), move |&spot| Some(self.step(self.step(spot, way), next)));
            centres.take(sides as usize).map(move |spot| (self.step(spot, way), self.next_side(next)))
        })
    }

    /// A hexagon's next side, clockwise.
    pub fn next_side(&self, way: Way) -> Way {
        way.turned(if self.sides().has(way.turned(1)) { 1 } else { 2 })
    }

    /// Follows the line as if it lay a hair to one side, so that it meets no corner. Both sides together touch all.
    fn hexagon_line(&self, from: Spot, to: Spot, left: bool, passes: &mut dyn FnMut(Spot, Way, bool) -> bool) -> bool {
        let (dx, dy) = self.lattice.half_cells(from, to);
        let lean = |spot: Spot| {
            let (x, y) = self.lattice.half_cells(from, spot);
            dx * y - dy * x
        };
        let mut spot = from;
        while spot != to {
            // A corner is the mean of the three centres round it. The line leaves between a corner on its left and one
            // on its right.
            let next_side = |way: Way| self.next_side(way);
            let ends_on_right = |way: Way| {
                lean(spot) + lean(self.step(spot, way)) + lean(self.step(spot, next_side(way))) + i32::from(left) > 0
            };
            let before = self.sides().find(|&way| !ends_on_right(way) && ends_on_right(next_side(way)));
            match before.map(next_side) {
                Some(way) if passes(spot, way, left) => spot = self.step(spot, way),
                _ => return false,
            }
        }
        true
    }
}

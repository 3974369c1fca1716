//! The cells under a straight line.

use super::{Frame, Spot, Way};

impl Frame {
    /// Whether `passes` holds for every side that the line between two centres crosses or touches, in order. It is
    /// given the cell before the side, the way across, and whether the line really enters the cell beyond. Through a
    /// corner, both ways round are tried.
    pub fn line(&self, from: Spot, to: Spot, mut passes: impl FnMut(Spot, Way, bool) -> bool) -> bool {
        let (dx, dy) = (to.x() - from.x(), to.y() - from.y());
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
}

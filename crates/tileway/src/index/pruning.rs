//! The rule that makes jump search fast: of all equally cheap routes, follow only one.
//!
//! The chosen route takes *sweeps* before *rays*. With 8 moves the sweeps are the diagonals; with 4 they are left and
//! right. A step onward from a cell is skipped if the cell before has a detour to the same place that is cheaper, or
//! as cheap and ends with a ray. Detours are asked of the map, so one rule covers every corner rule and obstacle.

use crate::geometry::{Spot, Way, Ways};

#[derive(Clone, Copy)]
pub(crate) struct Pruning {
    diagonals: bool,
}

impl Pruning {
    pub fn new(ways: Ways) -> Self {
        Self { diagonals: ways == Ways::ALL }
    }

    pub fn ways(self) -> Ways {
        if self.diagonals { Ways::ALL } else { Ways::STRAIGHT }
    }

    pub fn sweeps(self) -> Ways {
        if self.diagonals { Ways::ALL - Ways::STRAIGHT } else { Ways::of(Way::LEFT) | Ways::of(Way::RIGHT) }
    }

    /// The eighths of a circle between a sweep and the rays that branch from it.
    pub fn fan(self) -> i8 {
        if self.diagonals { 1 } else { 2 }
    }

    /// The two rays that branch from each cell of a sweep.
    #[inline(always)]
    pub fn rays(sweep: Way) -> [Way; 2] {
        let fan = Self { diagonals: sweep.is_diagonal() }.fan();
        [sweep.turned(-fan), sweep.turned(fan)]
    }

    /// The sweep and then the ray, with their steps, that lead from one cell to another in open country.
    #[inline]
    pub fn legs(self, from: Spot, to: Spot) -> [(Way, i32); 2] {
        let (dx, dy) = (to.x() - from.x(), to.y() - from.y());
        let (across, down) = (dx.abs(), dy.abs());
        let horizontal = if dx > 0 { Way::RIGHT } else { Way::LEFT };
        let vertical = if dy > 0 { Way::DOWN } else { Way::UP };
        if !self.diagonals {
            return [(horizontal, across), (vertical, down)];
        }
        let diagonal = horizontal.turned(if (dx > 0) == (dy > 0) { 1 } else { -1 });
        [(diagonal, across.min(down)), (if across > down { horizontal } else { vertical }, (across - down).abs())]
    }

    /// The ways on that remain in open country.
    fn natural(self, arrival: Way) -> Ways {
        let [left, right] = Self::rays(arrival);
        let sweeping = self.sweeps().has(arrival);
        Ways::of(arrival) | Ways::of_if(left, sweeping) | Ways::of_if(right, sweeping)
    }

    /// The arrivals at the middle of a 3×3 block of exits after which some other way than the natural must be tried.
    pub fn turns(self, exits: [[Ways; 3]; 3]) -> Ways {
        // Spelt out, each case compiles to straight-line code.
        if self.diagonals {
            Self { diagonals: true }.unrolled_turns(exits)
        } else {
            Self { diagonals: false }.unrolled_turns(exits)
        }
    }

    #[inline(always)]
    fn unrolled_turns(self, exits: [[Ways; 3]; 3]) -> Ways {
        let (middle, exits) = (Spot::new(1, 1), |spot: Spot| exits[spot.y() as usize][spot.x() as usize]);
        Ways::from_fn(
            #[inline(always)]
            |way| {
                (self.diagonals || !way.is_diagonal())
                    && exits(middle) - self.natural(way) - self.skipped(middle, way, exits) != Ways::NONE
            },
        )
    }

    /// The ways on that need not be tried at `spot`. `exits` gives the steps from a cell that have the usual price.
    #[inline(always)]
    pub fn skipped(self, spot: Spot, arrival: Way, exits: impl Fn(Spot) -> Ways) -> Ways {
        let before = spot.along(arrival, -1);
        Ways::of(arrival.back())
            | self.skipped_beside(before, arrival, -1, &exits)
            | self.skipped_beside(before, arrival, 1, &exits)
    }

    /// Those on one `side`, left or right, of a step from `before`.
    #[inline(always)]
    fn skipped_beside(self, before: Spot, arrival: Way, side: i8, exits: impl Fn(Spot) -> Ways) -> Ways {
        let (slight, square, sharp) = (arrival.turned(side), arrival.turned(2 * side), arrival.turned(3 * side));
        let first = exits(before);
        let detour = |one: Way, two: Way| first.has(one) & exits(before.along(one, 1)).has(two);
        match (self.diagonals, self.sweeps().has(arrival)) {
            (true, false) => {
                Ways::of_if(slight, detour(slight, arrival))
                    | Ways::of_if(square, first.has(slight))
                    | Ways::of_if(sharp, first.has(square))
            }
            (true, true) => Ways::of_if(square, detour(slight, slight)) | Ways::of_if(sharp, first.has(slight)),
            (false, false) => Ways::of_if(square, detour(square, arrival)),
            (false, true) => Ways::NONE,
        }
    }
}

//! Rules, checked and turned into tables for one map.

use std::cmp::Reverse;

use crate::cost::{self, Price, ROOT_TWO, STRAIGHT, Ticks};
use crate::grid::marks::{BLOCKED, ODD, TRAP};
use crate::grid::{Grid, Way, Ways, terrain_price};
use crate::index::Footing;
use crate::{Corners, Error, Moves, Result, Rules, Unit};

/// Jump search stops at every cell near odd terrain, a unit or a link. With more than one such cell in this many, A* is faster.
const JUMPS_PAY_FROM: u64 = 24;

#[derive(Clone)]
pub(crate) struct Profile {
    pub footing: Footing,
    /// By terrain; zero is impassable.
    pub prices: [Price; 256],
    /// Ticks for each hundredth of a price, in a diagonal step.
    pub diagonal: Ticks,
    /// The least, the commonest and the highest price among the cells that this mover can enter.
    pub cheapest: Price,
    pub usual: Price,
    pub dearest: Price,
    /// Whether jump search is exact for these rules, and faster.
    pub jumps: bool,
    /// Whether any cell can be [`ROUGH`](crate::grid::marks::ROUGH).
    pub rough: bool,
    pub pass_allies: bool,
    pub sees_units: bool,
}

impl Default for Profile {
    fn default() -> Self {
        let footing = Footing { ways: Ways::NONE, corners: Corners::Never, side: 1, zones: false, terrain: [0; 256] };
        Self {
            footing,
            prices: [0; 256],
            diagonal: 0,
            cheapest: 0,
            usual: 0,
            dearest: 0,
            jumps: false,
            rough: false,
            pass_allies: false,
            sees_units: true,
        }
    }
}

impl Profile {
    /// Works in place, so that a query neither allocates the tables nor clears them.
    pub fn load(&mut self, grid: &Grid, rules: &Rules, unit: Option<&Unit>) -> Result<()> {
        self.footing.side = grid.side(rules.size.or(unit.map(|unit| unit.size)).unwrap_or(1))?;
        (self.footing.zones, self.pass_allies, self.sees_units) = (rules.zone_of_control, rules.pass_allies, true);
        self.load_moves(grid, rules)?;
        self.load_prices(grid, rules)?;
        self.survey(grid);
        Ok(())
    }

    /// The cost of a step along `way` into terrain of this price.
    #[inline]
    pub fn step(&self, price: Price, way: Way) -> Ticks {
        Ticks::from(price) * if way.is_diagonal() { self.diagonal } else { STRAIGHT }
    }

    /// How far above the key just taken a cell-by-cell search usually pushes: a step adds at most twice its cost.
    pub fn lead(&self) -> Ticks {
        4 * cost::ticks(self.dearest.min(32 * self.cheapest))
    }

    fn load_moves(&mut self, grid: &Grid, rules: &Rules) -> Result<()> {
        let diagonals = rules.moves.unwrap_or(grid.default_moves) == Moves::Eight;
        if !diagonals && rules.diagonal_cost.is_some() {
            return Err(Error::Conflict("diagonal_cost needs moves to be 8"));
        }
        if !diagonals && rules.corners.is_some() {
            return Err(Error::Conflict("corners needs moves to be 8"));
        }
        self.diagonal = match rules.diagonal_cost {
            Some(factor @ 1.0..=2.0) => (factor * STRAIGHT as f64).round() as Ticks,
            Some(factor) => return Err(Error::bad_value("diagonal_cost", "from 1 to 2", factor)),
            None if diagonals => ROOT_TWO,
            // What two straight steps cost, which lets one formula estimate distances for any moves.
            None => 2 * STRAIGHT,
        };
        self.footing.ways = if diagonals { Ways::ALL } else { Ways::STRAIGHT };
        self.footing.corners = rules.corners.unwrap_or_default();
        Ok(())
    }

    fn load_prices(&mut self, grid: &Grid, rules: &Rules) -> Result<()> {
        for (id, _) in grid.terrains.iter() {
            self.prices[id.index()] = grid.terrains.price(id);
        }
        for (place, (name, cost)) in rules.costs.iter().enumerate() {
            self.prices[grid.terrains.id(name)?.index()] = terrain_price(name, *cost)?;
            if rules.costs[..place].iter().any(|(earlier, _)| earlier == name) {
                return Err(Error::bad_value("each terrain in costs", "named once", format_args!("{name:?} twice")));
            }
        }
        Ok(())
    }

    /// Chooses the search. Only what is on the map now counts, so that the choice has no history.
    fn survey(&mut self, grid: &Grid) {
        let prices = &self.prices;
        let passable = || grid.present().map(|(id, count)| (prices[id.index()], count)).filter(|&(price, _)| price > 0);
        self.usual = passable().max_by_key(|&(price, count)| (count, Reverse(price))).map_or(1, |(price, _)| price);
        (self.cheapest, self.dearest) = (self.usual, self.usual);
        let (mut open, mut odd) = (0, 0);
        for (price, count) in passable() {
            (self.cheapest, self.dearest) = (self.cheapest.min(price), self.dearest.max(price));
            open += u64::from(count);
            odd += if price == self.usual { 0 } else { u64::from(count) };
        }
        // Pruning counts on a diagonal being cheaper than the two straight steps that it replaces.
        let prunes = self.footing.ways != Ways::ALL || self.diagonal < 2 * STRAIGHT;
        let placed = (grid.units.cells_held() + grid.links.len()) as u64;
        self.jumps = prunes && (odd + placed) * self.footing.side as u64 * JUMPS_PAY_FROM <= open;
        self.rough = placed > 0 || self.jumps && odd > 0;
        for (id, terrain) in grid.terrains.iter() {
            let trap = if terrain.trap { TRAP } else { 0 };
            self.footing.terrain[id.index()] = match prices[id.index()] {
                0 => BLOCKED,
                price if self.jumps && price != self.usual => ODD | trap,
                _ => trap,
            };
        }
    }
}

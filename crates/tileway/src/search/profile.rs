//! Rules, checked and turned into tables for one map.

use std::cmp::Reverse;

use crate::cost::{Price, ROOT_TWO, STRAIGHT, Ticks};
use crate::error::{Number, Quoted};
use crate::grid::marks::{BLOCKED, ODD, TRAP};
use crate::grid::{Grid, Spot, Way, Ways, terrain_price};
use crate::index::{Footing, UnitRule};
use crate::{Corners, Error, ErrorKind, Moves, Result, Rules, Unit};

/// Jump search stops at every cell that is rough. With more than one cause of that in this many cells, A* is faster.
const JUMPS_PAY_FROM: u64 = 24;

/// Who a query is for.
#[derive(Clone, Copy)]
pub(crate) enum Who<'a> {
    Unit(&'a Unit),
    /// A mover that is not on the map.
    Anyone,
    /// Many movers, over a long time.
    Crowd,
}

impl<'a> Who<'a> {
    /// The unit that stands on `start`, if any.
    pub fn at(grid: &'a Grid, start: Spot) -> Result<Self> {
        match grid.units.at(start) {
            Some(unit) if unit.at == grid.frame.cell(start) => Ok(Self::Unit(unit)),
            Some(unit) => Err(ErrorKind::InsideUnit { unit: unit.name.clone(), at: unit.at }.into()),
            None => Ok(Self::Anyone),
        }
    }
}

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
}

impl Default for Profile {
    fn default() -> Self {
        let footing =
            Footing { ways: Ways::NONE, corners: Corners::Never, side: 1, units: UnitRule::Block, terrain: [0; 256] };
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
        }
    }
}

impl Profile {
    /// Works in place, so that a query neither allocates the tables nor clears them.
    pub fn load(&mut self, grid: &Grid, rules: &Rules, who: Who) -> Result<()> {
        let own_size = if let Who::Unit(unit) = who { unit.size } else { 1 };
        self.footing.side = grid.side(rules.size.unwrap_or(own_size))?;
        self.pass_allies = rules.pass_allies;
        self.footing.units = match who {
            Who::Crowd if rules.pass_allies || rules.zone_of_control => {
                return Err(Error::conflict(
                    "pass_allies and zone_of_control have no meaning here, where units are ignored",
                ));
            }
            Who::Crowd => UnitRule::Ignore,
            _ if rules.zone_of_control => UnitRule::AskWithZones,
            _ if rules.pass_allies || self.footing.side > 1 || own_size > 1 => UnitRule::Ask,
            _ => UnitRule::Block,
        };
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

    fn load_moves(&mut self, grid: &Grid, rules: &Rules) -> Result<()> {
        let moves = rules.moves.unwrap_or(grid.default_moves).checked(&grid.frame)?;
        let diagonals = moves == Moves::Eight;
        if !diagonals && rules.diagonal_cost.is_some() {
            return Err(Error::conflict("diagonal_cost needs moves to be 8"));
        }
        if !diagonals && rules.corners.is_some() {
            return Err(Error::conflict("corners needs moves to be 8"));
        }
        self.diagonal = match rules.diagonal_cost {
            Some(factor @ 1.0..=2.0) => (factor * STRAIGHT as f64).round() as Ticks,
            Some(factor) => return Err(Error::bad_value("diagonal_cost", "from 1 to 2", Number(factor))),
            None if diagonals => ROOT_TWO,
            None if moves == Moves::Six => STRAIGHT,
            // What two straight steps cost, which lets one formula estimate distances for any moves.
            None => 2 * STRAIGHT,
        };
        self.footing.ways = if diagonals { Ways::ALL } else { grid.frame.sides() };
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
                return Err(Error::bad_value(
                    "each terrain in costs",
                    "named once",
                    format_args!("{} twice", Quoted(name)),
                ));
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
        let asks = matches!(self.footing.units, UnitRule::Ask | UnitRule::AskWithZones);
        let placed = (if asks { grid.units.cells_held() } else { 0 } + grid.links.len()) as u64;
        self.jumps =
            prunes && grid.frame.is_square() && (odd + placed) * self.footing.side as u64 * JUMPS_PAY_FROM <= open;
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

//! Rules, checked and turned into tables for one map.

use std::cmp::Reverse;

use crate::base::cost::{Cost, Price, ROOT_TWO, STRAIGHT};
use crate::base::{Number, Quoted};
use crate::geometry::{Spot, Way, Ways};
use crate::movement::{Given, IndexKey, StepRules, UnitRule};
use crate::world::marks::{BLOCKED, ODD, TRAP};
use crate::world::{Revision, World, terrain_price};
use crate::{Corners, Error, ErrorKind, Moves, Result, Rules, TerrainId, Unit};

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
    pub fn at(world: &'a World, start: Spot) -> Result<Self> {
        match world.units.at(start) {
            Some(unit) if unit.at == world.frame.cell(start) => Ok(Self::Unit(unit)),
            Some(unit) => Err(ErrorKind::InsideUnit { unit: unit.name.clone(), at: unit.at }.into()),
            None => Ok(Self::Anyone),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Profile {
    pub key: IndexKey,
    /// By terrain; zero is impassable.
    pub prices: [Price; 256],
    /// The cost for each hundredth of a price, in a diagonal step.
    pub diagonal: Cost,
    /// The least, the commonest and the highest price among the cells that this mover can enter.
    pub cheapest: Price,
    pub usual: Price,
    pub dearest: Price,
    /// Whether jump search is exact for these rules, and faster.
    pub jumps: bool,
    /// Whether any cell can be [`ROUGH`](crate::grid::marks::ROUGH).
    pub rough: bool,
    pub pass_allies: bool,
    /// The mover that it was last loaded for, with the size of its unit, and when.
    loaded: Option<((usize, u32), Revision)>,
}

impl Default for Profile {
    fn default() -> Self {
        let key = IndexKey {
            steps: StepRules { ways: Ways::NONE, corners: Corners::Never, side: 1 },
            units: UnitRule::Block,
            terrain: [0; 256],
        };
        Self {
            key,
            prices: [0; 256],
            diagonal: 0,
            cheapest: 0,
            usual: 0,
            dearest: 0,
            jumps: false,
            rough: false,
            pass_allies: false,
            loaded: None,
        }
    }
}

impl Profile {
    /// Works in place, so that a query neither allocates the tables nor clears them.
    pub fn load(&mut self, world: &World, given: Given, who: Who) -> Result<()> {
        let (rules, own_size) = (given.rules, if let Who::Unit(unit) = who { unit.size } else { 1 });
        let wanted = given.mover.filter(|_| !matches!(who, Who::Crowd)).map(|mover| (mover.id, own_size));
        if self.loaded.is_some_and(|(loaded, then)| Some(loaded) == wanted && world.log.is_at(then)) {
            return Ok(());
        }
        self.loaded = None;
        self.key.steps.side = world.side(rules.size.unwrap_or(own_size))?;
        self.pass_allies = rules.pass_allies;
        self.key.units = match who {
            Who::Crowd if rules.pass_allies || rules.zone_of_control => {
                return Err(Error::conflict(
                    "pass_allies and zone_of_control have no meaning here, where units are ignored",
                ));
            }
            Who::Crowd => UnitRule::Ignore,
            _ if rules.zone_of_control => UnitRule::AskWithZones,
            _ if rules.pass_allies || self.key.steps.side > 1 || own_size > 1 => UnitRule::Ask,
            _ => UnitRule::Block,
        };
        self.load_moves(world, rules)?;
        self.load_prices(world, given)?;
        self.survey(world);
        self.loaded = wanted.map(|wanted| (wanted, world.log.now()));
        Ok(())
    }

    /// For what outlasts units and jump searches: it marks no ground as odd, so no edit makes it want another index.
    pub fn for_distances(world: &World, rules: &Rules) -> Result<Self> {
        let mut profile = Self::default();
        profile.load(world, rules.into(), Who::Crowd)?;
        profile.key.terrain.iter_mut().for_each(|marks| *marks &= !ODD);
        Ok(profile)
    }

    /// The cost of a step along `way` into terrain of this price.
    #[inline]
    pub fn step(&self, price: Price, way: Way) -> Cost {
        Cost::from(price) * if way.is_diagonal() { self.diagonal } else { STRAIGHT }
    }

    fn load_moves(&mut self, world: &World, rules: &Rules) -> Result<()> {
        let moves = rules.moves.unwrap_or(world.default_moves).checked(&world.frame)?;
        let diagonals = moves == Moves::Eight;
        if !diagonals && rules.diagonal_cost.is_some() {
            return Err(Error::conflict("diagonal_cost needs moves to be 8"));
        }
        if !diagonals && rules.corners.is_some() {
            return Err(Error::conflict("corners needs moves to be 8"));
        }
        self.diagonal = match rules.diagonal_cost {
            Some(factor @ 1.0..=2.0) => (factor * STRAIGHT as f64).round() as Cost,
            Some(factor) => return Err(Error::bad_value("diagonal_cost", "from 1 to 2", Number(factor))),
            None if diagonals => ROOT_TWO,
            None if moves == Moves::Six => STRAIGHT,
            // What two straight steps cost, which lets one formula estimate distances for any moves.
            None => 2 * STRAIGHT,
        };
        self.key.steps.ways = if diagonals { Ways::ALL } else { world.frame.sides() };
        self.key.steps.corners = rules.corners.unwrap_or_default();
        Ok(())
    }

    fn load_prices(&mut self, world: &World, Given { rules, mover }: Given) -> Result<()> {
        for (id, _) in world.terrains.iter() {
            self.prices[id.index()] = world.terrains.price(id);
        }
        // Another map, or this one after a restore, may have other ids.
        let fits = |prices: &&Vec<_>| {
            prices.iter().zip(&rules.costs).all(|(&(id, _), (name, _))| world.terrains.calls(id, name))
        };
        match mover.map(|mover| &mover.prices).filter(fits) {
            Some(prices) => prices.iter().for_each(|&(id, price)| self.prices[id.index()] = price),
            None => each_cost(world, rules, |id, price| self.prices[id.index()] = price)?,
        }
        Ok(())
    }

    /// Chooses the search. Only what is on the map now counts, so that the choice has no history.
    fn survey(&mut self, world: &World) {
        let prices = &self.prices;
        let passable =
            || world.present().map(|(id, count)| (prices[id.index()], count)).filter(|&(price, _)| price > 0);
        self.usual = passable().max_by_key(|&(price, count)| (count, Reverse(price))).map_or(1, |(price, _)| price);
        (self.cheapest, self.dearest) = (self.usual, self.usual);
        let (mut open, mut odd) = (0, 0);
        for (price, count) in passable() {
            (self.cheapest, self.dearest) = (self.cheapest.min(price), self.dearest.max(price));
            open += u64::from(count);
            odd += if price == self.usual { 0 } else { u64::from(count) };
        }
        // Pruning counts on a diagonal being cheaper than the two straight steps that it replaces.
        let prunes = self.key.steps.ways != Ways::ALL || self.diagonal < 2 * STRAIGHT;
        let asks = matches!(self.key.units, UnitRule::Ask | UnitRule::AskWithZones);
        let placed = (if asks { world.units.cells_held() } else { 0 } + world.links.len()) as u64;
        self.jumps =
            prunes && world.frame.is_square() && (odd + placed) * self.key.steps.side as u64 * JUMPS_PAY_FROM <= open;
        self.rough = placed > 0 || self.jumps && odd > 0;
        for (id, terrain) in world.terrains.iter() {
            let trap = if terrain.trap { TRAP } else { 0 };
            self.key.terrain[id.index()] = match prices[id.index()] {
                0 => BLOCKED,
                price if self.jumps && price != self.usual => ODD | trap,
                _ => trap,
            };
        }
    }
}

/// Checks and resolves the rules' own costs.
pub(super) fn each_cost(world: &World, rules: &Rules, mut visit: impl FnMut(TerrainId, Price)) -> Result<()> {
    let mut named = [0u32; 8];
    for (name, cost) in &rules.costs {
        let (id, price) = (world.terrains.id(name)?, terrain_price(name, *cost)?);
        let (word, bit) = (&mut named[id.index() / 32], 1 << (id.index() % 32));
        if *word & bit != 0 {
            return Err(Error::bad_value(
                "each terrain in costs",
                "named once",
                format_args!("{} twice", Quoted(name)),
            ));
        }
        *word |= bit;
        visit(id, price);
    }
    Ok(())
}

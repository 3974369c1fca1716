//! Rules, checked and turned into tables for one map.

use std::cmp::Reverse;

use crate::base::cost::{self, Cost, Price, ROOT_TWO, STRAIGHT};
use crate::base::{Number, Quoted, Sort};
use crate::geometry::{Body, Spot, Way, Ways};
use crate::movement::{Given, IndexKey, StepRules, Tolls, UnitRule};
use crate::world::marks::{BLOCKED, ODD, TRAP};
use crate::world::{Revision, World, terrain_price};
use crate::{Corners, Error, ErrorKind, Moves, Result, Rules, TerrainId};

/// Jump search stops at every cell that is rough. With more than one cause of that in this many cells, A* is faster.
const JUMPS_PAY_FROM: u64 = 24;

/// No search comes near to overflow while the penalties of all cells together are below this.
const MOST_PENALTY: Cost = 1 << 56;

/// Who a query is for.
#[derive(Clone, Copy)]
pub(crate) enum Who {
    /// The unit at this place in the world's list.
    Unit(usize),
    /// A mover that is not on the map.
    Anyone,
    /// Many movers, over a long time.
    Crowd,
}

impl Who {
    /// The solid unit that stands on `start`, if any.
    pub fn at(world: &World, start: Spot) -> Result<Self> {
        match world.units.place_at(start).map(|place| (place, world.units.get(place))) {
            Some((place, unit)) if unit.at == world.frame.cell(start) => Ok(Self::Unit(place)),
            Some((_, unit)) => Err(ErrorKind::InsideUnit { unit: unit.name.clone(), at: unit.at }.into()),
            None => Ok(Self::Anyone),
        }
    }
}

/// It refers to units and layers by their places, so it holds until the world is next edited.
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
    /// How many cells it can enter.
    pub open: u32,
    /// For searches in 32 bits. Only a mover of one square cell, with nothing to avoid, has a grain there.
    pub tolls: Tolls,
    /// Whether the index leaves it to the mover to judge the cells round units.
    pub asks: bool,
    /// Whether jump search is exact for these rules, and faster.
    pub jumps: bool,
    /// Whether any cell can be [`ROUGH`](crate::world::marks::ROUGH).
    pub rough: bool,
    pub pass_allies: bool,
    /// The unit that is moving.
    pub unit: Option<usize>,
    /// The units that are not there for it, and the links that it cannot take, each in order.
    pub ignored: Vec<u32>,
    closed_links: Vec<(Spot, Spot)>,
    /// The layers of penalties that count, with the cost of each hundredth in them.
    weights: Vec<(usize, Cost)>,
    /// No route has more penalty.
    pub most_penalty: Cost,
    loaded: Option<Loaded>,
}

/// The mover that a profile was last loaded for.
#[derive(Clone, Copy)]
struct Loaded {
    id: usize,
    /// Its unit's body and whether that is solid.
    setting: (Body, bool),
    revision: Revision,
    /// Whether it outlasts the moves of units.
    is_lasting: bool,
    /// How many cells units held, if that counts.
    held: Option<usize>,
}

impl Loaded {
    #[inline]
    fn outlasts_edits(&self, world: &World) -> bool {
        self.is_lasting
            && world.log.has_ground_of(self.revision)
            && self.held.is_none_or(|held| held == world.units.cells_held())
    }
}

impl Default for Profile {
    fn default() -> Self {
        let key = IndexKey {
            steps: StepRules {
                ways: Ways::NONE,
                corners: Corners::Never,
                body: Body::ONE,
                slope: StepRules::ANY_SLOPE,
            },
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
            open: 0,
            tolls: Tolls::NONE,
            asks: false,
            jumps: false,
            rough: false,
            pass_allies: false,
            unit: None,
            ignored: Vec::new(),
            closed_links: Vec::new(),
            weights: Vec::new(),
            most_penalty: 0,
            loaded: None,
        }
    }
}

impl Profile {
    /// Works in place, so that a query neither allocates the tables nor clears them.
    pub fn load(&mut self, world: &World, given: Given, who: Who) -> Result<()> {
        self.refresh(world, given, who).map(drop)
    }

    /// The [id](Given::id) that it was loaded for.
    pub fn id(&self) -> usize {
        self.loaded.as_ref().map_or(0, |loaded| loaded.id)
    }

    /// Loads it, and returns whether anything but the unit may have changed.
    #[inline]
    pub fn refresh(&mut self, world: &World, given: Given, who: Who) -> Result<bool> {
        self.unit = if let Who::Unit(place) = who { Some(place) } else { None };
        let unit = self.unit.map(|place| world.units.get(place));
        let (own, solid) = unit.map_or((Body::ONE, true), |unit| (unit.body(), unit.solid));
        let (id, setting) = (given.id(who), (own, solid));
        if let Some(loaded) = &self.loaded
            && (loaded.id, loaded.setting) == (id, setting)
            && (world.log.is_at(loaded.revision) || loaded.outlasts_edits(world))
        {
            return Ok(false);
        }
        self.loaded = None;
        self.fill(world, given, who, own, solid)?;
        let is_lasting = given.rules.ignore.is_empty() && given.rules.avoid.is_empty();
        let held = self.key.units.asks().then(|| world.units.cells_held());
        self.loaded = (id != 0).then(|| Loaded { id, setting, revision: world.log.now(), is_lasting, held });
        Ok(true)
    }

    #[inline(never)]
    fn fill(&mut self, world: &World, given: Given, who: Who, own: Body, solid: bool) -> Result<()> {
        let rules = given.rules;
        let body = world
            .body(rules.size.unwrap_or(own.columns as u32), rules.rows.or(rules.size).unwrap_or(own.rows as u32))?;
        (self.key.steps.body, self.pass_allies) = (body, rules.pass_allies);
        self.key.units = match who {
            Who::Crowd if rules.pass_allies || rules.zone_of_control || !rules.ignore.is_empty() => {
                return Err(Error::conflict(
                    "pass_allies, zone_of_control and ignore have no meaning here, where units are ignored",
                ));
            }
            Who::Crowd => UnitRule::Ignore,
            _ if rules.ignore_all || !solid => UnitRule::Ignore,
            _ if rules.zone_of_control => UnitRule::AskWithZones,
            _ if rules.pass_allies || body.is_large() || own.is_large() || !rules.ignore.is_empty() => UnitRule::Ask,
            _ => UnitRule::Block,
        };
        self.load_hindrances(world, rules)?;
        self.load_moves(world, rules)?;
        self.load_prices(world, given)?;
        self.survey(world);
        Ok(())
    }

    /// For what outlasts units and jump searches: it marks no ground as odd, so no edit makes it want another index.
    pub fn for_distances(world: &World, rules: &Rules) -> Result<Self> {
        let mut profile = Self::default();
        profile.load(world, rules.into(), Who::Crowd)?;
        profile.forget_odd_ground(world);
        Ok(profile)
    }

    /// Makes a crowd's profile one [for distances](Self::for_distances).
    pub fn forget_odd_ground(&mut self, world: &World) {
        self.key.terrain[..world.terrains.iter().len()].iter_mut().for_each(|marks| *marks &= !ODD);
    }

    /// The cost of a step along `way` into terrain of this price.
    #[inline]
    pub fn step(&self, price: Price, way: Way) -> Cost {
        Cost::from(price) * if way.is_diagonal() { self.diagonal } else { STRAIGHT }
    }

    pub fn avoids(&self) -> bool {
        !self.weights.is_empty()
    }

    /// What the mover would rather not pay to enter a cell, by a step or a link.
    pub fn penalty(&self, world: &World, spot: Spot) -> Cost {
        let weighted = |&(layer, weight): &(usize, Cost)| {
            let under = world.frame.rows(self.key.steps.body.at(spot)).flatten();
            weight * Cost::from(under.map(|index| world.penalties.0[layer].1.get(index)).max().unwrap_or(0))
        };
        self.weights.iter().map(weighted).sum()
    }

    pub fn takes_every_link(&self) -> bool {
        self.closed_links.is_empty()
    }

    pub fn takes_link(&self, from: Spot, to: Spot) -> bool {
        self.closed_links.binary_search(&(from, to)).is_err()
    }

    /// What hinders only some movers. Each costs nothing on a map that lacks it.
    fn load_hindrances(&mut self, world: &World, rules: &Rules) -> Result<()> {
        let most = |limit: Option<u32>| {
            limit.filter(|_| !world.heights.is_empty()).map_or(u8::MAX, |limit| limit.min(255) as u8)
        };
        self.key.steps.slope = [most(rules.climb), most(rules.drop)];
        (self.ignored, self.closed_links, self.weights, self.most_penalty) = Default::default();
        if rules.ignore.is_empty() && rules.closed_links.is_empty() && rules.avoid.is_empty() {
            return Ok(());
        }
        rules
            .ignore
            .iter()
            .try_for_each(|name| world.units.place_of(name).map(|place| self.ignored.push(place as u32)))?;
        self.ignored.put_in_order();
        let closed = world.link_kinds.iter().filter(|(_, kind)| rules.closed_links.contains(kind));
        self.closed_links.extend(closed.map(|&(ends, _)| ends));
        for (name, weight) in &rules.avoid {
            let weight =
                Cost::from(cost::amount(*weight, || format!("the weight of {}", Quoted(name)))?) * (STRAIGHT / 100);
            let Some(layer) = world.penalties.place(name).filter(|_| weight > 0) else { continue };
            if self.weights.iter().any(|&(earlier, _)| earlier == layer) {
                return Err(Error::bad_value(
                    "each layer in avoid",
                    "named once",
                    format_args!("{} twice", Quoted(name)),
                ));
            }
            self.weights.push((layer, weight));
            let all = world.penalties.0[layer].1.sum().saturating_mul(weight * self.key.steps.body.cells() as Cost);
            self.most_penalty = self.most_penalty.saturating_add(all);
        }
        if self.most_penalty > MOST_PENALTY {
            return Err(Error::conflict("the weighted penalties of all cells together may be at most 40000000000"));
        }
        Ok(())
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
        self.key.steps.ways = moves.ways(&world.frame);
        self.key.steps.corners = rules.corners.unwrap_or_default();
        Ok(())
    }

    fn load_prices(&mut self, world: &World, Given { rules, mover }: Given) -> Result<()> {
        for (id, _) in world.terrains.iter() {
            self.prices[id.index()] = world.terrains.price(id);
        }
        // Another map, or this one after a restore, may have other ids.
        let fits = |prices: &&Vec<_>| {
            prices.len() == rules.costs.len()
                && prices.iter().zip(&rules.costs).all(|(&(id, _), (name, _))| world.terrains.calls(id, name))
        };
        match mover.map(|mover| &*mover.prices).filter(fits) {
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
        (self.open, self.asks) = (open as u32, self.key.units.asks() && world.units.cells_held() > 0);
        let placed = (if self.asks { world.units.cells_held() } else { 0 } + world.links.len()) as u64;
        let side = self.key.steps.body.columns.max(self.key.steps.body.rows) as u64;
        self.jumps =
            prunes && !self.avoids() && world.frame.is_square() && (odd + placed) * side * JUMPS_PAY_FROM <= open;
        if side == 1 && world.frame.is_square() && !self.avoids() {
            self.tolls.load(world, prices, (self.key.steps.ways == Ways::ALL).then_some(self.diagonal));
        } else {
            self.tolls.grain = 0;
        }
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

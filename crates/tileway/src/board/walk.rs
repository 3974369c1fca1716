//! One roll's walk, with the player or the generator choosing at the forks.

use super::dice::check_steps;
use super::random::Random;
use super::token::{is_passable, open_ways};
use crate::base::{Quoted, cost};
use crate::geometry::{Spot, Way, Ways};
use crate::world::World;
use crate::{Cell, DiceRule, Direction, Error, Link, Result, Token};

/// Where a roll took a token.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct DiceWalk {
    /// From the start to the landing cell.
    pub cells: Vec<Cell>,
    /// One for each step.
    pub directions: Vec<Direction>,
    /// It ended early, with no way on.
    pub dead_end: bool,
    /// A snake or ladder on the landing cell, for the game to [`follow`](Token::follow). Of the links that lead to
    /// passable cells it is the cheapest, and of those the one whose end comes first, row by row.
    pub link: Option<Link>,
}

impl DiceWalk {
    /// `"found"` or `"dead_end"`.
    pub const fn status(&self) -> &'static str {
        if self.dead_end { "dead_end" } else { "found" }
    }
}

/// Why a [`DiceMove`] stopped.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Pause {
    /// The player must [`choose`](DiceMove::choose) one of these directions, which run clockwise from the right.
    Fork(Vec<Direction>),
    /// The move is over.
    Landed(DiceWalk),
}

/// A walk that pauses at each fork. Every call reads the map as it is then, so the map may be edited in between.
///
/// ```
/// use tileway::{Cell, Direction, Map, Pause, Token};
///
/// let map: Map = "...\n#.#".parse()?;
/// let mut turn = map.begin_dice(&Token::new((0, 0)), 2)?.unwrap();
/// assert_eq!(turn.resume(&map)?, Pause::Fork(vec![Direction::Right, Direction::Down]));
/// turn.choose(&map, Direction::Down)?;
/// assert!(matches!(turn.resume(&map)?, Pause::Landed(walk) if walk.cells[2] == Cell::new(1, 1)));
/// # Ok::<(), tileway::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct DiceMove {
    rule: DiceRule,
    walk: DiceWalk,
    steps_left: u32,
    /// The cells that the rule shuns, sorted.
    behind: Vec<Cell>,
}

impl DiceMove {
    /// The cells so far, from the start to where the token is now.
    pub fn cells(&self) -> &[Cell] {
        &self.walk.cells
    }

    /// How many steps are still to take.
    pub const fn steps_left(&self) -> u32 {
        self.steps_left
    }

    pub(crate) fn resume_on(&mut self, world: &World) -> Result<Pause> {
        loop {
            let (spot, mut ways) = self.ways(world)?;
            if ways.count() > 1 {
                return Ok(Pause::Fork(ways.map(|way| world.frame.direction(way)).collect()));
            }
            let Some(way) = ways.next() else {
                self.walk.dead_end |= self.steps_left > 0;
                self.steps_left = 0;
                return Ok(Pause::Landed(DiceWalk { link: link_from(world, spot), ..self.walk.clone() }));
            };
            self.step(world, spot, way);
        }
    }

    pub(crate) fn choose_on(&mut self, world: &World, direction: Direction) -> Result<()> {
        let (spot, mut ways) = self.ways(world)?;
        let way = ways.find(|&way| world.frame.direction(way) == direction);
        let closed = || Error::bad_value("the direction", "one that the token may take now", Quoted(direction.name()));
        self.step(world, spot, way.ok_or_else(closed)?);
        Ok(())
    }

    fn ways(&self, world: &World) -> Result<(Spot, Ways)> {
        let frame = &world.frame;
        let spot = frame.spot(self.walk.cells[self.walk.directions.len()])?;
        let open = if self.steps_left > 0 { open_ways(world, spot) } else { Ways::NONE };
        let behind = open.filter(|&way| self.behind.binary_search(&frame.cell(frame.step(spot, way))).is_ok());
        Ok((spot, self.rule.allowed(open, behind.collect())))
    }

    fn step(&mut self, world: &World, spot: Spot, way: Way) {
        let frame = &world.frame;
        if self.rule == DiceRule::NoReverse {
            self.behind.clear();
        }
        let left = frame.cell(spot);
        self.behind.insert(self.behind.partition_point(|&cell| cell < left), left);
        self.walk.cells.push(frame.cell(frame.step(spot, way)));
        self.walk.directions.push(frame.direction(way));
        self.steps_left -= 1;
    }
}

fn link_from(world: &World, spot: Spot) -> Option<Link> {
    let (to, price) =
        world.links_from(spot).filter(|&(to, _)| is_passable(world, to)).min_by_key(|&(_, price)| price)?;
    Some(Link { from: world.frame.cell(spot), to: world.frame.cell(to), cost: cost::value(cost::straight(price)) })
}

impl World {
    pub fn begin_dice(&self, token: &Token, steps: u32) -> Result<Option<DiceMove>> {
        check_steps(steps)?;
        Ok(token.start(self)?.map(|_| DiceMove {
            rule: token.rule,
            walk: DiceWalk { cells: vec![token.at], directions: Vec::new(), dead_end: false, link: None },
            steps_left: steps,
            behind: token.came_from.as_slice().to_vec(),
        }))
    }

    pub fn dice(&self, token: &Token, steps: u32, seed: u64) -> Result<Option<DiceWalk>> {
        let Some(mut turn) = self.begin_dice(token, steps)? else { return Ok(None) };
        let mut random = Random(seed);
        loop {
            match turn.resume_on(self)? {
                Pause::Fork(ways) => turn.choose_on(self, ways[random.below(ways.len() as u32) as usize])?,
                Pause::Landed(walk) => return Ok(Some(walk)),
            }
        }
    }
}

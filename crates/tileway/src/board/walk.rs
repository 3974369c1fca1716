//! One roll's walk, with the player or the generator choosing at the forks.

use super::dice::check_steps;
use super::random::Random;
use super::token::{is_passable, open_ways};
use crate::error::Quoted;
use crate::grid::{Grid, Spot, Way, Ways};
use crate::{Cell, DiceRule, Direction, Error, Link, Map, Result, Token, cost};

/// Where a roll took a token.
#[derive(Clone, Debug, PartialEq)]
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

    /// Walks on to the next fork or the end. It is an error if the token's cell is no longer on the map.
    pub fn resume(&mut self, map: &Map) -> Result<Pause> {
        let grid = &map.grid;
        loop {
            let (spot, mut ways) = self.ways(grid)?;
            if ways.count() > 1 {
                return Ok(Pause::Fork(ways.map(|way| grid.frame.direction(way)).collect()));
            }
            let Some(way) = ways.next() else {
                self.walk.dead_end |= self.steps_left > 0;
                self.steps_left = 0;
                return Ok(Pause::Landed(DiceWalk { link: link_from(grid, spot), ..self.walk.clone() }));
            };
            self.step(grid, spot, way);
        }
    }

    /// Takes one step. If that way is not allowed now, it is an error and nothing changes: [`resume`](Self::resume)
    /// gives the present choices.
    pub fn choose(&mut self, map: &Map, direction: Direction) -> Result<()> {
        let grid = &map.grid;
        let (spot, mut ways) = self.ways(grid)?;
        let way = ways.find(|&way| grid.frame.direction(way) == direction);
        let closed = || Error::bad_value("the direction", "one that the token may take now", Quoted(direction.name()));
        self.step(grid, spot, way.ok_or_else(closed)?);
        Ok(())
    }

    fn ways(&self, grid: &Grid) -> Result<(Spot, Ways)> {
        let frame = &grid.frame;
        let spot = frame.spot(self.walk.cells[self.walk.directions.len()])?;
        let open = if self.steps_left > 0 { open_ways(grid, spot) } else { Ways::NONE };
        let behind = open.filter(|&way| self.behind.binary_search(&frame.cell(frame.step(spot, way))).is_ok());
        Ok((spot, self.rule.allowed(open, behind.collect())))
    }

    fn step(&mut self, grid: &Grid, spot: Spot, way: Way) {
        let frame = &grid.frame;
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

fn link_from(grid: &Grid, spot: Spot) -> Option<Link> {
    let (to, price) = grid.links_from(spot).filter(|&(to, _)| is_passable(grid, to)).min_by_key(|&(_, price)| price)?;
    Some(Link { from: grid.frame.cell(spot), to: grid.frame.cell(to), cost: cost::value(cost::ticks(price)) })
}

impl Map {
    /// A walk of `steps` in which the player chooses at each fork, or `None` if the start is blocked.
    pub fn begin_dice(&self, token: &Token, steps: u32) -> Result<Option<DiceMove>> {
        check_steps(steps)?;
        Ok(token.start(&self.grid)?.map(|_| DiceMove {
            rule: token.rule,
            walk: DiceWalk { cells: vec![token.at], directions: Vec::new(), dead_end: false, link: None },
            steps_left: steps,
            behind: token.came_from.as_slice().to_vec(),
        }))
    }

    /// A walk of `steps` in which every way at a fork is equally likely, or `None` if the start is blocked.
    /// A seed gives the same walk on every platform and in every release.
    ///
    /// ```
    /// use tileway::{Cell, Map, Token};
    ///
    /// let (map, mut token): (Map, _) = ("....".parse()?, Token::new((0, 0)));
    /// token.advance(&map.dice(&token, 4, 1)?.unwrap());
    /// assert_eq!((token.at, token.came_from), (Cell::new(2, 0), Some(Cell::new(3, 0))));
    /// # Ok::<(), tileway::Error>(())
    /// ```
    pub fn dice(&self, token: &Token, steps: u32, seed: u64) -> Result<Option<DiceWalk>> {
        let Some(mut turn) = self.begin_dice(token, steps)? else { return Ok(None) };
        let mut random = Random(seed);
        loop {
            match turn.resume(self)? {
                Pause::Fork(ways) => turn.choose(self, ways[random.below(ways.len() as u32) as usize])?,
                Pause::Landed(walk) => return Ok(Some(walk)),
            }
        }
    }
}

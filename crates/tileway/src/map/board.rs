//! Dice walks and their odds.

use crate::{Cell, Dice, DiceMove, DiceWalk, Direction, Landing, Map, Pause, Result, Token};

impl Map {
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
        self.planner.world.dice(token, steps, seed)
    }

    /// A walk of `steps` in which the player chooses at each fork, or `None` if the start is blocked.
    pub fn begin_dice(&self, token: &Token, steps: u32) -> Result<Option<DiceMove>> {
        self.planner.world.begin_dice(token, steps)
    }

    /// The chance of each cell that a roll can end on, row by row, or `None` if the start is blocked. A dead end counts
    /// as a landing, and links are not followed.
    ///
    /// Too much work is refused. On open ground the limit allows 14 steps under [`DiceRule::NoRevisit`] and 400 under
    /// [`DiceRule::NoReverse`]; on a track, far more.
    ///
    /// ```
    /// use tileway::{Cell, Landing, Map, Token};
    ///
    /// let map: Map = "...\n#.#".parse()?;
    /// let odds = map.odds(&Token::new((0, 0)), &"d2".parse()?)?.unwrap();
    /// assert_eq!(odds[0], Landing { cell: Cell::new(1, 0), p: 0.5 });
    /// assert_eq!(odds[2], Landing { cell: Cell::new(1, 1), p: 0.25 });
    /// # Ok::<(), tileway::Error>(())
    /// ```
    pub fn odds(&self, token: &Token, dice: &Dice) -> Result<Option<Vec<Landing>>> {
        self.planner.world.odds(token, dice)
    }

    /// Every cell that some walk reaches in exactly `steps`, row by row, or `None` if the start is blocked. Unlike
    /// [`odds`](Self::odds), whose limits it shares, it leaves out dead ends that stop a walk sooner.
    pub fn landings(&self, token: &Token, steps: u32) -> Result<Option<Vec<Cell>>> {
        self.planner.world.landings(token, steps)
    }
}

impl DiceMove {
    /// Walks on to the next fork or the end. It is an error if the token's cell is no longer on the map.
    pub fn resume(&mut self, map: &Map) -> Result<Pause> {
        self.resume_on(&map.planner.world)
    }

    /// Takes one step. If that way is not allowed now, it is an error and nothing changes: [`resume`](Self::resume)
    /// gives the present choices.
    pub fn choose(&mut self, map: &Map, direction: Direction) -> Result<()> {
        self.choose_on(&map.planner.world, direction)
    }
}

//! Routes, ranges and fields, and preparing for them.

use crate::{
    Cell, Estimate, Field, Flow, Goal, Map, Mover, Outcome, PathCheck, Preparation, Query, Range, Result, Rules,
    Search, Start, Watch,
};

impl Map {
    /// Finds the cheapest route from one place to another.
    ///
    /// ```
    /// use tileway::{Direction, Map, Outcome, Rules};
    ///
    /// let map: Map = "..#.".parse()?;
    /// let Outcome::Found(route) = map.route((0, 0), (1, 0), &Rules::default())? else { unreachable!() };
    /// assert_eq!(route.directions, [Direction::Right]);
    /// assert_eq!(map.route((0, 0), (3, 0), &Rules::default())?, Outcome::Unreachable);
    /// # Ok::<(), tileway::Error>(())
    /// ```
    #[doc(alias("find_path", "astar", "path"))]
    pub fn route(&self, from: impl Into<Start>, to: impl Into<Goal>, rules: &Rules) -> Result<Outcome> {
        self.plan(&Query::new(from, to), rules)
    }

    /// Answers a [`Query`]: a route with a budget, turns, a weapon's reach and so on.
    pub fn plan(&self, query: &Query, rules: &Rules) -> Result<Outcome> {
        self.planner.plan(query, rules.into())
    }

    /// Where a mover can go for `budget`, or `None` if its start is blocked. It costs the same on a map of any size.
    ///
    /// ```
    /// use tileway::{Cell, Map, Reach, Rules};
    ///
    /// let (map, rules): (Map, _) = ("..3..".parse()?, Rules::default());
    /// let range = map.range((0, 0), 3.0, &rules)?.unwrap();
    /// assert_eq!(range.cells().count(), 2);
    /// assert_eq!(range.route_to((1, 0)).unwrap().cost, 1.0);
    ///
    /// let bow = Reach { at_least: 2, ..Reach::new(2) };
    /// assert_eq!(range.threats(&map, bow, &rules)?, [Cell::new(2, 0), Cell::new(3, 0)]);
    /// # Ok::<(), tileway::Error>(())
    /// ```
    pub fn range(&self, from: impl Into<Start>, budget: f64, rules: &Rules) -> Result<Option<Range>> {
        self.planner.range(&from.into(), budget, rules.into())
    }

    /// The `starts` that would have no route to the goal if these cells were walls. None means that a tower may be
    /// built there. They block whatever `#` costs. Units are ignored, since creeps move on.
    ///
    /// It borrows the map mutably to try the walls, but leaves it as it was; not even a paused search notices.
    ///
    /// ```
    /// use tileway::{Cell, Map, Rules};
    ///
    /// let mut map: Map = "...\n.#.\n.#.".parse()?;
    /// let (spawns, rules) = ([Cell::new(0, 2), Cell::new(2, 0)], Rules::default());
    /// assert_eq!(map.would_cut_off(&[Cell::new(1, 0)], &spawns, (2, 2), &rules)?, [Cell::new(0, 2)]);
    /// assert_eq!(map.terrain((1, 0)).unwrap().name, ".");
    /// # Ok::<(), tileway::Error>(())
    /// ```
    #[doc(alias("tower", "blocks", "seal"))]
    pub fn would_cut_off(
        &mut self,
        walls: &[Cell],
        starts: &[Cell],
        to: impl Into<Goal>,
        rules: &Rules,
    ) -> Result<Vec<Cell>> {
        self.traffic.overlook(&mut self.planner, |planner| planner.would_cut_off(walls, starts, to.into(), rules))
    }

    /// Builds now, on a loading screen say, the index that the first route under these rules would build.
    /// It changes no answer.
    pub fn warm(&self, rules: &Rules) -> Result<()> {
        self.planner.warm(rules)
    }

    /// Spends time and memory now to make routes under these rules far faster.
    ///
    /// Routes cost what they did, though another of equal cost may be chosen, and stay the cheapest after any edit.
    /// Preparing again for the same rules replaces the earlier result.
    ///
    /// ```
    /// use tileway::{Map, Rules};
    ///
    /// let (mut map, rules): (Map, _) = ("...\n.#.\n...".parse()?, Rules::default());
    /// map.prepare(&rules)?;
    /// map.set((1, 1), ".")?; // a door opens
    /// assert_eq!(map.route((0, 1), (2, 1), &rules)?.route().unwrap().cost, 2.0);
    /// # Ok::<(), tileway::Error>(())
    /// ```
    #[doc(alias("preprocess", "precompute"))]
    pub fn prepare(&mut self, rules: &Rules) -> Result<()> {
        self.adopt(Preparation::new(self, rules)?);
        self.warm(rules)
    }

    /// Takes on a [`Preparation`], finishing it if need be. Edits made since it began count as edits made after it.
    pub fn adopt(&mut self, preparation: Preparation) {
        self.planner.adopt(preparation);
    }

    /// Forgets every preparation, and frees its memory.
    pub fn unprepare(&mut self) {
        self.planner.set_preparations(&[]);
    }

    /// Whether a preparation serves these rules now. It stops doing so when the map is resized, or has gained too many
    /// ways through: that is the time to prepare again.
    pub fn is_prepared(&self, rules: &Rules) -> Result<bool> {
        self.planner.is_prepared(rules)
    }

    /// Whether a mover may take one step now and stop there. A step into a trap is allowed, and so is a link.
    pub fn can_step(&self, from: impl Into<Start>, to: impl Into<Cell>, rules: &Rules) -> Result<bool> {
        Ok(self.check_path(from, &[to.into()], rules)?.refused.is_none())
    }

    /// Prices a path that the game supplies, or finds its first step that is not allowed. `steps` are the cells after the
    /// start. A trap or a zone of control ends a path, and the mover must be able to stop on its last cell.
    ///
    /// ```
    /// use tileway::{Cell, Map, Rules};
    ///
    /// let map: Map = ".3.#".parse()?;
    /// let check = map.check_path((0, 0), &[1, 2, 3].map(|x| Cell::new(x, 0)), &Rules::default())?;
    /// assert_eq!((check.route.cost, check.refused), (4.0, Some(2)));
    /// # Ok::<(), tileway::Error>(())
    /// ```
    pub fn check_path(&self, from: impl Into<Start>, steps: &[Cell], rules: &Rules) -> Result<PathCheck> {
        self.planner.check_path(&from.into(), steps, rules)
    }

    /// Checks rules once, for a kind of mover that will ask many times.
    pub fn mover(&self, rules: &Rules) -> Result<Mover> {
        Mover::new(&self.planner.world, rules)
    }
}

impl Mover {
    /// As [`Map::route`].
    pub fn route(&self, map: &Map, from: impl Into<Start>, to: impl Into<Goal>) -> Result<Outcome> {
        self.plan(map, &Query::new(from, to))
    }

    /// As [`Map::plan`].
    pub fn plan(&self, map: &Map, query: &Query) -> Result<Outcome> {
        map.planner.plan(query, self.into())
    }

    /// As [`Map::range`].
    pub fn range(&self, map: &Map, from: impl Into<Start>, budget: f64) -> Result<Option<Range>> {
        map.planner.range(&from.into(), budget, self.into())
    }

    /// As [`Field::new`].
    pub fn field(&self, to: impl Into<Goal>) -> Field {
        Field::of_mover(to.into(), self)
    }
}

impl Field {
    /// The field for the map as it is now. With no edit since the last call, it only compares two numbers.
    ///
    /// Edits of cells, fences, links and obstacles are repaired, in time that follows how many costs change. Anything
    /// else, such as a terrain's new cost, a new size or another map, has the field computed afresh.
    pub fn flow<'a>(&'a mut self, map: &'a Map) -> Result<Flow<'a>> {
        self.flow_on(&map.planner)
    }
}

impl Search {
    /// Looks at up to `work` cells (at least one), and returns the answer if that was enough. Called again after
    /// that, it searches afresh.
    ///
    /// A map that changes every frame must not starve the search, so each restart after the first doubles `work`.
    /// Building an index is not counted as work: call [`Map::warm`] beforehand.
    pub fn advance(&mut self, map: &Map, work: u32) -> Result<Option<Outcome>> {
        self.advance_on(&map.planner, work)
    }
}

impl Watch {
    /// Opens the start. With no `estimate` it takes the one that fits the moves, or none if a link would mislead that.
    pub fn new(
        map: &Map,
        from: impl Into<Start>,
        to: impl Into<Cell>,
        rules: &Rules,
        estimate: Option<Estimate>,
    ) -> Result<Self> {
        Self::new_on(&map.planner, from.into(), to.into(), rules, estimate)
    }

    /// Closes the most promising open cell, opens its neighbours, and returns it. `None` once the search has ended.
    pub fn step(&mut self, map: &Map) -> Result<Option<Cell>> {
        self.step_on(&map.planner)
    }
}

impl Preparation {
    /// Copies the map as it is now, which may have up to 4096×4096 cells.
    pub fn new(map: &Map, rules: &Rules) -> Result<Self> {
        Self::new_on(&map.planner.world, rules)
    }
}

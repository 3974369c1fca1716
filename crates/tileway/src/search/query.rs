//! Asking for a route.

use super::workspace::Task;
use crate::grid::{Grid, Spot};
use crate::{Cell, Map, Outcome, Result, Rules};

/// Where a route starts. Cells and pairs of numbers convert into it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    /// This cell.
    Cell(Cell),
}

impl<C: Into<Cell>> From<C> for Start {
    fn from(cell: C) -> Self {
        Self::Cell(cell.into())
    }
}

impl Start {
    pub(crate) fn spot(&self, grid: &Grid) -> Result<Spot> {
        let Self::Cell(cell) = self;
        grid.frame.spot(*cell)
    }
}

/// One trip. How the mover moves is in its [`Rules`].
#[derive(Clone, Debug, PartialEq)]
pub struct Query {
    /// Where it starts.
    pub from: Start,
    /// Where it is going.
    pub to: Cell,
}

impl Query {
    /// The cheapest route from one place to another.
    pub fn new(from: impl Into<Start>, to: impl Into<Cell>) -> Self {
        Self { from: from.into(), to: to.into() }
    }
}

impl Map {
    /// Finds the cheapest route from one cell to another.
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
    pub fn route(&self, from: impl Into<Start>, to: impl Into<Cell>, rules: &Rules) -> Result<Outcome> {
        self.plan(&Query::new(from, to), rules)
    }

    /// Answers a [`Query`].
    pub fn plan(&self, query: &Query, rules: &Rules) -> Result<Outcome> {
        self.workspaces.lend(|workspace| {
            let mut task = Task::begin(self, workspace, query, rules)?;
            loop {
                if let Some(outcome) = task.run(u64::MAX) {
                    return Ok(outcome);
                }
            }
        })
    }

    /// Builds now, on a loading screen say, the index that the first route under these rules would build.
    /// It changes no answer.
    pub fn warm(&self, rules: &Rules) -> Result<()> {
        self.workspaces.lend(|workspace| {
            let index = workspace.load(self, rules)?;
            index.regions();
            if workspace.profile.jumps {
                index.jumps();
            }
            Ok(())
        })
    }
}

//! The tower-defence question: may a wall go here?

use crate::grid::{Area, Spot};
use crate::index::Change;
use crate::search::{Task, Who};
use crate::{Cell, Field, Goal, Map, Query, Result, Rules};

/// For more starts than this, one field is cheaper than a search from each.
const MOST_SEARCHES: usize = 8;

impl Map {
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
        let walls = walls.iter().map(|&wall| self.grid.frame.spot(wall)).collect::<Result<Vec<_>>>()?;
        // Preparations follow only real edits, so they must not see these.
        let shelf = std::mem::take(&mut self.shelf);
        let built: Vec<_> = walls.into_iter().filter(|&spot| self.try_solid(spot, true)).collect();
        let cut_off = self.cut_off(starts, to.into(), rules);
        for spot in built {
            self.try_solid(spot, false);
        }
        self.shelf = shelf;
        cut_off
    }

    /// Changes a cell without counting it as an edit, and returns whether it did change.
    fn try_solid(&mut self, spot: Spot, solid: bool) -> bool {
        self.indexes.touch(Change::Ground(Area::square(spot, 1)), &self.grid.frame);
        self.grid.set_solid(spot, solid)
    }

    fn cut_off(&self, starts: &[Cell], to: Goal, rules: &Rules) -> Result<Vec<Cell>> {
        let grid = &self.grid;
        // Regions see through traps and one-way steps. With none of those, they have the last word.
        let traps = grid.present().any(|(id, _)| grid.terrains[id].trap);
        let regions_decide = !traps && grid.fence_count == 0 && grid.links.is_empty();
        if !regions_decide && starts.len() > MOST_SEARCHES {
            let mut field = Field::new(to, rules.clone());
            let flow = field.flow(self)?;
            starts.iter().try_for_each(|&start| grid.frame.spot(start).map(drop))?;
            return Ok(starts.iter().copied().filter(|&start| flow.cost(start).is_none()).collect());
        }
        let mut query = Query::new(self.origin(), to);
        self.workspaces.lend(|workspace| {
            // A bad goal or rule is an error even with no starts.
            Task::begin(self, workspace, &query, rules, Some(Who::Crowd))?;
            let mut cut_off = Vec::new();
            for &start in starts {
                query.from = start.into();
                let mut task = Task::begin(self, workspace, &query, rules, Some(Who::Crowd))?;
                let verdict = if regions_decide { task.run(0)? } else { Some(task.finish()?) };
                cut_off.extend(verdict.filter(|outcome| outcome.route().is_none()).map(|_| start));
            }
            Ok(cut_off)
        })
    }
}

//! Where a unit can go with the stamina that it has, and what it threatens from there.

use crate::cost::{self, Ticks};
use crate::grid::{Area, Spot};
use crate::search::{Arrival, Labels, Mover, Queue};
use crate::{Cell, Direction, Error, Map, Reach, Result, Route, Rules, Start};

/// Threats are found by trying every cell in reach of every stop.
const LONGEST_THREAT: u32 = 100;

/// The cells that a budget pays for, as the map was when it was asked.
#[derive(Clone, Debug, PartialEq)]
#[doc(alias("reachable", "movement_range"))]
pub struct Range {
    /// Cheapest first, so the start is the first.
    visits: Vec<Visit>,
}

/// A cell and the cost of getting there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reached {
    /// The cell.
    pub cell: Cell,
    /// What the cheapest route to it costs.
    pub cost: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Visit {
    cell: Cell,
    cost: Ticks,
    parent: u32,
    direction: Option<Direction>,
    stop: bool,
}

impl Range {
    /// Every cell that the mover can stop on, cheapest first. The start and traps are among them.
    pub fn cells(&self) -> impl Iterator<Item = Reached> {
        self.visits.iter().filter(|visit| visit.stop).map(Visit::reached)
    }

    /// The cells that it can only cross, because an ally is there.
    pub fn passes(&self) -> impl Iterator<Item = Reached> {
        self.visits.iter().filter(|visit| !visit.stop).map(Visit::reached)
    }

    /// A cheapest route to one of its [`cells`](Self::cells), without another search.
    pub fn route_to(&self, cell: impl Into<Cell>) -> Option<Route> {
        let cell = cell.into();
        let end = self.visits.iter().find(|visit| visit.cell == cell && visit.stop)?;
        let back =
            std::iter::successors(Some(end), |visit| visit.direction.map(|_| &self.visits[visit.parent as usize]));
        Some(Route::from_back(back.map(|visit| (visit.cell, visit.direction)), end.cost))
    }

    /// The cells, row by row, that a weapon of this reach (at most 100) can hit after the move. `map` and `rules` are
    /// those that the range came from. As with [`within`](crate::Query::within), nobody steps on a trap to strike.
    pub fn threats(&self, map: &Map, reach: Reach, rules: &Rules) -> Result<Vec<Cell>> {
        reach.check()?;
        if reach.within > LONGEST_THREAT {
            return Err(Error::bad_value("a threat's reach", "at most 100", reach.within));
        }
        let frame = &map.grid.frame;
        let stops = self.cells().map(|stop| frame.spot(stop.cell)).collect::<Result<Vec<_>>>()?;
        map.workspaces.lend(|workspace| {
            let index = workspace.load(map, rules, Some(stops[0]))?;
            let (mover, seen) = (&Mover::new(&map.grid, &index, &workspace.profile, stops[0]), &mut workspace.labels);
            seen.reset(mover);
            let mut threatened = Vec::new();
            for &stop in &stops {
                let safe = !mover.is_trap(stop) || stop == mover.start;
                for target in frame.around(Area::square(stop, 1), if safe { reach.within as i32 } else { 0 }).spots() {
                    if seen.get(frame.index(target)).is_none() && reach.covers(mover, stop, target) {
                        seen.set(frame.index(target), 0);
                        threatened.push(target);
                    }
                }
            }
            threatened.sort_unstable();
            Ok(threatened.into_iter().map(|spot| frame.cell(spot)).collect())
        })
    }
}

impl Visit {
    fn reached(&self) -> Reached {
        Reached { cell: self.cell, cost: cost::value(self.cost) }
    }
}

impl Map {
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
        let (start, budget) = (from.into().spot(&self.grid)?, cost::budget(budget, "budget")?);
        self.workspaces.lend(|workspace| {
            let index = workspace.load(self, rules, Some(start))?;
            let mover = Mover::new(&self.grid, &index, &workspace.profile, start);
            Ok(mover.floor.is_open(start).then(|| workspace.flood.run(&mover, &mut workspace.labels, budget)))
        })
    }
}

/// Dijkstra's search, up to a budget.
#[derive(Default)]
pub(crate) struct Flood {
    /// A cell, the place of its parent in `visits`, and the step between them.
    open: Queue<(Spot, u32, Arrival)>,
    visits: Vec<Visit>,
}

impl Flood {
    fn run(&mut self, mover: &Mover, labels: &mut Labels, budget: Ticks) -> Range {
        let frame = mover.grid.frame;
        labels.reset(mover);
        labels.set(frame.index(mover.start), 0);
        self.visits.clear();
        self.open.reset(mover.profile.lead(), 0, (mover.start, 0, Arrival::Start));
        while let Some((spent, (spot, parent, arrival))) = self.open.pop() {
            if spent > labels.cost(frame.index(spot)) {
                continue;
            }
            let place = self.visits.len() as u32;
            let (direction, stop) = (arrival.direction(&frame), !mover.is_rough(spot) || mover.can_stop(spot));
            self.visits.push(Visit { cell: frame.cell(spot), cost: spent, parent, direction, stop });
            mover.each_improving_step(spot, spent, labels, |next, arrival, cost| {
                if cost <= budget {
                    self.open.push(cost, (next, place, arrival));
                }
            });
        }
        Range { visits: self.visits.clone() }
    }
}

//! Where a unit can go with the stamina that it has, and what it threatens from there.

use crate::cost::{self, Ticks};
use crate::grid::{Area, Frame, Spot};
use crate::search::{Arrival, Labels, Mover, Stepper, Waves, Who};
use crate::sort::Sort;
use crate::{Cell, Error, Map, Reach, Result, Route, Rules, Start, memory};

/// Threats are found by trying every cell in reach of every stop.
const LONGEST_THREAT: u32 = 100;

/// The cells that a budget pays for, as the map was when it was asked.
#[derive(Clone, Debug, PartialEq)]
#[doc(alias("reachable", "movement_range"))]
pub struct Range {
    frame: Frame,
    /// The start comes first, and a parent before its children.
    visits: Vec<(Ticks, Visit)>,
    /// The places in `visits` of the cells that can only be crossed, in order.
    passes: Vec<u32>,
}

/// A cell and the cost of getting there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reached {
    /// The cell.
    pub cell: Cell,
    /// What the cheapest route to it costs.
    pub cost: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Visit {
    spot: Spot,
    parent: u32,
    arrival: Arrival,
}

impl Range {
    /// Every cell that the mover can stop on, spreading out from the start. Traps are among them.
    pub fn cells(&self) -> impl Iterator<Item = Reached> {
        self.stops().map(|place| self.reached(place))
    }

    /// The cells that it can only cross, because an ally is there.
    pub fn passes(&self) -> impl Iterator<Item = Reached> {
        self.passes.iter().map(|&place| self.reached(place))
    }

    /// A cheapest route to one of its [`cells`](Self::cells), without another search.
    pub fn route_to(&self, cell: impl Into<Cell>) -> Option<Route> {
        let spot = self.frame.find(cell.into())?;
        let (cost, end) =
            self.stops().map(|place| self.visits[place as usize]).find(|(_, visit)| visit.spot == spot)?;
        let back = std::iter::successors(Some(end), |visit| {
            (visit.arrival != Arrival::Start).then(|| self.visits[visit.parent as usize].1)
        });
        Some(Route::traced(&self.frame, back.map(|visit| (visit.spot, visit.arrival)), cost))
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
            let index = workspace.load(map, rules, Who::at(&map.grid, stops[0])?)?;
            let (mover, seen) = (&Mover::new(&map.grid, &index, &workspace.profile, stops[0]), &mut workspace.labels);
            seen.reset(mover);
            let mut threatened = Vec::new();
            for &stop in &stops {
                seen.work_allowed()?;
                let safe = !mover.is_trap(stop) || stop == mover.start;
                for target in frame.around(Area::square(stop, 1), if safe { reach.within as i32 } else { 0 }).spots() {
                    if seen.get(frame.index(target)).is_none() && reach.covers(mover, stop, target) {
                        seen.set(frame.index(target), 0);
                        threatened.push(target);
                    }
                }
            }
            threatened.put_in_order();
            Ok(threatened.into_iter().map(|spot| frame.cell(spot)).collect())
        })
    }

    fn stops(&self) -> impl Iterator<Item = u32> {
        (0..self.visits.len() as u32)
            .filter(|place| self.passes.is_empty() || self.passes.binary_search(place).is_err())
    }

    fn reached(&self, place: u32) -> Reached {
        let (cost, visit) = self.visits[place as usize];
        Reached { cell: self.frame.cell(visit.spot), cost: cost::value(cost) }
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
            let index = workspace.load(self, rules, Who::at(&self.grid, start)?)?;
            let mover = Mover::new(&self.grid, &index, &workspace.profile, start);
            mover.floor.is_open(start).then(|| workspace.flood.run(&mover, &mut workspace.labels, budget)).transpose()
        })
    }
}

/// Dijkstra's search, up to a budget.
#[derive(Default)]
pub(crate) struct Flood {
    open: Waves<Visit>,
    wave: Vec<(Ticks, Visit)>,
    visits: Vec<(Ticks, Visit)>,
}

impl Flood {
    #[inline(never)]
    fn run(&mut self, mover: &Mover, labels: &mut Labels, budget: Ticks) -> Result<Range> {
        labels.reset(mover);
        let (frame, stepper, Self { open, wave, visits }) = (mover.grid.frame, Stepper::new(mover, labels), self);
        labels.set(frame.index(mover.start), 0);
        visits.clear();
        let cheapest = mover.cheapest_step();
        open.reset(cheapest);
        open.push(0, Visit { spot: mover.start, parent: 0, arrival: Arrival::Start });

        while open.next(wave) {
            labels.work_allowed().and(memory::reserve(visits, wave.len()))?;
            for &(spent, visit) in wave.iter() {
                if spent > labels.cost(frame.index(visit.spot)) {
                    continue;
                }
                let parent = visits.len() as u32;
                visits.push((spent, visit));
                if spent + cheapest <= budget {
                    stepper.improve(
                        visit.spot,
                        spent,
                        labels,
                        #[inline(always)]
                        |spot, arrival, cost| {
                            if cost <= budget {
                                open.push(cost, Visit { spot, parent, arrival });
                            }
                        },
                    );
                }
            }
        }
        let crossed = |&place: &u32| !mover.can_stop(visits[place as usize].1.spot);
        let passes =
            if mover.profile.pass_allies { (0..visits.len() as u32).filter(crossed).collect() } else { Vec::new() };
        Ok(Range { frame, visits: memory::copied(visits)?, passes })
    }
}

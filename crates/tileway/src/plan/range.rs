//! Where a unit can go with the stamina that it has.

use crate::base::cost::{self, Cost};
use crate::base::memory;
use crate::geometry::Spot;
use crate::index::Graph;
use crate::movement::{Arrival, Given, Visit, Who};
use crate::plan::{Origin, Planner};
use crate::search::{Buckets, Dial, Labels, Stepper};
use crate::{Cell, Error, Result, Route, Start};

/// The cells that a budget pays for, as the map was when it was asked.
#[derive(Clone, Debug, PartialEq)]
#[doc(alias("reachable", "movement_range"))]
pub struct Range {
    /// The start comes first, and a parent before its children.
    visits: Vec<Visit>,
    /// How many of them can only be crossed.
    passes: usize,
    /// The unit that moves, if it is not solid and so cannot be told from the start.
    ghost: Option<String>,
}

/// A cell and the cost of getting there.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Reached {
    /// The cell.
    pub cell: Cell,
    /// What the cheapest route to it costs.
    pub cost: f64,
}

/// A way into a cell, which waits in the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Offer {
    spot: Spot,
    parent: u32,
    arrival: Arrival,
}

impl Range {
    /// Every cell that the mover can stop on, spreading out from the start. Traps are among them.
    pub fn cells(&self) -> impl Iterator<Item = Reached> {
        let mut stops = self.visits.iter().filter(|visit| !visit.has(Visit::PASS));
        // It knows its length, so that a list of them is allocated once.
        (self.passes..self.visits.len()).map(move |_| reached(stops.next().expect("the others are passes")))
    }

    /// The cells that it can only cross, because an ally is there.
    pub fn passes(&self) -> impl Iterator<Item = Reached> {
        self.visits.iter().filter(|visit| visit.has(Visit::PASS)).take(self.passes).map(reached)
    }

    /// A cheapest route to one of its [`cells`](Self::cells), without another search.
    pub fn route_to(&self, cell: impl Into<Cell>) -> Option<Route> {
        let cell = cell.into();
        let mut place = self.visits.iter().position(|visit| visit.cell == cell && !visit.has(Visit::PASS))?;
        let mut route = Route { cells: vec![cell], cost: self.visits[place].cost, ..Route::default() };
        while place > 0 {
            route.directions.push(self.visits[place].direction());
            place = self.visits[place].parent();
            route.cells.push(self.visits[place].cell);
        }
        route.cells.reverse();
        route.directions.reverse();
        Some(route)
    }

    /// The range whose visits were [lent](crate::Mover::lend_range), which was asked for this unit.
    #[doc(hidden)]
    pub fn of_visits(visits: &[Visit], unit: Option<&str>) -> Result<Self> {
        if visits.is_empty() || (1..visits.len()).any(|place| visits[place].parent() >= place) {
            return Err(Error::conflict("these are not the cells of a range"));
        }
        Self::copy_of(visits, unit)
    }

    fn copy_of(visits: &[Visit], unit: Option<&str>) -> Result<Self> {
        Ok(Self {
            visits: memory::copied(visits)?,
            passes: visits.iter().filter(|visit| visit.has(Visit::PASS)).count(),
            ghost: unit.filter(|_| visits[0].has(Visit::GHOST)).map(str::to_owned),
        })
    }

    /// Who it was found for.
    pub(super) fn start(&self) -> Start {
        self.ghost.clone().map_or(Start::Cell(self.first()), Start::Unit)
    }

    pub(super) fn first(&self) -> Cell {
        self.visits[0].cell
    }
}

fn reached(&Visit { cell, cost, .. }: &Visit) -> Reached {
    Reached { cell, cost }
}

impl Planner {
    pub fn range(&self, from: &Start, budget: f64, given: Given) -> Result<Option<Range>> {
        let (mut range, unit) = (Ok(None), if let Start::Unit(name) = from { Some(&**name) } else { None });
        self.lend_range(from.into(), budget, given, &mut |visits| range = Range::copy_of(visits, unit).map(Some))?;
        range
    }

    /// Lends `read` the visits of a range as they lie in the workspace, unless the start is blocked.
    pub fn lend_range(&self, from: Origin, budget: f64, given: Given, read: &mut dyn FnMut(&[Visit])) -> Result<()> {
        let ((start, named), budget) = (from.find(&self.world)?, cost::budget(budget, "budget")?);
        self.workspaces.lend(|workspace| {
            workspace.take_on(&self.world, given, named.map_or_else(|| Who::at(&self.world, start), Ok)?)?;
            let is_small = Dial::suits(&self.world, &workspace.profile);
            let index = if is_small { workspace.index_for_dial(self) } else { workspace.index(self) }?;
            let graph = Graph::new(&self.world, &index, &workspace.profile, start);
            if graph.table.is_open(start) {
                let flood = &mut workspace.flood;
                let count = if is_small {
                    workspace.dial.range(&graph, budget, &mut flood.visits)
                } else {
                    flood.run(&graph, &mut workspace.labels, budget)?
                };
                read(flagged(&graph, &mut flood.visits[..count]));
            }
            Ok(())
        })
    }
}

fn flagged<'a>(graph: &Graph, visits: &'a mut [Visit]) -> &'a [Visit] {
    if graph.profile.pass_allies {
        let passes = visits.iter_mut().filter(|visit| !graph.can_stop(graph.world.frame.known_spot(visit.cell)));
        passes.for_each(|visit| visit.trail |= Visit::PASS);
    }
    if graph.unit.is_some_and(|unit| !unit.solid) {
        visits[0].trail |= Visit::GHOST;
    }
    visits
}

/// Dijkstra's search, up to a budget. Each way to run it answers with how many of its `visits` it has made.
#[derive(Default)]
pub(crate) struct Flood {
    open: Buckets<Offer>,
    bucket: Vec<(Cost, Offer)>,
    visits: Vec<Visit>,
}

impl Flood {
    #[inline(never)]
    fn run(&mut self, graph: &Graph, labels: &mut Labels, budget: Cost) -> Result<usize> {
        self.visits.clear();
        labels.reset(graph);
        let (frame, stepper, Self { open, bucket, visits }) =
            (graph.world.frame, Stepper::new(graph, labels, false), self);
        labels.set(frame.index(graph.start), 0);
        let cheapest = graph.cheapest_step();
        open.reset(cheapest);
        open.push(0, Offer { spot: graph.start, parent: 0, arrival: Arrival::Start });

        while open.next(bucket) {
            labels.work_allowed().and(memory::reserve(visits, bucket.len()))?;
            for &(spent, Offer { spot, parent, arrival }) in bucket.iter() {
                if spent > labels.cost(frame.index(spot)) {
                    continue;
                }
                let trail = parent * Visit::PARENT + arrival.direction(&frame).map_or(0, |direction| direction as u32);
                let parent = visits.len() as u32;
                visits.push(Visit { cell: frame.cell(spot), trail, cost: cost::value(spent) });
                if spent + cheapest <= budget {
                    stepper.improve(
                        spot,
                        spent,
                        labels,
                        #[inline(always)]
                        |spot, arrival, cost| {
                            if cost <= budget {
                                open.push(cost, Offer { spot, parent, arrival });
                            }
                        },
                    );
                }
            }
        }
        Ok(visits.len())
    }
}

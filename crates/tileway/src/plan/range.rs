//! Where a unit can go with the stamina that it has.

use crate::base::cost::{self, Cost};
use crate::base::memory;
use crate::geometry::{Frame, Spot};
use crate::index::Graph;
use crate::movement::{Arrival, Given, Who};
use crate::plan::Planner;
use crate::search::{Buckets, Dial, Labels, Stepper};
use crate::{Cell, Result, Route, Start};

/// The cells that a budget pays for, as the map was when it was asked.
#[derive(Clone, Debug, PartialEq)]
#[doc(alias("reachable", "movement_range"))]
pub struct Range {
    frame: Frame,
    /// The start comes first, and a parent before its children.
    visits: Vec<(Cost, Visit)>,
    /// The places in `visits` of the cells that can only be crossed, in order.
    passes: Vec<u32>,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Visit {
    spot: Spot,
    parent: u32,
    arrival: Arrival,
}

impl Range {
    /// Every cell that the mover can stop on, spreading out from the start. Traps are among them.
    pub fn cells(&self) -> impl Iterator<Item = Reached> {
        let (frame, is_flat) = (&self.frame, self.frame.floors == 1);
        let Cell { x, y, .. } = frame.origin;
        self.stops().map(
            #[inline(always)]
            move |&(cost, Visit { spot, .. })| {
                let cell = if is_flat { Cell::new(x + spot.x(), y + spot.y()) } else { frame.cell(spot) };
                Reached { cell, cost: cost::value(cost) }
            },
        )
    }

    /// The cells that it can only cross, because an ally is there.
    pub fn passes(&self) -> impl Iterator<Item = Reached> {
        self.passes.iter().map(|&place| self.reached(place))
    }

    /// A cheapest route to one of its [`cells`](Self::cells), without another search.
    pub fn route_to(&self, cell: impl Into<Cell>) -> Option<Route> {
        let spot = self.frame.find(cell.into())?;
        let &(cost, end) = self.stops().find(|(_, visit)| visit.spot == spot)?;
        let back = std::iter::successors(Some(end), |visit| {
            (visit.arrival != Arrival::Start).then(|| self.visits[visit.parent as usize].1)
        });
        Some(Route::traced(&self.frame, back.map(|visit| (visit.spot, visit.arrival)), cost))
    }

    /// Who it was found for.
    pub(super) fn start(&self) -> Start {
        self.ghost.clone().map_or(Start::Cell(self.first()), Start::Unit)
    }

    pub(super) fn first(&self) -> Cell {
        self.reached(0).cell
    }

    /// It knows its length, so that a list of them is allocated once.
    #[inline(always)]
    fn stops(&self) -> impl Iterator<Item = &(Cost, Visit)> {
        let (visits, mut passes, mut place) = (&self.visits[..], &self.passes[..], 0);
        (passes.len()..visits.len()).map(
            #[inline(always)]
            move |_| {
                while passes.first() == Some(&place) {
                    (passes, place) = (&passes[1..], place + 1);
                }
                place += 1;
                &visits[place as usize - 1]
            },
        )
    }

    fn reached(&self, place: u32) -> Reached {
        let (cost, visit) = self.visits[place as usize];
        Reached { cell: self.frame.cell(visit.spot), cost: cost::value(cost) }
    }
}

impl Planner {
    pub fn range(&self, from: Start, budget: f64, given: Given) -> Result<Option<Range>> {
        let ((start, named), budget) = (from.find(&self.world)?, cost::budget(budget, "budget")?);
        self.workspaces.lend(|workspace| {
            let index = workspace.load(self, given, named.map_or_else(|| Who::at(&self.world, start), Ok)?)?;
            let graph = Graph::new(&self.world, &index, &workspace.profile, start);
            if !graph.table.is_open(start) {
                return Ok(None);
            }
            let flood = &mut workspace.flood;
            let count = if Dial::suits(&graph) {
                flood.run_small(&graph, &mut workspace.dial, budget)
            } else {
                flood.run(&graph, &mut workspace.labels, budget)?
            };
            flood.range(&graph, count).map(Some)
        })
    }
}

/// Dijkstra's search, up to a budget. Each way to run it answers with how many of its `visits` it has made.
#[derive(Default)]
pub(crate) struct Flood {
    open: Buckets<Visit>,
    bucket: Vec<(Cost, Visit)>,
    visits: Vec<(Cost, Visit)>,
}

impl Flood {
    #[inline(never)]
    fn run_small(&mut self, graph: &Graph, dial: &mut Dial, budget: Cost) -> usize {
        let frame = graph.world.frame;
        if self.visits.len() < frame.len() {
            self.visits.resize(frame.len(), (0, Visit { spot: graph.start, parent: 0, arrival: Arrival::Start }));
        }
        let (visits, mut count) = (&mut self.visits[..], 0);
        dial.range(
            graph,
            budget,
            #[inline(always)]
            |cell, cost, parent, way| {
                visits[count] = (cost, Visit { spot: frame.spot_at(cell), parent, arrival: Arrival::Step(way) });
                count += 1;
            },
        );
        visits[0].1.arrival = Arrival::Start;
        count
    }

    #[inline(never)]
    fn run(&mut self, graph: &Graph, labels: &mut Labels, budget: Cost) -> Result<usize> {
        self.visits.clear();
        labels.reset(graph);
        let (frame, stepper, Self { open, bucket, visits }) =
            (graph.world.frame, Stepper::new(graph, labels, false), self);
        labels.set(frame.index(graph.start), 0);
        let cheapest = graph.cheapest_step();
        open.reset(cheapest);
        open.push(0, Visit { spot: graph.start, parent: 0, arrival: Arrival::Start });

        while open.next(bucket) {
            labels.work_allowed().and(memory::reserve(visits, bucket.len()))?;
            for &(spent, visit) in bucket.iter() {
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
        Ok(visits.len())
    }

    fn range(&self, graph: &Graph, count: usize) -> Result<Range> {
        let (frame, visits) = (graph.world.frame, &self.visits[..count]);
        let crossed = |&place: &u32| !graph.can_stop(visits[place as usize].1.spot);
        let passes =
            if graph.profile.pass_allies { (0..visits.len() as u32).filter(crossed).collect() } else { Vec::new() };
        Ok(Range {
            frame,
            visits: memory::copied(visits)?,
            passes,
            ghost: graph.unit.filter(|unit| !unit.solid).map(|unit| unit.name.clone()),
        })
    }
}

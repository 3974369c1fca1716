//! A plain A* that can be watched, for teaching and debugging. It takes none of the engine's short cuts.

mod estimate;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fmt;

pub use estimate::Estimate;

use crate::base::Sorted;
use crate::base::cost::{self, Cost};
use crate::geometry::{Frame, Spot};
use crate::index::Graph;
use crate::movement::{Arrival, Profile};
use crate::plan::{Planner, stamina};
use crate::world::Revision;
use crate::{Cell, Outcome, Result, Route, Rules, Start};

/// The textbook A*, one cell at a time. If the map is edited, it starts again.
///
/// ```
/// use tileway::{Cell, Estimate, Map, Moves, Watch};
///
/// let map: Map = "...\n.#.".parse()?;
/// let mut watch = Watch::new(&map, (0, 0), (2, 1), &Moves::Eight.into(), Some(Estimate::Manhattan))?;
/// assert!(watch.caveat().is_some());
///
/// assert_eq!(watch.step(&map)?, Some(Cell::new(0, 0)));
/// let next = watch.node((1, 0)).unwrap();
/// assert_eq!((next.g, next.h, next.f, next.closed), (1.0, 2.0, 3.0, false));
/// # Ok::<(), tileway::Error>(())
/// ```
#[doc(alias("debug", "explain", "visualize"))]
#[derive(Clone)]
pub struct Watch {
    from: Start,
    rules: Rules,
    revision: Revision,
    frame: Frame,
    profile: Box<Profile>,
    estimate: Estimate,
    caveat: Option<&'static str>,
    start: Spot,
    goal: Spot,
    records: Sorted<Spot, Record>,
    /// Least f first, then least h.
    open: BinaryHeap<Reverse<(Cost, Cost, Spot)>>,
    outcome: Option<Outcome>,
}

/// What a [`Watch`] knows of a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Node {
    /// The cell.
    pub cell: Cell,
    /// The cost of the best route to it so far.
    pub g: f64,
    /// The estimate of the cost from it to the goal.
    pub h: f64,
    /// `g + h`. The open cell with the least is closed next.
    pub f: f64,
    /// The cell before it on that route.
    pub parent: Option<Cell>,
    /// Whether its neighbours have been looked at. If not, it is open.
    pub closed: bool,
}

#[derive(Clone, Copy)]
struct Record {
    g: Cost,
    h: Cost,
    parent: Option<Spot>,
    arrival: Arrival,
    closed: bool,
}

impl Watch {
    pub(crate) fn new_on(
        planner: &Planner,
        from: Start,
        to: Cell,
        rules: &Rules,
        estimate: Option<Estimate>,
    ) -> Result<Self> {
        let frame = planner.world.frame;
        let (start, goal) = (from.spot(&planner.world)?, frame.spot(to)?);
        let (profile, outcome) =
            planner.with_graph(&from, rules, |graph| (Box::new(graph.profile.clone()), graph.refusal(&[goal])))?;
        let fitting = Estimate::fitting(&profile);
        let estimate = estimate.unwrap_or(if fitting.caveat(&planner.world, &profile).is_none() {
            fitting
        } else {
            Estimate::None
        });
        let caveat = estimate.caveat(&planner.world, &profile);
        let (rules, revision, records, open) =
            (rules.clone(), planner.world.log.now(), Sorted::default(), BinaryHeap::new());
        let mut watch =
            Self { from, rules, revision, frame, profile, estimate, caveat, start, goal, records, open, outcome };
        if watch.outcome.is_none() {
            watch.offer(start, None, Arrival::Start, 0);
        }
        Ok(watch)
    }

    pub(crate) fn step_on(&mut self, planner: &Planner) -> Result<Option<Cell>> {
        if !planner.world.log.is_at(self.revision) {
            *self =
                Self::new_on(planner, self.from.clone(), self.frame.cell(self.goal), &self.rules, Some(self.estimate))?;
        }
        if self.outcome.is_some() {
            return Ok(None);
        }
        let Some((spot, g)) = self.close_best() else {
            self.outcome = Some(Outcome::Unreachable);
            return Ok(None);
        };
        let index = planner.indexes.get(&planner.world, &self.profile.key)?;
        let graph = Graph::new(&planner.world, &index, &self.profile, self.start);
        if spot == self.goal {
            let mut route = self.route();
            if !self.rules.avoid.is_empty() {
                stamina::price(&graph, &mut route);
            }
            self.outcome = Some(Outcome::Found(route));
        } else {
            let mut steps = Vec::new();
            graph.each_step(spot, |next, arrival, cost| steps.push((next, arrival, cost + graph.penalty(next))));
            for (next, arrival, cost) in steps {
                self.offer(next, Some(spot), arrival, g + cost);
            }
        }
        Ok(Some(self.frame.cell(spot)))
    }

    /// The answer, once the search has ended.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Every open and closed cell, row by row.
    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        self.records.iter().map(|(spot, record)| self.show(*spot, record))
    }

    /// What is known of a cell, if it has been opened.
    pub fn node(&self, cell: impl Into<Cell>) -> Option<Node> {
        let spot = self.frame.find(cell.into())?;
        Some(self.show(spot, self.records.get(&spot)?))
    }

    /// The estimate in use.
    pub fn estimate(&self) -> Estimate {
        self.estimate
    }

    /// Why the estimate does not assure the cheapest route, or `None` if it does.
    pub fn caveat(&self) -> Option<&'static str> {
        self.caveat
    }

    fn offer(&mut self, spot: Spot, parent: Option<Spot>, arrival: Arrival, g: Cost) {
        if self.records.get(&spot).is_none_or(|known| !known.closed && g < known.g) {
            let h = self.estimate.between(&self.frame, &self.profile, spot, self.goal);
            self.records.insert(spot, Record { g, h, parent, arrival, closed: false });
            self.open.push(Reverse((g + h, h, spot)));
        }
    }

    fn close_best(&mut self) -> Option<(Spot, Cost)> {
        loop {
            let Reverse((_, _, spot)) = self.open.pop()?;
            let record = self.record(spot);
            if !record.closed {
                self.records.insert(spot, Record { closed: true, ..record });
                return Some((spot, record.g));
            }
        }
    }

    fn route(&self) -> Route {
        let back = std::iter::successors(Some(self.goal), |&spot| self.record(spot).parent);
        Route::traced(&self.frame, back.map(|spot| (spot, self.record(spot).arrival)), self.record(self.goal).g)
    }

    fn record(&self, spot: Spot) -> Record {
        *self.records.get(&spot).expect("the cell has been opened")
    }

    fn show(&self, spot: Spot, record: &Record) -> Node {
        let [g, h, f] = [record.g, record.h, record.g + record.h].map(cost::value);
        let parent = record.parent.map(|parent| self.frame.cell(parent));
        Node { cell: self.frame.cell(spot), g, h, f, parent, closed: record.closed }
    }
}

impl fmt::Debug for Watch {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Watch")
            .field("estimate", &self.estimate)
            .field("outcome", &self.outcome)
            .finish_non_exhaustive()
    }
}

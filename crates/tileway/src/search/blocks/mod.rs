//! A* that queues [blocks](crate::index::blocks), not cells: the search for long routes on maps of many costs.
//!
//! To visit a block is to take the better tolls that its neighbours have for their shared sides, and carry them across to
//! its other nodes. A block may be visited several times. Every node on any cheapest route ends with its exact toll, whatever
//! the estimate was, so the route that is traced back through them depends on the map alone.

mod crossing;
mod estimate;
mod trace;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use super::{Heuristic, Progress};
use crate::Result;
use crate::base::cost::Cost;
use crate::base::{lanes, memory};
use crate::geometry::{Area, Spot, Ways};
use crate::index::Graph;
use crate::index::blocks::{Blocks, LANES, NO_WAY, SIDE};
use crate::movement::Toll;
use crate::prepared::Borders;
use estimate::Estimate;

/// For a shorter route, a search of the cells is as quick.
const SHORTEST: u32 = 48;
const MOST_ENDS: usize = 64;

/// What a visit counts for in a budget of cells, with a table or without.
const WORK_A_VISIT: u64 = 64;

#[derive(Default)]
pub(crate) struct BlockSearch {
    /// For each block, its place in `states`. The first of those stands for every block that has not been reached.
    places: Vec<u32>,
    states: Vec<State>,
    ports: Vec<Port>,
    open: BinaryHeap<Reverse<(Cost, u32)>>,
    estimate: Estimate,
    /// Round all the ends.
    ends: Option<Area>,
    /// The cheapest end so far, and then the first.
    best: (Toll, Spot),
    trail: trace::Trail,
}

/// What a search knows of one block.
#[derive(Clone)]
#[repr(C, align(32))]
struct State {
    /// The least toll from the start to each lane. No way across the block lowers any.
    known: [Toll; LANES],
    remaining: [[Toll; SIDE]; 4],
    /// The lanes from which tolls have been carried across.
    entered: u64,
    block: u32,
    /// Its place in the queue, or `NO_WAY`.
    key: Toll,
    /// Which sides have their `remaining`.
    is_estimated: [bool; 4],
}

#[derive(Clone, Copy)]
struct Port {
    known: Toll,
    /// The least by a link.
    offer: Toll,
}

/// What stays the same while a search runs.
pub(crate) struct Trip<'a> {
    pub graph: &'a Graph<'a>,
    pub blocks: &'a Blocks,
    pub heuristic: &'a Heuristic,
    pub ends: &'a [Spot],
}

impl State {
    const UNREACHED: Self = Self {
        known: [NO_WAY; LANES],
        remaining: [[0; SIDE]; 4],
        entered: 0,
        block: 0,
        key: NO_WAY,
        is_estimated: [false; 4],
    };

    #[inline(always)]
    fn side(&self, side: usize) -> &[Toll; SIDE] {
        &self.known.as_chunks().0[side]
    }
}

impl BlockSearch {
    /// Whether long routes on this map are best found by blocks. Jump search is faster, unless a third of the cells are corners.
    pub fn suits(graph: &Graph) -> bool {
        let (profile, table) = (graph.profile, graph.table);
        let is_noise = table.key.steps.ways == Ways::ALL && table.corners > profile.open / 3;
        Blocks::suit(graph) && (!profile.jumps || is_noise)
    }

    pub fn pays(graph: &Graph, ends: &[Spot]) -> bool {
        let is_far = |&end: &Spot| graph.table.frame.gap(graph.start, end).0 >= SHORTEST;
        Self::suits(graph) && ends.len() <= MOST_ENDS && ends.iter().all(is_far)
    }

    pub fn begin(&mut self, trip: &Trip, borders: Option<Arc<Borders>>) -> Result<()> {
        if self.places.len() == trip.blocks.grid.len() {
            self.states.iter().for_each(|state| self.places[state.block as usize] = 0);
        } else {
            self.places = memory::zeroed(trip.blocks.grid.len())?;
        }
        self.states.clear();
        self.states.push(State::UNREACHED);
        self.ports.clear();
        self.ports.resize(trip.blocks.ports.len(), Port { known: NO_WAY, offer: NO_WAY });
        self.open.clear();
        self.estimate.aim(trip, borders);
        self.best = (NO_WAY, Spot::default());
        self.ends = trip.ends.iter().map(|&end| Area::square(end, 1)).reduce(Area::with);
        self.queue(trip.blocks.grid.of(trip.graph.start), 0);
        Ok(())
    }

    /// Visits blocks while there is `work` left, and until none can lead to an end as cheaply as the best.
    pub fn run(&mut self, trip: &Trip, work: &mut u64) -> Progress<()> {
        lanes::widely(
            #[inline(always)]
            || {
                while *work > 0 {
                    let Some(Reverse((key, block))) = self.open.pop().filter(|next| next.0.0 <= self.best.0.into())
                    else {
                        // Else the next edit would have to copy them.
                        self.estimate.landmarks = None;
                        return if self.best.0 < NO_WAY { Progress::Reached(()) } else { Progress::Exhausted };
                    };
                    let place = self.places[block as usize] as usize;
                    if key == self.states[place].key.into() {
                        *work = work.saturating_sub(WORK_A_VISIT);
                        self.states[place].key = NO_WAY;
                        self.visit(trip, block, place);
                    }
                }
                Progress::Paused
            },
        )
    }

    pub fn has_looked_at(&self, blocks: &Blocks, area: Area) -> bool {
        // Landmarks begin with a look at the blocks of the ends.
        let ends = self.ends.filter(|_| self.estimate.landmarks.is_some());
        blocks.grid.meeting(area).any(|block| {
            self.places[block as usize] != 0 || ends.is_some_and(|ends| ends.meets(blocks.grid.area(block)))
        })
    }

    /// After it has found no route: whether it may have missed one that is too dear for a toll.
    pub fn may_have_overflowed(&self) -> bool {
        let mut tolls =
            self.states.iter().flat_map(|state| state.known).chain(self.ports.iter().map(|port| port.known));
        tolls.any(|toll| (NO_WAY / 2..NO_WAY).contains(&toll))
    }

    #[inline(always)]
    fn visit(&mut self, trip: &Trip, block: u32, place: usize) {
        let (neighbours, area) = (trip.blocks.grid.neighbours(block), trip.blocks.grid.area(block));
        let places = neighbours.map(|block| block.map_or(0, |block| self.places[block as usize] as usize));
        let mut offers = [NO_WAY; LANES];
        for (side, offers) in offers.as_chunks_mut().0.iter_mut().enumerate() {
            *offers = *self.states[places[side]].side(side ^ 1);
        }
        if cfg!(target_arch = "x86_64")
            && let Some((borders, chosen)) = &self.estimate.landmarks
        {
            for side in (0..4).filter(|&side| !self.states[place].is_estimated[side]) {
                borders.expect(chosen, block, side);
            }
        }
        self.cross(trip, block, place, area, &offers);
        for side in 0..4 {
            let (own, theirs) = (self.states[place].side(side), offers.as_chunks::<SIDE>().0[side]);
            let news: [Toll; SIDE] =
                std::array::from_fn(|lane| if own[lane] < theirs[lane] { own[lane] } else { NO_WAY });
            let has_news = news.iter().fold(0, |bits, toll| bits | toll ^ NO_WAY) != 0;
            let Some(neighbour) = neighbours[side].filter(|_| has_news) else { continue };
            if !self.states[place].is_estimated[side] {
                let other = &self.states[places[side]];
                let known = other.is_estimated[side ^ 1].then(|| other.remaining[side ^ 1]);
                let state = &mut self.states[place];
                state.remaining[side] = match known {
                    Some(remaining) => remaining,
                    None => self.estimate.along(trip, block, area, side),
                };
                state.is_estimated[side] = true;
            }
            let remaining = &self.states[place].remaining[side];
            self.queue(
                neighbour,
                (0..SIDE).fold(NO_WAY, |key, lane| lanes::least(key, news[lane] + remaining[lane])).min(NO_WAY - 1),
            );
        }
    }

    #[inline]
    fn queue(&mut self, block: u32, key: Toll) {
        let place = &mut self.places[block as usize];
        if *place == 0 {
            *place = self.states.len() as u32;
            self.states.extend_from_within(..1);
            self.states[*place as usize].block = block;
        }
        let state = &mut self.states[*place as usize];
        if key < state.key {
            state.key = key;
            self.open.push(Reverse((key.into(), block)));
        }
    }

    /// Whether a block holds the start or an end. No table knows of those.
    #[inline]
    fn is_terminus(&self, trip: &Trip, area: Area) -> bool {
        let may_have_end = self.ends.is_some_and(|ends| ends.meets(area));
        area.contains(trip.graph.start) || may_have_end && trip.ends.iter().any(|&end| area.contains(end))
    }
}

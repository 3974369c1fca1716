//! The steps of a map, seen from where they end: a field is searched backwards from its goals.

use crate::Result;
use crate::base::cost::{self, Cost, Price};
use crate::base::{Sorted, memory};
use crate::geometry::{Frame, Spot, Way, Ways};
use crate::index::Graph;
use crate::movement::Profile;
use crate::world::World;
use crate::world::marks::{CLUTTERED, LINK};

/// The steps and links by which a crowd enters each cell on its way to a goal. Cells go by their index in the frame.
///
/// A trap that is no goal has none, since no route goes on from it. Steps still leave it, since a route may start there.
#[derive(Clone)]
pub(super) struct ReverseGraph {
    pub frame: Frame,
    pub profile: Box<Profile>,
    offsets: [[isize; 8]; 2],
    /// Each goal in order, and whether it is open.
    goals: Vec<(usize, bool)>,
    /// The ways to the neighbours that can step in.
    pub ways: Vec<Ways>,
    /// What a large mover pays for each cell. Empty for a small one, which pays for its terrain.
    footprints: Vec<Price>,
    /// The weighted penalty of each cell. Empty until the mover has one to avoid.
    penalties: Vec<Cost>,
    /// The end and the start of each link from an open cell, and of some that the map has since lost.
    links: Sorted<(Spot, Spot)>,
    /// Whether a link leads in. Empty until one does.
    linked: Vec<bool>,
    /// No step or link costs less.
    pub cheapest: Price,
}

impl ReverseGraph {
    pub fn new(graph: &Graph, goals: &[Spot]) -> Result<Self> {
        let (world, table, frame) = (graph.world, graph.table, graph.world.frame);
        let large = graph.body().is_large();
        let mut reverse = Self {
            frame,
            profile: Box::new(graph.profile.clone()),
            offsets: frame.offsets(),
            goals: goals.iter().map(|&goal| (frame.index(goal), false)).collect(),
            // Away from fences every step can be taken back, so the ways in are the ways out.
            ways: memory::copied(&table.exits)?,
            footprints: if large { memory::zeroed(frame.len())? } else { Vec::new() },
            penalties: Vec::new(),
            links: Sorted::default(),
            linked: Vec::new(),
            cheapest: graph.profile.cheapest,
        };
        let all = large || graph.profile.avoids();
        if all || world.fence_count > 0 || table.key.steps.minds_heights() {
            let mut unusual = frame.area().spots().filter(|&spot| all || table.marks(spot) & CLUTTERED != 0);
            reverse.survey(graph, &mut unusual)?;
        }
        let mut linked: Vec<_> = world.links.iter().map(|&((from, _), _)| from).collect();
        linked.dedup();
        reverse.survey(graph, &mut linked.iter().chain(goals).copied())?;
        Ok(reverse)
    }

    /// Reads these cells from the map, and the links that leave them.
    pub fn survey(&mut self, graph: &Graph, spots: &mut dyn Iterator<Item = Spot>) -> Result<()> {
        if self.linked.is_empty() && !graph.world.links.is_empty() {
            self.linked = memory::zeroed(self.frame.len())?;
        }
        if self.penalties.is_empty() && graph.profile.avoids() {
            self.penalties = memory::zeroed(self.frame.len())?;
        }
        self.cheapest = self.cheapest.min(graph.profile.cheapest);
        for spot in spots {
            if graph.table.marks(spot) & LINK != 0 {
                self.read_links(graph, spot);
            }
            self.read_cell(graph, spot);
        }
        if self.links.len() > 2 * graph.world.links.len() {
            for &((to, from), ()) in std::mem::take(&mut self.links).iter() {
                if graph.world.links.get(&(from, to)).is_some() {
                    self.links.insert((to, from), ());
                }
            }
        }
        Ok(())
    }

    pub fn open_goals(&self) -> impl Iterator<Item = usize> {
        self.goals.iter().filter(|(_, open)| *open).map(|&(goal, _)| goal)
    }

    pub fn is_open_goal(&self, cell: usize) -> bool {
        self.goal(cell).is_some_and(|place| self.goals[place].1)
    }

    /// Whether a step joins two squares, and its cost follows from the terrain alone and fits in 31 bits.
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        const DEAREST: Price = i32::MAX as u32 / (2 * cost::STRAIGHT as u32);
        self.footprints.is_empty()
            && self.penalties.is_empty()
            && self.frame.is_square()
            && self.profile.dearest <= DEAREST
    }

    /// How far each neighbour's index is from this one.
    #[inline(always)]
    pub fn offsets(&self, cell: usize) -> &[isize; 8] {
        &self.offsets[if self.frame.is_square() { 0 } else { self.frame.lattice.parity(self.frame.spot_at(cell)) }]
    }

    /// The same for every cell of a square grid.
    #[inline(always)]
    pub fn square_offsets(&self) -> &[isize; 8] {
        &self.offsets[0]
    }

    #[inline(always)]
    pub fn neighbour(&self, cell: usize, way: Way) -> usize {
        cell.wrapping_add_signed(self.offsets(cell)[way.index()])
    }

    /// The price of entering an open cell.
    #[inline(always)]
    pub fn price(&self, world: &World, cell: usize) -> Price {
        self.footprints.get(cell).copied().unwrap_or_else(|| self.profile.prices[world.cells[cell].index()])
    }

    #[inline(always)]
    pub fn penalty(&self, cell: usize) -> Cost {
        self.penalties.get(cell).copied().unwrap_or(0)
    }

    /// The end and the cost of the step along `way`, if a route may take it.
    #[inline(always)]
    pub fn step_from(&self, world: &World, cell: usize, way: Way) -> Option<(usize, Cost)> {
        let next = self.neighbour(cell, way);
        self.ways[next]
            .has(way.back())
            .then(|| (next, self.profile.step(self.price(world, next), way) + self.penalty(next)))
    }

    /// The end and the cost of each link that a route may take from a cell.
    pub fn links_from(&self, world: &World, cell: usize) -> impl Iterator<Item = (usize, Cost)> {
        let from = (world.marks[cell] & LINK != 0).then(|| self.frame.spot_at(cell));
        from.into_iter().flat_map(move |from| {
            let open = world.links_from(from).filter(move |&(to, _)| self.links.get(&(to, from)).is_some());
            open.map(|(to, price)| (self.frame.index(to), cost::straight(price) + self.penalty(self.frame.index(to))))
                .filter(|&(to, _)| self.is_linked(to))
        })
    }

    /// Whether a route may enter this cell by a link.
    #[inline(always)]
    pub fn is_linked(&self, cell: usize) -> bool {
        self.linked.get(cell) == Some(&true)
    }

    /// The start and the cost of each link to a cell, whatever lies there.
    pub fn links_to(&self, world: &World, cell: usize) -> impl Iterator<Item = (usize, Cost)> {
        let to = self.frame.spot_at(cell);
        let price = move |from| world.links.get(&(from, to)).copied();
        self.sources(to)
            .filter_map(move |from| Some((self.frame.index(from), cost::straight(price(from)?) + self.penalty(cell))))
    }

    fn sources(&self, to: Spot) -> impl Iterator<Item = Spot> {
        self.links.starting_at(&(to, Spot::default())).map_while(move |&((end, from), ())| (end == to).then_some(from))
    }

    fn goal(&self, cell: usize) -> Option<usize> {
        self.goals.binary_search_by_key(&cell, |&(goal, _)| goal).ok()
    }

    fn read_links(&mut self, graph: &Graph, from: Spot) {
        for (to, price) in graph.world.links_from(from) {
            if graph.table.is_open(from) && graph.profile.takes_link(from, to) {
                self.links.insert((to, from), ());
            } else {
                self.links.remove(&(to, from));
            }
            self.cheapest = self.cheapest.min(price);
            self.read_cell(graph, to);
        }
    }

    fn read_cell(&mut self, graph: &Graph, spot: Spot) {
        let (table, cell) = (graph.table, self.frame.index(spot));
        let (open, goal) = (table.is_open(spot), self.goal(cell));
        if let Some(place) = goal {
            self.goals[place].1 = open;
        }
        let entered = open && (goal.is_some() || !graph.is_trap(spot));
        let steps_in = |&way: &Way| {
            let from = self.frame.step(spot, way);
            let steps = if table.is_open(from) && graph.is_trap(from) { table.steps(from) } else { table.exits(from) };
            steps.has(way.back())
        };
        self.ways[cell] = if entered { table.key.steps.ways.filter(steps_in).collect() } else { Ways::NONE };
        if entered && !self.penalties.is_empty() {
            self.penalties[cell] = graph.penalty(spot);
        }
        if entered && !self.footprints.is_empty() {
            self.footprints[cell] = graph.price(spot);
        }
        if !self.linked.is_empty() {
            self.linked[cell] = entered && self.sources(spot).next().is_some();
        }
    }
}

//! The steps of a map, seen from where they end: a field is searched backwards from its goals.

use crate::cost::{self, Price, Ticks};
use crate::grid::marks::{CLUTTERED, LINK};
use crate::grid::{Frame, Grid, Spot, Way, Ways};
use crate::search::{Mover, Profile};
use crate::sorted::Sorted;
use crate::{Result, memory};

/// The steps and links by which a crowd enters each cell on its way to a goal. Cells go by their index in the frame.
///
/// A trap that is no goal has none, since no route goes on from it. Steps still leave it, since a route may start there.
pub(super) struct Inlets {
    pub frame: Frame,
    pub profile: Profile,
    offsets: [[isize; 8]; 2],
    /// Each goal in order, and whether it is open.
    goals: Vec<(usize, bool)>,
    /// The ways to the neighbours that can step in.
    pub ways: Vec<Ways>,
    /// What a large mover pays for each cell. Empty for a small one, which pays for its terrain.
    footprints: Vec<Price>,
    /// The end and the start of each link from an open cell, and of some that the map has since lost.
    links: Sorted<(Spot, Spot)>,
    /// Whether a link leads in. Empty until one does.
    linked: Vec<bool>,
    /// No step or link costs less.
    pub cheapest: Price,
}

impl Inlets {
    pub fn new(mover: &Mover, goals: &[Spot]) -> Result<Self> {
        let (grid, floor, frame) = (mover.grid, mover.floor, mover.grid.frame);
        let large = mover.profile.footing.side > 1;
        let mut inlets = Self {
            frame,
            profile: mover.profile.clone(),
            offsets: frame.offsets(),
            goals: goals.iter().map(|&goal| (frame.index(goal), false)).collect(),
            // Away from fences every step can be taken back, so the ways in are the ways out.
            ways: memory::copied(&floor.exits)?,
            footprints: if large { memory::zeroed(frame.len())? } else { Vec::new() },
            links: Sorted::default(),
            linked: Vec::new(),
            cheapest: mover.profile.cheapest,
        };
        if large || grid.fence_count > 0 {
            let mut unusual = frame.area().spots().filter(|&spot| large || floor.marks(spot) & CLUTTERED != 0);
            inlets.survey(mover, &mut unusual)?;
        }
        let mut linked: Vec<_> = grid.links.iter().map(|&((from, _), _)| from).collect();
        linked.dedup();
        inlets.survey(mover, &mut linked.iter().chain(goals).copied())?;
        Ok(inlets)
    }

    /// Reads these cells from the map, and the links that leave them.
    pub fn survey(&mut self, mover: &Mover, spots: &mut dyn Iterator<Item = Spot>) -> Result<()> {
        if self.linked.is_empty() && !mover.grid.links.is_empty() {
            self.linked = memory::zeroed(self.frame.len())?;
        }
        self.cheapest = self.cheapest.min(mover.profile.cheapest);
        for spot in spots {
            if mover.floor.marks(spot) & LINK != 0 {
                self.read_links(mover, spot);
            }
            self.read_cell(mover, spot);
        }
        if self.links.len() > 2 * mover.grid.links.len() {
            for &((to, from), ()) in std::mem::take(&mut self.links).iter() {
                if mover.grid.links.get(&(from, to)).is_some() {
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

    /// How far each neighbour's index is from this one.
    #[inline(always)]
    pub fn offsets(&self, cell: usize) -> &[isize; 8] {
        &self.offsets[if self.frame.is_square() { 0 } else { self.frame.lattice.parity(self.frame.spot_at(cell)) }]
    }

    #[inline(always)]
    pub fn neighbour(&self, cell: usize, way: Way) -> usize {
        cell.wrapping_add_signed(self.offsets(cell)[way.index()])
    }

    /// The price of entering an open cell.
    #[inline(always)]
    pub fn price(&self, grid: &Grid, cell: usize) -> Price {
        self.footprints.get(cell).copied().unwrap_or_else(|| self.profile.prices[grid.cells[cell].index()])
    }

    /// The end and the cost of the step along `way`, if a route may take it.
    #[inline(always)]
    pub fn step_from(&self, grid: &Grid, cell: usize, way: Way) -> Option<(usize, Ticks)> {
        let next = self.neighbour(cell, way);
        self.ways[next].has(way.back()).then(|| (next, self.profile.step(self.price(grid, next), way)))
    }

    /// The end and the cost of each link that a route may take from a cell.
    pub fn links_from(&self, grid: &Grid, cell: usize) -> impl Iterator<Item = (usize, Ticks)> {
        let from = (grid.marks[cell] & LINK != 0).then(|| self.frame.spot_at(cell));
        from.into_iter().flat_map(move |from| {
            let open = grid.links_from(from).filter(move |&(to, _)| self.links.get(&(to, from)).is_some());
            open.map(|(to, price)| (self.frame.index(to), cost::ticks(price))).filter(|&(to, _)| self.is_linked(to))
        })
    }

    /// Whether a route may enter this cell by a link.
    #[inline(always)]
    pub fn is_linked(&self, cell: usize) -> bool {
        self.linked.get(cell) == Some(&true)
    }

    /// The start and the cost of each link to a cell, whatever lies there.
    pub fn links_to(&self, grid: &Grid, cell: usize) -> impl Iterator<Item = (usize, Ticks)> {
        let to = self.frame.spot_at(cell);
        let price = move |from| grid.links.get(&(from, to)).copied();
        self.sources(to).filter_map(move |from| Some((self.frame.index(from), cost::ticks(price(from)?))))
    }

    fn sources(&self, to: Spot) -> impl Iterator<Item = Spot> {
        self.links.starting_at(&(to, Spot::default())).map_while(move |&((end, from), ())| (end == to).then_some(from))
    }

    fn goal(&self, cell: usize) -> Option<usize> {
        self.goals.binary_search_by_key(&cell, |&(goal, _)| goal).ok()
    }

    fn read_links(&mut self, mover: &Mover, from: Spot) {
        for (to, price) in mover.grid.links_from(from) {
            if mover.floor.is_open(from) {
                self.links.insert((to, from), ());
            } else {
                self.links.remove(&(to, from));
            }
            self.cheapest = self.cheapest.min(price);
            self.read_cell(mover, to);
        }
    }

    fn read_cell(&mut self, mover: &Mover, spot: Spot) {
        let (floor, cell) = (mover.floor, self.frame.index(spot));
        let (open, goal) = (floor.is_open(spot), self.goal(cell));
        if let Some(place) = goal {
            self.goals[place].1 = open;
        }
        let entered = open && (goal.is_some() || !mover.is_trap(spot));
        let steps_in = |&way: &Way| {
            let from = self.frame.step(spot, way);
            let steps = if floor.is_open(from) && mover.is_trap(from) { floor.steps(from) } else { floor.exits(from) };
            steps.has(way.back())
        };
        self.ways[cell] = if entered { floor.footing.ways.filter(steps_in).collect() } else { Ways::NONE };
        if entered && !self.footprints.is_empty() {
            self.footprints[cell] = mover.price(spot);
        }
        if !self.linked.is_empty() {
            self.linked[cell] = entered && self.sources(spot).next().is_some();
        }
    }
}

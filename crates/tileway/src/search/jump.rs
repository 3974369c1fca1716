//! Jump search: A* that queues only the cells where a cheapest route may have to turn.
//!
//! From each such cell it runs along rays, and along sweeps with the rays that branch from them (see
//! [`Pruning`](crate::index::Pruning)). The index says in a few word reads where each run ends.

use super::dead_ends::DeadEnds;
use super::guide::Guide;
use super::labels::Labels;
use super::mover::{Arrival, Mover};
use super::queue::Queue;
use super::route::Leg;
use super::task::Progress;
use crate::Route;
use crate::cost::{self, Ticks};
use crate::grid::marks::ODD;
use crate::grid::{Frame, Spot, Way, Ways};
use crate::index::{Jumps, Pruning, Regions, Run};

/// A longer sweep waits in the queue for the rest, which is never needed if it leads away from the goal.
const LONGEST_SWEEP: i32 = 64;

/// Few jumps raise the key by more than this many steps.
const LEAD: Ticks = 512;

#[derive(Default)]
pub(crate) struct JumpSearch {
    /// Places in `nodes`.
    open: Queue<u32>,
    nodes: Vec<Node>,
    legs: Vec<Leg>,
    dead_ends: DeadEnds,
    /// The nodes after which to look for dead ends, and whether that has found any.
    survey_after: Option<usize>,
    has_dead_ends: bool,
}

/// A jump point, reached from its parent by a sweep and then a ray; either may be empty. Or by a link.
#[derive(Clone, Copy)]
struct Node {
    cost: Ticks,
    spot: Spot,
    parent: u32,
    arrival: Arrival,
}

impl JumpSearch {
    pub fn begin(&mut self, mover: &Mover, labels: &mut Labels, guide: &Guide) {
        let frame = &mover.floor.frame;
        labels.lower(frame.index(mover.start), 0);
        (self.survey_after, self.has_dead_ends) = (DeadEnds::pays_after(mover), false);
        self.nodes.clear();
        self.nodes.push(Node { cost: 0, spot: mover.start, parent: 0, arrival: Arrival::Start });
        self.open.reset(LEAD * cost::ticks(mover.profile.usual), guide.remaining(frame, mover.start), 0);
    }

    /// Takes nodes from the queue while there is `work` left, and stops at the first that is a goal.
    pub fn run(
        &mut self,
        mover: &Mover,
        labels: &mut Labels,
        guide: &Guide,
        goals: &[Spot],
        work: &mut u64,
    ) -> Progress<u32> {
        let (frame, jumps) = (mover.floor.frame, mover.index.jumps());
        let step = std::array::from_fn(|way| mover.profile.step(mover.profile.usual, Way::new(way as u8)));
        let mut scan =
            Scan { search: self, mover, frame, jumps, labels, guide, goals, step, parent: 0, from: mover.start };
        while *work > 0 {
            *work -= 1;
            let Some((_, place)) = scan.search.open.pop() else { return Progress::Exhausted };
            let node = scan.search.nodes[place as usize];
            if node.cost > scan.labels.cost(frame.index(node.spot)) {
                continue;
            }
            if goals.contains(&node.spot) {
                return Progress::Reached(place);
            }
            let search = &mut *scan.search;
            if search.survey_after.take_if(|&mut nodes| nodes < search.nodes.len()).is_some() {
                search.has_dead_ends = search.dead_ends.survey(mover, goals);
            }
            (scan.parent, scan.from) = (place, node.spot);
            if mover.floor.footing.ways == Ways::ALL {
                scan.expand(node, Pruning::new(Ways::ALL));
            } else {
                scan.expand(node, Pruning::new(Ways::STRAIGHT));
            }
        }
        Progress::Paused
    }

    pub fn route(&mut self, mover: &Mover, end: u32) -> Route {
        let (last, pruning) = (self.nodes[end as usize], mover.index.jumps().pruning);
        let mut node = last;
        self.legs.clear();
        while node.arrival != Arrival::Start {
            let parent = self.nodes[node.parent as usize];
            if node.arrival == Arrival::Link {
                self.legs.push(Leg::link(parent.spot));
            } else {
                let [sweep, ray] = pruning.legs(parent.spot, node.spot);
                self.legs
                    .extend([Leg::along(parent.spot.along(sweep.0, sweep.1), ray), Leg::along(parent.spot, sweep)]);
            }
            node = parent;
        }
        self.legs.reverse();
        Route::of_legs(&mover.floor.frame, &self.legs, last.spot, last.cost)
    }
}

/// Finds the jump points that follow one node.
struct Scan<'a> {
    search: &'a mut JumpSearch,
    mover: &'a Mover<'a>,
    frame: Frame,
    jumps: &'a Jumps,
    labels: &'a mut Labels,
    guide: &'a Guide,
    goals: &'a [Spot],
    /// The cost of a step each way, at the usual price.
    step: [Ticks; 8],
    /// The node, and its cell.
    parent: u32,
    from: Spot,
}

impl Scan<'_> {
    /// It is compiled for each pruning and each way, which takes a fifth off the time of a search.
    #[inline(always)]
    fn expand(&mut self, node: Node, pruning: Pruning) {
        let (mover, floor) = (self.mover, self.mover.floor);
        let rough = mover.is_rough(node.spot);
        let ways = match node.arrival {
            Arrival::Step(way) if !rough => {
                let skipped = way.spelt_out(
                    #[inline(always)]
                    |way| pruning.skipped(node.spot, way, |at| floor.exits(at)),
                );
                floor.exits(node.spot) - skipped
            }
            _ => self.careful_ways(node),
        };
        (ways & pruning.ways()).spelt_out(
            #[inline(always)]
            |way| {
                let first = node.spot.along(way, 1);
                let cost = node.cost
                    + if rough { mover.profile.step(mover.price(first), way) } else { self.step[way.index()] };
                if pruning.sweeps().has(way) { self.sweep(first, way, cost) } else { self.ray(first, way, cost) }
            },
        );
        if rough && mover.may_leave(node.spot) {
            mover.each_link(node.spot, |to, cost| self.reach(to, Arrival::Link, node.cost + cost));
        }
    }

    /// The ways on from the start, or from a cell where detours must be asked of the mover.
    #[inline(never)]
    fn careful_ways(&self, node: Node) -> Ways {
        let (mover, spot) = (self.mover, node.spot);
        match node.arrival {
            Arrival::Step(way) if mover.floor.marks(spot) & ODD == 0 => {
                mover.exits(spot) - self.jumps.pruning.skipped(spot, way, |at| mover.usual_exits(at))
            }
            _ => mover.exits(spot),
        }
    }

    /// Follows a ray that has reached `first` at this cost.
    #[inline(always)]
    fn ray(&mut self, first: Spot, way: Way, cost: Ticks) {
        let run = self.jumps.run(first, way);
        if run.turns {
            self.reach_along(first, way, run.length, cost);
        }
        let (dx, dy) = way.delta();
        for goal in self.goals {
            let (x, y) = (goal.x() - first.x(), goal.y() - first.y());
            let steps = x * dx + y * dy;
            if (x * dy == y * dx) & (0..=run.length).contains(&steps) {
                self.reach_along(first, way, steps, cost);
            }
        }
    }

    /// Follows a sweep that has reached `first` at this cost, and the rays that branch from it.
    #[inline(always)]
    fn sweep(&mut self, first: Spot, way: Way, cost: Ticks) {
        let (jumps, step) = (self.jumps, self.step[way.index()]);
        let run = jumps.run(first, way);
        let run = if run.length > LONGEST_SWEEP { Run { length: LONGEST_SWEEP, turns: true } } else { run };
        if run.turns {
            self.reach_along(first, way, run.length, cost);
        }
        // A jump point follows its own rays when its turn comes.
        let count = run.length + i32::from(!run.turns);
        jumps.each_branch(
            first,
            way,
            count,
            #[inline(always)]
            |steps, ray| {
                let branch = first.along(way, steps).along(ray, 1);
                let cost = cost + steps as Ticks * step + self.step[ray.index()];
                self.reach_along(branch, ray, jumps.run(branch, ray).length, cost);
            },
        );
        let (dx, dy) = way.delta();
        for &goal in self.goals {
            let (across, down) = ((goal.x() - first.x()) * dx, (goal.y() - first.y()) * dy);
            let steps = if dy == 0 { across } else { across.min(down) };
            if (0..count).contains(&steps) {
                self.branch_to(goal, first.along(way, steps), way, cost + steps as Ticks * step);
            }
        }
    }

    /// Tries the ray to a goal that is level with this cell of a sweep.
    #[inline(never)]
    fn branch_to(&mut self, goal: Spot, from: Spot, sweep: Way, cost: Ticks) {
        let [_, (ray, length)] = self.jumps.pruning.legs(from, goal);
        if length == 0 {
            self.reach(goal, Arrival::Step(sweep), cost);
        } else if self.mover.floor.exits(from).has(ray) && self.jumps.run(from.along(ray, 1), ray).length + 1 >= length
        {
            self.reach_along(from, ray, length, cost);
        }
    }

    #[inline(always)]
    fn reach_along(&mut self, from: Spot, way: Way, steps: i32, cost: Ticks) {
        self.reach(from.along(way, steps), Arrival::Step(way), cost + steps as Ticks * self.step[way.index()]);
    }

    #[inline(never)]
    fn reach(&mut self, spot: Spot, arrival: Arrival, cost: Ticks) {
        if self.labels.lower(self.frame.index(spot), cost) {
            let JumpSearch { open, nodes, dead_ends, has_dead_ends, .. } = self.search;
            if *has_dead_ends && !Regions::share_a_chunk(self.from, spot) && dead_ends.shuts(self.mover, spot) {
                return;
            }
            open.push(cost + self.guide.remaining(&self.frame, spot), nodes.len() as u32);
            nodes.push(Node { cost, spot, parent: self.parent, arrival });
        }
    }
}

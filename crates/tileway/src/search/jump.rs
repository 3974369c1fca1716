//! Jump search: A* that queues only the cells where a cheapest route may have to turn.
//!
//! From each such cell it runs along rays, and along sweeps with the rays that branch from them (see
//! [`Pruning`](crate::index::Pruning)). The index says in a few word reads where each run ends.

use super::Progress;
use super::dead_ends::DeadEnds;
use super::heuristic::Heuristic;
use super::labels::Labels;
use crate::Route;
use crate::base::Queue;
use crate::base::cost::{self, Cost};
use crate::geometry::{Area, Frame, Spot, Way, Ways};
use crate::index::{Graph, Jumps, Pruning, Regions, Run};
use crate::movement::{Arrival, Leg};
use crate::world::marks::ODD;

/// A longer sweep waits in the queue for the rest, which is never needed if it leads away from the goal.
const LONGEST_SWEEP: i32 = 64;

/// Few jumps raise the key by more than this many steps.
const LEAD: Cost = 512;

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
    cost: Cost,
    spot: Spot,
    parent: u32,
    arrival: Arrival,
}

impl JumpSearch {
    pub fn begin(&mut self, graph: &Graph, labels: &mut Labels, heuristic: &Heuristic) {
        let frame = &graph.table.frame;
        labels.lower(frame.index(graph.start), 0);
        (self.survey_after, self.has_dead_ends) = (DeadEnds::pays_after(graph), false);
        self.nodes.clear();
        self.nodes.push(Node { cost: 0, spot: graph.start, parent: 0, arrival: Arrival::Start });
        self.open.reset(LEAD * cost::straight(graph.profile.usual), heuristic.remaining(frame, graph.start), 0);
    }

    /// Takes nodes from the queue while there is `work` left, and stops at the first that is a goal.
    pub fn run(
        &mut self,
        graph: &Graph,
        labels: &mut Labels,
        heuristic: &Heuristic,
        goals: &[Spot],
        work: &mut u64,
    ) -> Progress<u32> {
        let (frame, jumps) = (graph.table.frame, graph.index.jumps());
        let step = std::array::from_fn(|way| graph.profile.step(graph.profile.usual, Way::new(way as u8)));
        let mut scan =
            Scan { search: self, graph, frame, jumps, labels, heuristic, goals, step, parent: 0, from: graph.start };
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
                search.has_dead_ends = search.dead_ends.survey(graph, goals);
            }
            (scan.parent, scan.from) = (place, node.spot);
            if graph.table.key.steps.ways == Ways::ALL {
                scan.expand(node, Pruning::new(Ways::ALL));
            } else {
                scan.expand(node, Pruning::new(Ways::STRAIGHT));
            }
        }
        Progress::Paused
    }

    /// Whether a run may have come into this area. A ray does so only from a cell with no wall between.
    pub fn has_looked_at(&self, graph: &Graph, area: Area) -> bool {
        let (jumps, cell) = (graph.index.jumps(), |spot| Area::square(spot, 1));
        let beam = |ray: Way| {
            let edge = area.spots().filter(|&spot| !area.contains(spot.along(ray, 1)));
            edge.fold(area, |beam, mut spot| {
                while graph.table.is_open(spot) && graph.table.is_open(spot.along(ray, 1)) {
                    spot = spot.along(ray, 1);
                }
                beam.with(cell(spot))
            })
        };
        let beams = [beam(Way::UP).with(beam(Way::DOWN)), beam(Way::LEFT).with(beam(Way::RIGHT))];
        let is_lit = |cells: Area| beams.iter().any(|beam| beam.meets(cells));
        let sweeps_into_beam = |spot: Spot| {
            (graph.exits(spot) & jumps.pruning.sweeps()).any(|way| {
                let steps = 1 + jumps.run(spot.along(way, 1), way).length.min(LONGEST_SWEEP);
                is_lit(cell(spot).with(cell(spot.along(way, steps))))
            })
        };
        let mut near =
            self.nodes.iter().map(|node| node.spot).filter(|&spot| is_lit(cell(spot).grown(LONGEST_SWEEP + 1)));
        near.any(|spot| is_lit(cell(spot)) || sweeps_into_beam(spot))
            || self.has_dead_ends && self.dead_ends.has_looked_at(graph, area)
    }

    pub fn route(&mut self, graph: &Graph, end: u32) -> Route {
        let (last, pruning) = (self.nodes[end as usize], graph.index.jumps().pruning);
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
        Route::of_legs(&graph.table.frame, &self.legs, last.spot, last.cost)
    }
}

/// Finds the jump points that follow one node.
struct Scan<'a> {
    search: &'a mut JumpSearch,
    graph: &'a Graph<'a>,
    frame: Frame,
    jumps: &'a Jumps,
    labels: &'a mut Labels,
    heuristic: &'a Heuristic,
    goals: &'a [Spot],
    /// The cost of a step each way, at the usual price.
    step: [Cost; 8],
    /// The node, and its cell.
    parent: u32,
    from: Spot,
}

impl Scan<'_> {
    /// It is compiled for each pruning and each way, which takes a fifth off the time of a search.
    #[inline(always)]
    fn expand(&mut self, node: Node, pruning: Pruning) {
        let (graph, table) = (self.graph, self.graph.table);
        let rough = graph.is_rough(node.spot);
        let ways = match node.arrival {
            Arrival::Step(way) if !rough => {
                let skipped = way.spelt_out(
                    #[inline(always)]
                    |way| pruning.skipped(node.spot, way, |at| table.exits(at)),
                );
                table.exits(node.spot) - skipped
            }
            _ => self.careful_ways(node),
        };
        (ways & pruning.ways()).spelt_out(
            #[inline(always)]
            |way| {
                let first = node.spot.along(way, 1);
                let cost = node.cost
                    + if rough { graph.profile.step(graph.price(first), way) } else { self.step[way.index()] };
                if pruning.sweeps().has(way) { self.sweep(first, way, cost) } else { self.ray(first, way, cost) }
            },
        );
        if rough && graph.may_leave(node.spot) {
            graph.each_link(node.spot, |to, cost| self.reach(to, Arrival::Link, node.cost + cost));
        }
    }

    /// The ways on from the start, or from a cell where detours must be asked of the mover.
    #[inline(never)]
    fn careful_ways(&self, node: Node) -> Ways {
        let (graph, spot) = (self.graph, node.spot);
        match node.arrival {
            Arrival::Step(way) if graph.table.marks(spot) & ODD == 0 => {
                graph.exits(spot) - self.jumps.pruning.skipped(spot, way, |at| graph.usual_exits(at))
            }
            _ => graph.exits(spot),
        }
    }

    /// Follows a ray that has reached `first` at this cost.
    #[inline(always)]
    fn ray(&mut self, first: Spot, way: Way, cost: Cost) {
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
    fn sweep(&mut self, first: Spot, way: Way, cost: Cost) {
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
                let cost = cost + steps as Cost * step + self.step[ray.index()];
                self.reach_along(branch, ray, jumps.run(branch, ray).length, cost);
            },
        );
        let (dx, dy) = way.delta();
        for &goal in self.goals {
            let (across, down) = ((goal.x() - first.x()) * dx, (goal.y() - first.y()) * dy);
            let steps = if dy == 0 { across } else { across.min(down) };
            if (0..count).contains(&steps) {
                self.branch_to(goal, first.along(way, steps), way, cost + steps as Cost * step);
            }
        }
    }

    /// Tries the ray to a goal that is level with this cell of a sweep.
    #[inline(never)]
    fn branch_to(&mut self, goal: Spot, from: Spot, sweep: Way, cost: Cost) {
        let [_, (ray, length)] = self.jumps.pruning.legs(from, goal);
        if length == 0 {
            self.reach(goal, Arrival::Step(sweep), cost);
        } else if self.graph.table.exits(from).has(ray) && self.jumps.run(from.along(ray, 1), ray).length + 1 >= length
        {
            self.reach_along(from, ray, length, cost);
        }
    }

    #[inline(always)]
    fn reach_along(&mut self, from: Spot, way: Way, steps: i32, cost: Cost) {
        self.reach(from.along(way, steps), Arrival::Step(way), cost + steps as Cost * self.step[way.index()]);
    }

    #[inline(never)]
    fn reach(&mut self, spot: Spot, arrival: Arrival, cost: Cost) {
        if self.labels.lower(self.frame.index(spot), cost) {
            let JumpSearch { open, nodes, dead_ends, has_dead_ends, .. } = self.search;
            if *has_dead_ends && !Regions::share_a_chunk(self.from, spot) && dead_ends.shuts(self.graph, spot) {
                return;
            }
            open.push(cost + self.heuristic.remaining(&self.frame, spot), nodes.len() as u32);
            nodes.push(Node { cost, spot, parent: self.parent, arrival });
        }
    }
}

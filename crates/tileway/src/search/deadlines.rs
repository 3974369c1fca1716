//! For a route in turns: the latest time at which it may pass each cell, and still arrive as soon as it can.
//!
//! This is Dijkstra's search backwards from the ends. It leaves out what can only delay, such as allies and zones of control.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Labels;
use crate::base::Sort;
use crate::base::cost::{self, Cost, Price};
use crate::geometry::Spot;
use crate::index::Graph;

#[derive(Default)]
pub(super) struct Deadlines {
    /// When the route arrives, with each turn before the last counted in full.
    arrival: Cost,
    points: Cost,
    /// How long before that each cell's deadline is.
    leads: Labels,
    open: BinaryHeap<Reverse<(Cost, Spot)>>,
    /// Each link's end, start and price, in order.
    links: Vec<(Spot, Spot, Price)>,
}

impl Deadlines {
    pub fn begin(&mut self, graph: &Graph, ends: &[Spot], arrival: Cost, points: Cost) {
        (self.arrival, self.points) = (arrival, points);
        self.leads.reset_up_to(graph, arrival + 1);
        self.open.clear();
        self.links = graph.world.links.iter().map(|&((from, to), price)| (to, from, price)).collect();
        self.links.put_in_order();
        ends.iter().for_each(|&end| self.offer(graph, end, Some(arrival)));
    }

    /// Returns whether it has finished.
    pub fn run(&mut self, graph: &Graph, work: &mut u64) -> bool {
        let (table, frame) = (graph.table, &graph.table.frame);
        while *work > 0 {
            *work -= 1;
            let Some(Reverse((lead, spot))) = self.open.pop() else { return true };
            if lead > self.leads.cost(frame.index(spot)) || spot == graph.start {
                continue;
            }
            for way in table.key.steps.ways {
                let before = frame.step(spot, way.back());
                if (if before == graph.start { table.steps(before) } else { table.exits(before) }).has(way) {
                    self.offer(graph, before, self.departure(lead, graph.profile.step(graph.price(spot), way)));
                }
            }
            for link in
                self.links.partition_point(|link| link.0 < spot)..self.links.partition_point(|link| link.0 <= spot)
            {
                let (_, from, price) = self.links[link];
                self.offer(graph, from, self.departure(lead, cost::straight(price)));
            }
        }
        false
    }

    pub fn allow(&self, cell: usize, time: Cost) -> bool {
        self.leads.get(cell).is_some_and(|lead| time + lead <= self.arrival)
    }

    /// The latest time from which a step of this cost meets a deadline. It must fit into that turn, or the one before.
    fn departure(&self, lead: Cost, step: Cost) -> Option<Cost> {
        let deadline = self.arrival - lead;
        let spent = deadline.checked_sub(1).filter(|_| step <= self.points)? % self.points + 1;
        (if step <= spent { deadline } else { deadline - spent }).checked_sub(step)
    }

    fn offer(&mut self, graph: &Graph, spot: Spot, deadline: Option<Cost>) {
        if let Some(lead) = deadline.map(|deadline| self.arrival - deadline)
            && self.leads.lower(graph.table.frame.index(spot), lead)
        {
            self.open.push(Reverse((lead, spot)));
        }
    }
}

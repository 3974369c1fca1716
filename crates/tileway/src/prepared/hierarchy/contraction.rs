//! Thins a network, by taking out its minor nodes and bridging the gaps with shortcuts.
//!
//! Each node that goes makes the hub labels fewer, but the climb to them longer. So those that cost nothing always go,
//! and others only until the hub labels of the rest are likely to fit.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{BYTES_A_HUB_LABEL, Edge, FAR, Length, MOST_LEVELS, NONE};
use crate::base::{Pool, Sort};
use crate::prepared::{Scheduler, scrambled};

/// A node with this many edges needs no more shortcuts than that.
const FREE_DEGREE: usize = 3;
const MOST_DEGREE: usize = 40;

/// A search for a way round a node gives up after this many others. A needless shortcut is slower, but not wrong.
const MOST_VISITS: usize = 300;

/// Returns the nodes that went, in order. Each keeps its edges to those that outlasted it.
pub(super) async fn contract(edges: &mut [Vec<Edge>], room: usize, scheduler: &Scheduler) -> Vec<u32> {
    let count = edges.len();
    edges.iter_mut().for_each(|edges| edges.put_in_order_by(|edge| (edge.length, edge.to)));
    let mut network = Network { edges, levels: vec![0; count], leaving: vec![false; count] };
    let (mut order, mut rest, detours) = (Vec::new(), Vec::from_iter(0..count as u32), Pool::<Detours>::default());
    let (mut degree, mut kept) = (FREE_DEGREE, 0);
    loop {
        let chosen = rest.iter().filter(|&&node| network.is_next(node, degree));
        let mut round: Vec<_> = chosen.map(|&node| (node, Vec::new())).collect();
        scheduler.spend(rest.len() / 2).await;
        round.iter().for_each(|&(node, _)| network.leaving[node as usize] = true);
        let bridge = |(node, shortcuts): &mut (u32, Vec<_>)| detours.lend(|own| own.bridge(&network, *node, shortcuts));
        scheduler.each(&mut round, bridge).await;
        for (node, shortcuts) in &round {
            network.take_out(*node, shortcuts);
            order.push(*node);
            kept += network.edges[*node as usize].len();
            scheduler.spend(1 + 2 * shortcuts.len()).await;
        }
        rest.retain(|&node| !network.leaving[node as usize]);
        scheduler.report(order.len(), count);
        // On a plane, a node needs about as many hub labels as the root of the nodes' number.
        let hub_labels = rest.len() as u64 * rest.len().isqrt() as u64;
        let fits =
            hub_labels * BYTES_A_HUB_LABEL as u64 <= room.saturating_sub(kept * size_of::<Edge>() + 16 * count) as u64;
        let dwindles = round.len() * 64 <= rest.len();
        if fits && degree > FREE_DEGREE || dwindles && (fits || degree == MOST_DEGREE) {
            return order;
        }
        degree += usize::from(dwindles);
    }
}

struct Network<'a> {
    /// Each node's, from the shortest.
    edges: &'a mut [Vec<Edge>],
    /// The longest chain of nodes that went below each.
    levels: Vec<u32>,
    leaving: Vec<bool>,
}

impl Network<'_> {
    /// Whether a node is less important than all its neighbours. No two such are neighbours, so all can go at once.
    fn is_next(&self, node: u32, most_degree: usize) -> bool {
        let importance = |node: u32| {
            let (degree, level) = (self.edges[node as usize].len(), self.levels[node as usize]);
            let stays = degree > most_degree || level == MOST_LEVELS;
            (stays, 2 * degree + level as usize, scrambled(node))
        };
        let own = importance(node);
        !own.0 && self.edges[node as usize].iter().all(|edge| own < importance(edge.to))
    }

    fn take_out(&mut self, node: u32, shortcuts: &[(u32, Edge)]) {
        for place in 0..self.edges[node as usize].len() {
            let neighbour = self.edges[node as usize][place].to as usize;
            self.edges[neighbour].retain(|edge| edge.to != node);
            self.levels[neighbour] = self.levels[neighbour].max(self.levels[node as usize] + 1);
        }
        for &(from, edge) in shortcuts {
            self.join(from, edge);
            self.join(edge.to, Edge { to: from, ..edge });
        }
    }

    fn join(&mut self, from: u32, new: Edge) {
        let edges = &mut self.edges[from as usize];
        if !edges.iter().any(|old| old.to == new.to && old.length <= new.length) {
            edges.retain(|old| old.to != new.to);
            edges.insert(edges.partition_point(|old| old.length <= new.length), new);
        }
    }
}

/// Searches for ways round a node that are no longer than those through it.
#[derive(Default)]
struct Detours {
    lengths: Vec<Length>,
    reached: Vec<u32>,
    open: BinaryHeap<Reverse<(Length, u32)>>,
}

impl Detours {
    /// Lists the shortcuts that must replace `node`, and returns the work done.
    fn bridge(&mut self, network: &Network, node: u32, shortcuts: &mut Vec<(u32, Edge)>) -> usize {
        self.lengths.resize(network.edges.len(), FAR);
        let (around, mut work) = (&network.edges[node as usize], 1);
        for (place, from) in around.iter().enumerate().skip(1) {
            self.search(network, node, from, &around[..place]);
            for other in &around[..place] {
                let length = from.length + other.length;
                if length < self.lengths[other.to as usize] {
                    shortcuts.push((from.to, Edge { to: other.to, length, via: node }));
                }
            }
            work += self.reached.len();
            self.reached.drain(..).for_each(|reached| self.lengths[reached as usize] = FAR);
        }
        work
    }

    fn search(&mut self, network: &Network, node: u32, from: &Edge, mut wanted: &[Edge]) {
        self.open.clear();
        self.reach(from.to, 0);
        for _ in 0..MOST_VISITS {
            while let [rest @ .., last] = wanted
                && self.lengths[last.to as usize] <= from.length + last.length
            {
                wanted = rest;
            }
            let (Some(last), Some(Reverse((length, at)))) = (wanted.last(), self.open.pop()) else { return };
            let limit = from.length + last.length;
            // A detour may use only what will still be there, or has its own shortcuts, when this node has gone.
            if length == self.lengths[at as usize] && !(network.leaving[at as usize] && at <= node) {
                for edge in network.edges[at as usize].iter().take_while(|edge| length + edge.length <= limit) {
                    self.reach(edge.to, length + edge.length);
                }
            }
        }
    }

    fn reach(&mut self, node: u32, length: Length) {
        debug_assert_ne!(node, NONE);
        if length < self.lengths[node as usize] {
            self.lengths[node as usize] = length;
            self.reached.push(node);
            self.open.push(Reverse((length, node)));
        }
    }
}

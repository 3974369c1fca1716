//! Exact distances on a square grid of one price, in three storeys.
//!
//! 1. Routes turn only at corners, so those are the nodes of a far smaller [`network`].
//! 2. Its minor nodes are taken out one by one, and shortcuts bridge the gaps ([`contraction`]). From any node, a
//!    cheapest route then climbs to more important ones and comes down again.
//! 3. Each node of the *core* that remains lists its distances to a few [`hubs`], of which any two nodes share one
//!    that lies on a cheapest route between them.
//!
//! A query spreads the goal's distances upwards as a [`Target`], and looks up from the start to meet them.

mod contraction;
mod hubs;
mod network;
mod ranking;
mod sight;
mod stored;
mod target;
mod trace;
mod turns;

pub(super) use target::{Target, Upward};
pub(super) use trace::Trace;
pub(super) use turns::Turns;

use super::{Basis, Scheduler};
use crate::base::Sort;
use crate::geometry::Spot;
use network::Numbers;
use sight::Sight;

/// The cost of a route at a price of 1.
type Length = u32;

/// Stands for this length or more, which is some 120,000 steps. Two can be added without overflow.
const FAR: Length = u32::MAX / 2;

/// No node.
const NONE: u32 = u32::MAX;

/// Bounds how deep a look upwards can recurse.
const MOST_LEVELS: u32 = 250;

/// The tables may take this much for each cell of the map, and a little more on the smallest.
const BYTES_A_CELL: usize = 34;
const BYTES_SPARE: usize = 1 << 12;

/// A list for each of some things, end to end.
struct Lists<T> {
    /// Where each list starts, and where the last ends.
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T> Lists<T> {
    #[inline]
    fn span(&self, list: u32) -> std::ops::Range<usize> {
        self.starts[list as usize] as usize..self.starts[list as usize + 1] as usize
    }

    #[inline]
    fn of(&self, list: u32) -> &[T] {
        &self.items[self.span(list)]
    }

    fn new() -> Self {
        Self { starts: vec![0], items: Vec::new() }
    }

    fn push(&mut self, list: impl IntoIterator<Item = T>) {
        self.items.extend(list);
        self.starts.push(self.items.len() as u32);
    }

    fn bytes(&self) -> usize {
        size_of_val(&*self.starts) + size_of_val(&*self.items)
    }
}

impl Lists<Edge> {
    #[inline]
    fn edge(&self, a: u32, b: u32) -> Option<&Edge> {
        let edges = self.of(a.min(b));
        edges.binary_search_by_key(&a.max(b), |edge| edge.to).ok().map(|place| &edges[place])
    }
}

/// A way between two nodes.
#[derive(Clone, Copy)]
struct Edge {
    to: u32,
    length: Length,
    /// The lesser node that a shortcut passes, or [`NONE`].
    via: u32,
}

/// A core node's distance to a hub. Core nodes are named here by rank, the most important being 0.
#[derive(Clone, Copy)]
struct HubLabel {
    hub: u16,
    /// The node's place in the hub's tree.
    tree_node: u16,
    length: Length,
}

/// A core node in a tree of routes. It comes after its parent, and the root is its own.
#[derive(Clone, Copy)]
struct TreeNode {
    node: u16,
    /// A place in the tree.
    parent: u16,
}

/// What a hub label takes, with its tree node.
const BYTES_A_HUB_LABEL: usize = size_of::<HubLabel>() + size_of::<TreeNode>();

/// Nodes are numbered from the least important.
pub(super) struct Hierarchy {
    spots: Vec<Spot>,
    /// Each node's edges to more important ones, in order. In the core, only the shortcuts are kept.
    upward: Lists<Edge>,
    /// By rank: each core node's hub labels in order, and each hub's routes from the nodes that have one to it.
    hub_labels: Lists<HubLabel>,
    trees: Lists<TreeNode>,
    numbers: Numbers,
    first_in_core: u32,
}

impl Hierarchy {
    /// None if the map has too many corners for the memory allowed.
    pub(super) async fn build(basis: &Basis, scheduler: &Scheduler) -> Option<Self> {
        let frame = basis.world.frame;
        let room = BYTES_A_CELL * (frame.width * frame.height) as usize + BYTES_SPARE;
        let (spots, mut edges) = network::find(basis, room, &scheduler.part(0.0, 0.1)).await?;
        let mut order = contraction::contract(&mut edges, room, &scheduler.part(0.1, 0.3)).await;

        let minor = order.len();
        let mut numbers = vec![NONE; spots.len()];
        order.iter().zip(0..).for_each(|(&node, number)| numbers[node as usize] = number);
        let core: Vec<u32> = (0..spots.len() as u32).filter(|&node| numbers[node as usize] == NONE).collect();
        core.iter().zip(0..).for_each(|(&node, number)| numbers[node as usize] = number);
        let renumbered = |numbers: &[u32], node: u32| numbers.get(node as usize).copied().unwrap_or(NONE);
        let mut roads = Lists::new();
        for &node in &core {
            roads.push(edges[node as usize].iter().map(|edge| Edge { to: renumbered(&numbers, edge.to), ..*edge }));
        }

        let shortcuts = roads.items.iter().filter(|edge| edge.via != NONE).count() / 2;
        let kept = shortcuts + order.iter().map(|&node| edges[node as usize].len()).sum::<usize>();
        let room = room.checked_sub(kept * size_of::<Edge>() + 16 * spots.len())?;
        let (ranked, trees) = hubs::label(&roads, room / BYTES_A_HUB_LABEL, &scheduler.part(0.3, 1.0)).await?;

        order.extend(ranked.iter().rev().map(|&place| core[usize::from(place)]));
        order.iter().zip(0..).for_each(|(&node, number)| numbers[node as usize] = number);
        let mut upward = Lists::new();
        for (number, &node) in order.iter().enumerate() {
            let all = edges[node as usize].iter().map(|&Edge { to, length, via }| Edge {
                to: renumbered(&numbers, to),
                length,
                via: renumbered(&numbers, via),
            });
            upward.push(all.filter(|edge| number < minor || edge.via != NONE && edge.to as usize > number));
            let own = upward.span(number as u32);
            upward.items[own].put_in_order_by(|edge| edge.to);
        }
        Some(Self::new(basis, order.iter().map(|&node| spots[node as usize]).collect(), upward, trees))
    }

    fn new(basis: &Basis, spots: Vec<Spot>, mut upward: Lists<Edge>, mut trees: Lists<TreeNode>) -> Self {
        upward.items.shrink_to_fit();
        trees.items.shrink_to_fit();
        let (sight, last) = (Sight::of(basis), spots.len().saturating_sub(1) as u32);
        let hub_labels = hubs::hub_labels(&trees, |a, b| {
            let [a, b] = [a, b].map(|rank| last - u32::from(rank));
            upward.edge(a, b).map_or_else(|| sight.length(spots[a as usize], spots[b as usize]), |edge| edge.length)
        });
        let first_in_core = (upward.starts.len() - trees.starts.len()) as u32;
        Self { numbers: Numbers::new(&basis.world.frame, &spots), spots, upward, hub_labels, trees, first_in_core }
    }

    /// A core node's rank. It also turns a rank into its node.
    #[inline]
    fn rank(&self, node: u32) -> u32 {
        self.spots.len() as u32 - 1 - node
    }

    /// The edges that a search climbs from a minor node, and the hub labels that it reads at a core node.
    #[inline(always)]
    fn above(&self, node: u32) -> (&[Edge], &[HubLabel]) {
        if node < self.first_in_core { (self.upward.of(node), &[]) } else { (&[], self.hub_labels.of(self.rank(node))) }
    }

    pub(super) fn bytes(&self) -> usize {
        let hubs = self.hub_labels.bytes() + self.trees.bytes();
        size_of_val(&*self.spots) + self.upward.bytes() + hubs + self.numbers.bytes()
    }
}

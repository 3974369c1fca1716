//! Gives the core its hub labels.
//!
//! Each node in turn, from the most important, becomes a hub: a search from it leaves a hub label wherever the earlier
//! hubs do not already give the distance, and goes no further where they do.

use super::ranking::Forest;
use super::{Edge, FAR, HubLabel, Length, Lists, TreeNode};
use crate::base::cost::{Cost, STRAIGHT};
use crate::base::{Pool, Queue, Sort};
use crate::prepared::{Scheduler, scrambled};

/// Hubs are chosen from sample trees that have about this many tree nodes for each node, and are at least twice as many.
const SAMPLE: usize = 8;

/// Returns the nodes by rank, and their trees; none if there would be more than `most` tree nodes.
pub(super) async fn label(
    roads: &Lists<Edge>,
    most: usize,
    scheduler: &Scheduler,
) -> Option<(Vec<u16>, Lists<TreeNode>)> {
    let count = usize::from(u16::try_from(roads.starts.len() - 1).ok()?);
    let (mut hub_labels, mut hub_trees) = (vec![Vec::new(); count], Lists::new());
    let (mut ranked, mut is_hub, growers) = (Vec::new(), vec![false; count], Pool::<Grower>::default());
    let mut rest = Vec::from_iter(0..count as u16);
    rest.put_in_order_by(|node| scrambled(node.into()));
    let mut roots = 0;
    while !rest.is_empty() {
        roots = roots.max(2 * SAMPLE).min(rest.len());
        let mut trees: Vec<_> = rest[..roots].iter().map(|&root| (root, Vec::new())).collect();
        scheduler
            .each(&mut trees, |(root, tree)| growers.lend(|grower| grower.grow(roads, &hub_labels, *root, tree)))
            .await;
        let mut forest = Forest::new(count, trees.iter().map(|(_, tree)| &tree[..]));
        scheduler.spend(forest.len()).await;

        let mut tree = Vec::new();
        while let Some(hub) = forest.take_busiest() {
            let work = growers.lend(|grower| grower.grow(roads, &hub_labels, hub, &mut tree));
            for (&(TreeNode { node, .. }, length), tree_node) in tree.iter().zip(0..) {
                hub_labels[usize::from(node)].push(HubLabel { hub: ranked.len() as u16, tree_node, length });
            }
            hub_trees.push(tree.iter().map(|&(tree_node, _)| tree_node));
            ranked.push(hub);
            is_hub[usize::from(hub)] = true;
            if hub_trees.items.len() > most {
                return None;
            }
            scheduler.spend(work).await;
        }
        rest.rotate_left(roots);
        rest.retain(|&node| !is_hub[usize::from(node)]);
        roots = ((SAMPLE * count) as u64 * roots as u64 / forest.len() as u64).min(count as u64) as usize;
        // The first hubs take far the longest.
        scheduler.report(ranked.len().isqrt(), count.isqrt());
    }

    let mut ranks = vec![0; count];
    ranked.iter().zip(0..).for_each(|(&node, rank)| ranks[usize::from(node)] = rank);
    hub_trees.items.iter_mut().for_each(|tree_node| tree_node.node = ranks[usize::from(tree_node.node)]);
    Some((ranked, hub_trees))
}

/// Each tree node is a hub label of its node. `between` gives the length of an edge.
pub(super) fn hub_labels(trees: &Lists<TreeNode>, between: impl Fn(u16, u16) -> Length) -> Lists<HubLabel> {
    let mut starts = vec![0; trees.starts.len()];
    trees.items.iter().for_each(|tree_node| starts[usize::from(tree_node.node) + 1] += 1);
    (1..starts.len()).for_each(|node| starts[node] += starts[node - 1]);
    let mut items = vec![HubLabel { hub: 0, tree_node: 0, length: 0 }; trees.items.len()];
    let (mut free, mut lengths) = (starts.clone(), Vec::new());
    for hub in 0..(trees.starts.len() - 1) as u16 {
        let tree = trees.of(hub.into());
        lengths.clear();
        for (&TreeNode { node, parent }, tree_node) in tree.iter().zip(0..) {
            let further = |length: &Length| FAR.min(length + between(node, tree[usize::from(parent)].node));
            let length = lengths.get(usize::from(parent)).map_or(0, further);
            lengths.push(length);
            items[free[usize::from(node)] as usize] = HubLabel { hub, tree_node, length };
            free[usize::from(node)] += 1;
        }
    }
    Lists { starts, items }
}

#[derive(Default)]
struct Grower {
    /// From the root: to each hub by rank, and to each node with the tree node that it was reached from.
    to_hubs: Vec<Length>,
    to_nodes: Vec<(Length, u16)>,
    reached: Vec<u32>,
    open: Queue<u32>,
}

impl Grower {
    /// Grows the tree of the routes from `root` that pass no hub so far, and returns the work done.
    fn grow(
        &mut self,
        roads: &Lists<Edge>,
        hub_labels: &[Vec<HubLabel>],
        root: u16,
        tree: &mut Vec<(TreeNode, Length)>,
    ) -> usize {
        let Self { to_hubs, to_nodes, reached, open } = self;
        to_hubs.resize(hub_labels.len(), FAR);
        to_nodes.resize(hub_labels.len(), (FAR, 0));
        hub_labels[usize::from(root)].iter().for_each(|post| to_hubs[usize::from(post.hub)] = post.length);
        tree.clear();
        to_nodes[usize::from(root)] = (0, 0);
        reached.push(root.into());
        open.reset(256 * STRAIGHT, 0, root.into());
        while let Some((key, node)) = open.pop() {
            let (length, parent) = to_nodes[node as usize];
            // The latest hubs are the likeliest to lie between.
            let mut known =
                hub_labels[node as usize].iter().rev().map(|post| post.length + to_hubs[usize::from(post.hub)]);
            if key > Cost::from(length) || known.any(|known| known <= length) {
                continue;
            }
            for edge in roads.of(node) {
                let further = length + edge.length;
                if further < to_nodes[edge.to as usize].0 {
                    to_nodes[edge.to as usize] = (further, tree.len() as u16);
                    reached.push(edge.to);
                    open.push(further.into(), edge.to);
                }
            }
            tree.push((TreeNode { node: node as u16, parent }, length));
        }
        hub_labels[usize::from(root)].iter().for_each(|post| to_hubs[usize::from(post.hub)] = FAR);
        2 * reached.drain(..).map(|node| to_nodes[node as usize].0 = FAR).count()
    }
}

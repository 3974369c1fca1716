//! Gives the core its signposts.
//!
//! Each node in turn, from the most important, becomes a hub: a search from it leaves a signpost wherever the earlier
//! hubs do not already give the distance, and goes no further where they do.

use super::ranking::Forest;
use super::{Edge, FAR, Length, Lists, Signpost, Twig};
use crate::cost::{STRAIGHT, Ticks};
use crate::pool::Pool;
use crate::prepared::{Crew, scrambled};
use crate::search::Queue;
use crate::sort::Sort;

/// Hubs are chosen from sample trees that have about this many twigs for each node, and are at least twice as many.
const SAMPLE: usize = 8;

/// Returns the nodes by rank, and their trees; none if there would be more than `most` twigs.
pub(super) async fn label(roads: &Lists<Edge>, most: usize, crew: &Crew) -> Option<(Vec<u16>, Lists<Twig>)> {
    let count = usize::from(u16::try_from(roads.starts.len() - 1).ok()?);
    let (mut signposts, mut hub_trees) = (vec![Vec::new(); count], Lists::new());
    let (mut ranked, mut is_hub, growers) = (Vec::new(), vec![false; count], Pool::<Grower>::default());
    let mut rest = Vec::from_iter(0..count as u16);
    rest.put_in_order_by(|node| scrambled(node.into()));
    let mut roots = 0;
    while !rest.is_empty() {
        roots = roots.max(2 * SAMPLE).min(rest.len());
        let mut trees: Vec<_> = rest[..roots].iter().map(|&root| (root, Vec::new())).collect();
        crew.each(&mut trees, |(root, tree)| growers.lend(|grower| grower.grow(roads, &signposts, *root, tree))).await;
        let mut forest = Forest::new(count, trees.iter().map(|(_, tree)| &tree[..]));
        crew.spend(forest.len()).await;

        let mut tree = Vec::new();
        while let Some(hub) = forest.take_busiest() {
            let work = growers.lend(|grower| grower.grow(roads, &signposts, hub, &mut tree));
            for (&(Twig { node, .. }, length), twig) in tree.iter().zip(0..) {
                signposts[usize::from(node)].push(Signpost { hub: ranked.len() as u16, twig, length });
            }
            hub_trees.push(tree.iter().map(|&(twig, _)| twig));
            ranked.push(hub);
            is_hub[usize::from(hub)] = true;
            if hub_trees.items.len() > most {
                return None;
            }
            crew.spend(work).await;
        }
        rest.rotate_left(roots);
        rest.retain(|&node| !is_hub[usize::from(node)]);
        roots = ((SAMPLE * count) as u64 * roots as u64 / forest.len() as u64).min(count as u64) as usize;
        // The first hubs take far the longest.
        crew.report(ranked.len().isqrt(), count.isqrt());
    }

    let mut ranks = vec![0; count];
    ranked.iter().zip(0..).for_each(|(&node, rank)| ranks[usize::from(node)] = rank);
    hub_trees.items.iter_mut().for_each(|twig| twig.node = ranks[usize::from(twig.node)]);
    Some((ranked, hub_trees))
}

/// Each twig is a signpost of its node. `between` gives the length of an edge.
pub(super) fn signposts(trees: &Lists<Twig>, between: impl Fn(u16, u16) -> Length) -> Lists<Signpost> {
    let mut starts = vec![0; trees.starts.len()];
    trees.items.iter().for_each(|twig| starts[usize::from(twig.node) + 1] += 1);
    (1..starts.len()).for_each(|node| starts[node] += starts[node - 1]);
    let mut items = vec![Signpost { hub: 0, twig: 0, length: 0 }; trees.items.len()];
    let (mut free, mut lengths) = (starts.clone(), Vec::new());
    for hub in 0..(trees.starts.len() - 1) as u16 {
        let tree = trees.of(hub.into());
        lengths.clear();
        for (&Twig { node, parent }, twig) in tree.iter().zip(0..) {
            let further = |length: &Length| FAR.min(length + between(node, tree[usize::from(parent)].node));
            let length = lengths.get(usize::from(parent)).map_or(0, further);
            lengths.push(length);
            items[free[usize::from(node)] as usize] = Signpost { hub, twig, length };
            free[usize::from(node)] += 1;
        }
    }
    Lists { starts, items }
}

#[derive(Default)]
struct Grower {
    /// From the root: to each hub by rank, and to each node with the twig that it was reached from.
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
        signposts: &[Vec<Signpost>],
        root: u16,
        tree: &mut Vec<(Twig, Length)>,
    ) -> usize {
        let Self { to_hubs, to_nodes, reached, open } = self;
        to_hubs.resize(signposts.len(), FAR);
        to_nodes.resize(signposts.len(), (FAR, 0));
        signposts[usize::from(root)].iter().for_each(|post| to_hubs[usize::from(post.hub)] = post.length);
        tree.clear();
        to_nodes[usize::from(root)] = (0, 0);
        reached.push(root.into());
        open.reset(256 * STRAIGHT, 0, root.into());
        while let Some((key, node)) = open.pop() {
            let (length, parent) = to_nodes[node as usize];
            // The latest hubs are the likeliest to lie between.
            let mut known =
                signposts[node as usize].iter().rev().map(|post| post.length + to_hubs[usize::from(post.hub)]);
            if key > Ticks::from(length) || known.any(|known| known <= length) {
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
            tree.push((Twig { node: node as u16, parent }, length));
        }
        signposts[usize::from(root)].iter().for_each(|post| to_hubs[usize::from(post.hub)] = FAR);
        2 * reached.drain(..).map(|node| to_nodes[node as usize].0 = FAR).count()
    }
}

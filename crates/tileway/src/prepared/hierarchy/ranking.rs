//! Picks the next hubs: the nodes that most routes of a sample pass through. Good hubs make few hub labels.

use std::collections::BinaryHeap;

use super::{Length, NONE, TreeNode};

/// Trees of routes, from which the routes through each hub are cut as it is picked.
pub(super) struct Forest {
    branches: Vec<Branch>,
    /// For each node, the routes that pass it, and the last of its branches.
    nodes: Vec<(u32, u32)>,
    /// Nodes by their routes, which may have become fewer since.
    busiest: BinaryHeap<(u32, u16)>,
    /// A sample that has lost this many more routes says too little of the rest.
    allowance: usize,
}

/// A node in one tree. Those beyond it follow it, without a gap.
#[derive(Clone, Copy, Default)]
struct Branch {
    node: u16,
    parent: u32,
    /// How many follow it, itself included; and how many of those have not been cut.
    span: u32,
    routes: u32,
    /// The same node in an earlier tree.
    twin: u32,
}

impl Forest {
    pub fn new<'a>(count: usize, trees: impl Iterator<Item = &'a [(TreeNode, Length)]>) -> Self {
        let (mut branches, mut nodes) = (Vec::new(), vec![(0, NONE); count]);
        let (mut spans, mut places) = (Vec::new(), Vec::<(u32, u32)>::new());
        for tree in trees {
            spans.clear();
            spans.resize(tree.len(), 1);
            (1..tree.len())
                .rev()
                .for_each(|tree_node| spans[usize::from(tree[tree_node].0.parent)] += spans[tree_node]);
            let first = branches.len() as u32;
            branches.resize(branches.len() + tree.len(), Branch::default());
            // For each tree node, its branch and where its next child's goes.
            places.clear();
            for (&(TreeNode { node, parent }, _), &span) in tree.iter().zip(&spans) {
                let (parent, place) = places.get_mut(usize::from(parent)).map_or((NONE, first), |(parent, free)| {
                    *free += span;
                    (*parent, *free - span)
                });
                places.push((place, place + 1));
                let (routes, twin) = nodes[usize::from(node)];
                branches[place as usize] = Branch { node, parent, span, routes: span, twin };
                nodes[usize::from(node)] = (routes + span, place);
            }
        }
        let busiest = nodes.iter().zip(0..=u16::MAX).map(|(&(routes, _), node)| (routes, node)).collect();
        Self { allowance: branches.len().div_ceil(3), branches, nodes, busiest }
    }

    pub fn len(&self) -> usize {
        self.branches.len()
    }

    pub fn take_busiest(&mut self) -> Option<u16> {
        while self.allowance > 0 {
            let (listed, node) = self.busiest.pop()?;
            let (routes, mut place) = self.nodes[usize::from(node)];
            if routes < listed {
                self.busiest.push((routes, node));
                continue;
            }
            self.allowance = self.allowance.saturating_sub(routes as usize);
            while place != NONE {
                self.cut(place);
                place = self.branches[place as usize].twin;
            }
            return Some(node);
        }
        None
    }

    fn cut(&mut self, mut place: u32) {
        let Branch { parent, span, routes, .. } = self.branches[place as usize];
        let mut above = if routes == 0 { NONE } else { parent };
        while let Some(branch) = self.branches.get_mut(above as usize) {
            branch.routes -= routes;
            self.nodes[usize::from(branch.node)].0 -= routes;
            above = branch.parent;
        }
        let end = place + span;
        while place < end {
            let branch = &mut self.branches[place as usize];
            place += if branch.routes == 0 { branch.span } else { 1 };
            self.nodes[usize::from(branch.node)].0 -= std::mem::take(&mut branch.routes);
        }
    }
}

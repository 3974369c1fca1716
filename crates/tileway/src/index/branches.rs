//! The map as a tree of *branches*: parts that are joined to the rest by a single seam.

use super::Regions;
use super::sets::{number_sets, root};

/// Branch 0 stands for the whole map, and every other comes after its parent.
#[derive(Clone)]
pub(crate) struct Branches {
    /// By patch.
    of_patch: Vec<u32>,
    pub tree: Vec<Branch>,
    /// The patches that lie two seams or more into a dead end. The others are mere alcoves.
    pub deep_patches: usize,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Branch {
    pub parent: u32,
    /// The way in from the parent, as [`Regions::gate`] takes it. An island has none.
    pub seam: Option<(u32, u32)>,
}

impl Branches {
    pub(super) fn new(regions: &Regions) -> Self {
        let count = regions.patch_count();
        // Each patch's seams, as a list through `sides`.
        let (mut lasts, mut sides) = (vec![u32::MAX; count], Vec::new());
        for (ends, seam) in regions.seams() {
            for [from, to] in [ends, [ends[1], ends[0]]] {
                sides.push((to, seam, std::mem::replace(&mut lasts[from], sides.len() as u32)));
            }
        }

        // A breadth-first tree of the patches, in which each further seam merges the loop that it closes.
        let (mut places, mut order) = (vec![0; count], vec![(0, Branch::default())]);
        let (mut merged, mut done) = (Vec::from_iter(0..=count as u32), 1);
        for first in 0..count {
            if places[first] == 0 {
                places[first] = order.len() as u32;
                order.push((first, Branch::default()));
            }
            while let Some(&(patch, _)) = order.get(done) {
                let mut side = lasts[patch];
                while let Some(&(other, seam, next)) = sides.get(side as usize) {
                    if places[other] == 0 {
                        places[other] = order.len() as u32;
                        order.push((other, Branch { parent: done as u32, seam: Some(seam) }));
                    } else if places[other] as usize > done {
                        merge_loop(&mut merged, [done, places[other] as usize], |place| order[place].1.parent);
                    }
                    side = next;
                }
                done += 1;
            }
        }

        number_sets(&mut merged);
        let mut tree = Vec::<Branch>::new();
        for (&(_, branch), &number) in order.iter().zip(&merged) {
            if number as usize == tree.len() {
                tree.push(Branch { parent: merged[branch.parent as usize], ..branch });
            }
        }
        let of_patch = Vec::from_iter(places.iter().map(|&place| merged[place as usize]));
        let is_deep = |&&branch: &&u32| tree[tree[branch as usize].parent as usize].seam.is_some();
        Self { deep_patches: of_patch.iter().filter(is_deep).count(), of_patch, tree }
    }

    #[inline]
    pub fn of(&self, patch: usize) -> u32 {
        self.of_patch[patch]
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.of_patch) + size_of_val(&*self.tree)
    }
}

/// Merges all that lies between two places of a tree. The later of two is never above the other.
fn merge_loop(merged: &mut [u32], mut ends: [usize; 2], parent: impl Fn(usize) -> u32) {
    loop {
        ends = ends.map(|end| root(merged, end));
        if ends[0] == ends[1] {
            return;
        }
        let later = ends[0].max(ends[1]);
        merged[later] = parent(later);
    }
}

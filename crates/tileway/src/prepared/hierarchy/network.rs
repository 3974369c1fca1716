//! The corners of a map, and the edges between those that see each other.

use super::sight::Sight;
use super::{Edge, NONE};
use crate::geometry::{Frame, Spot};
use crate::index::Jumps;
use crate::prepared::{Basis, Scheduler};
use crate::world::marks::{CLUTTERED, ROUGH};

/// Returns the nodes' cells and their edges, unless the edges alone would take more than `room` bytes.
///
/// Where a route between two corners passes a third, its two parts serve as well as the whole. So an edge is needed
/// only if neither end's sweep and ray to the other meet another corner.
pub(super) async fn find(basis: &Basis, room: usize, scheduler: &Scheduler) -> Option<(Vec<Spot>, Vec<Vec<Edge>>)> {
    let (plain, mut table, mut spots) = (Sight::of(basis), basis.table().clone(), Vec::new());
    for y in 0..table.frame.height {
        let row = (0..table.frame.width).map(|x| Spot::new(x, y));
        spots.extend(row.filter(|&spot| plain.jumps.is_jump_point(plain.table, spot)));
        scheduler.spend(table.frame.width as usize / 4).await;
    }
    // Every run stops at a rough cell, whichever way it comes.
    spots.iter().for_each(|&spot| table.marks[table.frame.index(spot)] |= ROUGH | CLUTTERED);
    let (jumps, numbers) = (Jumps::new(&table), Numbers::new(&table.frame, &spots));
    let sight = Sight { table: &table, jumps: &jumps, ..plain };

    let (mut edges, mut count) = (vec![Vec::new(); spots.len()], 0);
    for (&spot, node) in spots.iter().zip(0..) {
        let mut seen = 1;
        sight.each_corner(spot, &mut |other| {
            seen += 1;
            if other > spot && sight.sees(other, spot) {
                let (to, length) = (numbers.at(other), sight.length(spot, other));
                edges[node as usize].push(Edge { to, length, via: NONE });
                edges[to as usize].push(Edge { to: node, length, via: NONE });
                count += 1;
            }
        });
        if count * size_of::<Edge>() > room {
            return None;
        }
        scheduler.report(node as usize, spots.len());
        scheduler.spend(seen).await;
    }
    Some((spots, edges))
}

/// Finds a cell's node, in two bits a cell.
pub(super) struct Numbers {
    frame: Frame,
    /// For each 32 cells: which are nodes, and how many nodes come before them.
    blocks: Vec<(u32, u32)>,
    /// The nodes, row by row.
    nodes: Vec<u32>,
}

impl Numbers {
    pub fn new(frame: &Frame, spots: &[Spot]) -> Self {
        let mut blocks = vec![(0u32, 0); frame.len().div_ceil(32)];
        spots.iter().map(|&spot| frame.index(spot)).for_each(|index| blocks[index / 32].0 |= 1 << (index % 32));
        blocks.iter_mut().fold(0, |before, block| {
            block.1 = before;
            before + block.0.count_ones()
        });
        let mut numbers = Self { frame: *frame, blocks, nodes: vec![NONE; spots.len()] };
        for (&spot, node) in spots.iter().zip(0..) {
            let (_, place) = numbers.find(spot);
            numbers.nodes[place] = node;
        }
        numbers
    }

    /// [`NONE`] if the cell is no node.
    #[inline]
    pub fn at(&self, spot: Spot) -> u32 {
        let (is_node, place) = self.find(spot);
        if is_node { self.nodes[place] } else { NONE }
    }

    #[inline]
    fn find(&self, spot: Spot) -> (bool, usize) {
        let index = self.frame.index(spot);
        let ((bits, before), bit) = (self.blocks[index / 32], 1 << (index % 32));
        (bits & bit != 0, (before + (bits & (bit - 1)).count_ones()) as usize)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.blocks) + size_of_val(&*self.nodes)
    }
}

//! A hierarchy in a saved map. Only its shape is written, since every length follows from that.

use super::sight::Sight;
use super::{Edge, FAR, Hierarchy, Lists, MOST_LEVELS, NONE, TreeNode};
use crate::base::{Reader, Writer};
use crate::geometry::Spot;
use crate::prepared::Basis;
use crate::{Error, Result};

impl Hierarchy {
    pub(in crate::prepared) fn write(&self, bits: &mut Writer) {
        let (count, core) = (self.spots.len() as u32, self.spots.len() as u32 - self.first_in_core);
        bits.number(count);
        bits.number(core);
        for (spot, node) in self.spots.iter().zip(0..) {
            [spot.x(), spot.y()].into_iter().for_each(|word| bits.bits(word as u64, 13));
            bits.number(self.upward.of(node).len() as u32);
            let mut last = node;
            for edge in self.upward.of(node) {
                bits.number(edge.to - std::mem::replace(&mut last, edge.to) - 1);
                bits.number(if edge.via == NONE { 0 } else { node - edge.via });
            }
        }
        for hub in 0..core {
            let tree = self.trees.of(hub);
            bits.number(tree.len().saturating_sub(1) as u32);
            for (tree_node, place) in tree.iter().zip(0..).skip(1) {
                bits.bits(tree_node.node.into(), core.ilog2() + 1);
                bits.number(place - 1 - u32::from(tree_node.parent));
            }
        }
    }

    /// What passes cannot make a query fail or go on for ever.
    pub(in crate::prepared) fn read(bits: &mut Reader, basis: &Basis) -> Result<Self> {
        let (count, core) = (bits.number()?, u16::try_from(bits.number()?).map_err(|_| unsound())?);
        let first_in_core = count.checked_sub(core.into()).ok_or_else(unsound)?;
        let (mut spots, mut upward) = (Vec::new(), Lists::new());
        for node in 0..count {
            let spot = Spot::new(bits.bits(13)? as i32, bits.bits(13)? as i32);
            check(basis.world.frame.area().contains(spot) && basis.holds(spot))?;
            spots.push(spot);
            let mut to = node;
            for _ in 0..bits.number()? {
                to = to.saturating_add(bits.number()?).saturating_add(1);
                let below = bits.number()?;
                check(to < count && below <= node)?;
                upward.items.push(Edge { to, length: FAR, via: if below == 0 { NONE } else { node - below } });
            }
            upward.push([]);
        }
        let mut trees = Lists::new();
        for hub in 0..core {
            trees.items.push(TreeNode { node: hub, parent: 0 });
            for last in 0..bits.number()? {
                let (node, back) = (bits.bits(core.ilog2() + 1)?, bits.number()?);
                check(node < core.into() && back <= last && last + 1 < core.into())?;
                trees.items.push(TreeNode { node: node as u16, parent: (last - back) as u16 });
            }
            trees.push([]);
        }
        measure(&Sight::of(basis), &spots, &mut upward, first_in_core)?;
        Ok(Self::new(basis, spots, upward, trees))
    }
}

/// Gives the edges their lengths, and refuses a climb that is too deep.
fn measure(sight: &Sight, spots: &[Spot], upward: &mut Lists<Edge>, first_in_core: u32) -> Result<()> {
    let mut levels = vec![0; spots.len()];
    for node in 0..spots.len() as u32 {
        for place in upward.span(node) {
            let Edge { to, via, .. } = upward.items[place];
            let from_via = |end: u32| upward.edge(via, end).map(|edge| edge.length).ok_or_else(unsound);
            let length = match via {
                NONE => sight.length(spots[node as usize], spots[to as usize]),
                _ => from_via(node)? + from_via(to)?,
            };
            let level = if node < first_in_core { levels[node as usize] + 1 } else { 0 };
            check(length < FAR && level <= MOST_LEVELS)?;
            upward.items[place].length = length;
            levels[to as usize] = level.max(levels[to as usize]);
        }
    }
    Ok(())
}

fn check(is_sound: bool) -> Result<()> {
    if is_sound { Ok(()) } else { Err(unsound()) }
}

fn unsound() -> Error {
    Error::conflict("its hierarchy does not hold together")
}

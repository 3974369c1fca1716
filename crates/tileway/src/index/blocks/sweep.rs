//! Spreads tolls over the cells of one block, from 16 sources at once.

use super::patch::{CELLS, Patch, beside};
use super::{NO_WAY, SIDE};
use crate::base::lanes;
use crate::geometry::Way;
use crate::movement::Toll;

/// For each cell, its toll from each source.
type Sweep = [[Toll; SIDE]; CELLS];

pub(crate) struct Sweeper {
    /// The toll of each way into each cell.
    into: [[Toll; 8]; CELLS],
    diagonals: bool,
}

impl Sweeper {
    pub fn new(patch: &Patch) -> Self {
        let into =
            std::array::from_fn(|cell| std::array::from_fn(|way| patch.toll_into(cell as u8, Way::new(way as u8))));
        Self { into, diagonals: patch.has_diagonals() }
    }

    /// Sweeps down and up in turn, until a pass changes nothing.
    pub fn settle(&self, sweep: &mut Sweep) {
        let (into, diagonals) = (&self.into, self.diagonals);
        lanes::widely(
            #[inline(always)]
            || {
                for pass in 0.. {
                    let (onward, mut changes) = (if pass % 2 == 0 { Way::DOWN } else { Way::UP }, [0; SIDE]);
                    let slanting = [onward.turned(1), onward.turned(-1)];
                    let offsets = [onward, slanting[0], slanting[1]].map(|way| beside(0, way.back()));
                    for row in (0..SIDE).map(|row| if pass % 2 == 0 { row } else { SIDE - 1 - row }) {
                        let (cells, mut last) = (row * SIDE..(row + 1) * SIDE, [NO_WAY; SIDE]);
                        let mut keep = |own: &mut [Toll; SIDE], new: [Toll; SIDE]| {
                            (0..SIDE).for_each(|source| changes[source] |= own[source] ^ new[source]);
                            *own = new;
                        };
                        for cell in cells.clone() {
                            let (mut new, tolls) = (sweep[cell], &into[cell]);
                            let before = |way: usize| &sweep[usize::from((cell as u8).wrapping_add(offsets[way]))];
                            lanes::lower(&mut new, tolls[onward.index()], before(0));
                            if diagonals {
                                lanes::lower(&mut new, tolls[slanting[0].index()], before(1));
                                lanes::lower(&mut new, tolls[slanting[1].index()], before(2));
                            }
                            lanes::lower(&mut new, tolls[Way::RIGHT.index()], &last);
                            keep(&mut sweep[cell], new);
                            last = new;
                        }
                        for cell in cells.rev().skip(1) {
                            let mut new = sweep[cell];
                            lanes::lower(&mut new, into[cell][Way::LEFT.index()], &last);
                            keep(&mut sweep[cell], new);
                            last = new;
                        }
                    }
                    if pass > 0 && changes == [0; SIDE] {
                        break;
                    }
                }
            },
        );
    }
}

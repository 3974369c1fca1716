//! The tolls between the nodes of one block, found by sweeping its cells from 16 nodes at once.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::patch::{BORDER, CELLS, Patch, beside};
use super::{LANES, NO_WAY, SIDE};
use crate::base::{lanes, memory};
use crate::geometry::Way;
use crate::movement::Toll;

/// What the tables of all maps may take together. Past that, blocks go without.
const MOST_BYTES: usize = if cfg!(target_family = "wasm") { 64 << 20 } else { 256 << 20 };
static BYTES: AtomicUsize = AtomicUsize::new(0);

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Row(pub [Toll; LANES]);

pub(crate) struct Table {
    /// From each node to each lane.
    pub rows: Vec<Row>,
    /// From each node to each port.
    to_ports: Vec<Toll>,
    /// To each lane from the one before it, and from the one after.
    pub from_beside: [[Toll; LANES]; 2],
}

/// For each cell, its toll from 16 sources.
type Sweep = [[Toll; SIDE]; CELLS];

impl Table {
    /// `None` if there is no room for it.
    pub(super) fn new(patch: &Patch, ports: &[u8]) -> Option<Self> {
        if BYTES.load(Ordering::Relaxed) > MOST_BYTES {
            return None;
        }
        let nodes = [&BORDER[..], ports].concat();
        let mut rows = memory::filled(Row([NO_WAY; LANES]), nodes.len()).ok()?;
        let mut to_ports = memory::filled(NO_WAY, nodes.len() * ports.len()).ok()?;
        let into: [[Toll; 8]; CELLS] =
            std::array::from_fn(|cell| std::array::from_fn(|way| patch.toll_into(cell as u8, Way::new(way as u8))));
        for (sources, first) in nodes.chunks(SIDE).zip((0..).step_by(SIDE)) {
            let mut sweep = [[NO_WAY; SIDE]; CELLS];
            sources.iter().enumerate().for_each(|(source, &cell)| sweep[usize::from(cell)][source] = 0);
            settle(&mut sweep, &into, patch.has_diagonals());
            for (source, row) in rows[first..first + sources.len()].iter_mut().enumerate() {
                let toll = |&cell: &u8| sweep[usize::from(cell)][source % SIDE];
                row.0.iter_mut().zip(&BORDER).for_each(|(lane, cell)| *lane = toll(cell));
                to_ports[(first + source) * ports.len()..]
                    .iter_mut()
                    .zip(ports)
                    .for_each(|(port, cell)| *port = toll(cell));
            }
        }
        let from = |by: usize| std::array::from_fn(|lane| rows[(lane + by) % LANES].0[lane]);
        let table = Self { from_beside: [from(LANES - 1), from(1)], rows, to_ports };
        BYTES.fetch_add(table.bytes(), Ordering::Relaxed);
        Some(table)
    }

    /// From one node to each port.
    #[inline]
    pub fn to_ports(&self, node: usize) -> &[Toll] {
        let ports = self.rows.len() - LANES;
        &self.to_ports[node * ports..][..ports]
    }

    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.rows) + size_of_val(&*self.to_ports)
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        BYTES.fetch_sub(self.bytes(), Ordering::Relaxed);
    }
}

/// Sweeps down and up in turn, until a pass changes nothing. `into` has the toll of each way into each cell.
fn settle(sweep: &mut Sweep, into: &[[Toll; 8]; CELLS], diagonals: bool) {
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

//! The tolls between the nodes of one block, found by sweeping its cells from 16 nodes at once.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::patch::{BORDER, CELLS, Patch};
use super::{LANES, NO_WAY, SIDE, Sweeper};
use crate::base::memory;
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

impl Table {
    /// `None` if there is no room for it.
    pub(super) fn new(patch: &Patch, ports: &[u8]) -> Option<Self> {
        if BYTES.load(Ordering::Relaxed) > MOST_BYTES {
            return None;
        }
        let nodes = [&BORDER[..], ports].concat();
        let mut rows = memory::filled(Row([NO_WAY; LANES]), nodes.len()).ok()?;
        let mut to_ports = memory::filled(NO_WAY, nodes.len() * ports.len()).ok()?;
        let sweeper = Sweeper::new(patch);
        for (sources, first) in nodes.chunks(SIDE).zip((0..).step_by(SIDE)) {
            let mut sweep = [[NO_WAY; SIDE]; CELLS];
            sources.iter().enumerate().for_each(|(source, &cell)| sweep[usize::from(cell)][source] = 0);
            sweeper.settle(&mut sweep);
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

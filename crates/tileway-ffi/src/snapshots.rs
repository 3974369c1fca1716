//! A map as a value: snapshots and hashes.

use tileway::Snapshot;

use crate::boundary::{Object, Result, TilewayStatus, TilewayText, answer, attempt, issue, lend, read, write};
use crate::map::TilewayMap;

/// All that a map held at one time, for undo, an AI's what-if or rollback. It does not keep the map alive.
pub struct TilewaySnapshot {
    snapshot: Snapshot,
    cell_count: usize,
}

impl Object for TilewaySnapshot {
    const KIND: &'static str = "snapshot";

    /// It shares what has not changed since the last one, which is taken to be all but a sixteenth.
    fn weight(&self) -> Result<usize> {
        Ok(self.cell_count / 8)
    }
}

/// Keeps the map as it is now. The first takes two bytes a cell; later ones cost what has changed since the last.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_snapshot(
    map: *const TilewayMap,
    out: Option<&mut *mut TilewaySnapshot>,
) -> TilewayStatus {
    answer(out, || {
        read(map, |map| Ok(issue(TilewaySnapshot { snapshot: map.0.snapshot()?, cell_count: map.cell_count() })))
    })
}

/// Makes the map what the snapshot holds, at the cost of what differs. Snapshots may be restored in any order, again,
/// and on any map. What was made from the map goes on as after any edit.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_restore(map: *mut TilewayMap, snapshot: *const TilewaySnapshot) -> TilewayStatus {
    attempt(|| read(snapshot, |it| write(map, |map| Ok(map.0.restore(&it.snapshot)?))))
}

/// A 64-bit hash of all that it holds but its preparations, as 16 hex digits, for finding where two games have parted.
/// It is the same on every platform, whatever the order of edits, though not in every release.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_hash(map: *const TilewayMap, out: Option<&mut TilewayText>) -> TilewayStatus {
    lend(out, |loan| read(map, |map| Ok(loan.text(&*hex(map.0.hash()?)))))
}

/// Not `format!`, whose code for padded numbers WebAssembly would have to carry.
fn hex(hash: u64) -> String {
    (0..16).rev().map(|place| char::from(b"0123456789abcdef"[(hash >> (4 * place)) as usize & 15])).collect()
}

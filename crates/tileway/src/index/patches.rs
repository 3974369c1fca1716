//! Which cells of one chunk are connected inside it.

use super::StepTable;
use super::sets::unite;
use crate::Corners;
use crate::geometry::{Area, Spot, Way, Ways};
use crate::world::marks::BLOCKED;

pub(super) const CHUNK: i32 = 32;

/// A patch's number in its chunk, from 1. Walls have 0.
pub(super) type Patch = u16;

/// A diagonal step joins nothing new unless it may squeeze between two walls.
pub(super) fn joining_ways(table: &StepTable) -> Ways {
    if table.key.steps.corners == Corners::Always { table.key.steps.ways } else { table.frame.sides() }
}

/// Those of `ways` along which a step is open in either direction, from an open cell.
pub(super) fn joins(table: &StepTable, spot: Spot, ways: Ways) -> Ways {
    let exits = table.exits(spot) & ways;
    let hindered = |&way: &Way| {
        let next = table.frame.step(spot, way);
        table.is_open(next) && (table.steps(spot).has(way) || table.steps(next).has(way.back()))
    };
    exits | (ways - exits).filter(hindered).collect()
}

/// Names each open cell of a chunk after a neighbour that came before it, and unites the names that turn out to meet.
pub(super) fn name_cells(
    table: &StepTable,
    area: Area,
    names: &mut Vec<u32>,
) -> [[Patch; CHUNK as usize]; CHUNK as usize] {
    let mut named = [[0; CHUNK as usize]; CHUNK as usize];
    let place = |spot: Spot| ((spot.y() - area.top) as usize, (spot.x() - area.left) as usize);
    let (lattice, square) = (table.frame.lattice, table.frame.is_square());
    let behind: [Ways; 2] = lattice.deltas.map(|deltas| {
        joining_ways(table).filter(|way| (deltas[way.index()].1, deltas[way.index()].0) < (0, 0)).collect()
    });
    names.clear();
    names.push(0);
    for (y, row) in (area.top..).zip(table.frame.rows(area)) {
        let mut name = 0;
        for (x, &marks) in (area.left..).zip(&table.marks[row]) {
            let spot = Spot::new(x, y);
            if marks & BLOCKED != 0 {
                name = 0;
            } else if name == 0 || marks != 0 || !square {
                // In open country the cell to the left has met every name already; elsewhere, look.
                let met = joins(table, spot, behind[lattice.parity(spot)]).map(|way| table.frame.step(spot, way));
                name = merge(names, met.filter(|&spot| area.contains(spot)).map(place).map(|(y, x)| named[y][x]));
            }
            let (y, x) = place(spot);
            named[y][x] = name;
        }
    }
    named
}

/// Unites the names that meet at a cell and returns one of them, or a new name if there are none.
fn merge(names: &mut Vec<u32>, mut met: impl Iterator<Item = Patch>) -> Patch {
    let Some(name) = met.next() else {
        names.push(names.len() as u32);
        return names.len() as Patch - 1;
    };
    met.filter(|&other| other != name).for_each(|other| unite(names, name.into(), other.into()));
    name
}

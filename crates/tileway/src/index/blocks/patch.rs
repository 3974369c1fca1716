//! The cells of one block, copied out and searched. A cell's number is 16 × its row + its column, and so is a byte.

use super::{LANES, NO_WAY, SIDE};
use crate::geometry::{Area, Spot, Way, Ways};
use crate::index::Graph;
use crate::movement::Toll;
use crate::world::marks::ROUGH;

pub(super) const CELLS: usize = SIDE * SIDE;

/// A toll for each cell.
pub(crate) type Labels = [Toll; CELLS];

/// The cell of each lane: the top side, the bottom, the left and the right. So each corner comes twice.
pub(crate) static BORDER: [u8; LANES] = {
    let (mut cells, mut lane) = ([0; LANES], 0);
    while lane < LANES {
        let along = (lane % SIDE) as u8;
        cells[lane] = [along, 0xf0 + along, along << 4, (along << 4) + 0xf][lane / SIDE];
        lane += 1;
    }
    cells
};

/// The ways from each cell that stay in the block.
static INWARDS: [Ways; CELLS] = {
    let (mut ways, mut place) = ([Ways::NONE; CELLS], 0);
    while place < 8 * CELLS {
        let (cell, way) = (place / 8, Way::new(place as u8));
        let (x, y) = ((cell % SIDE) as i32 + way.delta().0, (cell / SIDE) as i32 + way.delta().1);
        ways[cell].0 |= Ways::of_if(way, (x as usize) < SIDE && (y as usize) < SIDE).0;
        place += 1;
    }
    ways
};

pub(crate) struct Patch {
    ways: Ways,
    exits: [Ways; CELLS],
    /// Of entering each cell by a straight step, and by a diagonal one.
    tolls: [[Toll; CELLS]; 2],
}

/// The number of a spot in the block that covers `area`.
pub(crate) fn local(area: Area, spot: Spot) -> u8 {
    ((spot.y() - area.top) * SIDE as i32 + spot.x() - area.left) as u8
}

#[inline(always)]
pub(super) fn beside(cell: u8, way: Way) -> u8 {
    let (dx, dy) = way.delta();
    cell.wrapping_add_signed((dy * SIDE as i32 + dx) as i8)
}

impl Patch {
    /// Either `for_mover`, with its start and its view of other units; or for every mover, if they all see the same.
    pub fn read(graph: &Graph, area: Area, for_mover: bool) -> Option<Self> {
        let (table, tolls, frame) = (graph.table, &graph.profile.tolls, &graph.table.frame);
        let mut patch = Self { ways: table.key.steps.ways, exits: [Ways::NONE; CELLS], tolls: [[0; CELLS]; 2] };
        for (row, first) in frame.rows(area.within(frame.area())).zip((0..CELLS).step_by(SIDE)) {
            for ((&exits, &terrain), cell) in
                table.exits[row.clone()].iter().zip(&graph.world.cells[row.clone()]).zip(first..CELLS)
            {
                patch.exits[cell] = exits & INWARDS[cell];
                (patch.tolls[0][cell], patch.tolls[1][cell]) = (tolls.of(terrain, false), tolls.of(terrain, true));
            }
            if graph.profile.asks {
                for (index, cell) in row.zip(first..).filter(|&(index, _)| table.marks[index] & ROUGH != 0) {
                    patch.exits[cell] = for_mover.then(|| graph.exits(frame.spot_at(index)))? & INWARDS[cell];
                }
            }
        }
        if for_mover && area.contains(graph.start) {
            let start = usize::from(local(area, graph.start));
            patch.exits[start] = graph.exits(graph.start) & INWARDS[start];
        }
        Some(patch)
    }

    pub(super) fn has_steps(&self) -> bool {
        self.exits != [Ways::NONE; CELLS]
    }

    pub(super) fn has_diagonals(&self) -> bool {
        self.ways == Ways::ALL
    }

    /// Whether every step is open, at one price.
    pub(super) fn is_plain(&self) -> bool {
        (0..CELLS).all(|cell| self.exits[cell] == self.ways & INWARDS[cell] && self.tolls[0][cell] == self.tolls[0][0])
    }

    /// The toll of the step along `way` that ends on `cell`.
    #[inline(always)]
    pub fn toll_into(&self, cell: u8, way: Way) -> Toll {
        let is_open = self.exits[usize::from(beside(cell, way.back()))].has(way);
        if is_open { self.tolls[usize::from(way.is_diagonal())][usize::from(cell)] } else { NO_WAY }
    }

    /// Lowers every label that a way from one of the `seeds` beats.
    pub fn spread(&self, labels: &mut Labels, seeds: &[u8]) {
        settle(
            labels,
            seeds,
            #[inline(always)]
            |cell, way| {
                let next = beside(cell, way);
                self.exits[usize::from(cell)]
                    .has(way)
                    .then(|| (next, self.tolls[usize::from(way.is_diagonal())][usize::from(next)]))
            },
            self.ways,
            |_, _| true,
        );
    }

    /// The toll from each cell to `end`. It is exact wherever `matters` holds for that cell and all on its way.
    pub fn tolls_to(&self, end: u8, matters: &dyn Fn(u8, Toll) -> bool) -> Labels {
        let mut labels = [NO_WAY; CELLS];
        labels[usize::from(end)] = 0;
        settle(
            &mut labels,
            &[end],
            #[inline(always)]
            |cell, way| Some((beside(cell, way.back()), self.toll_into(cell, way))),
            self.ways,
            matters,
        );
        labels
    }
}

/// Passes labels on, first come first served. On so few cells, visiting some twice costs less than sorting them.
#[inline(always)]
fn settle(
    labels: &mut Labels,
    seeds: &[u8],
    step: impl Fn(u8, Way) -> Option<(u8, Toll)>,
    ways: Ways,
    matters: impl Fn(u8, Toll) -> bool,
) {
    let (mut queue, mut is_queued, mut first, mut end) = ([0; CELLS], [false; CELLS], 0, 0);
    let mut enqueue = |queue: &mut [u8; CELLS], is_queued: &mut [bool; CELLS], cell: u8| {
        if !std::mem::replace(&mut is_queued[usize::from(cell)], true) {
            queue[end % CELLS] = cell;
            end += 1;
        }
        end
    };
    let mut last = seeds.iter().fold(0, |_, &seed| enqueue(&mut queue, &mut is_queued, seed));
    while first < last {
        let cell = queue[first % CELLS];
        let spent = labels[usize::from(cell)];
        (is_queued[usize::from(cell)], first) = (false, first + 1);
        if !matters(cell, spent) {
            continue;
        }
        ways.spelt_out(
            #[inline(always)]
            |way| {
                if let Some((next, toll)) = step(cell, way)
                    && spent + toll < labels[usize::from(next)]
                {
                    labels[usize::from(next)] = spent + toll;
                    last = enqueue(&mut queue, &mut is_queued, next);
                }
            },
        );
    }
}

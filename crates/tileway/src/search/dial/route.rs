//! A* to one cell.

use super::lists::{Entry, Lists};
use super::units::Units;
use super::{Dial, each_way, first_ways, is_below, stride_of};
use crate::Cell;
use crate::base::Trusted;
use crate::geometry::{Spot, Ways};
use crate::index::Graph;
use crate::movement::Toll;
use crate::search::Progress;

/// A search has so many entries for each cell of the map. Few use them up, and those queue their cells afresh.
const ENTRIES_A_CELL: usize = 2;

/// How far a search has got.
#[derive(Clone, Copy, Default)]
pub(super) struct Trip {
    pub start: u16,
    pub end: u16,
    pub goal: Cell,
    /// The exits of the start, which the index does not hold.
    pub first_ways: Ways,
    bucket: u32,
    free: Entry,
}

/// No route between cells this far apart has a lower toll.
#[inline(always)]
fn least_toll([by_long, by_short]: [Toll; 2], dx: i32, dy: i32) -> Toll {
    let (across, down) = (dx.unsigned_abs(), dy.unsigned_abs());
    across.max(down) * by_long + across.min(down) * by_short
}

impl Dial {
    pub fn begin(&mut self, graph: &Graph, end: Spot) {
        let (frame, tolls) = (&graph.table.frame, &graph.profile.tolls);
        // A step raises the key by at most twice its toll.
        self.reset(graph, Self::fine_shift(tolls), 2 * tolls.dearest, ENTRIES_A_CELL);
        let start = frame.index(graph.start);
        self.labels[start] = self.base;
        self.trip = Trip {
            start: start as u16,
            end: frame.index(end) as u16,
            goal: frame.cell(end),
            first_ways: first_ways(graph, start),
            bucket: least_toll(tolls.rates, graph.start.x() - end.x(), graph.start.y() - end.y()) >> self.shift,
            free: Entry::NONE,
        };
        self.enqueue(start, self.trip.bucket);
    }

    #[inline(always)]
    fn enqueue(&mut self, cell: usize, bucket: u32) {
        // SAFETY: since the entries were last freed, each cell has come here at most once.
        let mut lists = unsafe { Lists::new(&mut self.entries, self.trip.free) };
        lists.push(&mut self.ring[(bucket & u32::from(self.mask)) as usize], cell);
        self.trip.free = lists.free;
    }

    /// Frees the entries that are spent, by queueing each cell that may be waiting once.
    #[cold]
    fn requeue(&mut self, graph: &Graph) {
        let (frame, end) = (&graph.table.frame, graph.table.frame.spot_at(self.trip.end.into()));
        self.ring.fill(Entry::NONE);
        self.trip.free = Entry::NONE;
        for cell in 0..self.labels.len() {
            let (toll, spot) = (self.labels[cell] - self.base, frame.spot_at(cell));
            let bucket =
                (toll + least_toll(graph.profile.tolls.rates, spot.x() - end.x(), spot.y() - end.y())) >> self.shift;
            if toll < self.span && bucket >= self.trip.bucket {
                self.enqueue(cell, bucket);
            }
        }
    }

    /// Takes cells from the queue while there is `work` left.
    pub fn run(&mut self, graph: &Graph, work: &mut u64) -> Progress<()> {
        while *work > 0 {
            let cells = (*work).min(self.room(graph).into());
            *work -= cells;
            let progress = self.take(graph, cells as u32);
            if !matches!(progress, Progress::Paused) {
                return progress;
            }
        }
        Progress::Paused
    }

    /// A whole search. It answers whether it has reached the goal.
    #[inline]
    pub fn search(&mut self, graph: &Graph, end: Spot) -> bool {
        self.begin(graph, end);
        loop {
            let cells = self.room(graph);
            match self.take(graph, cells) {
                Progress::Paused => {}
                progress => return matches!(progress, Progress::Reached(())),
            }
        }
    }

    /// How many cells it can take before it may run out of entries: at least one.
    #[inline(always)]
    fn room(&mut self, graph: &Graph) -> u32 {
        let entries = ENTRIES_A_CELL * self.labels.len();
        if entries - self.trip.free.place() < 8 {
            self.requeue(graph);
        }
        (entries - self.trip.free.place()) as u32 / 8
    }

    #[inline(always)]
    fn take(&mut self, graph: &Graph, cells: u32) -> Progress<()> {
        if graph.table.key.steps.ways == Ways::ALL {
            self.expand::<true>(graph, cells)
        } else {
            self.expand::<false>(graph, cells)
        }
    }

    /// The latest entry of a bucket comes out first, which carries the search straight on across open country.
    #[inline(never)]
    fn expand<const DIAGONALS: bool>(&mut self, graph: &Graph, mut work: u32) -> Progress<()> {
        let (tolls, base, mask) = (&graph.profile.tolls, self.base, u32::from(self.mask));
        // SAFETY: no exit leads off the map, and there is room for eight entries for each unit of work.
        let (mut labels, terrains, units, exits, mut ring, mut lists) = unsafe {
            (
                Trusted::new(&mut self.labels[..]),
                Trusted::new(&graph.world.cells[..]),
                Units::new(graph),
                Trusted::new(&graph.table.exits[..]),
                Trusted::new(&mut self.ring[..]),
                Lists::new(&mut self.entries, self.trip.free),
            )
        };
        let (stride, Trip { start, end, first_ways, mut bucket, .. }) = (stride_of(graph), self.trip);
        let (start, end) = (usize::from(start), usize::from(end));
        let (end_x, cheapest, shift) = (end % stride, tolls.cheapest[0], if DIAGONALS { self.shift } else { 0 });
        let (end_y, end_row) = ((end / stride) as i32, (end - end_x) as i32);
        let mut top = ring[(bucket & mask) as usize];
        while work != 0 {
            if top == Entry::NONE {
                ring[(bucket & mask) as usize] = Entry::NONE;
                let given_up = bucket + mask;
                while top == Entry::NONE && bucket != given_up {
                    bucket += 1;
                    top = ring[(bucket & mask) as usize];
                }
                // A label is final once its bucket is empty.
                if DIAGONALS
                    && let toll = labels[end] - base
                    && toll < self.span
                    && (top == Entry::NONE || toll >> shift < bucket)
                {
                    return Progress::Reached(());
                } else if top == Entry::NONE {
                    return Progress::Exhausted;
                }
            }
            let cell = top.cell();
            (top, work) = (lists.after(top), work - 1);
            if cell == end && shift == 0 {
                return Progress::Reached(());
            }
            let (spent, column) = (labels[cell], (cell % stride) as i32);
            let (dx, dy) = (column - end_x as i32, (cell / stride) as i32 - end_y);
            if DIAGONALS && labels[end] - base < self.span && spent + least_toll(tolls.rates, dx, dy) >= labels[end] {
                continue;
            }
            let ways = if cell == start {
                first_ways
            } else if units.let_out(cell) {
                exits[cell]
            } else {
                continue;
            };
            let least = spent + cheapest;
            each_way!(if DIAGONALS { ways } else { ways & Ways::STRAIGHT }, stride, |way, offset| {
                let label = *labels.beside(cell, offset);
                if is_below(least, label) {
                    let next = cell.wrapping_add_signed(offset);
                    let toll = tolls.of(terrains[next], way.is_diagonal());
                    if is_below(spent + toll, label) && units.let_in(next) {
                        *labels.beside(cell, offset) = spent + toll;
                        let is_nearer = match way.delta() {
                            (1, _) => column < end_x as i32,
                            (-1, _) => column > end_x as i32,
                            (_, 1) => (cell as i32) < end_row,
                            _ => next as i32 >= end_row,
                        };
                        let rise = if DIAGONALS {
                            let (x, y) = way.delta();
                            ((spent - base + toll + least_toll(tolls.rates, dx + x, dy + y)) >> shift) - bucket
                        } else if is_nearer {
                            toll - cheapest
                        } else {
                            toll + cheapest
                        };
                        if rise == 0 {
                            lists.push(&mut top, next);
                        } else {
                            lists.push(&mut ring[((bucket + rise) & mask) as usize], next);
                        }
                    }
                }
            });
        }
        ring[(bucket & mask) as usize] = top;
        (self.trip.bucket, self.trip.free) = (bucket, lists.free);
        Progress::Paused
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Frame;
    use crate::index::Indexes;
    use crate::movement::Profile;
    use crate::world::World;
    use crate::{Moves, Result, Terrains};

    #[test]
    fn queueing_afresh_at_any_time_changes_no_cost() -> Result<()> {
        let mut world = World::new(Frame::new(20, 20)?, Terrains::default(), &mut |_, _| ())?;
        for number in 1..399 {
            world.set(
                (number % 20, number / 20).into(),
                [".", "#", "2", "3", "9"][(number * number / 7 % 5) as usize],
            )?;
        }
        for moves in [Moves::Four, Moves::Eight] {
            let profile = Profile::for_distances(&world, &moves.into())?;
            let (index, mut dial, mut found) = (Indexes::default().get(&world, &profile.key)?, Dial::default(), 0);
            let graph = &Graph::new(&world, &index, &profile, Spot::new(0, 0));
            for (end, slice) in world.frame.area().spots().zip((1..9).cycle()) {
                let whole = dial.search(graph, end).then(|| dial.steps(graph).cost);
                dial.begin(graph, end);
                let mut progress = Progress::Paused;
                // A slice must outlast the cells of one bucket, which are all queued again.
                for work in (0..).map(|turn| slice + turn) {
                    let Progress::Paused = progress else { break };
                    dial.requeue(graph);
                    progress = dial.run(graph, &mut { work });
                }
                assert_eq!(matches!(progress, Progress::Reached(())).then(|| dial.steps(graph).cost), whole);
                found += usize::from(whole.is_some());
            }
            assert!(found > 100, "{found}");
        }
        Ok(())
    }
}

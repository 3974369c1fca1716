//! A* to one cell.

use super::units::Units;
use super::{Dial, Entry, each_way, first_ways, is_below};
use crate::base::Trusted;
use crate::base::cost;
use crate::geometry::{Lattice, Spot, Way, Ways};
use crate::index::Graph;
use crate::search::Progress;
use crate::{Cell, Direction, Route};

/// How far a search has got.
#[derive(Default)]
pub(super) struct Trip {
    end: Spot,
    /// The exits of the start, which the index does not hold.
    first_ways: Ways,
    bucket: u32,
    /// How many entries are taken.
    used: usize,
    /// Room for its route, which is written from the end.
    cells: Vec<Cell>,
    directions: Vec<Direction>,
}

impl Dial {
    pub fn begin(&mut self, graph: &Graph, end: Spot) {
        let (frame, tolls) = (&graph.table.frame, &graph.profile.tolls);
        // A step raises the key by at most twice its toll.
        self.reset(graph, Self::fine_shift(tolls), 2 * tolls.dearest, graph.table.marks.len());
        let (start, (long, short), [by_long, by_short]) =
            (frame.index(graph.start), frame.gap(graph.start, end), tolls.rates);
        let (bucket, first) = ((long * by_long + short * by_short) >> self.shift, self.mask + 1);
        self.labels[start] = self.base;
        self.trip.first_ways = first_ways(graph, start);
        self.entries[first as usize] = Entry { cell: start as u32, next: 0 };
        self.entries[(bucket & self.mask) as usize].next = first;
        (self.trip.end, self.trip.bucket, self.trip.used) = (end, bucket, first as usize + 1);
    }

    /// Takes cells from the queue while there is `work` left.
    pub fn run(&mut self, graph: &Graph, work: &mut u64) -> Progress<()> {
        while *work > 0 {
            if self.entries.len() - self.trip.used < self.labels.len() / 4 + 8 {
                self.entries.resize(2 * self.entries.len() + 8, Entry::default());
            }
            let cells = (*work).min(((self.entries.len() - self.trip.used) / 8) as u64);
            *work -= cells;
            let progress = if graph.table.key.steps.ways == Ways::ALL {
                self.expand::<true>(graph, cells as u32)
            } else {
                self.expand::<false>(graph, cells as u32)
            };
            if !matches!(progress, Progress::Paused) {
                return progress;
            }
        }
        Progress::Paused
    }

    /// The latest entry of a bucket comes out first, which carries the search straight on across open country.
    #[inline(never)]
    fn expand<const DIAGONALS: bool>(&mut self, graph: &Graph, mut work: u32) -> Progress<()> {
        let (table, tolls, frame) = (graph.table, &graph.profile.tolls, &graph.table.frame);
        let (cells, base, shift, mask) = (self.labels.len(), self.base, self.shift, self.mask);
        // SAFETY: no exit leads off the map, and `run` has made room for eight entries for each unit of work.
        let (mut labels, terrains, units, exits, mut entries) = unsafe {
            (
                Trusted::new(&mut self.labels[..]),
                Trusted::new(&graph.world.cells[..cells]),
                Units::new(graph),
                Trusted::new(&table.exits[..cells]),
                Trusted::new(&mut self.entries[..]),
            )
        };
        let (stride, start, end) = (frame.stride(), frame.index(graph.start), frame.index(self.trip.end));
        let (end_x, end_y) = ((end % stride) as i32, (end / stride) as i32);
        let end_row = end as i32 - end_x;
        let ([by_long, by_short], cheapest) = (tolls.rates, tolls.cheapest[0]);
        let remaining = |dx: i32, dy: i32| {
            let (across, down) = (dx.unsigned_abs(), dy.unsigned_abs());
            across.max(down) * by_long + across.min(down) * by_short
        };
        let (mut bucket, mut used, span) = (self.trip.bucket, self.trip.used, self.span);
        let mut first = entries[(bucket & mask) as usize].next;
        while work > 0 {
            if first == 0 {
                entries[(bucket & mask) as usize].next = 0;
                let given_up = bucket + mask;
                while first == 0 && bucket < given_up {
                    bucket += 1;
                    first = entries[(bucket & mask) as usize].next;
                }
                // A label is final once its bucket is empty.
                let toll = labels[end] - base;
                if toll < span && (first == 0 || toll >> shift < bucket) {
                    return Progress::Reached(());
                } else if first == 0 {
                    return Progress::Exhausted;
                }
            }
            work -= 1;
            let Entry { cell, next } = entries[first as usize];
            let cell = cell as usize;
            first = next;
            if cell == end && shift == 0 {
                return Progress::Reached(());
            }
            let (spent, column) = (labels[cell], cell % stride);
            // With no diagonals only its sign counts, which takes no division.
            let dy = if DIAGONALS { (cell / stride) as i32 - end_y } else { (cell - column) as i32 - end_row };
            let dx = column as i32 - end_x;
            if DIAGONALS && labels[end] - base < span && spent - base + remaining(dx, dy) >= labels[end] - base {
                continue;
            }
            let ways = if cell == start {
                self.trip.first_ways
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
                        let (x, y) = way.delta();
                        let key = if DIAGONALS {
                            (spent - base + toll + remaining(dx + x, dy + y)) >> shift
                        } else if x * dx + y * dy < 0 {
                            bucket + toll - cheapest
                        } else {
                            bucket + toll + cheapest
                        };
                        let after = if key == bucket {
                            std::mem::replace(&mut first, used as u32)
                        } else {
                            std::mem::replace(&mut entries[(key & mask) as usize].next, used as u32)
                        };
                        entries[used] = Entry { cell: next as u32, next: after };
                        used += 1;
                    }
                }
            });
        }
        entries[(bucket & mask) as usize].next = first;
        (self.trip.bucket, self.trip.used) = (bucket, used);
        Progress::Paused
    }

    #[inline(never)]
    pub fn route(&mut self, graph: &Graph) -> Route {
        let (table, tolls, room) = (graph.table, &graph.profile.tolls, self.labels.len());
        if self.trip.cells.len() < room {
            self.trip.cells.resize(room, Cell::default());
            self.trip.directions.resize(room, Direction::Link);
        }
        // SAFETY: each cell of the route is on the map, whose border holds its neighbours, and none is entered twice.
        let (mut cells, mut directions, labels, terrains, units, exits) = unsafe {
            (
                Trusted::new(&mut self.trip.cells[..]),
                Trusted::new(&mut self.trip.directions[..]),
                Trusted::new(&self.labels[..]),
                Trusted::new(&graph.world.cells[..room]),
                Units::new(graph),
                Trusted::new(&table.exits[..room]),
            )
        };
        let (stride, start, first_ways) = (table.frame.stride(), table.frame.index(graph.start), self.trip.first_ways);
        let ways = table.key.steps.ways;
        let (mut cell, mut here) = (table.frame.index(self.trip.end), table.frame.cell(self.trip.end));
        let (mut label, mut place) = (labels[cell], room - 1);
        let cost = cost::multiple(label - self.base, tolls.grain as f64);
        // Keeping the heading while it serves makes the route straight where it can be. Then each is tried in order.
        let (mut heading, mut offset, mut delta) = (Way::RIGHT, 1, (1, 0));
        let (mut bit, mut direction) = (Ways::of(heading), Direction::Right);
        cells[place] = here;
        while cell != start {
            let terrain = terrains[cell];
            let straight = label.wrapping_sub(tolls.of(terrain, false));
            let slanting = if ways == Ways::ALL { label.wrapping_sub(tolls.of(terrain, true)) } else { straight };
            let mut untried = ways;
            loop {
                let before = cell.wrapping_add_signed(-offset);
                label = if heading.is_diagonal() { slanting } else { straight };
                if labels[before] == label {
                    let open = match before {
                        _ if before == start => first_ways,
                        _ if units.let_out(before) => exits[before],
                        _ => Ways::NONE,
                    };
                    if open & bit != Ways::NONE {
                        cell = before;
                        break;
                    }
                }
                'turn: {
                    each_way!(untried, stride, |way, by| {
                        if labels[cell.wrapping_add_signed(-by)] == if way.is_diagonal() { slanting } else { straight }
                        {
                            (heading, offset, delta) = (way, by, way.delta());
                            (bit, direction) = (Ways::of(way), Lattice::SQUARE.direction(way));
                            break 'turn;
                        }
                    });
                    unreachable!("a label comes from a step");
                }
                untried = untried - bit;
            }
            (here.x, here.y, place) = (here.x - delta.0, here.y - delta.1, place - 1);
            (cells[place], directions[place]) = (here, direction);
        }
        let (cells, directions) =
            (self.trip.cells[place..room].to_vec(), self.trip.directions[place..room - 1].to_vec());
        Route { cells, directions, cost, ..Route::default() }
    }
}

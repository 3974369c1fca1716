//! A* to one cell.

use super::{Dial, Entry, each_way, is_below};
use crate::Route;
use crate::base::Trusted;
use crate::base::cost::Cost;
use crate::geometry::{Spot, Way, Ways};
use crate::index::Graph;
use crate::movement::Toll;
use crate::search::Progress;
use crate::world::marks::ROUGH;

/// How far a search has got.
#[derive(Default)]
pub(super) struct Trip {
    end: Spot,
    /// The exits of the start, which the index does not hold.
    first_ways: Ways,
    bucket: u32,
    /// How many entries are taken.
    used: usize,
    /// The steps of its route, from the last to the first.
    trail: Vec<Way>,
}

impl Dial {
    pub fn begin(&mut self, graph: &Graph, end: Spot) {
        let (frame, tolls) = (&graph.table.frame, &graph.profile.tolls);
        // A step raises the key by at most twice its toll.
        self.reset(graph, Self::fine_shift(graph), 2 * tolls.dearest, graph.table.marks.len());
        let (start, (long, short), [by_long, by_short]) =
            (frame.index(graph.start), frame.gap(graph.start, end), rates(graph));
        let (bucket, first) = ((long * by_long + short * by_short) >> self.shift, self.mask + 1);
        self.labels[start] = self.base;
        self.trip.first_ways = exits_of(graph, start);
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
        let (cells, base, shift, mask, asks) =
            (self.labels.len(), self.base, self.shift, self.mask, graph.profile.asks);
        // SAFETY: no exit leads off the map, and `run` has made room for eight entries for each unit of work.
        let (mut labels, terrains, exits, mut entries) = unsafe {
            (
                Trusted::new(&mut self.labels[..]),
                Trusted::new(&graph.world.cells[..cells]),
                Trusted::new(&table.exits[..cells]),
                Trusted::new(&mut self.entries[..]),
            )
        };
        let (stride, start, end) = (frame.stride(), frame.index(graph.start), frame.index(self.trip.end));
        let (end_x, end_y) = ((end % stride) as i32, (end / stride) as i32);
        let end_row = end as i32 - end_x;
        let ([by_long, by_short], cheapest) = (rates(graph), tolls.cheapest[0]);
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
            } else if asks && table.marks[cell] & ROUGH != 0 {
                exits_of(graph, cell)
            } else {
                exits[cell]
            };
            let least = spent + cheapest;
            each_way!(if DIAGONALS { ways } else { ways & Ways::STRAIGHT }, cell, stride, |way, next| {
                let label = labels[next];
                if is_below(least, label) {
                    let toll = tolls.of(terrains[next], way.is_diagonal());
                    if is_below(spent + toll, label) {
                        labels[next] = spent + toll;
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
        let (frame, tolls, trail) = (&graph.table.frame, &graph.profile.tolls, &mut self.trip.trail);
        let cells = self.labels.len();
        // SAFETY: each cell of the route is on the map, whose border holds its neighbours.
        let (labels, terrains, exits) = unsafe {
            (
                Trusted::new(&self.labels[..]),
                Trusted::new(&graph.world.cells[..cells]),
                Trusted::new(&graph.table.exits[..cells]),
            )
        };
        let (stride, start, asks) = (frame.stride() as isize, frame.index(graph.start), graph.profile.asks);
        let turn = if graph.table.key.steps.ways == Ways::ALL { 1 } else { 2 };
        let ways_from = |cell: usize| match cell {
            _ if cell == start => self.trip.first_ways,
            _ if asks => exits_of(graph, cell),
            _ => exits[cell],
        };
        let mut cell = frame.index(self.trip.end);
        let (mut label, mut terrain) = (labels[cell], terrains[cell]);
        let cost = Cost::from(label - self.base) * tolls.grain;
        // Keeping the heading while it serves makes the route straight where it can be. Then each is tried in order.
        let (mut heading, mut offset, mut untried) = (Way::RIGHT, 1, 0);
        trail.clear();
        while cell != start {
            let before = cell.wrapping_add_signed(-offset);
            let earlier = labels[before];
            if earlier + tolls.of(terrain, heading.is_diagonal()) == label && ways_from(before).has(heading) {
                trail.push(heading);
                (cell, label, terrain, untried) = (before, earlier, terrains[before], 0);
            } else {
                assert!(untried < 8, "a label comes from a step");
                (heading, untried) = (Way::new(untried), untried + turn);
                offset = heading.delta().1 as isize * stride + heading.delta().0 as isize;
            }
        }
        Route::of_steps(frame, graph.start, trail, cost)
    }
}

/// The least toll of each cell of the longer distance to the end, and what each cell of the shorter adds to it.
#[inline]
fn rates(graph: &Graph) -> [Toll; 2] {
    let [straight, diagonal] = graph.profile.tolls.cheapest;
    [straight, if graph.table.key.steps.ways == Ways::ALL { diagonal - straight } else { straight }]
}

#[inline(never)]
pub(super) fn exits_of(graph: &Graph, cell: usize) -> Ways {
    graph.exits(graph.table.frame.spot_at(cell))
}

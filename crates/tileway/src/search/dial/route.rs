//! A* to one cell.

use super::{Dial, Entry, each_way};
use crate::Route;
use crate::base::cost::Cost;
use crate::geometry::{Spot, Way, Ways};
use crate::index::Graph;
use crate::movement::{Arrival, Toll};
use crate::search::Progress;
use crate::world::marks::ROUGH;

/// How far a search has got.
#[derive(Default)]
pub(super) struct Trip {
    end: Spot,
    bucket: u32,
    /// How many entries are taken.
    used: usize,
    trail: Vec<(Spot, Arrival)>,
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
        let (labels, entries, base, shift, mask) =
            (&mut self.labels[..], &mut self.entries[..], self.base, self.shift, self.mask);
        // With one length for all, one bounds check serves.
        let (terrains, exits, asks) =
            (&graph.world.cells[..labels.len()], &table.exits[..labels.len()], graph.profile.asks);
        let (stride, start, end) = (frame.stride(), frame.index(graph.start), frame.index(self.trip.end));
        let (end_x, end_y) = ((end % stride) as i32, (end / stride) as i32);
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
            let (spent, dx, dy) = (labels[cell], (cell % stride) as i32 - end_x, (cell / stride) as i32 - end_y);
            if DIAGONALS && labels[end] - base < span && spent - base + remaining(dx, dy) >= labels[end] - base {
                continue;
            }
            let is_special = cell == start || asks && table.marks[cell] & ROUGH != 0;
            let ways = if is_special { exits_of(graph, cell) } else { exits[cell] };
            let least = spent + cheapest;
            each_way!(if DIAGONALS { ways } else { ways & Ways::STRAIGHT }, cell, stride, |way, next| {
                let label = labels[next];
                if least < label {
                    let toll = tolls.of(terrains[next], way.is_diagonal());
                    if spent + toll < label {
                        labels[next] = spent + toll;
                        let (x, y) = way.delta();
                        let key = if DIAGONALS {
                            (spent - base + toll + remaining(dx + x, dy + y)) >> shift
                        } else if x * dx + y * dy < 0 {
                            bucket + toll - cheapest
                        } else {
                            bucket + toll + cheapest
                        };
                        let head = if key == bucket { &mut first } else { &mut entries[(key & mask) as usize].next };
                        let after = std::mem::replace(head, used as u32);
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

    pub fn route(&mut self, graph: &Graph) -> Route {
        let (frame, tolls, trail) = (&graph.table.frame, &graph.profile.tolls, &mut self.trip.trail);
        let (labels, stride, start) = (&self.labels[..], frame.stride() as isize, frame.index(graph.start));
        let (mut spot, mut cell, mut heading) = (self.trip.end, frame.index(self.trip.end), Way::RIGHT);
        let cost = Cost::from(labels[cell] - self.base) * tolls.grain;
        trail.clear();
        while cell != start {
            let (label, terrain) = (labels[cell], graph.world.cells[cell]);
            let back = |way: Way| cell.wrapping_add_signed(-(way.delta().1 as isize * stride + way.delta().0 as isize));
            let leads_here = |way: Way| {
                let before = back(way);
                let is_plain = before != start && !graph.profile.asks;
                labels[before] == label.wrapping_sub(tolls.of(terrain, way.is_diagonal()))
                    && (if is_plain { graph.table.exits[before] } else { exits_of(graph, before) }).has(way)
            };
            // Trying the same heading first keeps the route straight where it can be.
            if !leads_here(heading) {
                heading = (0..8)
                    .map(Way::new)
                    .find(|&way| graph.table.key.steps.ways.has(way) && leads_here(way))
                    .expect("a label comes from a step");
            }
            trail.push((spot, Arrival::Step(heading)));
            (spot, cell) = (spot.along(heading, -1), back(heading));
        }
        trail.push((spot, Arrival::Start));
        Route::traced(frame, trail.iter().copied(), cost)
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

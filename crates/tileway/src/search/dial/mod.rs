//! Dial's search, for small maps: every number fits in 32 bits, and the queue is a ring of lists with no sorting.
//!
//! It is written for JavaScript with no JIT, where each look at memory costs as much as several sums. So its loops copy what
//! they need into locals, and are spelt out for each way. An index that is visibly small, as one of 16 bits is, takes the
//! fewest sums there.

#![allow(unsafe_code, reason = "its loops go without bounds checks in WebAssembly")]

mod field;
mod lists;
mod range;
mod route;
mod trace;
mod units;

use self::lists::Entry;
use crate::geometry::Ways;
use crate::index::Graph;
use crate::movement::{Profile, Toll, Tolls, UnitRule};
use crate::world::World;
use crate::world::marks::TRAP;

/// With their border, and a power of two. On a larger map, long routes go by blocks.
const MOST_CELLS: usize = 1 << 14;
/// On a larger map of one price, jump search makes up for the time that it takes to start.
const MOST_CELLS_OF_ONE_PRICE: usize = 52 * 52;
const MOST_BUCKETS: u32 = 1024;

/// Above every label. JavaScript engines keep larger numbers on the heap.
const UNSEEN: Toll = (1 << 30) - 1;

#[derive(Default)]
pub(crate) struct Dial {
    /// Each cell's toll, plus `base`. Each search has a lower base than the last, whose labels then read as dearer than any.
    labels: Vec<Toll>,
    base: Toll,
    /// Every toll of this search is less.
    span: Toll,
    /// A key's bucket is `key >> shift`, and that bucket's list is at `bucket & mask` in the ring.
    ring: Vec<Entry>,
    shift: u32,
    mask: u16,
    entries: Vec<Entry>,
    trip: route::Trip,
    path: trace::Path,
    /// For each cell of a range: the [trail](crate::movement::Visit::trail) of the best way to it so far.
    came: Vec<u32>,
}

impl Dial {
    /// Whether it can search this map for some mover.
    #[inline(always)]
    pub fn fits(world: &World) -> bool {
        world.frame.len() <= MOST_CELLS && world.links.is_empty() && world.frame.is_square()
    }

    /// Whether it can for this one.
    #[inline]
    pub fn suits(world: &World, Profile { tolls, .. }: &Profile) -> bool {
        tolls.grain != 0
            && Self::fits(world)
            && tolls.dearest < (1 << 30) / world.frame.len() as Toll
            && tolls.dearest >> Self::fine_shift(tolls) < MOST_BUCKETS / 2 - 1
    }

    /// Whether it is also the fastest for a route to one cell.
    #[inline]
    pub fn pays(world: &World, profile: &Profile, is_prepared: impl FnOnce() -> bool) -> bool {
        Self::suits(world, profile)
            && (!profile.jumps || world.frame.len() <= MOST_CELLS_OF_ONE_PRICE && !is_prepared())
    }

    /// For buckets that hold one key, or with diagonals an eighth of a step.
    #[inline]
    fn fine_shift(tolls: &Tolls) -> u32 {
        let [straight, diagonal] = tolls.cheapest;
        if straight == diagonal { 0 } else { (straight / 8).max(1).ilog2() }
    }

    /// Forgets all labels, and empties a ring in which a key may be this far ahead. Each cell may take so many entries.
    fn reset(&mut self, graph: &Graph, shift: u32, lead: Toll, entries: usize) {
        let cells = graph.table.marks.len();
        // A route enters no cell twice.
        let span = cells as Toll * graph.profile.tolls.dearest + 1;
        if self.labels.len() != cells || self.base < span {
            self.labels.clear();
            self.labels.resize(cells, UNSEEN);
            self.base = UNSEEN;
        }
        (self.base, self.span) = (self.base - span, span);
        (self.shift, self.mask) = (shift, (u32::MAX >> ((lead >> shift) + 1).leading_zeros()) as u16);
        let lists = usize::from(self.mask) + 1;
        if self.entries.len() < lists + entries * cells || self.ring.len() < lists {
            self.grow(lists, lists + entries * cells);
        }
        self.ring[..lists].fill(Entry::NONE);
    }

    /// The same for Dijkstra's search. Its buckets are no wider than the cheapest step, so nothing in one can improve anything
    /// else in it. A cell takes an entry as a start, and one for each step into it.
    #[inline(always)]
    fn reset_for_flood(&mut self, graph: &Graph, shift: u32) {
        let ways = if graph.table.key.steps.ways == Ways::ALL { 8 } else { 4 };
        self.reset(graph, shift, graph.profile.tolls.dearest, 1 + ways);
    }

    #[cold]
    fn grow(&mut self, lists: usize, entries: usize) {
        self.ring.resize(self.ring.len().max(lists), Entry::NONE);
        self.entries.resize(self.entries.len().max(entries), Entry::NONE);
    }
}

#[inline(always)]
fn stride_of(graph: &Graph) -> usize {
    usize::from(graph.table.frame.stride() as u16)
}

/// The exits of the start. An index has none from a trap, or from under a unit that blocks.
#[inline]
fn first_ways(graph: &Graph, start: usize) -> Ways {
    let is_usual = graph.table.key.units != UnitRule::Block && graph.table.marks[start] & TRAP == 0;
    if is_usual { graph.table.exits[start] } else { graph.exits(graph.start) }
}

/// Compares labels as signed numbers, which plain JavaScript need not convert.
#[inline(always)]
fn is_below(one: Toll, other: Toll) -> bool {
    (one as i32) < other as i32
}

/// Runs `$body` for each of `$ways`, with its `$way` and the `$offset` of the next cell's index. Straight ways come first.
macro_rules! each_way {
    ($ways:expr, $stride:expr, |$way:ident, $offset:ident| $body:block) => {
        let (ways, down): ($crate::geometry::Ways, isize) = ($ways, $stride as isize);
        each_way!(ways, $way, $offset, $body; 0 => 1, 2 => down, 4 => -1, 6 => -down);
        if ways - $crate::geometry::Ways::STRAIGHT != $crate::geometry::Ways::NONE {
            each_way!(ways, $way, $offset, $body; 1 => down + 1, 3 => down - 1, 5 => -down - 1, 7 => 1 - down);
        }
    };
    ($ways:ident, $way:ident, $offset:ident, $body:block; $($number:literal => $by:expr),*) => {$(
        if $ways.0 & 1 << $number != 0 {
            let ($way, $offset): (_, isize) = ($crate::geometry::Way::new($number), $by);
            $body
        }
    )*};
}
use each_way;

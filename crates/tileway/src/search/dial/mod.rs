//! Dial's search, for small maps: every number fits in 32 bits, and the queue is a ring of lists with no sorting.
//!
//! It is written for JavaScript with no JIT, where each look at memory costs as much as several sums. So its loops copy what
//! they need into locals, and are spelt out for each way.

#![allow(unsafe_code, reason = "its loops go without bounds checks in WebAssembly")]

mod flood;
mod route;

use crate::index::Graph;
use crate::movement::Toll;

/// With their border. On a larger map, long routes go by blocks.
const MOST_CELLS: usize = 1 << 14;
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
    /// The first ones head the lists of the ring. An entry that is `next` to none has 0 there.
    entries: Vec<Entry>,
    /// A key's bucket is `key >> shift`, and that bucket's list is `bucket & mask`.
    shift: u32,
    mask: u32,
    trip: route::Trip,
    floods: flood::Scratch,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    cell: u32,
    next: u32,
}

impl Dial {
    /// Whether it can search this map for this mover.
    #[inline]
    pub fn suits(graph: &Graph) -> bool {
        let (tolls, cells) = (&graph.profile.tolls, graph.table.marks.len());
        tolls.grain != 0
            && cells <= MOST_CELLS
            && graph.world.links.is_empty()
            && tolls.dearest < (1 << 30) / cells as Toll
            && tolls.dearest >> Self::fine_shift(graph) < MOST_BUCKETS / 2 - 1
    }

    /// For buckets that hold one key, or with diagonals an eighth of a step.
    #[inline]
    fn fine_shift(graph: &Graph) -> u32 {
        let [straight, diagonal] = graph.profile.tolls.cheapest;
        if straight == diagonal { 0 } else { (straight / 8).max(1).ilog2() }
    }

    /// Forgets all labels, and empties a ring in which a key may be this far ahead. There is room for so many entries.
    fn reset(&mut self, graph: &Graph, shift: u32, lead: Toll, room: usize) {
        let cells = graph.table.marks.len();
        // A route enters no cell twice.
        let span = cells as Toll * graph.profile.tolls.dearest + 1;
        if self.labels.len() != cells || self.base < span {
            self.labels.clear();
            self.labels.resize(cells, UNSEEN);
            self.base = UNSEEN;
        }
        (self.base, self.span) = (self.base - span, span);
        (self.shift, self.mask) = (shift, u32::MAX >> ((lead >> shift) + 1).leading_zeros());
        let lists = self.mask as usize + 1;
        if self.entries.len() < lists + room {
            self.entries.resize(lists + room, Entry::default());
        }
        self.entries[..lists].iter_mut().for_each(|head| head.next = 0);
    }
}

/// Compares labels as signed numbers, which plain JavaScript need not convert.
#[inline(always)]
fn is_below(one: Toll, other: Toll) -> bool {
    (one as i32) < other as i32
}

/// Runs `$body` for each of `$ways`, with its `$way` and the index of the `$next` cell. Straight ways come first.
macro_rules! each_way {
    ($ways:expr, $cell:expr, $stride:expr, |$way:ident, $next:ident| $body:block) => {
        let ways: $crate::geometry::Ways = $ways;
        each_way!(ways, $way, $next, $body; 0 => $cell + 1, 2 => $cell + $stride, 4 => $cell - 1, 6 => $cell - $stride);
        if ways - $crate::geometry::Ways::STRAIGHT != $crate::geometry::Ways::NONE {
            each_way!(ways, $way, $next, $body;
                1 => $cell + $stride + 1, 3 => $cell + $stride - 1, 5 => $cell - $stride - 1, 7 => $cell - $stride + 1);
        }
    };
    ($ways:ident, $way:ident, $next:ident, $body:block; $($number:literal => $index:expr),*) => {$(
        if $ways.0 & 1 << $number != 0 {
            let ($way, $next) = ($crate::geometry::Way::new($number), $index);
            $body
        }
    )*};
}
use each_way;

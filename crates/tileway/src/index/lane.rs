//! Bits laid along one way, so that a whole word of cells in that direction is read at once.

use crate::grid::{Frame, Spot, Way};

/// The machine's own word: JavaScript would have to emulate a wider one. No answer depends on its width.
type Word = usize;
const BITS: u32 = Word::BITS;

/// Two planes of bits for every cell, in which the next bit is the next cell along a way.
///
/// The map is cut across the way into bands one word deep. A band holds a word for each line that crosses it, so
/// neighbouring lines share the processor's cache lines.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Lane {
    words: Vec<[Word; 2]>,
    /// A spot's distance along the way is `along · (x, y, 1)`, and likewise across it.
    along: [i32; 3],
    across: [i32; 3],
    /// How far a diagonal moves across with each step.
    slope: i32,
    lines: u32,
}

/// A cell's bit in a [`Lane`].
#[derive(Clone, Copy)]
pub(super) struct Place {
    word: usize,
    bit: u32,
}

impl Lane {
    pub fn new(frame: &Frame, way: Way) -> Self {
        let (dx, dy) = way.delta();
        let (length, breadth, slope) =
            if dy == 0 { (frame.width, frame.height, 0) } else { (frame.height, frame.width, dx) };
        let margin = if slope > 0 { BITS as i32 } else { 0 };
        let (along, across) = match dy {
            0 => ([dx, 0, if dx < 0 { length - 1 } else { 0 }], [0, 1, 0]),
            _ => ([0, dy, if dy < 0 { length - 1 } else { 0 }], [1, 0, margin]),
        };
        let lines = breadth as u32 + BITS * slope.unsigned_abs();
        Self { words: vec![[0; 2]; ((length as u32).div_ceil(BITS) * lines) as usize], along, across, slope, lines }
    }

    #[inline]
    pub fn place(&self, spot: Spot) -> Place {
        let [along, across] = [self.along, self.across].map(|[x, y, one]| x * spot.x() + y * spot.y() + one);
        let (band, bit) = (along as u32 / BITS, along as u32 % BITS);
        Place { word: (band * self.lines) as usize + (across - self.slope * bit as i32) as usize, bit }
    }

    #[inline]
    pub fn get(&self, place: Place, plane: usize) -> bool {
        self.words[place.word][plane] >> place.bit & 1 == 1
    }

    /// Returns whether the bit changed.
    #[inline]
    pub fn set(&mut self, place: Place, plane: usize, value: bool) -> bool {
        let changed = self.get(place, plane) != value;
        self.words[place.word][plane] ^= Word::from(changed) << place.bit;
        changed
    }

    /// The steps from `from` to the first cell whose bit is set in plane 0, and that cell's bit in plane 1.
    /// There must be such a cell.
    #[inline]
    pub fn first(&self, from: Place) -> (i32, bool) {
        let mut word = from.word;
        let [mut found, mut other] = self.words[word].map(|bits| bits >> from.bit);
        let (mut passed, mut held) = (0, BITS - from.bit);
        while found == 0 {
            (passed, held) = (passed + held, BITS);
            word = self.next(word);
            [found, other] = self.words[word];
        }
        let bit = found.trailing_zeros();
        ((passed + bit) as i32, other >> bit & 1 == 1)
    }

    /// Calls `visit` with the steps to each cell whose bit is set in `plane`, among the `count` cells from `from`.
    #[inline]
    pub fn each(&self, from: Place, count: i32, plane: usize, mut visit: impl FnMut(i32)) {
        let (mut word, mut skipped) = (from.word, from.bit);
        let mut passed = 0;
        while passed < count {
            let wanted = Word::MAX >> BITS.saturating_sub((count - passed) as u32);
            let mut bits = self.words[word][plane] >> skipped & wanted;
            while bits != 0 {
                visit(passed + bits.trailing_zeros() as i32);
                bits &= bits - 1;
            }
            passed += (BITS - skipped) as i32;
            (word, skipped) = (self.next(word), 0);
        }
    }

    /// The same line's word in the next band.
    fn next(&self, word: usize) -> usize {
        word + self.lines.wrapping_add_signed(self.slope * BITS as i32) as usize
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.words)
    }
}

//! Bits laid along one way, so that a whole word of cells in that direction is read at once.

use crate::geometry::{Frame, Spot, Way};

/// The machine's own word: JavaScript would have to emulate a wider one. No answer depends on its width.
type Word = usize;
const BITS: u32 = Word::BITS;

/// Two planes of bits for every cell, in which the next bit is the next cell along a way.
///
/// The map is cut across the way into bands one word deep. A band holds a word for each line that crosses it, so
/// neighbouring lines share the processor's cache lines.
#[derive(Clone, Default, PartialEq)]
pub(super) struct BitLines {
    words: Vec<[Word; 2]>,
    /// What makes the distances along the way and across it count from 0.
    along: i32,
    across: i32,
    lines: u32,
}

/// A cell's bit in [`BitLines`].
#[derive(Clone, Copy)]
pub(super) struct Place {
    word: usize,
    bit: u32,
    /// How much further on the same line's next word is.
    band_to_band: usize,
}

impl BitLines {
    pub fn new(frame: &Frame, way: Way) -> Self {
        let (dx, dy) = way.delta();
        let (length, breadth) = if dy == 0 { (frame.width, frame.height) } else { (frame.height, frame.width) };
        let along = if dy < 0 || dy == 0 && dx < 0 { length - 1 } else { 0 };
        let across = if slope(way) > 0 { BITS as i32 } else { 0 };
        let lines = breadth as u32 + BITS * slope(way).unsigned_abs();
        Self { words: vec![[0; 2]; ((length as u32).div_ceil(BITS) * lines) as usize], along, across, lines }
    }

    /// `way` is their own. Where the compiler knows it, the products vanish.
    #[inline(always)]
    pub fn place(&self, spot: Spot, way: Way) -> Place {
        let ((dx, dy), level) = (way.delta(), i32::from(way.index().is_multiple_of(4)));
        let along = (level * dx * spot.x() + dy * spot.y() + self.along) as u32;
        let across = level * spot.y() + (1 - level) * spot.x() + self.across;
        let (band, bit) = (along / BITS, along % BITS);
        let band_to_band = self.lines.wrapping_add_signed(slope(way) * BITS as i32) as usize;
        Place { word: (band * self.lines) as usize + (across - slope(way) * bit as i32) as usize, bit, band_to_band }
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
    #[inline(always)]
    pub fn first(&self, from: Place) -> (i32, bool) {
        let mut word = from.word;
        let [found, other] = self.words[word];
        let (mut found, mut other) = (found >> from.bit, other >> from.bit);
        let (mut passed, mut held) = (0, BITS - from.bit);
        while found == 0 {
            (passed, held) = (passed + held, BITS);
            word += from.band_to_band;
            [found, other] = self.words[word];
        }
        let bit = found.trailing_zeros();
        ((passed + bit) as i32, other >> bit & 1 == 1)
    }

    /// Calls `visit` with the steps to each cell whose bit is set in `plane`, among the `count` cells from `from`.
    #[inline(always)]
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
            (word, skipped) = (word + from.band_to_band, 0);
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.words)
    }
}

/// How far a way moves across its lines with each step.
const fn slope(way: Way) -> i32 {
    way.delta().0 * way.delta().1.abs()
}

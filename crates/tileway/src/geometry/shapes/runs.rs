//! Sets of numbers that mostly come in runs, as the cells under a shape do.

use crate::base::Sort;
use std::ops::Range;

/// Each run is its start and its end in one word, so that runs sort as numbers do.
#[derive(Clone, Default)]
pub(crate) struct Runs {
    words: Vec<u64>,
    /// This many are in order and apart. Only those count until [`Self::settle`].
    settled: usize,
}

impl Runs {
    pub fn add(&mut self, run: Range<u32>) {
        if !run.is_empty() {
            self.words.push(u64::from(run.start) << 32 | u64::from(run.end));
        }
    }

    /// Sorts and joins all the runs.
    pub fn settle(&mut self) {
        self.words.put_in_order();
        self.words.dedup_by(|next, last| {
            let joins = unpack(*next).start <= unpack(*last).end;
            if joins {
                *last += u64::from(unpack(*next).end.saturating_sub(unpack(*last).end));
            }
            joins
        });
        self.settled = self.words.len();
    }

    /// Adds all of `other`, and settles often enough that memory follows the union and not the sum.
    pub fn absorb(&mut self, other: &Self) {
        self.words.extend_from_slice(&other.words);
        if self.words.len() > 2 * self.settled + 1024 {
            self.settle();
        }
    }

    pub fn clear(&mut self) {
        self.words.clear();
        self.settled = 0;
    }

    pub fn runs(&self) -> impl Iterator<Item = Range<u32>> {
        self.words[..self.settled].iter().map(|&word| unpack(word))
    }

    pub fn count(&self) -> u64 {
        self.runs().map(|run| u64::from(run.end - run.start)).sum()
    }

    pub fn contains(&self, number: u32) -> bool {
        let words = &self.words[..self.settled];
        words
            .get(words.partition_point(|&word| unpack(word).end <= number))
            .is_some_and(|&word| unpack(word).start <= number)
    }

    /// Visits the numbers that `other` lacks, in order. Those in both take no time.
    pub fn each_not_in(&self, other: &Self, visit: &mut dyn FnMut(u32)) {
        let mut holes = other.runs().peekable();
        for Range { mut start, end } in self.runs() {
            while start < end {
                while holes.next_if(|hole| hole.end <= start).is_some() {}
                let hole = holes.peek().cloned().unwrap_or(end..end);
                (start..hole.start.min(end)).for_each(&mut *visit);
                start = hole.end;
            }
        }
    }
}

fn unpack(word: u64) -> Range<u32> {
    (word >> 32) as u32..word as u32
}

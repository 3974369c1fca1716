//! The shadows in one sector round an eye: how high the skyline is along each slope.
//!
//! A slope is a quotient of two whole numbers below 2¹⁷. Division rounds equal quotients alike and keeps all others apart, so
//! these floats compare as the fractions do, on every platform. JavaScript would have to emulate 64-bit integers.

/// More than rounding, and less than the gap between any two slopes. A shadow takes in its far edge by ending this much later.
const HAIR: f64 = 1e-12;

#[derive(Default)]
pub(super) struct Skyline {
    /// Each height holds from its slope to the next one's. The first begins before 0.
    steps: Vec<(f64, u32)>,
    /// The shadows of the present ring, which hide nothing in it: from, to and height.
    pending: Vec<(f64, f64, u32)>,
}

impl Skyline {
    pub fn reset(&mut self, height: u32) {
        self.steps.clear();
        self.steps.push((f64::NEG_INFINITY, height));
    }

    /// The stretch that holds a slope, looking on from the stretch `from`.
    #[inline]
    pub fn find(&self, mut from: usize, slope: f64) -> usize {
        while self.end(from) <= slope {
            from += 1;
        }
        from
    }

    #[inline]
    pub fn height(&self, stretch: usize) -> u32 {
        self.steps[stretch].1
    }

    #[inline]
    pub fn start(&self, stretch: usize) -> f64 {
        self.steps[stretch].0
    }

    #[inline]
    pub fn end(&self, stretch: usize) -> f64 {
        self.steps.get(stretch + 1).map_or(f64::INFINITY, |step| step.0)
    }

    /// Notes a shadow near a stretch. One that lies within it and is no higher adds nothing, and a wall's are joined.
    pub fn cast(&mut self, stretch: usize, from: f64, to: f64, height: u32) {
        if self.height(stretch) >= height && self.start(stretch) <= from && to + HAIR <= self.end(stretch) {
            return;
        }
        match self.pending.last_mut() {
            Some(last) if last.2 == height && last.0 <= from && from <= last.1 && last.1 <= to => last.1 = to,
            _ => self.pending.push((from, to, height)),
        }
    }

    /// Takes on the shadows that were cast, and joins the stretches of one height.
    #[inline]
    pub fn settle(&mut self) {
        if !self.pending.is_empty() {
            while let Some((from, to, height)) = self.pending.pop() {
                self.raise(from, to, height);
            }
            self.steps.dedup_by_key(|step| step.1);
        }
    }

    /// Makes it at least this high from one slope to another, both included.
    fn raise(&mut self, from: f64, to: f64, height: u32) {
        let (first, end) = (self.split(from), self.split(to + HAIR));
        self.steps[first..end].iter_mut().for_each(|step| step.1 = step.1.max(height));
    }

    /// The stretch that begins at a slope, which is made if need be.
    fn split(&mut self, slope: f64) -> usize {
        let after = self.steps.partition_point(|step| step.0 < slope);
        if self.steps.get(after).is_none_or(|step| step.0 != slope) {
            self.steps.insert(after, (slope, self.steps[after - 1].1));
        }
        after
    }
}

//! A hash that is the same on every platform. It tells accidents apart, and is no defence against forgery.

#[derive(Clone, Copy, Default)]
pub(crate) struct Digest(pub u64);

impl Digest {
    /// Given the same words before, no two words give the same result.
    #[must_use]
    pub fn word(self, word: impl Into<u64>) -> Self {
        let mixed = (self.0.wrapping_add(0x9e37_79b9_7f4a_7c15) ^ word.into()).wrapping_mul(0xd6e8_feb8_6659_fd93);
        Self(mixed ^ mixed >> 29)
    }

    /// -0 is 0.
    #[must_use]
    pub fn float(self, number: f64) -> Self {
        self.word((number + 0.0).to_bits())
    }

    #[must_use]
    pub fn text(self, text: &str) -> Self {
        self.list(text.as_bytes(), |digest, &byte| digest.word(byte))
    }

    /// With its length, so that no item can pass for one of the next list.
    #[must_use]
    pub fn list<T>(self, items: &[T], add: impl Fn(Self, &T) -> Self) -> Self {
        items.iter().fold(self.word(items.len() as u64), add)
    }
}

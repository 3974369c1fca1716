//! The generator behind seeded rolls and walks. Games store seeds, so it must never change.

/// Steele, Lea and Flood's `SplitMix64`, whose state starts as the seed.
pub(super) struct Random(pub u64);

impl Random {
    /// A number from 0 to `count - 1`.
    pub fn below(&mut self, count: u32) -> u32 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((mixed ^ (mixed >> 31)) % u64::from(count)) as u32
    }
}

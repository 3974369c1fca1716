//! Numbers and cells that look random, and are the same in every run.

use tileway::{Cell, Map};

/// An endless, seeded scatter of cells.
pub fn scatter(map: &Map, seed: i32) -> impl Iterator<Item = Cell> + use<> {
    let (width, height) = (map.width() as i32, map.height() as i32);
    (0..).map(move |n| Cell::new(roll(n, seed, 1, width), roll(n, seed, 2, height)))
}

/// A number below `sides` that depends only on its arguments.
pub fn roll(x: i32, y: i32, seed: i32, sides: i32) -> i32 {
    let mix = |hash: u64, value: i32| (hash ^ hash >> 29 ^ value as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ([x, y, seed, 0].into_iter().fold(1, mix) >> 33) as i32 % sides
}

//! Which floors a drawing shows, and how a picture arranges them.

use std::collections::BTreeSet;

use super::Scene;

const MAX_FLOORS: usize = 9;

/// Every floor, or if there are too many, the lowest of those that the answer touches.
pub fn floors(scene: &Scene) -> Vec<i32> {
    let all = 0..scene.map.floors() as i32;
    if all.len() <= MAX_FLOORS {
        return all.collect();
    }
    let touched = BTreeSet::from_iter(scene.focus().map(|cell| cell.floor));
    all.filter(|floor| touched.is_empty() || touched.contains(floor)).take(MAX_FLOORS).collect()
}

/// The columns and rows of floors that bring a picture nearest to the shape of a screen.
pub fn arrangement(scene: &Scene) -> (usize, usize) {
    let (floors, tallness) = (floors(scene).len(), f64::from(scene.map.height()) / f64::from(scene.map.width()));
    let across = ((floors as f64 * tallness * 1.6).sqrt().round() as usize).clamp(1, floors);
    let down = floors.div_ceil(across);
    (floors.div_ceil(down), down)
}

//! Using a map that was accepted, since a parser's fault may show only then.

use tileway::{Cell, Map, Rules, Space};

/// A few bytes may rightly describe a huge map. Work on it would be slow, and no finding.
pub fn is_small(map: &Map) -> bool {
    map.width() * map.height() <= 64 * 64
}

pub fn ask(map: &Map, rules: &Rules) {
    if !is_small(map) {
        return;
    }
    let (origin, width, height) = (map.origin(), map.width() as i32, map.height() as i32);
    let cell = |eighths: i32| Cell::new(origin.x + (width - 1) * eighths / 8, origin.y + (height - 1) * eighths / 8);
    for (from, to) in [(0, 8), (1, 7), (6, 2), (3, 5)] {
        _ = map.route(cell(from), cell(to), rules);
    }
    _ = map.range(cell(4), 6.0, rules);
    map.cell_at(map.centre(cell(4), Space::Creator), Space::Creator);
}

/// Whatever was read can be saved, and opens again.
pub fn save(map: &Map) {
    if is_small(map) {
        let again = Map::from_bytes(&map.to_bytes()).expect("a saved map opens");
        assert!(again.units().eq(map.units()) && again.links().eq(map.links()), "a saved map keeps its pieces");
    }
}

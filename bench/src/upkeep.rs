//! What the speed costs: loading, edits and memory; and that a short route does not pay for a large map.

use anyhow::Result;
use tileway::{Map, Moves, Rules};

use crate::generate::{text, trips};
use crate::routes::time_baseline;
use crate::seeded::scatter;
use crate::stage::{Stage, is_open, time_routes};
use crate::timing::{Times, row, table};

const SMALL_SIDE: i32 = 64;
const SHORT: i32 = 10;

pub fn report(stages: &[Stage]) -> Result<()> {
    table(
        "Upkeep, 8 moves",
        &[
            "Map",
            "Load ms",
            "in baseline routes",
            "Edit µs",
            "in our routes",
            "Bytes a cell",
            "Short route µs",
            "against 64×64",
        ],
    );
    let rules = Rules::from(Moves::Eight);
    for stage in stages {
        let (load, bytes) = load(stage, &rules)?;
        let (edit, route) = (edit(stage, &rules)?, time_routes(&stage.map, &stage.trips, &rules)?.mean);
        let (large, small) = short_routes(&stage.map, &rules)?;
        let theirs = time_baseline(stage, Moves::Eight)?;
        row(&stage.name, &[load / 1000.0, load / theirs, edit, edit / route, bytes, large, large / small]);
    }
    Ok(())
}

/// The time from text to a whole index, and the most memory held a cell over all the trips.
fn load(stage: &Stage, rules: &Rules) -> Result<(f64, f64)> {
    let map = &stage.map;
    let name = |&id| map.terrains()[id].name.as_str();
    let text: String = map.rows().flat_map(|row| row.iter().map(name).chain(["\n"])).collect();
    let answer = |trips: &[_]| {
        let map = Map::from_text(&text, map.terrains().clone())?;
        trips.iter().try_for_each(|&(from, to)| map.route(from, to, rules).map(drop))
    };
    let time = Times::once(|| Ok(Map::from_text(&text, map.terrains().clone())?.warm(rules)?))?;
    let mut answered = Ok(());
    let memory = allocation_counter::measure(|| answered = answer(&stage.trips));
    answered?;
    Ok((time, memory.bytes_max as f64 / f64::from(map.width() * map.height())))
}

/// The mean time to wall or reopen a cell of open ground, with the repair.
fn edit(stage: &Stage, rules: &Rules) -> Result<f64> {
    let mut map = stage.map.clone();
    map.warm(rules)?;
    let cells: Vec<_> = stage.free_cells().take(500).collect();
    let times = Times::of(&cells, |&cell| {
        for terrain in ["#", stage.map.terrain(cell).map_or(".", |terrain| &terrain.name)] {
            map.set(cell, terrain)?;
            map.warm(rules)?;
        }
        Ok(())
    })?;
    Ok(times.mean / 2.0)
}

/// The mean time of the same short trips on the whole map, and on a small piece cut from it.
fn short_routes(map: &Map, rules: &Rules) -> Result<(f64, f64)> {
    let middle = scatter(map, 4).take(100_000).find(|&cell| is_open(map, cell)).unwrap_or_default();
    let whole = |x: i32, y: i32| (x + middle.x - SMALL_SIDE / 2, y + middle.y - SMALL_SIDE / 2).into();
    let symbol = |x, y| map.terrain(whole(x, y)).and_then(|terrain| terrain.name.chars().next()).unwrap_or('#');
    let piece = Map::from_text(&text(SMALL_SIDE, symbol), map.terrains().clone())?;
    let mut near = trips(&piece, 2000, SHORT)?;
    near.retain(|&(from, to)| {
        piece
            .route(from, to, rules)
            .is_ok_and(|outcome| outcome.route().is_some_and(|route| route.cells.len() <= 2 * SHORT as usize))
    });
    let moved: Vec<_> = near.iter().map(|(from, to)| (whole(from.x, from.y), whole(to.x, to.y))).collect();
    Ok((time_routes(map, &moved, rules)?.mean, time_routes(&piece, &near, rules)?.mean))
}

//! What preparing costs and gains, and how much of the gain is left after edits.

use std::time::Instant;

use anyhow::{Result, ensure};
use tileway::{Map, Moves, Rules, Unit};

use crate::routes::time_baseline;
use crate::seeded::scatter;
use crate::stage::{Stage, time_routes};
use crate::timing::{geometric_mean, row, table};

const WALLS: usize = 20;
const UNITS: usize = 50;
const EDITS: usize = 200;

pub fn report(stages: &[Stage]) -> Result<()> {
    for moves in [Moves::Eight, Moves::Four] {
        table(
            &format!("Prepared routes, {} moves", moves.count()),
            &[
                "Map",
                "Prepare s",
                "In baseline queries",
                "Bytes a cell",
                "Mean µs",
                "p99 µs",
                "Times faster",
                "Edited µs",
                "Times unprepared",
                "Speed kept after 200 edits",
            ],
        );
        let (rules, mut ratios, mut edited_ratios) = (Rules::from(moves), Vec::new(), Vec::new());
        for stage in stages {
            let (mut map, began) = (stage.map.clone(), Instant::now());
            map.prepare(&rules)?;
            let seconds = began.elapsed().as_secs_f64();
            let bytes = map.index_bytes() as f64 / f64::from(map.width() * map.height());
            let ours = time_routes(&map, &stage.trips, &rules)?;
            let baseline = time_baseline(stage, moves)?;
            let (ratio, kept) = (baseline / ours.mean, speed_kept(stage, &map, &rules)?);
            let (edited, unprepared) = time_edited(stage, map, &rules)?;
            row(
                &stage.name,
                &[
                    seconds,
                    seconds * 1e6 / baseline,
                    bytes,
                    ours.mean,
                    ours.p99,
                    ratio,
                    edited,
                    unprepared / edited,
                    kept,
                ],
            );
            ratios.push(ratio);
            edited_ratios.push(unprepared / edited);
        }
        println!(
            "\nGeometric mean: {:.1} times faster. With {WALLS} new walls and {UNITS} units: {:.1} times unprepared.",
            geometric_mean(&ratios),
            geometric_mean(&edited_ratios)
        );
    }
    Ok(())
}

/// The share of its speed that a prepared map keeps, once scattered cells have each taken the terrain of another. So some
/// become dearer or walls, and about as many cheaper or open.
fn speed_kept(stage: &Stage, prepared: &Map, rules: &Rules) -> Result<f64> {
    let (mut edited, trips) = (prepared.clone(), stage.sample());
    let name = |cell| stage.map.terrain(cell).map_or("#", |terrain| &terrain.name);
    let changes = scatter(&stage.map, 7).zip(scatter(&stage.map, 8)).take(1_000_000).filter(|&(cell, other)| {
        name(cell) != name(other) && trips.iter().all(|&(from, to)| cell != from && cell != to)
    });
    changes.take(EDITS).try_for_each(|(cell, other)| edited.set(cell, name(other)))?;
    Ok(time_routes(prepared, &trips, rules)?.mean / time_routes(&edited, &trips, rules)?.mean)
}

/// The mean time after edits, prepared and not. It fails if the two disagree on a cost.
fn time_edited(stage: &Stage, mut prepared: Map, rules: &Rules) -> Result<(f64, f64)> {
    let mut free = stage.free_cells();
    free.by_ref().take(WALLS).try_for_each(|cell| prepared.set(cell, "#"))?;
    free.take(UNITS).zip(0..).try_for_each(|(cell, number)| prepared.place(Unit::new(format!("{number}"), cell)))?;
    let mut plain = prepared.clone();
    plain.unprepare();
    for &(from, to) in &stage.trips {
        let cost = |map: &Map| map.route(from, to, rules).map(|outcome| outcome.route().map(|route| route.cost));
        ensure!(cost(&prepared)? == cost(&plain)?, "{}: preparing changes the cost from {from} to {to}", stage.name);
    }
    Ok((time_routes(&prepared, &stage.trips, rules)?.mean, time_routes(&plain, &stage.trips, rules)?.mean))
}

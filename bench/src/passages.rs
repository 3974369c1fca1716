//! What links, floors and doors do to the time of a route.

use anyhow::Result;
use tileway::{Cell, Map, Moves, Rules};

use crate::seeded::scatter;
use crate::stage::{Stage, is_open, time_routes};
use crate::timing::{row, table};

const FLOORS: i32 = 3;
const STAIRS: usize = 4;

pub fn report(stages: &[Stage]) -> Result<()> {
    let columns = [
        "Map",
        "No links µs",
        "× with 20",
        "with 40",
        "with 200",
        "Prepared, 20",
        "40",
        "200",
        "Three floors ×",
        "Five doors, prepared ×",
    ];
    table("Links, floors and doors, 8 moves", &columns);
    let rules = &Rules::from(Moves::Eight);
    for stage in stages {
        let (none, mut prepared) = (linked(stage, &stage.map, 0, rules)?, stage.map.clone());
        prepared.prepare(rules)?;
        let mut values = vec![none];
        for map in [&stage.map, &prepared] {
            for links in [20, 40, 200] {
                values.push(linked(stage, map, links, rules)? / none);
            }
        }
        values.extend([floors(stage, rules)?, doors(stage, prepared, rules)?]);
        row(&stage.name, &values);
    }
    Ok(())
}

fn linked(stage: &Stage, map: &Map, links: usize, rules: &Rules) -> Result<f64> {
    let (mut map, ends) = (map.clone(), Vec::from_iter(stage.free_cells().take(2 * links)));
    ends.chunks_exact(2).try_for_each(|ends| map.link(ends[0], ends[1], 1.0))?;
    Ok(time_routes(&map, &stage.sample(), rules)?.mean)
}

/// How many times longer routes take with the map's thirds as floors, than with walls between them and gaps for stairs.
fn floors(stage: &Stage, rules: &Rules) -> Result<f64> {
    let (mut flat, width, rows) = (stage.map.clone(), stage.map.width() as i32, stage.map.height() as i32 / FLOORS);
    flat.resize(width as u32, (rows * FLOORS) as u32)?;
    let lifted = |cell: Cell| Cell::new(cell.x, cell.y % rows).on(cell.y / rows);
    let mut tower = flat.clone();
    tower.resize(width as u32, rows as u32).and(tower.set_floors(FLOORS as u32))?;
    for cell in (0..rows * FLOORS).flat_map(|y| (0..width).map(move |x| Cell::new(x, y))) {
        tower.set(lifted(cell), flat.terrain(cell).map_or("#", |terrain| &terrain.name))?;
    }
    for y in (1..FLOORS).map(|floor| floor * rows) {
        let seam = (0..width).map(|x| [Cell::new(x, y - 1), Cell::new(x, y)]);
        let open = Vec::from_iter(seam.filter(|ends| ends.iter().all(|&cell| is_open(&flat, cell))));
        for (place, &[above, below]) in open.iter().enumerate() {
            for (from, to) in [(above, below), (below, above)] {
                if place % open.len().div_ceil(STAIRS) == 0 {
                    tower.link(lifted(from), lifted(to), 1.0)
                } else {
                    flat.fence(from, to)
                }?;
            }
        }
    }
    let trips = Vec::from_iter(stage.sample().into_iter().filter(|(from, to)| from.y.max(to.y) < rows * FLOORS));
    let climbs = Vec::from_iter(trips.iter().map(|&(from, to)| (lifted(from), lifted(to))));
    Ok(time_routes(&tower, &climbs, rules)?.mean / time_routes(&flat, &trips, rules)?.mean)
}

/// How many times longer routes take prepared than not, once five cells of wall have been opened.
fn doors(stage: &Stage, mut map: Map, rules: &Rules) -> Result<f64> {
    let is_door = |&cell: &Cell| !is_open(&stage.map, cell) && is_open(&stage.map, Cell::new(cell.x - 1, cell.y));
    scatter(&stage.map, 5).take(1_000_000).filter(is_door).take(5).try_for_each(|cell| map.set(cell, "."))?;
    let prepared = time_routes(&map, &stage.sample(), rules)?.mean;
    map.unprepare();
    Ok(prepared / time_routes(&map, &stage.sample(), rules)?.mean)
}

//! That a game's units and traps do not slow routes much, and that a range does not pay for a large map.

use anyhow::{Result, ensure};
use tileway::{Cell, Map, Moves, Rules, Unit};

use crate::baseline::Baseline;
use crate::generate::{Painter, text, town};
use crate::seeded::scatter;
use crate::stage::{Stage, is_open, time_routes};
use crate::timing::{Times, row, table};

const PIECES: usize = 50;
const STEPS: u32 = 10;

pub fn report(stages: &[Stage]) -> Result<()> {
    let columns =
        ["Map", "8 moves µs", "times the bare map's", "4 moves µs", "times the bare map's", "with zones of control"];
    table(&format!("Routes among {PIECES} units and {PIECES} traps"), &columns);
    for stage in stages {
        let mut crowded = stage.map.clone();
        let mut free = stage.free_cells();
        for (number, cell) in free.by_ref().take(PIECES).enumerate() {
            crowded.place(Unit::new(number.to_string(), cell))?;
        }
        free.take(PIECES).try_for_each(|cell| crowded.set(cell, "^"))?;
        let time = |rules: Rules| -> Result<[f64; 2]> {
            let among = time_routes(&crowded, &stage.trips, &rules)?.mean;
            Ok([among, among / time_routes(&stage.map, &stage.trips, &rules)?.mean])
        };
        let ([eight, eight_ratio], [four, four_ratio]) = (time(Moves::Eight.into())?, time(Moves::Four.into())?);
        let [_, zones_ratio] = time(Rules { zone_of_control: true, ..Moves::Four.into() })?;
        row(&stage.name, &[eight, eight_ratio, four, four_ratio, zones_ratio]);
    }
    ranges()
}

/// The large map repeats the small one, so that both have the same ranges to find.
fn ranges() -> Result<()> {
    table(&format!("A range of {STEPS} steps"), &["Map", "32×32 µs", "2048×2048 µs", "Baseline µs", "Times faster"]);
    let kinds: [(&str, Painter); 3] =
        [("open", |_, _| '.'), ("town", town), ("mud", |x, y| if (x * 7 + y * 13) % 5 == 0 { '2' } else { '.' })];
    for (name, painter) in kinds {
        let [small, large] = [32, 2048].map(|side| text(side, |x, y| painter(x % 32, y % 32)).parse::<Map>());
        let (small, large) = (small?, large?);
        let middle = |cell: &Cell| [cell.x, cell.y].iter().all(|at| (10..22).contains(at)) && is_open(&small, *cell);
        let starts: Vec<_> = scatter(&small, 1).take(2000).filter(middle).collect();
        for moves in [Moves::Four, Moves::Eight] {
            let (rules, baseline) = (Rules::from(moves), Baseline::new(&large, moves));
            let range = |map: &Map, from: Cell| {
                Ok(map.range(from, STEPS.into(), &rules)?.map_or(0, |range| range.cells().count()))
            };
            let far = |cell: &Cell| Cell::new(cell.x + 1024, cell.y + 1024);
            let on_small = Times::of(&starts, |&from| range(&small, from))?.mean;
            let on_large = Times::of(&starts, |from| range(&large, far(from)))?.mean;
            let theirs = Times::of(&starts, |from| Ok(baseline.range(far(from), STEPS)))?.mean;
            for from in starts.iter().map(far) {
                ensure!(range(&large, from)? == baseline.range(from, STEPS).len(), "the ranges from {from} differ");
            }
            row(&format!("{name}, {} moves", moves.count()), &[on_small, on_large, theirs, theirs / on_large]);
        }
    }
    Ok(())
}

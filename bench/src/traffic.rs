//! Bringing a crowd home, beside routing each of its units alone; and how a step's time grows with the crowd.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use tileway::{Cell, Event, Joining, Map, Moves, Rules, Unit};

use crate::baseline::Baseline;
use crate::seeded::{roll, scatter};
use crate::stage::{Stage, Trip, is_open};
use crate::timing::{geometric_mean, on_cpu, row, table};

/// Each side counts with its best, in processor time.
const RUNS: usize = 3;

/// A crowd that is not home after so many steps never will be.
const LONGEST: usize = 20_000;

/// Each stage's first trips are one crowd, for each of these sizes that it has.
pub fn report(stages: &[Stage], sizes: &[usize]) -> Result<()> {
    let columns = ["Map and members", "ms", "over routing each alone", "µs a step", "Arrival times over lone routes"];
    table("Traffic, 4 moves", &columns);
    let mut ratios = Vec::new();
    for stage in stages {
        let (baseline, trips) = (Baseline::new(&stage.map, Moves::Four), apart(&stage.trips));
        for crowd in sizes.iter().filter_map(|&size| trips.get(..size)) {
            let route_all = || Ok(crowd.iter().filter_map(|&trip| baseline.route(trip)).sum::<f64>());
            let alone = (0..RUNS).try_fold(f64::INFINITY, |best, _| on_cpu(route_all).map(|time| best.min(time)))?;
            let lengths = route_all()?;
            let Run { time, steps, arrivals } = bring_home(&stage.map, crowd)?;
            let values = [time / 1000.0, time / alone, time / steps, arrivals / lengths];
            row(&format!("{}, {}", stage.name, crowd.len()), &values);
            ratios.push(time / alone);
        }
    }
    println!("\nGeometric mean: {:.2} times routing each alone", geometric_mean(&ratios));

    Ok(())
}

/// A tenth of the open cells hold members, whose trips stay within 40×40 cells or cross the whole map.
pub fn report_growth() -> Result<()> {
    table(
        "Traffic at one density: µs for a step of all",
        &["Members", "Errands", "over the row above", "Across the map", "over the row above"],
    );
    let mut last = [f64::NAN; 2];
    for (members, side) in [(144, 40), (1440, 126)] {
        let step = |reach: i32| -> Result<f64> {
            let (map, trips) = field(members, side, reach)?;
            bring_home(&map, &trips).map(|run| run.time / run.steps * trips.len() as f64)
        };
        let steps = [step(40)?, step(side as i32)?];
        row(&members.to_string(), &[steps[0], steps[0] / last[0], steps[1], steps[1] / last[1]]);
        last = steps;
    }
    Ok(())
}

struct Run {
    /// In microseconds, from the first order on.
    time: f64,
    steps: f64,
    /// The sum of the times at which members last stepped.
    arrivals: f64,
}

/// With a tick for each step.
fn bring_home(map: &Map, trips: &[Trip]) -> Result<Run> {
    let (names, rules) = (Vec::from_iter((0..trips.len()).map(|number| number.to_string())), Rules::from(Moves::Four));
    let mut best = Run { time: f64::INFINITY, steps: 0.0, arrivals: 0.0 };
    for _ in 0..RUNS {
        let (mut map, mut last, mut steps) = (map.clone(), vec![0.0; trips.len()], 0.0);
        map.warm(&Rules { ignore_all: true, ..rules.clone() })?;
        for (name, &(from, _)) in names.iter().zip(trips) {
            map.place(Unit::new(name, from))?;
            map.join(name, &Joining { rules: rules.clone(), ..Joining::default() })?;
        }
        let time = on_cpu(|| {
            names.iter().zip(trips).try_for_each(|(name, &(_, to))| map.go(name, to).map(drop))?;
            for _ in 0..LONGEST {
                let events = map.tick(1.0)?;
                for event in events.iter().filter(|event| matches!(event.event, Event::Stepped(_))) {
                    (last[event.number as usize], steps) = (event.time, steps + 1.0);
                }
                if events.is_empty() && map.walking() == 0 {
                    break;
                }
            }
            Ok(())
        })?;
        ensure!(map.walking() == 0, "{} of {} never came home", map.walking(), trips.len());
        best = Run { time: best.time.min(time), steps, arrivals: last.iter().sum() };
    }
    Ok(best)
}

/// The trips that share no start and no goal with an earlier one.
fn apart(trips: &[Trip]) -> Vec<Trip> {
    let (mut starts, mut goals) = (HashSet::new(), HashSet::new());
    trips.iter().copied().filter(|&(from, to)| starts.insert(from) && goals.insert(to)).collect()
}

/// A square with a pillar on one cell in ten, and trips within so many columns and rows.
fn field(members: usize, side: u32, reach: i32) -> Result<(Map, Vec<Trip>)> {
    let mut map = Map::new(side, side)?;
    let even = || (0..side as i32).step_by(2);
    let pillars = even().flat_map(|x| even().map(move |y| Cell::new(x, y)));
    pillars.filter(|cell| roll(cell.x, cell.y, 1, 10) < 4).try_for_each(|cell| map.set(cell, "#"))?;
    let near = |from: i32, to: i32| (from - reach / 2).clamp(0, side as i32 - reach) + to % reach;
    let trips = scatter(&map, 1)
        .zip(scatter(&map, 2))
        .map(|(from, to)| (from, Cell::new(near(from.x, to.x), near(from.y, to.y))));
    let trips = trips.filter(|&(from, to)| is_open(&map, from) && is_open(&map, to));
    let mut trips = apart(&Vec::from_iter(trips.take(2 * members)));
    trips.truncate(members);
    Ok((map, trips))
}

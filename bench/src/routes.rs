//! The time of a route, beside the baseline's.

use anyhow::{Result, ensure};
use tileway::{Moves, Rules};

use crate::baseline::Baseline;
use crate::stage::{Stage, time_routes};
use crate::timing::{Times, geometric_mean, row, table};

pub fn report(stages: &[Stage]) -> Result<()> {
    for moves in [Moves::Eight, Moves::Four] {
        table(
            &format!("Routes, {} moves", moves.count()),
            &["Map", "Baseline µs", "Mean µs", "p99 µs", "Times faster"],
        );
        let mut ratios = Vec::new();
        for stage in stages {
            let theirs = time_baseline(stage, moves)?;
            let ours = time_routes(&stage.map, &stage.trips, &moves.into())?;
            ratios.push(theirs / ours.mean);
            row(&stage.name, &[theirs, ours.mean, ours.p99, theirs / ours.mean]);
        }
        println!("\nGeometric mean: {:.1} times faster.", geometric_mean(&ratios));
    }
    Ok(())
}

/// The baseline's mean time. It fails if the two disagree on a cost.
pub fn time_baseline(stage: &Stage, moves: Moves) -> Result<f64> {
    let (baseline, rules, sample) = (Baseline::new(&stage.map, moves), Rules::from(moves), stage.sample());
    let mut ours = Vec::new();
    for &(from, to) in &sample {
        ours.push(((from, to), stage.map.route(from, to, &rules)?.route().map(|route| route.cost)));
    }
    let times = Times::of(&ours, |&(trip, our_cost)| {
        let their_cost = baseline.route(trip);
        let agree = our_cost.zip(their_cost).map_or(our_cost == their_cost, |(a, b)| (a - b).abs() <= b * 1e-6);
        ensure!(agree, "{}: {trip:?} costs {our_cost:?}, but the baseline finds {their_cost:?}", stage.name);
        Ok(())
    })?;
    Ok(times.mean)
}

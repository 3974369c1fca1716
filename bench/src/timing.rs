//! Clocks and tables.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::Result;
use cpu_time::ThreadTime;

/// A job is repeated this often, or twice if it is slow.
const ROUNDS: usize = 5;
const SLOW: Duration = Duration::from_secs(1);

/// In microseconds.
#[derive(Clone, Copy)]
pub struct Times {
    pub mean: f64,
    pub p99: f64,
}

impl Times {
    /// Times `job` on each input in turn, for a few rounds. Each input counts with its best time, as other programs
    /// only ever add to it.
    pub fn of<I, O>(inputs: &[I], mut job: impl FnMut(&I) -> Result<O>) -> Result<Self> {
        let mut best = vec![f64::INFINITY; inputs.len()];
        let first = Instant::now();
        for _ in (0..ROUNDS).take_while(|&round| round < 2 || first.elapsed() < SLOW) {
            for (best, input) in best.iter_mut().zip(inputs) {
                let began = Instant::now();
                black_box(job(input)?);
                *best = best.min(began.elapsed().as_secs_f64() * 1e6);
            }
        }
        best.sort_by(f64::total_cmp);
        let p99 = best.get(best.len() * 99 / 100).copied().unwrap_or(f64::NAN);
        Ok(Self { mean: best.iter().sum::<f64>() / best.len() as f64, p99 })
    }

    /// The best time of one job.
    pub fn once<O>(mut job: impl FnMut() -> Result<O>) -> Result<f64> {
        Ok(Self::of(&[()], |()| job())?.mean)
    }
}

/// The microseconds for which a long job held the processor, however busy the machine is.
pub fn on_cpu<O>(job: impl FnOnce() -> Result<O>) -> Result<f64> {
    let began = ThreadTime::now();
    black_box(job()?);
    Ok(began.elapsed().as_secs_f64() * 1e6)
}

/// Starts a Markdown table.
pub fn table(title: &str, columns: &[&str]) {
    println!("\n## {title}\n\n| {} |\n|---|{}", columns.join(" | "), "--:|".repeat(columns.len() - 1));
}

/// Prints a row with about three significant digits.
pub fn row(name: &str, values: &[f64]) {
    let digits = |value: f64| if value < 10.0 { 2 } else { usize::from(value < 100.0) };
    let cells: Vec<_> = values.iter().map(|&value| format!("{value:.*}", digits(value))).collect();
    println!("| {name} | {} |", cells.join(" | "));
}

pub fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

//! `tileway bench`: times each query of a scenario file, and checks its cost.

use std::{
    fmt::Write,
    hint::black_box,
    panic,
    path::PathBuf,
    process::ExitCode,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressDrawTarget};
use serde::Serialize;
use tileway::{Map, Moves, Rules};
use tileway_formats::{Format, Movement, Trip};

use crate::{import::Import, output, protocol::Number};

/// Scenario files give as few as two decimals.
const TOLERANCE: f64 = 0.01;
/// A run that is over sooner shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);

const EXAMPLES: &str = "\
Examples:
  tileway bench arena.map arena.map.scen
  tileway bench arena.map arena.map.scen --moves 4 --prepare --threads 2 --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    import: Import,

    /// A Moving AI scenario file for that map
    #[arg(value_name = "SCEN")]
    scenario: PathBuf,

    /// Neighbours of a cell [default: 4; 6 on hexagons; 8 on a Moving AI map; a saved map's own]
    #[arg(long, value_name = "4|6|8")]
    moves: Option<u32>,

    /// A kind of mover from the rules file
    #[arg(long, value_name = "KIND")]
    mover: Option<String>,

    /// Prepare the map for these rules first
    #[arg(long)]
    prepare: bool,

    /// How many threads share the queries
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,

    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    queries: usize,
    total_cost: Number,
    #[serde(skip_serializing_if = "Option::is_none")]
    wrong: Option<usize>,
    mean_us: Number,
    p99_us: Number,
    run_ms: Number,
    load_ms: Number,
    prepare_ms: Number,
    index_bytes: usize,
}

struct Sample {
    trip: Trip,
    cost: Option<f64>,
    time: Duration,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let began = Instant::now();
    let mut level = args.import.load()?;
    let trips = tileway_formats::open_scenario(&args.scenario)?;
    ensure!(!trips.is_empty(), "{}: the file has no queries", args.scenario.display());
    let stated = Movement { moves: args.moves.map(Moves::try_from).transpose()?, ..Movement::default() };
    let rules = stated.over(&level.rules(args.mover.as_deref())?);
    let map = &mut level.map;
    let moves = rules.moves.unwrap_or(map.default_moves());
    map.warm(&rules)?;
    let load = began.elapsed();
    let preparing =
        if args.prepare { output::while_busy("preparing", || prepare(map, &rules))? } else { Duration::ZERO };

    let began = Instant::now();
    let samples = measure(map, &rules, &trips, args.threads).with_context(|| args.scenario.display().to_string())?;
    let run = began.elapsed();

    let lengths_apply = level.format == Format::MovingAi && moves == Moves::Eight && args.import.is_plain();
    let mut micros: Vec<f64> = samples.iter().map(|sample| sample.time.as_secs_f64() * 1e6).collect();
    micros.sort_by(f64::total_cmp);
    let report = Report {
        queries: samples.len(),
        total_cost: Number(samples.iter().filter_map(|sample| sample.cost).sum()),
        wrong: lengths_apply.then(|| samples.iter().filter(|sample| sample.is_wrong()).count()),
        mean_us: Number(micros.iter().sum::<f64>() / micros.len() as f64),
        p99_us: Number(micros[(micros.len() * 99).div_ceil(100) - 1]),
        run_ms: Number(run.as_secs_f64() * 1e3),
        load_ms: Number(load.as_secs_f64() * 1e3),
        prepare_ms: Number(preparing.as_secs_f64() * 1e3),
        index_bytes: map.index_bytes(),
    };
    if args.json {
        output::print_json(&report)?;
    } else {
        output::print(&report.table()?)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn prepare(map: &mut Map, rules: &Rules) -> Result<Duration> {
    let began = Instant::now();
    map.prepare(rules)?;
    Ok(began.elapsed())
}

/// Runs every trip once. The samples come back in the file's order, whichever thread took them.
fn measure(map: &Map, rules: &Rules, trips: &[Trip], threads: u16) -> Result<Vec<Sample>> {
    let progress = ProgressBar::with_draw_target(Some(trips.len() as u64), ProgressDrawTarget::hidden());
    let (began, next) = (Instant::now(), AtomicUsize::new(0));
    let work = |shows_progress: bool| -> Result<Vec<Sample>> {
        let (mut samples, mut waiting) = (Vec::new(), shows_progress);
        while let Some(&trip) = trips.get(next.fetch_add(1, Ordering::Relaxed)) {
            samples.push(Sample::take(map, rules, trip)?);
            progress.inc(1);
            if waiting && began.elapsed() > PATIENCE {
                progress.set_draw_target(ProgressDrawTarget::stderr());
                waiting = false;
            }
        }
        Ok(samples)
    };
    let samples = thread::scope(|scope| -> Result<Vec<Sample>> {
        let others: Vec<_> = (1..threads).map(|_| scope.spawn(|| work(false))).collect();
        let mut samples = work(true)?;
        for other in others {
            samples.extend(other.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?);
        }
        samples.sort_by_key(|sample| sample.trip.line);
        Ok(samples)
    });
    progress.finish_and_clear();
    samples
}

impl Sample {
    fn take(map: &Map, rules: &Rules, trip: Trip) -> Result<Self> {
        let began = Instant::now();
        let outcome = black_box(map.route(trip.from, trip.to, rules));
        let time = began.elapsed();
        let cost = outcome.with_context(|| format!("line {}", trip.line))?.route().map(|route| route.cost);
        Ok(Self { trip, cost, time })
    }

    fn is_wrong(&self) -> bool {
        match (self.cost, self.trip.length) {
            (Some(cost), Some(length)) => (cost - length).abs() > TOLERANCE,
            (cost, length) => cost.is_some() != length.is_some(),
        }
    }
}

impl Report {
    fn table(&self) -> Result<String> {
        let wrong = self.wrong.map_or("unchecked".into(), |wrong| wrong.to_string());
        let mut table = String::new();
        for (name, value, unit) in [
            ("queries", self.queries.to_string(), ""),
            ("wrong", wrong, ""),
            ("total cost", format!("{:.2}", self.total_cost), ""),
            ("mean", format!("{:.2}", self.mean_us), " µs"),
            ("99th percentile", format!("{:.2}", self.p99_us), " µs"),
            ("all queries", format!("{:.2}", self.run_ms), " ms"),
            ("loading", format!("{:.2}", self.load_ms), " ms"),
            ("preparing", format!("{:.2}", self.prepare_ms), " ms"),
            ("index", self.index_bytes.to_string(), " bytes"),
        ] {
            writeln!(table, "{name:<16}{value:>12}{unit}")?;
        }
        Ok(table)
    }
}

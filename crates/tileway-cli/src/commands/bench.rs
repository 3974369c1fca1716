//! `tileway bench`: times each query of a scenario file, and checks its cost.

use std::{
    cell::Cell,
    fmt::Write,
    hint::black_box,
    path::PathBuf,
    process::ExitCode,
    sync::Once,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressDrawTarget};
use rayon::ThreadPoolBuilder;
use serde::Serialize;
use tileway::{Map, Moves, Query, Rules};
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

    let pool = ThreadPoolBuilder::new().num_threads(args.threads.into()).build()?;
    let (samples, run) =
        pool.install(|| measure(map, &rules, &trips)).with_context(|| args.scenario.display().to_string())?;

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

/// Runs every trip once, as one batch, and says how long that took.
fn measure(map: &Map, rules: &Rules, trips: &[Trip]) -> Result<(Vec<Sample>, Duration)> {
    thread_local! {
        /// When this thread was done with its last answer, and so began on the next.
        static RESUMED: Cell<Option<Instant>> = const { Cell::new(None) };
    }
    let queries = Vec::from_iter(trips.iter().map(|trip| Query::new(trip.from, trip.to)));
    let progress = ProgressBar::with_draw_target(Some(trips.len() as u64), ProgressDrawTarget::hidden());
    let (began, show) = (Instant::now(), Once::new());
    let answers = map.plan_each(&queries, rules, |answer| {
        let now = Instant::now();
        let time = now - RESUMED.get().unwrap_or(began);
        let cost = black_box(answer).map(|outcome| outcome.route().map(|route| route.cost));
        progress.inc(1);
        if now - began > PATIENCE {
            show.call_once(|| progress.set_draw_target(ProgressDrawTarget::stderr()));
        }
        RESUMED.set(Some(Instant::now()));
        (cost, time)
    });
    let run = began.elapsed();
    progress.finish_and_clear();
    let samples = trips.iter().zip(answers).map(|(&trip, (cost, time))| {
        Ok(Sample { trip, cost: cost.with_context(|| format!("line {}", trip.line))?, time })
    });
    Ok((samples.collect::<Result<_>>()?, run))
}

impl Sample {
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

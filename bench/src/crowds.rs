//! Flow fields beside the baseline's, what keeping one up to date costs, and a batch on two threads.

use anyhow::{Context, Result, ensure};
use rayon::ThreadPoolBuilder;
use tileway::{Cell, Field, Moves, Query, Rules};

use crate::baseline::Baseline;
use crate::stage::Stage;
use crate::timing::{Times, geometric_mean, on_cpu, row, table};

const ROUNDS: usize = 5;
const WALLS: usize = 200;
const CREEPS: usize = 1000;
const BATCH: usize = 1000;

pub fn report(stages: &[Stage]) -> Result<()> {
    for moves in [Moves::Eight, Moves::Four] {
        table(
            &format!("Flow fields, {} moves", moves.count()),
            &["Map", "Baseline ms", "Field ms", "Times faster", "Next step ns", "Repair µs", "p99 µs", "Times cheaper"],
        );
        let mut ratios = Vec::new();
        for stage in stages {
            let goal = stage.trips.last().context("a map has no trips")?.1;
            let (theirs, ours) = time_fields(stage, goal, moves)?;
            let (step, repair) = upkeep(stage, goal, moves)?;
            ratios.push(theirs / ours);
            let fresh = [theirs / 1000.0, ours / 1000.0, theirs / ours, step * 1000.0];
            row(&stage.name, &[&fresh[..], &[repair.mean, repair.p99, ours / repair.mean]].concat());
        }
        println!("\nGeometric mean: {:.1} times faster.", geometric_mean(&ratios));
    }
    table("A batch of routes, 8 moves", &["Map", "One thread ms", "Two threads ms", "Times faster"]);
    for stage in stages {
        let (one, two) = (time_batch(stage, 1)?, time_batch(stage, 2)?);
        row(&stage.name, &[one / 1000.0, two / 1000.0, one / two]);
    }
    Ok(())
}

/// The baseline's best time for a new field, and ours. It fails if the two disagree on any cell's cost.
fn time_fields(stage: &Stage, goal: Cell, moves: Moves) -> Result<(f64, f64)> {
    let baseline = Baseline::new(&stage.map, moves);
    let (right, mut field) = (baseline.field(goal), Field::new(goal, moves.into()));
    let flow = field.flow(&stage.map)?;
    let agrees = |(&cell, &(_, cost)): (&Cell, &(Cell, u64))| {
        flow.cost(cell).is_some_and(|ours| (ours - Baseline::value(cost)).abs() <= ours * 1e-6)
    };
    ensure!(flow.cells().count() == right.len() + 1 && right.iter().all(agrees), "{}: the fields differ", stage.name);
    let (mut theirs, mut ours) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..ROUNDS {
        theirs = theirs.min(on_cpu(|| Ok(baseline.field(goal).len()))?);
        ours = ours.min(on_cpu(|| Ok(Field::new(goal, moves.into()).flow(&stage.map)?.cost(goal)))?);
    }
    Ok((theirs, ours))
}

/// The mean time to look up a scattered creep's next step; and the times to wall or reopen a cell, with the repair.
/// It fails if the field, repaired for all those walls, differs from a fresh one.
fn upkeep(stage: &Stage, goal: Cell, moves: Moves) -> Result<(f64, Times)> {
    let (mut map, mut field) = (stage.map.clone(), Field::new(goal, moves.into()));
    let flow = field.flow(&map)?;
    let cells: Vec<_> = stage.free_cells().filter(|&cell| flow.cost(cell).is_some()).take(CREEPS).collect();
    let steps = Times::once(|| Ok(cells.iter().filter_map(|&cell| flow.next(cell)).map(|next| next.x).max()))?;
    let own = |cell| stage.map.terrain(cell).map_or(".", |terrain| &terrain.name);
    let edits: Vec<_> = cells.iter().take(WALLS).flat_map(|&cell| [(cell, "#"), (cell, own(cell))]).collect();
    let repairs = Times::of(&edits, |&(cell, terrain)| {
        map.set(cell, terrain)?;
        Ok(field.flow(&map)?.cost(cell))
    })?;
    for &cell in cells.iter().take(WALLS) {
        map.set(cell, "#")?;
        field.flow(&map)?;
    }
    let mut fresh = Field::new(goal, moves.into());
    ensure!(field.flow(&map)?.cells().eq(fresh.flow(&map)?.cells()), "{}: the repaired field differs", stage.name);
    Ok((steps / cells.len() as f64, repairs))
}

fn time_batch(stage: &Stage, threads: usize) -> Result<f64> {
    let queries: Vec<_> = stage.trips.iter().cycle().take(BATCH).map(|&(from, to)| Query::new(from, to)).collect();
    let (pool, rules) = (ThreadPoolBuilder::new().num_threads(threads).build()?, Rules::from(Moves::Eight));
    stage.map.warm(&rules)?;
    Times::once(|| Ok(pool.install(|| stage.map.plan_all(&queries, &rules))))
}

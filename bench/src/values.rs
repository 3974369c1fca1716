//! What a what-if costs, and that many kinds of mover cost no more each than few.

use anyhow::Result;
use tileway::{Cell, Map, Moves, Rules, Terrain};

use crate::stage::Stage;
use crate::timing::{Times, row, table};

const EDITS: usize = 10;

pub fn report(stages: &[Stage]) -> Result<()> {
    let columns = [
        "Map",
        "10 edits and a route µs",
        "with a snapshot and a restore",
        "Edit and hash µs",
        "64 kinds of mover against 8",
    ];
    table("Snapshots and movers, 8 moves", &columns);
    for stage in stages {
        let (alone, undone) = (what_if(stage, false)?, what_if(stage, true)?);
        let (mut map, cells) = (stage.map.clone(), Vec::from_iter(stage.free_cells().take(100)));
        let hash = Times::of(&cells, |&cell| Ok(map.set(cell, "#").and_then(|()| map.hash())?))?.mean;
        row(&stage.name, &[alone, undone / alone, hash, in_turn(stage, 64)? / in_turn(stage, 8)?]);
    }
    Ok(())
}

/// The mean time of some new walls and a route. Without a snapshot, the next turn's edits take the walls away again.
fn what_if(stage: &Stage, undone: bool) -> Result<f64> {
    let (mut map, rules) = (stage.map.clone(), Rules::from(Moves::Eight));
    let (trips, cells) = (stage.sample(), Vec::from_iter(stage.free_cells().take(EDITS * 200)));
    let turns = Vec::from_iter(trips.iter().zip(cells.chunks(EDITS)).flat_map(|turn| [(turn, true), (turn, undone)]));
    let own = |cell: Cell| stage.map.terrain(cell).map_or(".", |terrain| &terrain.name);
    let times = Times::of(&turns, |&((&(from, to), cells), walls)| {
        let snapshot = undone.then(|| map.snapshot()).transpose()?;
        cells.iter().try_for_each(|&cell| map.set(cell, if walls { "#" } else { own(cell) }))?;
        let outcome = map.route(from, to, &rules)?;
        snapshot.map(|snapshot| map.restore(&snapshot)).transpose()?;
        Ok(outcome)
    })?;
    Ok(times.mean)
}

/// The mean time of a route, where movers that each need an index of their own take turns.
fn in_turn(stage: &Stage, kinds: usize) -> Result<f64> {
    let mut map: Map = stage.map.clone();
    let names = ["a", "b", "c", "d", "e", "f"].map(|name| format!("gate {name}"));
    for (name, cell) in names.iter().zip(stage.free_cells()) {
        map.define(Terrain::ground(name, 1.0))?;
        map.set(cell, name)?;
    }
    let mover = |kind: usize| {
        let shut = names.iter().enumerate().filter(|(bit, _)| kind >> bit & 1 == 1);
        map.mover(&Rules { costs: shut.map(|(_, name)| (name.clone(), None)).collect(), ..Moves::Eight.into() })
    };
    let movers = (0..kinds).map(mover).collect::<Result<Vec<_>, _>>()?;
    let turns = Vec::from_iter(stage.sample().into_iter().zip(movers.iter().cycle()));
    Ok(Times::of(&turns, |&((from, to), mover)| Ok(mover.route(&map, from, to)?))?.mean)
}

//! Times Tileway beside the `pathfinding` crate. Every figure that matters is a ratio taken in one run.

mod baseline;
mod crowds;
mod generate;
mod passages;
mod prepared;
mod routes;
mod seeded;
mod stage;
mod tactics;
mod timing;
mod traffic;
mod upkeep;
mod values;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, ValueEnum};

use stage::Stage;

#[derive(Parser)]
#[command(about)]
struct Arguments {
    /// The tables to print [default: all]
    tables: Vec<Table>,
    /// Use the maps in this folder, each with a MAP.scen beside it, instead of generated ones
    #[arg(long, value_name = "FOLDER")]
    maps: Option<PathBuf>,
    /// The sizes of the crowds in the traffic table
    #[arg(long, value_name = "N,N", value_delimiter = ',', default_value = "50,200")]
    members: Vec<usize>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Table {
    /// The time of a route, with 8 moves and with 4
    Routes,
    /// The same on a prepared map, before and after edits
    Prepared,
    /// Loading, edits, memory and short routes
    Upkeep,
    /// Routes among units and traps, and ranges
    Tactics,
    /// Flow fields and their repair, and a batch on two threads
    Crowds,
    /// Routes with links, floors and opened doors
    Passages,
    /// Snapshots, hashes, and many kinds of mover
    Values,
    /// Many units that walk at once
    Traffic,
    /// The time of their steps, with ten times as many
    Growth,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let stages = match &arguments.maps {
        Some(folder) => Stage::open_all(folder)?,
        None => generate::stages()?,
    };
    let tables = if arguments.tables.is_empty() { Table::value_variants() } else { &arguments.tables };
    for table in tables {
        match table {
            Table::Routes => routes::report(&stages)?,
            Table::Prepared => prepared::report(&stages)?,
            Table::Upkeep => upkeep::report(&stages)?,
            Table::Tactics => tactics::report(&stages)?,
            Table::Crowds => crowds::report(&stages)?,
            Table::Passages => passages::report(&stages)?,
            Table::Values => values::report(&stages)?,
            Table::Traffic => traffic::report(&stages, &arguments.members)?,
            Table::Growth => traffic::report_growth()?,
        }
    }
    Ok(())
}

//! The `tileway` program. It converts between the outside world and the engine, and holds no rules of its own.

mod commands;
mod draw;
mod import;
mod output;
mod protocol;

use std::{io, process::ExitCode};

use clap::{Parser, Subcommand};

use commands::{batch, bench, grid, route};

const EXAMPLES: &str = "\
Examples:
  tileway route level.txt --from 0,0 --to 9,4
  tileway route level.txt --from 0,0 --to 9,4 --moves 8 --picture route.svg
  tileway bench arena.map arena.map.scen

A cell is X,Y: the column and then the row, from 0,0 at the top left.
Exit status: 0 for an answer, 1 for no route, 2 for bad input.";

/// Exact routes on 2D tile maps
#[derive(Parser)]
#[command(name = "tileway", version, after_help = EXAMPLES)]
struct Program {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Find the cheapest route between two cells, and draw it
    Route(route::Args),
    /// Print the navigation grid as a text map
    Grid(grid::Args),
    /// Answer JSON requests from standard input, one a line
    Batch(batch::Args),
    /// Time the queries of a Moving AI scenario file
    Bench(bench::Args),
}

fn main() -> ExitCode {
    let result = match Program::parse().command {
        Command::Route(args) => route::run(args),
        Command::Grid(args) => grid::run(args),
        Command::Batch(args) => batch::run(args),
        Command::Bench(args) => bench::run(args),
    };
    result.unwrap_or_else(|error| {
        // Whoever reads the output, such as `head`, has seen enough.
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        output::error(&format!("{error:#}"));
        ExitCode::from(2)
    })
}

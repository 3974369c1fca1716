//! The `tileway` program. It converts between the outside world and the engine, and holds no rules of its own.
//!
//! It is a library only so that the fuzzer can reach its requests: nothing here is a stable interface.

#![doc(hidden)]

mod commands;
mod draw;
mod import;
mod level;
mod output;
mod overwrite;
mod protocol;
mod report;

use std::{io, process::ExitCode};

use clap::{Parser, Subcommand};

use commands::{ask, bake, batch, bench, grid, traffic};
pub use import::Import;
use protocol::{
    AreaRequest, CutOffRequest, DangerFlags, DiceRequest, FieldRequest, FogFlags, LandingsRequest, OddsRequest,
    PathRequest, RangeRequest, RouteRequest, SightRequest, ViewRequest,
};
pub use protocol::{answer, each_line, refusal};

const EXAMPLES: &str = "\
Examples:
  tileway route level.txt --from 0,0 --to 9,4
  tileway route level.txt --from 0,0 --to 9,4 --moves 8 --picture route.svg
  tileway range MapData.json --rules rules.json --unit 1 --budget 100
  tileway odds board.txt --from 0,0 --dice 2d6
  tileway bake level.tmx -o level.tway
  tileway bench arena.map arena.map.scen

A cell is X,Y: the column and then the row, from 0,0 at the top left; X,Y,FLOOR is on another floor. The name of
an object in the map may stand for its cell, as in --from spawn; `tileway grid` lists the names.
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
    #[command(after_help = "Example: tileway route level.txt --from 0,0 --to 9,4 --budget 6 --picture route.png")]
    Route(ask::Args<RouteRequest>),
    /// Show where a mover can go, and what it threatens from there
    #[command(after_help = "Example: tileway range MapData.json --unit 1 --budget 6 --within 2")]
    Range(ask::Args<RangeRequest>),
    /// Show every cell's next step towards a goal, for a crowd
    #[command(after_help = "Example: tileway field level.txt --to 9,4 --moves 8 --picture field.png")]
    Field(ask::Args<FieldRequest>),
    /// Tell whether one cell can be seen from another
    #[command(after_help = "Example: tileway sight level.txt --from 0,0 --to 9,4")]
    Sight(ask::Args<SightRequest>),
    /// Show all that can be seen from a cell
    #[command(after_help = "Example: tileway view level.txt --from 4,2 --radius 6")]
    View(ask::Args<ViewRequest>),
    /// Show a fog of war: what some viewers see now, and what was seen before
    #[command(after_help = "Example: tileway fog level.txt --edits units.jsonl --team blue --radius 6")]
    Fog(ask::Args<FogFlags>),
    /// Show the cells and units that a weapon or a spell reaches from one place
    #[command(after_help = "Example: tileway area level.txt --from 4,2 --within 2 --in-sight")]
    Area(ask::Args<AreaRequest>),
    /// Show the cells that enemies can strike next turn
    #[command(after_help = "Example: tileway danger level.txt --edits units.jsonl --team red --budget 3 --within 1")]
    Danger(ask::Args<DangerFlags>),
    /// Price a path, or find its first step that is not allowed
    #[command(after_help = "Example: tileway check-path level.txt --from 0,0 --steps 1,0 --steps 1,1")]
    CheckPath(ask::Args<PathRequest>),
    /// Tell which starts new walls would cut off from a goal
    #[command(after_help = "Example: tileway cut-off level.txt --walls 4,2 --starts 0,0 --starts 0,4 --to 9,4")]
    CutOff(ask::Args<CutOffRequest>),
    /// Walk a token over a board for one roll
    #[command(after_help = "Example: tileway dice board.txt --from 0,0 --steps 5 --seed 1")]
    Dice(ask::Args<DiceRequest>),
    /// Compute the chance of landing on each cell of a board
    #[command(after_help = "Example: tileway odds board.txt --from 0,0 --dice 2d6")]
    Odds(ask::Args<OddsRequest>),
    /// Show every cell that a token can reach in exactly N steps
    #[command(after_help = "Example: tileway landings board.txt --from 0,0 --steps 5")]
    Landings(ask::Args<LandingsRequest>),
    /// Walk many units at once, and draw the run as an animated picture
    Traffic(traffic::Args),
    /// Print the navigation grid as a text map
    Grid(grid::Args),
    /// Save the navigation grid as a .tway file, which the engine loads by itself
    Bake(bake::Args),
    /// Answer JSON requests from standard input, one a line
    Batch(batch::Args),
    /// Time the queries of a Moving AI scenario file
    Bench(bench::Args),
}

pub fn run() -> ExitCode {
    let program = Program::try_parse().unwrap_or_else(|error| output::escape_usage_error(error).exit());
    let result = match program.command {
        Command::Route(args) => ask::run(args),
        Command::Range(args) => ask::run(args),
        Command::Field(args) => ask::run(args),
        Command::Sight(args) => ask::run(args),
        Command::View(args) => ask::run(args),
        Command::Fog(args) => ask::run(args),
        Command::Area(args) => ask::run(args),
        Command::Danger(args) => ask::run(args),
        Command::CheckPath(args) => ask::run(args),
        Command::CutOff(args) => ask::run(args),
        Command::Dice(args) => ask::run(args),
        Command::Odds(args) => ask::run(args),
        Command::Landings(args) => ask::run(args),
        Command::Traffic(args) => traffic::run(args),
        Command::Grid(args) => grid::run(args),
        Command::Bake(args) => bake::run(args),
        Command::Batch(args) => batch::run(args),
        Command::Bench(args) => bench::run(args),
    };
    result.unwrap_or_else(|error| {
        // Whoever reads the output, such as `head`, has seen enough.
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        output::error(&format!("{error:#}"));
        error
            .downcast_ref::<output::Refusal>()
            .iter()
            .flat_map(|refusal| &refusal.lines)
            .for_each(|line| output::note(line));
        ExitCode::from(2)
    })
}

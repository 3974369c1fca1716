//! `tileway bake`: any map as a saved one.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result, ensure};
use tileway::{Map, Moves, Rules};

use crate::{import::Import, level::Level, output, overwrite};

const EXAMPLES: &str = "\
Examples:
  tileway bake level.tmx -o level.tway
  tileway bake world.tmx --moves 8 --prepare -o world.tway
  tileway bake level.txt --costs '~=3' --edits portals.jsonl --moves 8 -o level.tway";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The file to write. If it is there already, it must be a saved map, and not MAP itself
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    /// The moves of queries that name none [default: the rules file's, or the map's own]
    #[arg(long, value_name = "4|6|8")]
    moves: Option<u32>,

    /// Store a preparation too: for the rules file's own fields, and for each of its movers
    #[arg(long)]
    prepare: bool,

    #[command(flatten)]
    import: Import,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let (mut level, name) = (args.import.load()?, args.output.display());
    let failure = || format!("cannot write {name}");
    overwrite::check(&args.output, &args.import, "a saved map", is_saved_map).with_context(failure)?;
    let rules = level.rules(None)?;
    if let Some(moves) = args.moves.map(Moves::try_from).transpose()?.or(rules.moves) {
        level.map.set_default_moves(moves)?;
    }
    if args.prepare {
        output::while_busy("preparing", || prepare(&mut level))?;
    }
    let bytes = level.map.to_bytes();
    output::save(&args.output, &bytes).with_context(failure)?;
    output::note(&format!("{name}: {}, {} bytes", level.measures(), bytes.len()));
    if rules != (Rules { moves: rules.moves, ..Rules::default() }) {
        output::note(
            "the rules file's movement fields belong to movers, not to the map: give --rules with queries too",
        );
    }
    Ok(ExitCode::SUCCESS)
}

fn prepare(level: &mut Level) -> Result<()> {
    let kinds = [None].into_iter().chain(level.rulebook.kinds().map(Some));
    let movers = kinds.map(|kind| level.rules(kind)).collect::<Result<Vec<_>>>()?;
    level.map.unprepare();
    for rules in &movers {
        if !level.map.is_prepared(rules)? {
            level.map.prepare(rules)?;
        }
    }
    for rules in &movers {
        ensure!(
            level.map.is_prepared(rules)?,
            "this map has too many links, or too many movers for its size, to prepare"
        );
    }
    Ok(())
}

fn is_saved_map(path: &Path) -> io::Result<bool> {
    let mut head = Vec::new();
    File::open(path)?.take(64).read_to_end(&mut head)?;
    Ok(Map::is_saved(&head))
}

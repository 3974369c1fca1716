//! `tileway grid`: the map as the engine sees it.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;

use crate::{
    draw::{PictureFile, Scene},
    import::Import,
    output,
};

const EXAMPLES: &str = "\
Examples:
  tileway grid arena.map > arena.txt
  tileway grid level.txt --costs '~=3' --picture level.png";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Also draw the map in an .svg or .png file
    #[arg(long, value_name = "FILE")]
    picture: Option<PictureFile>,

    #[command(flatten)]
    import: Import,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let loaded = args.import.load()?;
    let map = &loaded.map;
    if let Some(picture) = &args.picture {
        picture.save(&Scene::new(map))?;
    }
    let (path, moves) = (args.import.path.display(), map.default_moves().count());
    output::note(&format!("{path}: {}, {}×{} cells, {moves} moves", loaded.format, map.width(), map.height()));

    let mut out = io::stdout().lock();
    for row in map.rows() {
        let line: String = row.iter().map(|&id| map.terrains()[id].name.as_str()).collect();
        writeln!(out, "{line}")?;
    }
    Ok(ExitCode::SUCCESS)
}

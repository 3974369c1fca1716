//! `tileway grid`: the map as the engine sees it.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use tileway::Terrains;

use crate::{
    draw::{PictureFile, Scene},
    import::Import,
    level::Level,
    output,
    protocol::Number,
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
    let level = args.import.load()?;
    let map = &level.map;
    if let Some(picture) = &args.picture {
        picture.save(&Scene::new(&level))?;
    }
    output::note(&format!("{}: {}, {}", args.import.path.display(), level.format, level.measures()));
    level.rule.iter().for_each(|rule| output::note(&format!("  walls: {rule}")));
    legend(&level).iter().for_each(|line| output::note(line));

    let mut out = io::stdout().lock();
    for row in map.rows() {
        let line: String = row.iter().map(|&id| level.characters[id.index()]).collect();
        writeln!(out, "{line}")?;
    }
    Ok(ExitCode::SUCCESS)
}

/// What a text map does not say: the terrains that are not standard, the tiles behind them, and what stands on them.
fn legend(level: &Level) -> Vec<String> {
    let (map, standard, mut lines) = (&level.map, Terrains::default(), Vec::new());
    let mut used = vec![false; level.characters.len()];
    map.rows().flatten().for_each(|id| used[id.index()] = true);
    for (id, terrain) in map.terrains().iter().filter(|(id, _)| used[id.index()]) {
        let character = level.characters[id.index()];
        let tiles = level.tiles.iter().filter(|tile| tile.terrain == id).map(|tile| match &tile.image {
            Some(image) => format!("; tile {} ({image})", tile.id),
            None => format!("; tile {}", tile.id),
        });
        let (tiles, renamed) = (tiles.collect::<String>(), terrain.name != character.to_string());
        if renamed || !tiles.is_empty() || standard.iter().all(|(_, standard)| standard != terrain) {
            let name = if renamed { format!("{}, ", terrain.name) } else { String::new() };
            let cost = terrain.cost.map_or("wall".into(), |cost| format!("cost {}", Number(cost)));
            lines.push(format!("  {character}  {name}{}{cost}{tiles}", if terrain.trap { "trap, " } else { "" }));
        }
    }
    let pieces = [("units", map.units().len()), ("fences", map.fences().count()), ("links", map.links().len())];
    let present = pieces.iter().filter(|(_, count)| *count > 0);
    lines.extend(present.map(|(kind, count)| format!("  {kind}, which a text map does not hold: {count}")));
    lines
}

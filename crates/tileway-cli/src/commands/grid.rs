//! `tileway grid`: the map as the engine sees it.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Result, ensure};
use tileway::{Map, Terrain, TerrainId, Terrains};

use crate::{
    draw::{PictureFile, Scene},
    import::Import,
    level::{self, Level},
    output,
    protocol::Number,
};

const MAX_PLACES: usize = 60;

const EXAMPLES: &str = "\
Examples:
  tileway grid arena.map > arena.txt
  tileway grid level.txt --costs '~=3' --picture level.png";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The floor to print, since a text map holds only one
    #[arg(long, value_name = "N", default_value_t = 0)]
    floor: u8,

    /// Also draw the grid, and the outlines of the shapes that made its walls, in an .svg or .png file
    #[arg(long, value_name = "FILE")]
    picture: Option<PictureFile>,

    #[command(flatten)]
    import: Import,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let level = args.import.load()?;
    let (map, floor) = (&level.map, i32::from(args.floor));
    ensure!(u32::from(args.floor) < map.floors(), "there is no floor {floor}; the map's last is {}", map.floors() - 1);
    if let Some(picture) = &args.picture {
        let mut scene = Scene::new(&level);
        scene.shapes = &level.shapes;
        picture.save(&scene, &args.import)?;
    }
    output::note(&format!("{}: {}, {}", args.import.path.display(), level.format, level.measures()));
    level.rule.iter().for_each(|rule| output::note(&format!("  walls: {rule}")));
    if map.floors() > 1 {
        output::note(&format!("  a text map holds one floor: this is floor {floor}, and --floor prints another"));
    }
    let used = used_terrains(map, floor);
    let notes = legend(&level, &used).chain(reading_back(&level, &used)).chain(pieces(map)).chain(places(map));
    notes.for_each(|line| output::note(&format!("  {line}")));

    let mut out = io::stdout().lock();
    for row in map.rows_on(floor) {
        let line: String = row.iter().map(|&id| level.character(id)).collect();
        writeln!(out, "{line}")?;
    }
    Ok(ExitCode::SUCCESS)
}

fn used_terrains(map: &Map, floor: i32) -> Vec<(TerrainId, &Terrain)> {
    let mut used = vec![false; map.terrains().iter().len()];
    map.rows_on(floor).flatten().for_each(|id| used[id.index()] = true);
    map.terrains().iter().filter(|(id, _)| used[id.index()]).collect()
}

/// The terrains that are not standard, and the tiles behind them.
fn legend(level: &Level, used: &[(TerrainId, &Terrain)]) -> impl Iterator<Item = String> {
    let standard = Terrains::default();
    used.iter().filter_map(move |&(id, terrain)| {
        let character = level.character(id);
        let tiles = level.tiles.iter().filter(|tile| tile.terrain == id).map(|tile| match &tile.image {
            Some(image) => format!("; tile {} ({image})", tile.id),
            None => format!("; tile {}", tile.id),
        });
        let (tiles, renamed) = (tiles.collect::<String>(), terrain.name != character.to_string());
        let name = if renamed { format!("{}, ", terrain.name) } else { String::new() };
        let cost = terrain.cost.map_or("wall".into(), |cost| format!("cost {}", Number(cost)));
        let sight = match (terrain.cost, terrain.is_opaque()) {
            (Some(_), true) => ", opaque",
            (None, false) => ", see-through",
            _ => "",
        };
        (renamed || !tiles.is_empty() || standard.iter().all(|(_, standard)| standard != terrain))
            .then(|| format!("{character}  {name}{}{cost}{sight}{tiles}", if terrain.trap { "trap, " } else { "" }))
    })
}

/// The option under which the printed text has the same costs, if it needs one.
fn reading_back(level: &Level, used: &[(TerrainId, &Terrain)]) -> Option<String> {
    let (standard, mut costs) = (Terrains::default(), Vec::new());
    for &(id, terrain) in used {
        let character = level.character(id);
        let plain = standard.id(&character.to_string()).ok().map(|id| &standard[id]);
        if plain.is_some_and(|plain| plain.trap) != terrain.trap {
            return Some(format!("to read this text back, a rules file must say whether {character} is a trap"));
        }
        if terrain.is_opaque() != terrain.cost.is_none() {
            return Some(format!("to read this text back, a rules file must say whether {character} is opaque"));
        }
        if plain.is_none_or(|plain| plain.cost != terrain.cost) {
            costs.push(format!("{character}={}", terrain.cost.map_or("wall".into(), |cost| cost.to_string())));
        }
    }
    (!costs.is_empty()).then(|| format!("to read this text back: --costs '{}'", costs.join(",").replace('\'', r"'\''")))
}

fn pieces(map: &Map) -> impl Iterator<Item = String> {
    let pieces = [
        ("units", map.units().len()),
        ("fences", map.fences().count()),
        ("links", map.links().len()),
        ("raised cells", raised_cells(map)),
        ("layers of penalties", map.penalty_layers().len()),
        ("fogs", map.fogs().len()),
    ];
    let present = pieces.into_iter().filter(|&(_, count)| count > 0);
    present.map(|(kind, count)| format!("{kind}, which a text map does not hold: {count}"))
}

fn raised_cells(map: &Map) -> usize {
    level::cells(map).filter(|&cell| map.height_at(cell) > Some(0)).count()
}

fn places(map: &Map) -> Option<String> {
    let listed = Vec::from_iter(map.places().iter().take(MAX_PLACES).map(|(name, cell)| format!("{name} {cell}")));
    let more = map.places().len() - listed.len();
    let more = if more > 0 { format!(" and {more} more") } else { String::new() };
    (!listed.is_empty()).then(|| format!("places: {}{more}", listed.join(", ")))
}

//! Map files, with the files beside them and the options for reading them.
//!
//! An input is a line of options, such as `open blocked=Walls`, and then files. Each is [`SEPARATOR`], a line with its
//! path, and its bytes. The first is the map, and `rules.json` is the rules file.

use tileway_formats::{Options, Rulebook, characters, read_map_among, read_scenario};

use crate::{Refusal, queries};

/// ASCII's file separator.
pub const SEPARATOR: u8 = 0x1c;

pub fn run(input: &[u8]) -> Result<(), Refusal> {
    let mut parts = input.split(|&byte| byte == SEPARATOR).map(first_line);
    let mut options = options(&parts.next().unwrap_or_default().0)?;
    let (paths, contents): (Vec<_>, Vec<_>) = parts.unzip();
    let file = |path: &str| paths.iter().position(|known| known == path).map(|index| contents[index]);
    if let Some(rules) = file("rules.json") {
        options.rules = Rulebook::read("rules.json", rules).map_err(worded)?;
    }
    if let Some(trips) = file("yard.map.scen") {
        read_scenario("yard.map.scen", trips).map_err(worded)?;
    }
    let (name, bytes) = paths.first().zip(contents.first()).ok_or("there is no map")?;
    let beside = |path: &str| Ok(file(path).map(<[u8]>::to_vec));
    let map = read_map_among(name, bytes, &options, &paths, beside).map_err(worded)?.map;

    characters(map.terrains(), &options);
    queries::save(&map);
    queries::ask(&map, options.rules.common());
    for kind in options.rules.kinds() {
        queries::ask(&map, options.rules.mover(kind).expect("a listed kind has rules"));
    }
    Ok(())
}

/// A message quotes the input, so writing it is under test too.
fn worded(error: tileway_formats::Error) -> String {
    error.to_string()
}

fn first_line(part: &[u8]) -> (String, &[u8]) {
    let mut halves = part.splitn(2, |&byte| byte == b'\n');
    (String::from_utf8_lossy(halves.next().unwrap_or_default()).into_owned(), halves.next().unwrap_or_default())
}

fn options(line: &str) -> Result<Options, Refusal> {
    let mut options = Options::default();
    for word in line.split_whitespace() {
        let (name, value) = word.split_once('=').unwrap_or((word, ""));
        match name {
            "cost" => options.costs.push((value.into(), Some(3.0))),
            "blocked" => options.blocked.push(value.into()),
            "walkable" => options.walkable.push(value.into()),
            "property" => options.properties.push(value.into()),
            "object" => options.objects.push(value.into()),
            "layer" => options.layers.push(value.into()),
            "group" => options.groups.push(value.into()),
            "blocked_ids" => options.blocked_ids = value.parse()?,
            "walkable_ids" => options.walkable_ids = value.parse()?,
            "level" => options.level = Some(value.into()),
            "cell" => options.cell = Some(value.parse()?),
            "margin" => options.margin = Some(value.parse()?),
            "tile_shapes" => options.tile_shapes = true,
            "top_tile" => options.top_tile = true,
            "without_tilesets" => options.without_tilesets = true,
            "floors" => options.floors = true,
            "link" => options.links.push(value.into()),
            "open" => options.open = true,
            _ => {}
        }
    }
    Ok(options)
}

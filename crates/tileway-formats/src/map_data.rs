//! Tactics maps in the `MapData.json` form, with `HeroData.json` and `TileData.json` beside them.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use tileway::{Cell, Map, TerrainId, Unit};

use crate::{Error, Fault, Format, Loaded, Options, beside::Beside, id_grid::IdGrid, json, quoting::quote};

#[derive(Deserialize)]
#[serde(expecting = r#"a map such as {"map":"1,1,3#1,2,1"}"#)]
struct MapData {
    map: String,
}

#[derive(Deserialize)]
#[serde(expecting = r#"heroes such as {"data":[{"id":1,"r":1,"c":2}]}"#)]
struct HeroData {
    data: Vec<Hero>,
}

/// Its other fields are the game's own.
#[derive(Deserialize)]
#[serde(expecting = r#"a hero such as {"id":1,"r":1,"c":2}"#)]
struct Hero {
    id: Value,
    r: Value,
    c: Value,
    team: Option<Value>,
}

pub(crate) fn read(text: &str, options: &Options, beside: &mut Beside) -> Result<Loaded, Error> {
    let mut loaded = read_cells(text, options).map_err(|fault| fault.in_file(beside.map))?;
    beside.read("HeroData.json", |text| place_heroes(text, &mut loaded.map))?;
    let mut images = beside.read("TileData.json", read_images)?.unwrap_or_default();
    loaded.tiles.iter_mut().for_each(|tile| tile.image = images.remove(&tile.id));
    Ok(loaded)
}

fn read_cells(text: &str, options: &Options) -> Result<Loaded, Fault> {
    let (data, mut grid): (MapData, _) = (json::parse(text)?, IdGrid::default());
    for (row, number) in data.map.split('#').map(pieces).filter(|row| row.clone().next().is_some()).zip(1..) {
        grid.push(&format!("row {number}"), 1, row)?;
    }
    grid.load(Format::MapData, options, standard_terrain)
}

fn pieces(row: &str) -> impl Iterator<Item = &str> + Clone {
    row.split(',').map(str::trim).filter(|piece| !piece.is_empty())
}

fn standard_terrain(id: i64) -> TerrainId {
    match id {
        2 => TerrainId::TRAP,
        3..=5 => TerrainId::WALL,
        _ => TerrainId::GROUND,
    }
}

fn place_heroes(text: &str, map: &mut Map) -> Result<(), Fault> {
    let mut teams = BTreeMap::new();
    for hero in json::parse::<HeroData>(text)?.data {
        let name = word(&hero.id);
        let place = format!("hero {} at row {}, column {}", quote(&name), word(&hero.r), word(&hero.c));
        if let Some(team) = hero.team.as_ref().map(word) {
            let first = teams.entry(team.to_lowercase()).or_insert_with(|| team.clone());
            if *first != team {
                let cause = format!("the teams {} and {} differ only in letter case", quote(&team), quote(first));
                return Err(Fault::at(place, cause));
            }
        }
        place_hero(&hero, name, map).map_err(|cause| Fault::at(place, cause))?;
    }
    Ok(())
}

fn place_hero(hero: &Hero, name: String, map: &mut Map) -> Result<(), String> {
    let index = |value| word(value).parse::<i32>().map(|count| count.saturating_sub(1));
    let (Ok(x), Ok(y)) = (index(&hero.c), index(&hero.r)) else {
        return Err("a row and a column must be whole numbers".into());
    };
    let (at, rows, columns) = (Cell::new(x, y), map.height(), map.width());
    match map.terrain(at) {
        None => Err(format!("that is off the map, whose rows run from 1 to {rows} and columns from 1 to {columns}")),
        Some(terrain) if terrain.cost.is_none() => Err("that is a wall (rows and columns count from 1)".into()),
        Some(_) if map.unit(&name).is_some() => Err("an earlier hero has the same id".into()),
        Some(_) => {
            let unit =
                Unit { team: hero.team.as_ref().map(word).filter(|team| !team.is_empty()), ..Unit::new(name, at) };
            map.place(unit).map_err(|error| error.to_string())
        }
    }
}

/// Image names by tile id, from `{"1":"grass.png"}` or from records such as `{"data":[{"id":1,"img":"grass.png"}]}`.
/// They do not affect routes, so an entry of any other shape names no image.
fn read_images(text: &str) -> Result<BTreeMap<i64, String>, Fault> {
    let file: Value = json::parse(text)?;
    let table = file.get("data").unwrap_or(&file);
    let keyed = table.as_object().into_iter().flatten().map(|(id, entry)| (id.clone(), entry));
    let listed = table.as_array().into_iter().flatten().map(|entry| (word(&entry["id"]), entry));
    Ok(keyed.chain(listed).filter_map(|(id, entry)| Some((id.parse().ok()?, image(entry)?.to_owned()))).collect())
}

fn image(entry: &Value) -> Option<&str> {
    let texts = entry.as_object().into_iter().flatten().filter(|(key, _)| *key != "id").filter_map(|(_, v)| v.as_str());
    entry.as_str().or_else(|| texts.min_by_key(|text| !text.contains('.')))
}

/// A number or a string as text: tables exported from spreadsheets hold either.
fn word(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().to_owned(),
        Value::Number(number) => number.to_string().trim_end_matches(".0").to_owned(),
        other => other.to_string(),
    }
}

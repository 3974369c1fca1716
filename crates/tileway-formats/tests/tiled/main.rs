//! Maps of the Tiled editor.

mod classes;
mod encodings;
mod faults;
mod floors;
mod links;
mod movement;
mod objects;
mod readings;
mod relief;
mod rules;

use tileway_formats::{Dialect, Loaded, Options, characters, read_map_among};

/// A map of 10-pixel tiles, unless `attributes` give another size.
fn tmx(width: u32, height: u32, attributes: &str, body: &str) -> String {
    let tiles = if attributes.contains("tilewidth") { "" } else { r#"tilewidth="10" tileheight="10""# };
    format!("<?xml version=\"1.0\"?>\n<map {attributes} width=\"{width}\" height=\"{height}\" {tiles}>\n{body}\n</map>")
}

fn layer(name: &str, attributes: &str, csv: &str) -> String {
    format!(r#"<layer name="{name}" {attributes}><data encoding="csv">{csv}</data></layer>"#)
}

fn property(name: &str, value: &str) -> String {
    format!(r#"<properties><property name="{name}" value="{value}"/></properties>"#)
}

/// A tile layer with one property.
fn layer_with(name: &str, (key, value): (&str, &str), csv: &str) -> String {
    layer(name, "", csv).replace("<data", &(property(key, value) + "<data"))
}

/// An object that fills a cell of the top row.
fn object(id: u32, name: &str, column: u32, properties: &[(&str, &str)]) -> String {
    let properties = properties.iter().map(|(name, value)| format!("<property name='{name}' value='{value}'/>"));
    let (x, properties) = (column * 10, String::from_iter(properties));
    format!(
        "<object id='{id}' name='{name}' x='{x}' width='10' height='10'><properties>{properties}</properties></object>"
    )
}

fn objects(objects: &[String]) -> String {
    format!("<objectgroup name='things'>{}</objectgroup>", objects.concat())
}

/// Its tiles have these properties, and ids from 1.
fn tileset(tiles: &[(&str, &str)]) -> String {
    let tile =
        |(id, (name, value)): (usize, &(&str, &str))| format!("<tile id='{id}'>{}</tile>", property(name, value));
    format!("<tileset firstgid='1' tilewidth='10'>{}</tileset>", tiles.iter().enumerate().map(tile).collect::<String>())
}

fn names(list: &[&str]) -> Vec<String> {
    list.iter().map(|&name| name.into()).collect()
}

fn read(map: impl AsRef<[u8]>, options: &Options, files: &[(&str, &str)]) -> Result<Loaded, String> {
    let beside =
        |path: &str| Ok(files.iter().find(|(name, _)| *name == path).map(|(_, text)| text.as_bytes().to_vec()));
    let paths = Vec::from_iter(files.iter().map(|(path, _)| path.to_string()));
    read_map_among("a.tmx", map.as_ref(), options, &paths, beside).map_err(|error| error.message(Dialect::CommandLine))
}

fn load(map: impl AsRef<[u8]>) -> Loaded {
    read(map, &Options::default(), &[]).unwrap()
}

/// The rows with `/` between them, or else the error.
fn grid_with(map: impl AsRef<[u8]>, options: &Options, files: &[(&str, &str)]) -> String {
    let rows = |Loaded { map, .. }| {
        let characters = characters(map.terrains(), options);
        let rows: Vec<String> = map.rows().map(|row| row.iter().map(|id| characters[id.index()]).collect()).collect();
        rows.join("/")
    };
    read(map, options, files).map_or_else(|error| error, rows)
}

fn grid(map: impl AsRef<[u8]>) -> String {
    grid_with(map, &Options::default(), &[])
}

#[track_caller]
fn assert_says(message: &str, words: &str) {
    assert!(message.contains(words), "{message:?} does not say {words:?}");
}

//! Writes the header, and fails if the committed one was out of date.

use std::{fs, path::Path};

use crate::names::tables::NAMES;

fn generate(folder: &Path) -> String {
    let mut config = cbindgen::Config::from_file(folder.join("cbindgen.toml")).unwrap();
    config.after_includes = Some(format!("\n#define TILEWAY_VERSION \"{}\"", env!("CARGO_PKG_VERSION")));
    let mut bytes = Vec::new();
    let builder = cbindgen::Builder::new().with_config(config).with_src(folder.join("src/lib.rs"));
    builder.generate().unwrap().write(&mut bytes);
    let header = String::from_utf8(bytes).unwrap().replace("TILEWAY_STATUS_", "TILEWAY_");

    let header = with_constants(&header, "enum", NAMES.iter().map(|(name, _)| *name));
    let header = NAMES.iter().fold(header, |header, (name, values)| {
        with_constants(&header, name, values.iter().map(|value| value.trim_end_matches('\0')))
    });
    with_plural_lists(&header)
}

/// Puts an enumeration's constants under its type.
fn with_constants<'a>(header: &str, name: &str, values: impl Iterator<Item = &'a str>) -> String {
    let camel: String = name.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
    let declaration = format!("typedef int32_t Tileway{camel};\n");
    assert!(header.contains(&declaration), "no function uses the enumeration {name}");
    let constant = |(number, value)| format!("    TILEWAY_{name}_{value} = {number},\n").to_uppercase();
    let constants: String = values.enumerate().map(constant).collect();
    header.replace(&declaration, &format!("{declaration}enum {{\n{constants}}};\n"))
}

/// `ListTilewayCell` becomes `TilewayCells`.
fn with_plural_lists(header: &str) -> String {
    let mut pieces = header.split("ListTileway");
    let start = pieces.next().unwrap().to_owned();
    pieces.fold(start, |header, piece| {
        let (item, rest) = piece.split_at(piece.find(|c: char| !c.is_ascii_alphabetic()).unwrap());
        format!("{header}Tileway{}{rest}", plural(item))
    })
}

fn plural(item: &str) -> String {
    match item {
        "Query" => "Queries".into(),
        "Reached" => "ReachedList".into(),
        _ => format!("{item}s"),
    }
}

#[test]
fn the_header_is_current() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (path, fresh) = (folder.join("include/tileway.h"), generate(folder));
    if fs::read_to_string(&path).unwrap_or_default().replace("\r\n", "\n") != fresh {
        fs::write(&path, fresh).unwrap();
        panic!("{} was out of date, and has been written afresh: commit it", path.display());
    }
}

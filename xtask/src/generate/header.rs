//! The C header: cbindgen's, with the enumerations' constants and plain names for lists.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use heck::{ToShoutySnakeCase, ToSnakeCase};

use super::each;
use super::model::{Data, plural};

pub fn text(folder: &Path, data: &Data) -> Result<String> {
    let mut config = cbindgen::Config::from_file(folder.join("cbindgen.toml")).map_err(|error| anyhow!(error))?;
    config.after_includes = Some(format!("\n#define TILEWAY_VERSION \"{}\"", env!("CARGO_PKG_VERSION")));
    let mut bytes = Vec::new();
    cbindgen::Builder::new().with_config(config).with_src(folder.join("src/lib.rs")).generate()?.write(&mut bytes);
    let header = String::from_utf8(bytes)?.replace("TILEWAY_STATUS_", "TILEWAY_");
    let mut header = each(header.lines().filter(|line| !line.trim().starts_with("// @")), |line| format!("{line}\n"));

    let names = Vec::from_iter(data.enumerations.iter().map(|it| it.name.to_snake_case()));
    add_constants(&mut header, "Enum", &names)?;
    for enumeration in &data.enumerations {
        add_constants(&mut header, &enumeration.name, &enumeration.values)?;
    }
    with_plural_lists(&header)
}

/// Puts an enumeration's constants under its type.
fn add_constants(header: &mut String, name: &str, values: &[String]) -> Result<()> {
    let (declaration, prefix) = (format!("typedef int32_t Tileway{name};\n"), name.to_shouty_snake_case());
    ensure!(header.contains(&declaration), "no function uses the enumeration {name}");
    let constants = each(values.iter().enumerate(), |(number, value)| {
        format!("    TILEWAY_{prefix}_{} = {number},\n", value.to_uppercase())
    });
    *header = header.replace(&declaration, &format!("{declaration}enum {{\n{constants}}};\n"));
    Ok(())
}

/// `ListTilewayCell` becomes `TilewayCells`.
fn with_plural_lists(header: &str) -> Result<String> {
    let mut pieces = header.split("ListTileway");
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.try_fold(start, |header, piece| {
        let (item, rest) = piece.split_at(piece.find(|c: char| !c.is_ascii_alphabetic()).context("a list ends it")?);
        Ok(format!("{header}Tileway{}{rest}", plural(item)))
    })
}

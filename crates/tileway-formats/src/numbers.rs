//! Grids of numbers: CSV, a JSON array of rows, or rows of digits.

use serde_json::value::RawValue;
use tileway::{Map, TerrainId};

use crate::{
    Fault, Format, Loaded, Options,
    id_grid::{IdGrid, whole_number},
    json, names,
    source::{self, Line},
};

/// The first of these that a row has is its separator: a comma beside a semicolon is a decimal one.
const SEPARATORS: [char; 5] = ['\t', ';', ',', '|', ' '];

/// Whether the text is a grid of numbers, and no text map whose characters the options explain.
pub(crate) fn recognises(name: &str, text: &str, options: &Options) -> bool {
    let Some(first) = source::lines(text).next() else { return false };
    let is_table = name.rsplit_once('.').is_some_and(|(_, end)| names::among(end, &["csv", "tsv"]));
    match separator(text) {
        _ if is_json(text) || declared_separator(first.text).is_some() => true,
        Some(separator) if options.gives_meaning_to(separator) => false,
        Some(separator) => {
            is_table || pieces(first.text, separator).all(|piece| piece.is_empty() || piece.parse::<f64>().is_ok())
        }
        None => {
            text.chars().all(|character| character.is_ascii_digit() || character.is_whitespace())
                && (options.lists_ids() || text.contains('0') && !options.gives_meaning_to('0'))
        }
    }
}

pub(crate) fn read(text: &str, options: &Options) -> Result<Loaded, Fault> {
    let grid = match separator(text) {
        _ if is_json(text) => read_json(text)?,
        Some(separator) => read_table(text, separator)?,
        None => read_digits(text)?,
    };
    let is_binary = grid.ids().all(|id| id == 0 || id == 1);
    let terrains = options.terrains()?;
    let ruled = || grid.ids().map(|id| options.rules.tile(id));
    // A rules file that names no wall, and leaves ids out, may have left the walls out.
    let is_ruled = ruled().all(|terrain| terrain.is_some()) || ruled().flatten().any(|id| terrains[id].cost.is_none());
    if !(is_binary || is_ruled || options.lists_ids() || options.open) {
        let options = "--blocked-ids, --walkable-ids or a rules file";
        return Err(Fault::NoWalls { options, contents: grid.contents().into() });
    }
    grid.load(Format::Numbers, options, |id| if is_binary && id == 1 { TerrainId::WALL } else { TerrainId::GROUND })
}

fn is_json(text: &str) -> bool {
    let row = text.trim_start().strip_prefix('[').and_then(|rest| rest.trim_start().strip_prefix('['));
    row.is_some_and(|row| {
        row.trim_start().starts_with(|first: char| first.is_ascii_alphanumeric() || "-\"".contains(first))
    }) && text.contains([',', ']'])
}

fn read_json(text: &str) -> Result<IdGrid, Fault> {
    // Counted first, so that no memory is taken for what is too large.
    let count = |text: &str, byte| text.bytes().filter(|&other| other == byte).count() as u64;
    let rows = count(text, b'[') - 1;
    Map::check_size((count(text, b',') + 1).div_ceil(rows), rows)?;
    let mut grid = IdGrid::default();
    for (row, number) in serde_json::from_str::<Vec<&RawValue>>(text).map_err(json::fault)?.into_iter().zip(1..) {
        let name = format!("row {number}");
        Map::check_size(count(row.get(), b',') + 1, 1)?;
        let cells: Vec<&RawValue> =
            serde_json::from_str(row.get()).map_err(|_| Fault::at(name.clone(), "it is not a list"))?;
        grid.push(&name, 1, cells.iter().map(|cell| unquoted(cell.get())))?;
    }
    Ok(grid)
}

fn read_table(text: &str, separator: char) -> Result<IdGrid, Fault> {
    let cells = |line: &Line<'_>| pieces(line.whole, separator).map(str::is_empty).position(|empty| !empty);
    let rows = || source::lines(text).filter(|line| declared_separator(line.text).is_none() && cells(line).is_some());
    // A spreadsheet keeps the empty columns on either side of its table.
    let margin = rows().filter_map(|line| cells(&line)).min().unwrap_or(0);
    let mut grid = IdGrid::default();
    for (line, number) in rows().zip(1..) {
        let filled = line.whole.trim_end_matches(|end: char| end == separator || end == '"' || end.is_whitespace());
        let row = pieces(filled, separator).skip(margin);
        if number == 1 && row.clone().all(|piece| whole_number(piece).is_none() && piece.parse::<f64>().is_err()) {
            return Err(Fault::on_line(
                line.number,
                "it holds no numbers. A grid has no title or heading: take it out",
            ));
        }
        grid.push(&format!("line {}", line.number), margin + 1, row)?;
    }
    Ok(grid)
}

fn read_digits(text: &str) -> Result<IdGrid, Fault> {
    let mut grid = IdGrid::default();
    for Line { number, text, .. } in source::lines(text) {
        grid.push(&format!("line {number}"), 1, text.split_inclusive(|_| true))?;
    }
    Ok(grid)
}

fn separator(text: &str) -> Option<char> {
    let first = source::lines(text).next()?.text;
    declared_separator(first).or_else(|| SEPARATORS.into_iter().find(|&separator| first.contains(separator)))
}

/// Excel's own first line, such as `sep=;`.
fn declared_separator(line: &str) -> Option<char> {
    let declared = line.trim_matches('"').strip_prefix("sep=")?;
    declared.parse().ok().or(declared.is_empty().then_some('\t'))
}

/// A run of spaces is one separator.
fn pieces(line: &str, separator: char) -> impl Iterator<Item = &str> + Clone {
    line.split(separator).filter(move |piece| separator != ' ' || !piece.is_empty()).map(unquoted)
}

fn unquoted(piece: &str) -> &str {
    piece.trim().trim_matches('"').trim()
}

//! The maps of the Moving AI benchmarks: `type octile`, `height H`, `width W`, `map`, and then the rows.

use tileway::{Map, Moves, Terrain, TerrainId, Terrains};

use crate::{
    Fault, Options,
    quoting::quote,
    source::{self, Line},
};

const OPEN: &[u8] = b".GS";
const WALLS: &[u8] = b"@OTW";

/// Whether the text begins with a line of the header.
pub(crate) fn recognises(text: &str) -> bool {
    let first = source::lines(text).next().and_then(|line| line.text.split_once(char::is_whitespace));
    first.is_some_and(|(key, _)| ["type", "height", "width"].iter().any(|known| key.eq_ignore_ascii_case(known)))
}

pub(crate) fn check_head(head: &str) -> Result<(), Fault> {
    read_header(&mut source::lines(head)).map(drop)
}

pub(crate) fn read(text: &str, options: &Options) -> Result<Map, Fault> {
    let mut lines = source::lines(text);
    let Header { width, height, mut last_line } = read_header(&mut lines)?;
    let terrains = terrains(options)?;

    let mut legend = [None; 256];
    for (letters, id) in [(OPEN, TerrainId::GROUND), (WALLS, TerrainId::WALL)] {
        for letter in letters {
            legend[usize::from(*letter)] = Some(id);
            legend[usize::from(letter.to_ascii_lowercase())] = Some(id);
        }
    }
    // A letter that the user has priced stays a terrain of its own.
    for (letter, id) in options.legend(&terrains).into_iter().filter(|(letter, _)| letter.is_ascii()) {
        let standard = Terrains::default().iter().any(|(standard, _)| standard == id);
        if !standard || options.costs.iter().any(|(name, _)| *name == terrains[id].name) {
            legend[letter as usize] = Some(id);
        }
    }

    let mut cells = Vec::with_capacity((width * height).min(text.len()));
    for rows in 0..height {
        let ended = || Fault::on_line(last_line, format!("the map ends after {rows} rows, but its height is {height}"));
        let row = lines.next().ok_or_else(ended)?;
        check_row(&row, width, &legend)?;
        cells.extend(row.text.bytes().map(|letter| legend[usize::from(letter)].unwrap_or(TerrainId::WALL)));
        last_line = row.number;
    }
    if let Some(extra) = lines.next() {
        return Err(Fault::on_line(extra.number, format!("the map has more rows than its height of {height}")));
    }
    let mut map = Map::from_cells(width as u32, height as u32, terrains, &cells)?;
    map.set_default_moves(Moves::Eight)?;
    Ok(map)
}

/// A letter that has a price still hides what the format says it does.
fn terrains(options: &Options) -> tileway::Result<Terrains> {
    let mut terrains = options.terrains()?;
    for (name, cost) in options.costs.iter().filter(|(name, _)| options.rules.terrains.id(name).is_err()) {
        let is_among = |letters: &[u8]| letters.iter().any(|&letter| name.as_bytes().eq_ignore_ascii_case(&[letter]));
        if terrains.id(name).is_ok() && (is_among(OPEN) || is_among(WALLS)) {
            terrains.define(Terrain { cost: *cost, ..Terrain::wall(name) }.with_opaque(is_among(WALLS)))?;
        }
    }
    Ok(terrains)
}

fn check_row(row: &Line, width: usize, legend: &[Option<TerrainId>; 256]) -> Result<(), Fault> {
    // Everything before the first unknown byte is ASCII, so its offset is also its column.
    if let Some(x) = row.text.bytes().position(|letter| legend[usize::from(letter)].is_none()) {
        let found = row.text[x..].chars().next().unwrap_or_default();
        let cause = format!("unknown character {found:?}; in a Moving AI map . G S are open and @ O T W are walls");
        return Err(Fault::Syntax { line: row.number, column: Some(row.indent + x + 1), cause });
    }
    match row.text.len() {
        cells if cells == width => Ok(()),
        cells => Err(Fault::on_line(row.number, format!("the row has {cells} cells, but the map's width is {width}"))),
    }
}

struct Header {
    width: usize,
    height: usize,
    last_line: usize,
}

fn read_header<'a>(lines: &mut impl Iterator<Item = Line<'a>>) -> Result<Header, Fault> {
    let (mut width, mut height, mut last_line) = (None, None, 1);
    for line in lines {
        last_line = line.number;
        let fault = |cause: String| Fault::on_line(line.number, cause);
        let (key, value) = line.text.split_once(char::is_whitespace).unwrap_or((line.text, ""));
        let (key, value) = (key.to_ascii_lowercase(), value.trim_start());
        let side = || value.parse().map_err(|_| fault(format!("the {key} {} is not a whole number", quote(value))));
        match key.as_str() {
            "type" if value.eq_ignore_ascii_case("octile") => {}
            "type" => return Err(fault(format!("the type is {}, and only \"octile\" is known", quote(value)))),
            "width" if width.is_none() => width = Some(side()?),
            "height" if height.is_none() => height = Some(side()?),
            "width" | "height" => return Err(fault(format!("the {key} is given twice"))),
            "map" if value.is_empty() => {
                let (width, height) =
                    width.zip(height).ok_or_else(|| fault("the header needs both a width and a height".into()))?;
                Map::check_size(width, height)?;
                return Ok(Header { width: width as usize, height: height as usize, last_line });
            }
            _ => return Err(fault(format!("expected type, height, width or map, found {}", quote(line.text)))),
        }
    }
    Err(Fault::on_line(last_line, "the file ends before the line \"map\""))
}

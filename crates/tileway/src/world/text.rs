//! Text maps: one character a cell.

use crate::base::Sort;
use crate::geometry::Frame;
use crate::world::World;
use crate::{ErrorKind, Result, TerrainId, Terrains};

pub(crate) fn read(text: &str, terrains: Terrains) -> Result<World> {
    let legend = Legend::new(&terrains);
    let frame = measure(text, &legend)?;
    let mut rows = rows(text, &legend);
    let mut fault = Ok(());
    let world = World::new(frame, terrains, &mut |_, cells| {
        if let (Ok(()), Some(row)) = (&fault, rows.next()) {
            fault = row.read(&legend, cells);
        }
    })?;
    fault.map(|()| world)
}

/// Finds the size before any memory is taken for cells.
fn measure(text: &str, legend: &Legend) -> Result<Frame> {
    let width = rows(text, legend).next().ok_or(ErrorKind::NoRows)?.text.chars().count();
    Frame::new(width as u64, rows(text, legend).count() as u64)
}

/// The lines that hold cells, whatever ends them. Spaces round a row are dropped, unless a space is a terrain.
fn rows<'a>(text: &'a str, legend: &Legend) -> impl Iterator<Item = Row<'a>> {
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    let rows = (1..).zip(lines).map(|(line, whole)| {
        let padding = |character: char| character.is_whitespace() && legend.get(character).is_none();
        let text = whole.trim_start_matches(padding);
        Row {
            line,
            indent: whole.chars().take_while(|&character| padding(character)).count(),
            text: text.trim_end_matches(padding),
        }
    });
    rows.filter(|row| !row.text.is_empty())
}

struct Row<'a> {
    line: usize,
    indent: usize,
    text: &'a str,
}

impl Row<'_> {
    fn read(&self, legend: &Legend, cells: &mut [TerrainId]) -> Result<()> {
        let mut found = 0;
        for character in self.text.chars() {
            let Some(terrain) = legend.get(character) else {
                return Err(ErrorKind::UnknownCharacter {
                    line: self.line,
                    column: self.indent + found + 1,
                    character,
                }
                .into());
            };
            if let Some(cell) = cells.get_mut(found) {
                *cell = terrain;
            }
            found += 1;
        }
        if found != cells.len() {
            return Err(ErrorKind::RaggedRow { line: self.line, found, expected: cells.len() }.into());
        }
        Ok(())
    }
}

/// The terrains whose names are one character long.
struct Legend {
    ascii: [Option<TerrainId>; 128],
    /// In order.
    all: Vec<(char, TerrainId)>,
}

impl Legend {
    fn new(terrains: &Terrains) -> Self {
        let mut all = Vec::from_iter(terrains.iter().filter_map(|(id, it)| Some((it.name.parse().ok()?, id))));
        all.put_in_order_by(|(character, _)| character);
        let legend = Self { ascii: [None; _], all };
        Self { ascii: std::array::from_fn(|code| legend.look_up(char::from(code as u8))), ..legend }
    }

    fn get(&self, character: char) -> Option<TerrainId> {
        self.ascii.get(character as usize).copied().unwrap_or_else(|| self.look_up(character))
    }

    fn look_up(&self, character: char) -> Option<TerrainId> {
        self.all.binary_search_by_key(&character, |entry| entry.0).ok().map(|place| self.all[place].1)
    }
}

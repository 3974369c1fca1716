//! Rows of tile ids, as grids of numbers and `MapData.json` hold them.

use std::collections::BTreeMap;

use tileway::{Map, TerrainId};

use crate::{Contents, Fault, Format, Loaded, Options, Tile, quoting::quote, walls::Rule};

/// More kinds than a game draws. It bounds the legend of a file of noise.
const MAX_TILE_IDS: usize = 1 << 16;

#[derive(Default)]
pub(crate) struct IdGrid {
    width: usize,
    /// Each cell's place among the ids, in the order in which those were met.
    cells: Vec<u16>,
    places: BTreeMap<i64, u16>,
}

impl IdGrid {
    /// Adds a row, which messages call `name`. Its first piece is in the file's column `first`.
    pub fn push<'a>(
        &mut self,
        name: &str,
        first: usize,
        row: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<(), Fault> {
        let found = row.clone().count();
        if self.cells.is_empty() {
            self.width = found;
        }
        if found != self.width {
            return Err(Fault::at(name.into(), format!("it has {found} tiles, but the first row has {}", self.width)));
        }
        Map::check_size(found as u64, (self.cells.len() / found.max(1) + 1) as u64)?;
        for (piece, column) in row.zip(first..) {
            let fault = |cause: String| Fault::at(format!("{name}, column {column}"), cause);
            let id = whole_number(piece).ok_or_else(|| match piece {
                "" => fault("it is empty, and could be a wall or ground".into()),
                _ => fault(format!("the tile id {} is not a whole number", quote(piece))),
            })?;
            let next = self.places.len();
            self.cells.push(*self.places.entry(id).or_insert(next as u16));
            if self.places.len() > MAX_TILE_IDS {
                return Err(fault(format!("the map has more than the limit of {MAX_TILE_IDS} different tile ids")));
            }
        }
        Ok(())
    }

    /// In order.
    pub fn ids(&self) -> impl Iterator<Item = i64> {
        self.places.keys().copied()
    }

    pub fn contents(&self) -> Contents {
        Contents { ids: self.ids().collect(), ..Contents::default() }
    }

    /// The map. The options' lists of ids decide, then the rules file, and then what an id `usually` means.
    pub fn load(self, format: Format, options: &Options, usually: impl Fn(i64) -> TerrainId) -> Result<Loaded, Fault> {
        if self.cells.is_empty() {
            return Err(tileway::Error::from(tileway::ErrorKind::NoRows).into());
        }
        let rule = Rule::of(options);
        if let Some(idle) = rule.marks.iter().find(|mark| !options.open && !self.ids().any(|id| mark.blocks_id(id))) {
            return Err(Fault::IdleOption {
                option: idle.flag(),
                values: idle.values(),
                contents: self.contents().into(),
            });
        }
        let meaning = |id| match (options.rules.tile(id), usually(id)) {
            _ if rule.marks.iter().any(|mark| mark.blocks_id(id)) => TerrainId::WALL,
            (Some(ruled), _) => ruled,
            (None, TerrainId::WALL) if options.lists_ids() => TerrainId::GROUND,
            (None, usual) => usual,
        };
        let tiles = Vec::from_iter(self.ids().map(|id| Tile { id, terrain: meaning(id), image: None }));
        let mut terrains = vec![TerrainId::GROUND; tiles.len()];
        tiles.iter().for_each(|tile| terrains[usize::from(self.places[&tile.id])] = tile.terrain);
        let cells = Vec::from_iter(self.cells.iter().map(|&place| terrains[usize::from(place)]));
        let map = Map::from_cells(self.width as u32, (cells.len() / self.width) as u32, options.terrains()?, &cells)?;
        Ok(Loaded { tiles, contents: self.contents(), ..Loaded::new(map, format) })
    }
}

/// Spreadsheets and array libraries write 1 as `1.0`, `1,00` or `1.000e+00`.
pub(crate) fn whole_number(piece: &str) -> Option<i64> {
    let exact = |number: &f64| number.fract() == 0.0 && number.abs() <= 2f64.powi(53);
    // Three digits after a comma or a point may be thousands.
    let is_grouped = piece.rsplit_once([',', '.']).is_some_and(|(_, end)| end.len() == 3 && !end.contains(['e', 'E']));
    let decimal = || piece.replace(',', ".").parse().ok().filter(exact).map(|number| number as i64);
    piece.parse().ok().or_else(|| decimal().filter(|&number| !is_grouped || number == 0))
}

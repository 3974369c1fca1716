//! A map as bytes, so that a server and its clients share one grid. `docs/maps/saved.md` describes the format.
//!
//! A `file` is a checksummed list of tagged sections. Those of the `ground` make a map, and those of the `pieces` put
//! things on it. Its `preparations` and named `places` are optional. All are written in `bits`.

mod bits;
mod cells;
mod file;
mod ground;
mod pieces;
mod places;
mod preparations;

pub(crate) use bits::{Reader, Writer};
use file::{Sections, Tag};

use crate::grid::Grid;
use crate::{Cell, Map, Result};

const FRAME: Tag = *b"FRAM";
const TERRAINS: Tag = *b"TERR";
const CELLS: Tag = *b"CELL";
const FENCES: Tag = *b"FENC";
const LINKS: Tag = *b"LINK";
const UNITS: Tag = *b"UNIT";
const PREPARATIONS: Tag = *b"PREP";
const PIXELS: Tag = *b"PIXL";
const PLACES: Tag = *b"name";
const KNOWN: &[Tag] = &[FRAME, TERRAINS, CELLS, FENCES, LINKS, UNITS, PIXELS, PREPARATIONS, PLACES];
const GROUND_AND_PIECES: &[Tag] = KNOWN.split_at(7).0;

impl Map {
    /// Everything that decides an answer, [preparations](Self::prepare) included, and the layout, as the content of a `.tway` file.
    ///
    /// Equal maps give equal bytes, on every platform and whatever the order of their edits.
    ///
    /// ```
    /// use tileway::Map;
    ///
    /// let mut map: Map = "..#\n.9.".parse()?;
    /// map.link((0, 0), (2, 1), 1.5)?;
    /// let copy = Map::from_bytes(&map.to_bytes())?;
    /// assert_eq!(copy.route((0, 0), (2, 1), &Default::default())?.route().unwrap().cost, 1.5);
    /// # Ok::<(), tileway::Error>(())
    /// ```
    #[doc(alias("save", "serialize"))]
    pub fn to_bytes(&self) -> Vec<u8> {
        file::assemble(&self.sections())
    }

    /// Loads what [`to_bytes`](Self::to_bytes) wrote. The map gives the same answers as the one that was saved.
    ///
    /// Terrains keep their names. Those that are not standard may have other [ids](crate::TerrainId).
    #[doc(alias("load", "deserialize"))]
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::from_sections(&Sections::open(bytes, KNOWN)?)
    }

    /// The same bytes with a list of named cells, such as an editor's spawn points. They decide no answer, so
    /// [`from_bytes`](Self::from_bytes) skips them.
    pub fn to_bytes_with_places(&self, places: &[(String, Cell)]) -> Vec<u8> {
        let mut sections = self.sections();
        sections.extend((!places.is_empty()).then(|| (PLACES, places::write(places))));
        file::assemble(&sections)
    }

    /// Loads a map, and the named cells that were saved with it, if any.
    pub fn from_bytes_with_places(bytes: &[u8]) -> Result<(Self, Vec<(String, Cell)>)> {
        let sections = Sections::open(bytes, KNOWN)?;
        let places = if sections.has(PLACES) { sections.read(PLACES, places::read)? } else { Vec::new() };
        Ok((Self::from_sections(&sections)?, places))
    }

    /// Whether bytes begin as a saved map does.
    pub fn is_saved(bytes: &[u8]) -> bool {
        bytes.starts_with(file::SIGNATURE)
    }

    fn sections(&self) -> Vec<(Tag, Writer)> {
        let terrains = ground::by_name(self.terrains());
        let mut sections = vec![
            (FRAME, ground::write_frame(self)),
            (TERRAINS, ground::write_terrains(self.terrains(), &terrains)),
            (CELLS, cells::write(&self.grid, &terrains)),
            (FENCES, pieces::write_fences(self)),
            (LINKS, pieces::write_links(self)),
            (UNITS, pieces::write_units(self)),
        ];
        sections.extend(ground::write_pixel_offsets(self).map(|bits| (PIXELS, bits)));
        sections.extend(self.shelf.iter().next().map(|_| (PREPARATIONS, preparations::write(&self.shelf))));
        sections
    }

    fn from_sections(sections: &Sections) -> Result<Self> {
        let plan = sections.read(FRAME, ground::read_frame)?;
        let (terrains, ids) = sections.read(TERRAINS, ground::read_terrains)?;
        let grid = sections.read(CELLS, |bits| cells::read(bits, plan.frame, terrains, &ids))?;
        let mut map = Self::of(Grid { layout: plan.layout, default_moves: plan.moves, ..grid });
        sections.read(FENCES, |bits| pieces::read_fences(bits, &mut map))?;
        sections.read(LINKS, |bits| pieces::read_links(bits, &mut map))?;
        sections.read(UNITS, |bits| pieces::read_units(bits, &mut map))?;
        if sections.has(PIXELS) {
            sections.read(PIXELS, |bits| ground::read_pixel_offsets(bits, &mut map))?;
        }
        if sections.has(PREPARATIONS) {
            sections.read(PREPARATIONS, |bits| preparations::read(bits, &mut map))?;
        }
        Ok(map)
    }
}

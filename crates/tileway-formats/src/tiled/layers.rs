//! A map's layers from the bottom up, out of their groups, and the cells that they span.

use std::{iter, mem};

use tileway::{Cell, Map, Point, Sorted};

use super::{
    Cause, MAX_RECORDS, SPACE,
    data::{Compression, Gid},
    model::{Chunk, Document, Kind, Layer, Object, choose},
    properties::Properties,
};
use crate::{Fault, names, quoting::quote, sort};

/// The most cells in all tile layers together: eight of the largest. A few bytes can unpack to a whole layer.
const MAX_CELLS: u64 = 8 * (Map::MAX_SIDE as u64).pow(2);

/// No chunk begins further from zero, so that sums of coordinates cannot overflow.
const FURTHEST: u32 = 1_000_000_000;

pub struct Stack {
    /// A group comes before its layers.
    pub sheets: Vec<Sheet>,
}

/// A layer in its place. All its tiles are in its chunks.
pub struct Sheet {
    pub layer: Layer,
    pub compression: Compression,
    /// In pixels, with those of its groups.
    pub offset: Point,
    /// Those of the tiles on it, in order.
    pub ids: Vec<u32>,
    /// The place of the group that it is in.
    pub group: Option<usize>,
}

impl Stack {
    /// Takes the layers out of a document.
    pub fn new(document: &mut Document) -> Result<Self, Fault> {
        let mut stack = Self { sheets: Vec::new() };
        stack.add(mem::take(&mut document.layers), None, document)?;
        let chunks = stack.sheets.iter().flat_map(|sheet| &sheet.layer.chunks);
        if chunks.map(Chunk::cells).sum::<u64>() > MAX_CELLS {
            return Err(Fault::at("its layers".into(), format!("they have more than the limit of {MAX_CELLS} cells")));
        }
        Ok(stack)
    }

    fn add(&mut self, layers: Vec<Layer>, group: Option<usize>, document: &Document) -> Result<(), Fault> {
        let outer = group.map_or_else(Point::default, |group| self.sheets[group].offset);
        for mut layer in layers.into_iter().filter(|layer| layer.kind != Kind::Other) {
            let (inner, offset) = (mem::take(&mut layer.layers), outer + Point::new(layer.offset_x, layer.offset_y));
            layer.name = layer.name.trim().to_owned();
            let mut sheet = Sheet { layer, compression: Compression::None, offset, ids: Vec::new(), group };
            sheet.gather_tiles(document).map_err(|fault| sheet.fault(fault))?;
            self.sheets.push(sheet);
            self.add(inner, Some(self.sheets.len() - 1), document)?;
        }
        Ok(())
    }

    /// Finds the ids on each layer, and gives open ground of the map's size and layout. An infinite map is as large as
    /// its chunks.
    pub fn survey(&mut self, document: &Document) -> Result<Map, Fault> {
        let mut ruler = Map::new(1, 1)?;
        ruler.set_layout(document.layout()?)?;
        let corners = self.sheets.iter().filter(|_| document.infinite).flat_map(|sheet| sheet.corners(&ruler));
        let span = corners.map(|cell| (cell, cell)).reduce(|(low, high), (cell, _)| {
            (Cell::new(low.x.min(cell.x), low.y.min(cell.y)), Cell::new(high.x.max(cell.x), high.y.max(cell.y)))
        });
        let side = |low: i32, high: i32| u64::from(low.abs_diff(high)) + 1;
        let (origin, width, height) = match span {
            Some((low, high)) => (low, side(low.x, high.x), side(low.y, high.y)),
            None => (Cell::new(0, 0), document.width.into(), document.height.into()),
        };
        Map::check_size(width, height)?;
        self.sheets.iter_mut().try_fold(MAX_RECORDS, |room, sheet| sheet.find_ids(room))?;
        let mut map = Map::new(width as u32, height as u32)?;
        map.set_layout(ruler.layout())?;
        map.set_origin(origin)?;
        Ok(map)
    }

    /// A layer, and then the groups round it.
    pub fn lineage<'a>(&'a self, sheet: &'a Sheet) -> impl Iterator<Item = &'a Sheet> + Clone {
        iter::successors(Some(sheet), |sheet| sheet.group.map(|group| &self.sheets[group]))
    }

    /// Whether `name` is that of the layer or of a group round it. It may be a path, such as `cellar/walls`, and a pattern.
    pub fn is_in(&self, sheet: &Sheet, name: &str) -> bool {
        self.lineage(sheet).any(|outer| {
            let mut names = self.lineage(outer).map(|sheet| &sheet.layer.name);
            names::fits(&outer.layer.name, name)
                || name.contains('/')
                    && name.rsplit('/').all(|part| names.next().is_some_and(|name| names::fits(name, part)))
        })
    }

    /// The names that select these layers. One that a group has too would select all that is in the group.
    pub fn selectors<'a>(&'a self, sheets: impl Iterator<Item = &'a Sheet>) -> Vec<String> {
        let fold = |sheet: &Sheet| String::from_iter(names::folded(&sheet.layer.name));
        let groups = sort::distinct(self.sheets.iter().filter(|sheet| sheet.layer.kind == Kind::Group).map(fold));
        let selectors =
            Vec::from_iter(sheets.map(
                |sheet| match sheet.group.filter(|_| groups.binary_search(&fold(sheet)).is_ok()) {
                    Some(group) => format!("{}/{}", self.sheets[group].layer.name, sheet.layer.name),
                    None => sheet.layer.name.clone(),
                },
            ));
        names::first_spellings(selectors.iter().map(String::as_str))
    }

    pub fn has_classes(&self) -> bool {
        let has_class =
            |layer: &Layer| !layer.class.is_empty() || layer.objects.iter().any(|object| !object.class().is_empty());
        self.sheets.iter().any(|sheet| has_class(&sheet.layer))
    }

    pub fn names(&self) -> Vec<String> {
        names::distinct(self.sheets.iter().map(|sheet| sheet.layer.name.as_str()))
    }

    /// Those of every layer and object.
    pub fn properties(&self) -> impl Iterator<Item = &Properties> {
        self.sheets.iter().flat_map(|Sheet { layer, .. }| {
            iter::once(&layer.properties).chain(layer.objects.iter().map(|object| &object.properties))
        })
    }

    pub fn objects_mut(&mut self) -> impl Iterator<Item = &mut Object> {
        self.sheets.iter_mut().flat_map(|sheet| &mut sheet.layer.objects)
    }
}

impl Sheet {
    pub fn fault(&self, cause: impl std::fmt::Display) -> Fault {
        Fault::at(format!("layer {}", quote(&self.layer.name)), cause)
    }

    /// The cell that a tile of this layer mostly lies on. Where it is half way, it has not moved.
    pub fn shift(&self, cell: Cell, map: &Map) -> Cell {
        if self.offset == Point::default() {
            return cell;
        }
        map.cell_at(map.centre(cell, SPACE) + self.offset * (1.0 - 1e-9), SPACE)
    }

    /// Also a dry run, so that faulty data is refused before memory is taken for the size that it claims. It may find
    /// `room` ids, and answers with how many more there is room for.
    fn find_ids(&mut self, room: usize) -> Result<usize, Fault> {
        let (mut ids, mut recent) = (Sorted::default(), [0; 1024]);
        let mut note = |_, gid: Gid| {
            let is_new = mem::replace(&mut recent[gid.id() as usize % 1024], gid.id()) != gid.id() && ids.add(gid.id());
            if is_new && ids.len() > room {
                return Err(format!("the layers have more than the limit of {MAX_RECORDS} different tiles").into());
            }
            Ok(())
        };
        let read = self.layer.chunks.iter().try_for_each(|chunk| chunk.each_tile(self.compression, &mut note));
        read.map_err(|cause| self.fault(cause))?;
        self.ids = ids.keys().copied().collect();
        Ok(room - self.ids.len())
    }

    fn gather_tiles(&mut self, document: &Document) -> Result<(), Cause> {
        let Self { layer, compression, .. } = self;
        *compression = choose("compression", &layer.compression, &Compression::NAMES)?;
        let (width, height) = (layer.width.unwrap_or(document.width), layer.height.unwrap_or(document.height));
        let may_be_bare = document.infinite || !layer.chunks.is_empty() || layer.kind != Kind::Tiles;
        match layer.data.take() {
            Some(data) if !(may_be_bare && data.is_empty()) => {
                if !document.infinite && (width > document.width || height > document.height) {
                    let Document { width: columns, height: rows, .. } = document;
                    return Err(format!("it has {width}×{height} cells, but the map has {columns}×{rows}").into());
                }
                layer.chunks.push(Chunk { x: layer.x, y: layer.y, width, height, data });
            }
            None if !may_be_bare => return Err("it has no data".into()),
            _ => {}
        }
        for &Chunk { x, y, width, height, .. } in &layer.chunks {
            Map::check_size(width.into(), height.into())?;
            if x.unsigned_abs().max(y.unsigned_abs()) > FURTHEST {
                return Err(format!("its tiles at {x},{y} are more than {FURTHEST} cells from zero").into());
            }
        }
        Ok(())
    }

    /// The cells that bound its chunks: two each way at every corner, as staggered lines shift by turns.
    fn corners<'a>(&'a self, map: &'a Map) -> impl Iterator<Item = Cell> + 'a {
        let ends = |first: i32, count: u32| {
            let last = first + count as i32 - 1;
            [first, last.min(first + 1), first.max(last - 1), last]
        };
        self.layer.chunks.iter().flat_map(move |chunk| {
            let rows = ends(chunk.y, chunk.height);
            ends(chunk.x, chunk.width).into_iter().flat_map(move |x| rows.map(|y| self.shift(Cell::new(x, y), map)))
        })
    }
}

//! A map with all that it refers to, and what can be asked of its layers and tiles.

use tileway::{Cell, Map, Sorted};

use super::{
    Cause,
    data::Gid,
    layers::{Sheet, Stack},
    library::{Instance, Library},
    properties::{Owners, Properties},
};
use crate::{
    Contents, Fault, Options, names, sort,
    walls::{Rule, Test},
};

/// The most values of one property that are offered to choose from, and the longest, in bytes. Dialogue is no mark.
const MAX_VALUES: usize = 12;
const MAX_VALUE: usize = 24;

pub struct Scene<'a> {
    /// Open ground of the map's size and layout.
    pub blank: Map,
    pub stack: &'a Stack,
    pub library: &'a Library,
    pub options: &'a Options,
}

impl<'a> Scene<'a> {
    pub fn len(&self) -> usize {
        self.blank.width() as usize * self.blank.height() as usize
    }

    /// A cell's place among all, row by row.
    pub fn index(&self, cell: Cell) -> Option<usize> {
        let (origin, width) = (self.blank.origin(), self.blank.width());
        let (x, y) = (cell.x.wrapping_sub(origin.x) as u32, cell.y.wrapping_sub(origin.y) as u32);
        (x < width && y < self.blank.height()).then(|| (y * width + x) as usize)
    }

    /// Those of a layer and of the groups round it, each followed by its class's.
    pub fn layer_owners(&self, sheet: &'a Sheet) -> impl Owners<'a> + use<'a> {
        let library = self.library;
        let layers = self.stack.lineage(sheet).map(|sheet| &sheet.layer);
        layers.flat_map(move |layer| [&layer.properties].into_iter().chain(library.class(&layer.class)))
    }

    /// Those of a tile and of its class.
    pub fn tile_owners(&self, id: u32) -> impl Owners<'a> + use<'a> {
        let tile = self.library.stamp(Gid(id)).tile;
        tile.map(|tile| &tile.properties).into_iter().chain(tile.and_then(|tile| self.library.class(tile.class())))
    }

    pub fn object_owners(&self, object: &Instance<'a>) -> impl Owners<'a> + use<'a> {
        object.properties().chain(self.library.class(object.class()))
    }

    pub fn objects(&self, sheet: &'a Sheet) -> impl Iterator<Item = Instance<'a>> + use<'a> {
        let library = self.library;
        sheet.layer.objects.iter().map(move |object| library.instance(object))
    }

    /// Visits a layer's tiles that lie on the map, each with its place among the cells and its entry in `meanings`,
    /// which has one for each of the layer's ids.
    pub fn each_tile<T>(
        &self,
        sheet: &Sheet,
        meanings: &[T],
        mut visit: impl FnMut(usize, &T, Cell, Gid) -> Result<(), Cause>,
    ) -> Result<(), Fault> {
        let mut tile = |cell: Cell, gid: Gid| match self.index(sheet.shift(cell, &self.blank)) {
            Some(index) => visit(index, &meanings[sheet.ids.partition_point(|&id| id < gid.id())], cell, gid)
                .map_err(|cause| format!("tile {} at {},{}: {cause}", gid.id(), cell.x, cell.y).into()),
            None => Ok(()),
        };
        let chunks = &sheet.layer.chunks;
        chunks
            .iter()
            .try_for_each(|chunk| chunk.each_tile(sheet.compression, &mut tile))
            .map_err(|cause| sheet.fault(cause))
    }

    /// Visits a layer's objects, and names the one that is at fault.
    pub fn each_object(
        &self,
        sheet: &'a Sheet,
        mut visit: impl FnMut(&Instance<'a>) -> Result<(), Cause>,
    ) -> Result<(), Fault> {
        self.objects(sheet)
            .try_for_each(|object| visit(&object).map_err(|cause| sheet.fault(format!("{object}: {cause}"))))
    }

    pub fn ignores(&self, property: &str) -> bool {
        names::among(property, &self.options.ignored_properties)
    }

    /// The properties of all that the file describes, on the map or not.
    pub fn all_properties(&self) -> impl Iterator<Item = &'a Properties> + use<'a> {
        self.stack.properties().chain(self.library.properties())
    }

    /// Refuses to go on without files that may hold walls or costs.
    pub fn check_complete(&self, given: &Rule) -> Result<(), Fault> {
        let mut missing = Vec::new();
        for sheet in self.stack.sheets.iter().filter(|_| !self.options.without_tilesets) {
            missing.extend(sheet.ids.iter().filter_map(|&id| self.library.stamp(Gid(id)).missing));
            for object in self.objects(sheet) {
                missing.extend(object.stamp.and_then(|stamp| stamp.missing));
                missing.extend(object.missing.filter(|_| given.marks.is_empty() || given.searches()));
            }
        }
        let paths = sort::distinct(names::distinct(missing).into_iter());
        if paths.is_empty() { Ok(()) } else { Err(Fault::MissingTilesets { paths }) }
    }

    pub fn contents(&self) -> Contents {
        let sheets = || self.stack.sheets.iter();
        let objects = || sheets().flat_map(|sheet| self.objects(sheet));
        let ids = sort::distinct(sheets().flat_map(|sheet| sheet.ids.iter().copied()));
        let owners = (sheets().flat_map(|sheet| self.layer_owners(sheet).take(2)))
            .chain(ids.iter().flat_map(|&id| self.tile_owners(id)))
            .chain(objects().flat_map(|object| self.object_owners(&object)));
        // Many things may share a template or a class.
        let mut seen = Sorted::default();
        let owners = owners.filter(|&properties| seen.add(std::ptr::from_ref(properties).addr()));
        let values = sort::distinct(owners.flat_map(Properties::iter).filter(|(_, value)| value.len() <= MAX_VALUE));
        let values = values.chunk_by(|one, next| one.0 == next.0).flat_map(|values| values.iter().take(MAX_VALUES));
        let mut values = Vec::from_iter(values.map(|(name, value)| Test::passed_by(name, value)));
        values.dedup();
        Contents {
            layers: self.stack.names(),
            properties: names::distinct(self.all_properties().flat_map(Properties::iter).map(|(name, _)| name)),
            values,
            objects: names::distinct(
                objects().flat_map(|object| [object.name(), object.class()]).filter(|name| !name.is_empty()),
            ),
            ids: ids.into_iter().map(i64::from).collect(),
            ..Contents::default()
        }
    }
}

//! Lays the layers on the grid, from the bottom up. The topmost cost counts, and a wall on any layer is a wall.

use tileway::{Cell, Map, Shape, Terrain, TerrainId, Terrains, Transform};

use super::{
    Cause, SPACE,
    data::Gid,
    geometry::Plane,
    layers::{Sheet, Stack},
    library::{Instance, Library, Stamp},
    properties::Properties,
    rule::{Role, Rule},
};
use crate::{Fault, Format, Options, budget::Budget, source::quote};

/// How many tiles' meanings are kept at hand.
const REMEMBERED: usize = 4096;

const BLOCKED: u8 = 1;
const WALKABLE: u8 = 2;

/// The finished map, and the shapes that are walls on it.
pub fn paint(
    blank: Map,
    stack: &Stack,
    library: &Library,
    rule: &Rule,
    options: &Options,
) -> Result<(Map, Vec<Shape>), Fault> {
    let count = blank.width() as usize * blank.height() as usize;
    let margin = options.margin.unwrap_or(0.0);
    let mut painter = Painter {
        blank: &blank,
        library,
        rule,
        options,
        terrains: options.rules.terrains.clone(),
        cells: vec![TerrainId::GROUND; count],
        marks: vec![0; count],
        shapes: Vec::new(),
        meanings: vec![(0, Meaning::default()); REMEMBERED],
        budget: Budget::new(&blank, margin),
    };
    for (index, sheet) in stack.sheets.iter().enumerate() {
        let properties = stack.lineage(sheet).map(|sheet| &sheet.layer.properties);
        painter.layer(sheet, rule.role(index), properties).map_err(|cause| sheet.fault(cause))?;
    }
    let Painter { terrains, mut cells, marks, shapes, .. } = painter;
    let open = if rule.has_walkable() { WALKABLE } else { 0 };
    cells.iter_mut().zip(marks).filter(|&(_, mark)| mark != open).for_each(|(cell, _)| *cell = TerrainId::WALL);
    if options.margin.is_some() && shapes.is_empty() {
        return Err(Fault::UselessOption {
            option: "--margin, with no shapes among the walls,",
            format: Format::Tiled,
        });
    }
    let (width, height, layout, origin) = (blank.width(), blank.height(), blank.layout(), blank.origin());
    drop(blank);
    let mut map = Map::from_cells(width, height, options.priced(terrains)?, &cells)?;
    drop(cells);
    map.set_layout(layout)?;
    map.set_origin(origin)?;
    map.bake(&shapes, SPACE, margin)?;
    Ok((map, shapes))
}

struct Painter<'a> {
    blank: &'a Map,
    library: &'a Library,
    rule: &'a Rule,
    options: &'a Options,
    terrains: Terrains,
    cells: Vec<TerrainId>,
    marks: Vec<u8>,
    shapes: Vec<Shape>,
    /// Each tile id has one slot, which it shares with others.
    meanings: Vec<(u32, Meaning)>,
    budget: Budget,
}

/// What a tile or a layer says of its cells. What a tile leaves unsaid, its layer decides.
#[derive(Clone, Copy, Default)]
struct Meaning {
    wall: Option<bool>,
    terrain: Option<TerrainId>,
    /// Whether its cost has no meaning, which on a wall does not matter.
    mispriced: bool,
    /// Whether a rule that searches the tile must look at it in each cell.
    special: bool,
}

/// What painting one layer needs.
struct Brush<'a> {
    sheet: &'a Sheet,
    plane: Plane,
    role: Role,
    meaning: Meaning,
}

impl Brush<'_> {
    fn blocks(&self, own: Option<bool>) -> bool {
        self.role.blocked || (self.role.searched && own.or(self.meaning.wall) == Some(true))
    }
}

impl Painter<'_> {
    fn layer<'p>(
        &mut self,
        sheet: &Sheet,
        role: Role,
        properties: impl Iterator<Item = &'p Properties> + Clone,
    ) -> Result<(), Cause> {
        let terrain = if role.blocked { None } else { self.terrain(properties.clone())? };
        let meaning = Meaning { wall: self.wall(properties), terrain, ..Meaning::default() };
        let brush = Brush { sheet, plane: Plane::of(self.blank, sheet.offset), role, meaning };
        for chunk in &sheet.layer.chunks {
            chunk.each_tile(sheet.compression, |cell, gid| self.tile(&brush, cell, gid))?;
        }
        if role.blocked || role.walkable || role.searched || meaning.terrain.is_some() {
            for object in &sheet.layer.objects {
                let place = || format!("object {} at {},{}", object.id, object.x, object.y);
                self.object(&brush, &self.library.instance(object)).map_err(|cause| format!("{}: {cause}", place()))?;
            }
        }
        Ok(())
    }

    fn tile(&mut self, brush: &Brush, cell: Cell, gid: Gid) -> Result<(), Cause> {
        let place = |cause| format!("tile {} at {},{}: {cause}", gid.id(), cell.x, cell.y);
        let meaning = self.meaning(gid);
        if meaning.special && brush.role.searched {
            let stamp = self.library.stamp(gid);
            let placing = brush.plane.tile_in_cell(&stamp, cell, self.blank, brush.sheet.offset);
            self.search(brush, &stamp, placing).map_err(place)?;
        }
        let mark = if brush.blocks(meaning.wall) { BLOCKED } else { WALKABLE * u8::from(brush.role.walkable) };
        if meaning.mispriced && mark != BLOCKED {
            self.tile_terrain(gid).map_err(place)?;
        }
        self.put(brush.sheet.shift(cell, self.blank), mark, meaning.terrain.or(brush.meaning.terrain));
        Ok(())
    }

    fn object(&mut self, brush: &Brush, object: &Instance) -> Result<(), Cause> {
        if let Some(path) = object.missing {
            return Err(format!("its template {path:?} is missing").into());
        }
        if let Some(stamp) = &object.stamp
            && (brush.role.searched || (stamp.missing.is_some() && object.own.width.max(object.base.width) == 0.0))
        {
            self.search(brush, stamp, brush.plane.tile_object(object, stamp))?;
        }
        if brush.blocks(self.wall(object.properties())) {
            return brush.plane.shapes(object).into_iter().try_for_each(|shape| self.block(shape));
        }
        // Elsewhere an object's `cost` is more likely its price in a shop.
        let terrain = if brush.meaning.terrain.is_some() { self.terrain(object.properties())? } else { None };
        let (mark, terrain) = (WALKABLE * u8::from(brush.role.walkable), terrain.or(brush.meaning.terrain));
        if mark != 0 || terrain.is_some() {
            for shape in brush.plane.shapes(object) {
                self.budget.charge(&shape)?;
                let cells = self.blank.cells_under(&shape, SPACE, 0.0)?;
                self.budget.fill(cells.len())?;
                cells.into_iter().for_each(|cell| self.put(cell, mark, terrain));
            }
        }
        Ok(())
    }

    /// Makes sure that a tile can be known, and blocks its collision shapes if the rule asks for them.
    fn search(&mut self, brush: &Brush, stamp: &Stamp, placing: Transform) -> Result<(), Cause> {
        if let Some(path) = stamp.missing {
            return Err(format!("its tileset {path:?} is missing, and is needed to know what blocks").into());
        }
        let plane = brush.plane.within(stamp);
        for object in stamp.tile.iter().filter(|_| self.rule.tile_shapes).flat_map(|tile| &tile.collision.objects) {
            let object = self.library.instance(object);
            if let Some(path) = object.missing {
                return Err(format!("the template {path:?} of its collision shape is missing").into());
            }
            self.budget.spend(1, 0.0)?;
            plane.shapes(&object).iter().try_for_each(|shape| self.block(shape.transformed(placing)))?;
        }
        Ok(())
    }

    fn put(&mut self, cell: Cell, mark: u8, terrain: Option<TerrainId>) {
        let (origin, width) = (self.blank.origin(), self.blank.width());
        let (x, y) = (cell.x.wrapping_sub(origin.x) as u32, cell.y.wrapping_sub(origin.y) as u32);
        if x < width && y < self.blank.height() {
            let index = (y * width + x) as usize;
            self.marks[index] |= mark;
            self.cells[index] = terrain.unwrap_or(self.cells[index]);
        }
    }

    fn block(&mut self, shape: Shape) -> Result<(), Cause> {
        self.budget.charge(&shape)?;
        self.shapes.push(shape);
        Ok(())
    }

    fn meaning(&mut self, gid: Gid) -> Meaning {
        let slot = gid.id() as usize % REMEMBERED;
        if self.meanings[slot].0 != gid.id() {
            let (Stamp { tile, missing, .. }, terrain) = (self.library.stamp(gid), self.tile_terrain(gid));
            let has_shapes = self.rule.tile_shapes && tile.is_some_and(|tile| !tile.collision.objects.is_empty());
            let meaning = Meaning {
                wall: self.wall(tile.iter().map(|tile| &tile.properties)),
                mispriced: terrain.is_err(),
                terrain: terrain.unwrap_or_default(),
                special: has_shapes || missing.is_some(),
            };
            self.meanings[slot] = (gid.id(), meaning);
        }
        self.meanings[slot].1
    }

    fn tile_terrain(&mut self, gid: Gid) -> Result<Option<TerrainId>, Cause> {
        match self.options.rules.tile(gid.id().into()) {
            None => self.terrain(self.library.stamp(gid).tile.iter().map(|tile| &tile.properties)),
            ruled => Ok(ruled),
        }
    }

    fn wall<'p>(&self, mut owners: impl Iterator<Item = &'p Properties>) -> Option<bool> {
        owners.find_map(|properties| properties.any_true(&self.rule.properties))
    }

    /// The terrain for the first `cost` among these. It is named by its cost, as in a text map.
    fn terrain<'p>(&mut self, mut owners: impl Iterator<Item = &'p Properties>) -> Result<Option<TerrainId>, Cause> {
        let Some(text) = owners.find_map(|properties| properties.get("cost")) else { return Ok(None) };
        let cost = Some(text).filter(|text| text.len() < 40).and_then(|text| text.parse::<f64>().ok());
        let cost = cost.ok_or_else(|| format!("its cost {} is not a number", quote(text)))?;
        // Some versions of Tiled save 1.1 as 1.1000000238418579.
        let name = if cost == 1.0 { ".".into() } else { (cost as f32).to_string() };
        match self.terrains.id(&name) {
            Ok(known) => Ok(Some(known)),
            Err(_) => Ok(Some(self.terrains.define(Terrain::ground(&name, name.parse()?))?)),
        }
    }
}

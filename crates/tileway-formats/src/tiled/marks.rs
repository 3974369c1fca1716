//! What one mark blocks in a Tiled map.

use tileway::{Shape, Transform};

use super::{
    Cause, SPACE,
    data::Gid,
    floor::Floor,
    geometry::Plane,
    layers::Sheet,
    library::{Instance, Stamp},
    properties::Owners,
    scene::Scene,
};
use crate::{
    Fault,
    budget::Budget,
    names,
    walls::{Mark, Mask, Rule, Test},
};

/// What lies on a cell. A wall on any layer is a wall.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cover {
    Nothing,
    Ground,
    Wall,
}

pub fn mask(scene: &Scene, floor: &Floor, mark: &Mark, rule: &Rule) -> Result<Mask, Fault> {
    let budget = Budget::new(&scene.blank, scene.options.margin.unwrap_or(0.0));
    let covers = vec![Cover::Nothing; scene.len()];
    let mut painter = Painter { scene, mark, top_tile: false, covers, shapes: Vec::new(), budget };
    let is_in = |sheet, layers: &[String]| layers.iter().any(|layer| scene.stack.is_in(sheet, layer));
    for (place, sheet) in floor.sheets(scene).rev() {
        let (counts, is_searched) = match mark {
            Mark::Blocked(layer) => (scene.stack.is_in(sheet, layer), false),
            Mark::Walkable(layers) => (is_in(sheet, layers), false),
            Mark::Property(test) if rule.scope.is_empty() => (floor.counts(Test::new(test).name, place), true),
            _ => (rule.scope.is_empty() || is_in(sheet, &rule.scope), true),
        };
        if counts {
            painter.top_tile = rule.top_tile && is_searched;
            painter.tiles(sheet)?;
            scene.each_object(sheet, |object| painter.object(sheet, object))?;
        }
    }
    painter.finish()
}

/// Lays the layers on the grid, from the top down.
struct Painter<'a> {
    scene: &'a Scene<'a>,
    mark: &'a Mark,
    top_tile: bool,
    covers: Vec<Cover>,
    shapes: Vec<Shape>,
    budget: Budget,
}

impl<'a> Painter<'a> {
    fn tiles(&mut self, sheet: &'a Sheet) -> Result<(), Fault> {
        let (scene, plane) = (self.scene, Plane::of(&self.scene.blank, sheet.offset));
        let marked = Vec::from_iter(sheet.ids.iter().map(|&id| self.marks_tile(sheet, id)));
        if !(marked.contains(&true) || self.top_tile || self.blocks_nothing()) {
            return Ok(());
        }
        scene.each_tile(sheet, &marked, |index, &marked, cell, gid| {
            if self.top_tile && self.covers[index] != Cover::Nothing {
                return Ok(());
            }
            let is_wall = marked && *self.mark != Mark::TileShapes;
            self.covers[index] = self.covers[index].max(if is_wall { Cover::Wall } else { Cover::Ground });
            if marked && !is_wall {
                let stamp = scene.library.stamp(gid);
                self.collision_shapes(plane, &stamp, plane.tile_in_cell(&stamp, cell, &scene.blank, sheet.offset))?;
            }
            Ok(())
        })
    }

    fn marks_tile(&self, sheet: &'a Sheet, id: u32) -> bool {
        let scene = self.scene;
        match self.mark {
            Mark::Blocked(_) => true,
            Mark::Property(test) => {
                scene.tile_owners(id).chain(scene.layer_owners(sheet)).judge(Test::new(test)) == Some(true)
            }
            Mark::TileShapes => {
                scene.library.stamp(Gid(id)).tile.is_some_and(|tile| !tile.collision.objects.is_empty())
            }
            mark => mark.blocks_id(id.into()),
        }
    }

    fn object(&mut self, sheet: &'a Sheet, object: &Instance<'a>) -> Result<(), Cause> {
        let (scene, plane) = (self.scene, Plane::of(&self.scene.blank, sheet.offset));
        let blocks = match (self.mark, &object.stamp) {
            (Mark::Blocked(_), _) => true,
            (Mark::Property(test), _) => {
                scene.object_owners(object).chain(scene.layer_owners(sheet)).judge(Test::new(test)) == Some(true)
            }
            (Mark::Object(name), _) => names::among(name, &[object.name(), object.class()]),
            (Mark::BlockedIds(ids), _) => object.own.gid != 0 && ids.contains(Gid(object.own.gid).id().into()),
            (Mark::TileShapes, Some(stamp)) => {
                return self.collision_shapes(plane, stamp, plane.tile_object(object, stamp));
            }
            (Mark::Walkable(_), _) => {
                return each_cell_under(scene, plane, object, &mut self.budget, |index| {
                    self.covers[index] = Cover::Ground
                });
            }
            _ => false,
        };
        if blocks {
            object.check_known()?;
            plane.shapes(object).into_iter().try_for_each(|shape| self.block(shape))?;
        }
        Ok(())
    }

    fn collision_shapes(&mut self, plane: Plane, stamp: &Stamp, placing: Transform) -> Result<(), Cause> {
        let plane = plane.within(stamp);
        for object in stamp.tile.iter().flat_map(|tile| &tile.collision.objects) {
            let object = self.scene.library.instance(object);
            if let Some(path) = object.missing {
                return Err(format!("the template {path:?} of its collision shape is missing").into());
            }
            self.budget.spend(1, 0.0)?;
            plane.shapes(&object).iter().try_for_each(|shape| self.block(shape.transformed(placing)))?;
        }
        Ok(())
    }

    fn block(&mut self, shape: Shape) -> Result<(), Cause> {
        self.budget.charge(&shape)?;
        self.shapes.push(shape);
        Ok(())
    }

    /// Whether a cell with nothing on it is a wall. Its tile id is 0.
    fn blocks_nothing(&self) -> bool {
        matches!(self.mark, Mark::Walkable(_)) || self.mark.blocks_id(0)
    }

    fn finish(self) -> Result<Mask, Fault> {
        let bare = self.blocks_nothing();
        let mut mask =
            Mask::of_cells(self.covers.iter().map(|&cover| cover == Cover::Wall || bare && cover == Cover::Nothing));
        if !self.shapes.is_empty() {
            let mut baked = self.scene.blank.clone();
            baked.bake(&self.shapes, SPACE, 0.0)?;
            mask.add(Mask::of_map(&baked));
            mask.shapes = self.shapes;
        }
        Ok(mask)
    }
}

/// Visits the cells that an object overlaps, by their places among all.
pub fn each_cell_under(
    scene: &Scene,
    plane: Plane,
    object: &Instance,
    budget: &mut Budget,
    mut visit: impl FnMut(usize),
) -> Result<(), Cause> {
    object.check_known()?;
    for shape in plane.shapes(object) {
        budget.charge(&shape)?;
        let cells = scene.blank.cells_under(&shape, SPACE, 0.0)?;
        budget.fill(cells.len())?;
        cells.into_iter().filter_map(|cell| scene.index(cell)).for_each(&mut visit);
    }
    Ok(())
}

//! Laying layers of any grid size and offset on one grid.

use std::{collections::BTreeMap, ops::Range};

use tileway::{Layout, Map, Point, Shape, Space, TerrainId, Transform};

use super::legend::{Legend, Reason};
use super::marks::Marks;
use super::model::{Kind, Layer, Tile};
use super::stack::{self, Stack};
use crate::{Fault, budget::Budget};

/// The most cells that all layers may cover together: each cell of the largest map four times.
const MAX_WORK: u64 = 1 << 28;

/// Where the map's cells lie in the level.
#[derive(Clone, Copy)]
pub struct Grid {
    pub cell: u32,
    pub size: [u32; 2],
    /// The pixel at its top left.
    pub corner: [i64; 2],
}

impl Grid {
    /// That of the finest layer that decides the walls. Entities keep to no grid, so theirs comes after the IntGrids'.
    pub fn choose(stack: &Stack, marks: &Marks) -> Option<Self> {
        let mut decides: Vec<_> = stack
            .layers
            .iter()
            .map(|layer| marks.blocks(layer) || marks.is_walkable(layer) || marks.may_block_tiles(layer))
            .collect();
        stack
            .values
            .iter()
            .for_each(|value| decides[value.layer] |= marks.blocks_value(&stack.layers[value.layer], value));
        let rank = |(layer, decides): &(&Layer, bool)| {
            (layer.kind == Kind::Entities, !decides, !decides && layer.kind != Kind::IntGrid, layer.grid_size)
        };
        let (layer, _) = stack.layers.iter().zip(decides).min_by_key(rank)?;
        Some(Self { cell: layer.grid_size, size: [layer.columns, layer.rows], corner: layer.offset() })
    }

    /// An offset of whole cells becomes the map's origin, so that its pixels are the level's.
    fn origin(&self) -> [i64; 2] {
        self.corner.map(|corner| corner / i64::from(self.cell))
    }

    /// From a layer's pixels to the map's.
    pub fn transform(&self, layer: &Layer) -> Transform {
        let shift = |axis: usize| (layer.offset()[axis] - self.corner[axis] % i64::from(self.cell)) as f64;
        Transform::translate(shift(0), shift(1))
    }

    /// The columns and the rows of the cells that a box on a layer overlaps, less those where it keeps within `slack`
    /// of an edge.
    fn under(&self, layer: &Layer, [from, to]: [Point; 2], slack: f64) -> [Range<usize>; 2] {
        let offset = layer.offset();
        [(0, from.x, to.x), (1, from.y, to.y)].map(|(axis, from, to)| {
            let place = |pixel: f64| (pixel + (offset[axis] - self.corner[axis]) as f64) / f64::from(self.cell);
            let clip = |place: f64| (place as usize).min(self.size[axis] as usize);
            clip(place(from) + slack)..clip((place(to) - slack).ceil())
        })
    }
}

/// A value for each cell, of which the greatest painted stays.
pub struct Canvas {
    grid: Grid,
    pub ranks: Vec<u16>,
    work: u64,
}

/// The rank of a wall. Zero is bare ground, and the IntGrid values lie between.
const WALL: u16 = u16::MAX;

impl Canvas {
    pub fn new(grid: Grid, rank: u16) -> Self {
        Self { grid, ranks: vec![rank; grid.size[0] as usize * grid.size[1] as usize], work: 0 }
    }

    pub fn fill(&mut self, layer: &Layer, area: [Point; 2], slack: f64, paint: impl Fn(&mut u16)) -> Result<(), Fault> {
        let [columns, rows] = self.grid.under(layer, area, slack);
        self.work += (columns.len() * rows.len()) as u64;
        if self.work > MAX_WORK {
            return Err(stack::on(layer, format!("the level's layers cover more than the limit of {MAX_WORK} cells")));
        }
        if !columns.is_empty() {
            let width = self.grid.size[0] as usize;
            rows.for_each(|row| self.ranks[row * width..][columns.clone()].iter_mut().for_each(&paint));
        }
        Ok(())
    }

    /// Makes walls of the tiles whose tags say so.
    fn tagged_tiles(&mut self, stack: &Stack, marks: &Marks) -> Result<(), Fault> {
        let mut layers = stack.layers.iter().rev().filter(|layer| marks.looks_at_tiles(layer)).peekable();
        if layers.peek().is_none() {
            return Ok(());
        }
        let mut tagged = Self { ranks: vec![0; self.ranks.len()], ..*self };
        for layer in layers {
            for tile in stack::tiles(layer) {
                if marks.blocks_tile(layer, tile) {
                    tagged.fill(layer, tile_box(layer, tile), 0.0, |rank| *rank = WALL)?;
                } else if marks.top_tile() {
                    tagged.fill(layer, tile_box(layer, tile), 0.499, |rank| *rank = 0)?;
                }
            }
        }
        self.ranks.iter_mut().zip(tagged.ranks).for_each(|(rank, tagged)| *rank = tagged.max(*rank));
        Ok(())
    }
}

/// The map with all but the entities that are walls.
pub fn paint(grid: Grid, stack: &Stack, marks: &Marks, legend: Legend) -> Result<Map, Fault> {
    let [width, height] = grid.size;
    Map::check_size(width.into(), height.into())?;
    let walkable: Vec<_> = stack.layers.iter().filter(|layer| marks.is_walkable(layer)).collect();
    let bare = if walkable.is_empty() { 0 } else { WALL };
    let mut canvas = Canvas::new(grid, bare);
    for layer in walkable {
        let cells = stack::filled_cells(layer).map(|(cell, _)| cell_box(layer, cell.x, cell.y));
        let entities = layer.entity_instances.iter().map(|entity| stack.bounds(entity));
        for area in cells.chain(tile_boxes(layer)).chain(entities) {
            // A cell is on the layer if its centre is.
            canvas.fill(layer, area, 0.499, |rank| *rank = 0)?;
        }
    }

    let order = order_of_values(stack, &legend);
    let mut ranks = vec![BTreeMap::new(); stack.layers.len()];
    for (&index, rank) in order.iter().zip(1..) {
        ranks[stack.values[index].layer].insert(stack.values[index].number, rank);
    }
    for (layer, ranks) in stack.layers.iter().zip(ranks) {
        let unknown = if marks.blocks(layer) { WALL } else { 0 };
        let cells = stack::filled_cells(layer)
            .map(|(cell, value)| (cell_box(layer, cell.x, cell.y), ranks.get(&value).copied().unwrap_or(unknown)));
        for (area, new) in cells.chain(tile_boxes(layer).map(|area| (area, unknown))).filter(|&(_, rank)| rank > 0) {
            canvas.fill(layer, area, 0.0, |rank| *rank = new.max(*rank))?;
        }
    }

    canvas.tagged_tiles(stack, marks)?;

    let terrain = |rank: u16| match rank {
        0 => TerrainId::GROUND,
        WALL => TerrainId::WALL,
        _ => legend.meanings[order[usize::from(rank) - 1]].1,
    };
    let cells: Vec<_> = canvas.ranks.into_iter().map(terrain).collect();
    let mut map = Map::from_cells(width, height, legend.terrains, &cells)?;
    map.set_layout(Layout::square(grid.cell.into()))?;
    map.set_origin(grid.origin().map(|cells| cells as i32))?;
    Ok(map)
}

/// Bakes the boxes of the entities that are walls, and returns them.
pub fn bake_entities(
    map: &mut Map,
    grid: Grid,
    stack: &Stack,
    marks: &Marks,
    margin: f64,
) -> Result<Vec<Shape>, Fault> {
    let (mut shapes, mut budget) = (Vec::new(), Budget::new(map, margin));
    for layer in stack.layers {
        for [from, to] in marks.blocking(layer).map(|entity| stack.bounds(entity)) {
            let place = Transform::translate(from.x, from.y).then(grid.transform(layer));
            let shape = Shape::rectangle(to.x - from.x, to.y - from.y, (0.0, 0.0)).transformed(place);
            budget.charge(&shape).map_err(|cause| stack::on(layer, cause))?;
            shapes.push(shape);
        }
    }
    map.bake(&shapes, Space::Tiled, margin)?;
    Ok(shapes)
}

/// The stack's values from the weakest: by their reason, then from the bottom layer up, then from the cheapest.
fn order_of_values(stack: &Stack, legend: &Legend) -> Vec<usize> {
    let mut order: Vec<_> = (0..stack.values.len()).collect();
    order.sort_by_key(|&index| {
        let (reason, id) = legend.meanings[index];
        let (terrain, height) = (&legend.terrains[id], std::cmp::Reverse(stack.values[index].layer));
        let says_something = reason != Reason::Default || id != TerrainId::GROUND;
        (reason, says_something, height, terrain.cost.is_none(), terrain.trap, terrain.cost.map(f64::to_bits))
    });
    order
}

pub fn cell_box(layer: &Layer, column: i32, row: i32) -> [Point; 2] {
    [0.0, 1.0].map(|corner| Point::new(f64::from(column) + corner, f64::from(row) + corner) * layer.grid_size.into())
}

/// The tiles on an IntGrid layer are only its picture.
fn tile_boxes(layer: &Layer) -> impl Iterator<Item = [Point; 2]> {
    stack::tiles(layer).filter(|_| layer.kind != Kind::IntGrid).map(|tile| tile_box(layer, tile))
}

pub fn tile_box(layer: &Layer, tile: &Tile) -> [Point; 2] {
    cell_box(layer, 0, 0).map(|corner| corner + Point::new(tile.px[0].into(), tile.px[1].into()))
}

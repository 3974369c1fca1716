//! Where tiles lie in a picture, and their outlines: the engine's own pixels, scaled to fit.

use std::ops::Range;

use tileway::{Cell, Map, Orientation, Point as Pixel, Space};
use tiny_skia::{PathBuilder, Point};

use super::{
    Scene, panels,
    view::{Span, View},
};

/// The longer side of a picture, in pixels, that tiles are sized to come near. Slanted tiles need more room.
const TARGET: usize = 1400;
const SLANTED_TARGET: f64 = 1900.0;
const LARGEST_TILE: usize = 48;
/// Smaller hexagons and staggered diamonds are drawn as the rectangles that they average to.
const SMALLEST_CELL: f32 = 6.0;
/// Cells that are flatter or narrower than this are stretched, to leave room for what stands in them.
const FLATTEST: f64 = 2.5;
const MARGIN: f32 = 12.0;
/// The room above a floor for its number.
const HEADING: u32 = 30;

pub struct Geometry<'a> {
    map: &'a Map,
    x: Span,
    y: Span,
    floors: &'a [i32],
    /// How many floors lie side by side.
    across: usize,
    /// The map's pixel at the picture's top left, and the picture's pixels to one of the map's, each way.
    zero: Pixel,
    scale: (f64, f64),
    /// The picture's width and height.
    pub size: (u32, u32),
    /// Those of one floor, without its heading.
    pub panel: (u32, u32),
    /// The room in a tile: a square one's side, in whole pixels so that its edges are sharp.
    pub tile: f32,
    /// Whether each tile is drawn with its cell's own outline. If not, tiles lie in straight rows and columns.
    pub slanted: bool,
}

impl<'a> Geometry<'a> {
    pub fn new(scene: &Scene<'a>, view: &'a View) -> Self {
        let (map, floors, (across, rows)) = (scene.map, &view.floors, panels::arrangement(scene));
        let (zero, scale, size) = (map.centre((view.x.first, view.y.first), Space::Tiled), (1.0, 1.0), (0, 0));
        let mut geometry = Self {
            map,
            x: view.x,
            y: view.y,
            floors,
            across,
            zero,
            scale,
            size,
            panel: size,
            tile: 0.0,
            slanted: false,
        };
        let (layout, step) = (map.layout(), view.x.step as f64);
        if layout.orientation == Orientation::Orthogonal {
            let tile = (TARGET / (view.x.tiles() * across).max(view.y.tiles() * rows)).clamp(1, LARGEST_TILE) as f64;
            (geometry.tile, geometry.scale) =
                (tile as f32, (tile / step / layout.tile_width, tile / step / layout.tile_height));
        } else {
            let width = (layout.tile_width / layout.tile_height).clamp(1.0 / FLATTEST, FLATTEST);
            let (x, y) = (width / layout.tile_width, 1.0 / layout.tile_height);
            let ([right, down], (near, far)) = (geometry.axes(), geometry.bounds());
            // A little less than the side of a square of the same area.
            let room = 0.92 * step * ((right.x * down.y - right.y * down.x) * x * y).sqrt();
            let longer = ((far.x - near.x) * x * across as f64).max((far.y - near.y) * y * rows as f64);
            let zoom = (SLANTED_TARGET / longer).min(LARGEST_TILE as f64 / room);
            (geometry.tile, geometry.scale) = ((room * zoom) as f32, (x * zoom, y * zoom));
            geometry.slanted = geometry.tile >= SMALLEST_CELL && !view.is_merged();
        }
        let (near, far) = geometry.bounds();
        geometry.zero = near;
        let far = geometry.place(far);
        let panel = ((far.x + MARGIN).round() as u32, (far.y + MARGIN).round() as u32);
        Self { size: (panel.0 * across as u32, (panel.1 + geometry.heading()) * rows as u32), panel, ..geometry }
    }

    /// From the picture's top left to a floor's. One that is not shown lies below the picture.
    pub fn shift(&self, floor: i32) -> Point {
        let Ok(panel) = self.floors.binary_search(&floor) else { return Point::from_xy(0.0, self.size.1 as f32 * 2.0) };
        let (column, row) = ((panel % self.across) as u32, (panel / self.across) as u32);
        Point::from_xy((column * self.panel.0) as f32, (row * (self.panel.1 + self.heading()) + self.heading()) as f32)
    }

    fn heading(&self) -> u32 {
        if self.map.floors() > 1 { HEADING } else { 0 }
    }

    pub fn centre(&self, cell: Cell) -> Point {
        self.place(self.map.centre(cell, Space::Tiled)) + self.shift(cell.floor)
    }

    /// A floor's pixel for one of the map's in any space. It may lie far outside.
    pub fn project(&self, pixel: Pixel, space: Space) -> Pixel {
        let [own, tiled] = [space, Space::Tiled].map(|space| self.map.centre(self.map.origin(), space));
        let (way, down) = (pixel - own, if space == Space::Tiled { 1.0 } else { -1.0 });
        self.scaled(tiled + Pixel::new(way.x, way.y * down))
    }

    /// The ends of the side between two neighbours.
    pub fn side(&self, cell: Cell, other: Cell) -> Option<[Point; 2]> {
        let theirs = self.corners(other);
        let mut shared = self.corners(cell);
        shared.retain(|own| theirs.iter().any(|corner| corner.distance(*own) < 0.1));
        Some([*shared.first()?, *shared.last()?])
    }

    /// Adds the outline of some neighbouring tiles of one row.
    pub fn outline(&self, path: &mut PathBuilder, columns: Range<usize>, row: usize, floor: i32) {
        if self.slanted {
            for column in columns {
                trace(path, self.corners(Cell::new(self.x.first + column as i32, self.y.first + row as i32).on(floor)));
                path.close();
            }
        } else {
            trace(path, self.block(columns, row..row + 1).map(|corner| self.place(corner) + self.shift(floor)));
            path.close();
        }
    }

    /// The lines between tiles. Upright ones go through the middle of pixels.
    pub fn grid_lines(&self, floor: i32) -> PathBuilder {
        let (mut path, columns, rows) = (PathBuilder::new(), self.x.tiles(), self.y.tiles());
        if self.slanted {
            // Neighbours draw the other half of a cell's sides.
            for corners in Span::cells(self.x, self.y).map(|cell| self.corners(cell.on(floor))) {
                trace(&mut path, corners[..=corners.len() / 2].iter().copied());
            }
            return path;
        }
        let corner =
            |column, row, x, y| self.place(self.corner(column, row)) + self.shift(floor) - Point::from_xy(x, y);
        (1..columns).for_each(|column| trace(&mut path, [0, rows].map(|row| corner(column, row, 0.5, 0.0))));
        (1..rows).for_each(|row| trace(&mut path, [0, columns].map(|column| corner(column, row, 0.0, 0.5))));
        path
    }

    pub fn corners(&self, cell: Cell) -> Vec<Point> {
        self.map.outline(cell, Space::Tiled).map(|corner| self.place(corner) + self.shift(cell.floor)).collect()
    }

    fn place(&self, pixel: Pixel) -> Point {
        let Pixel { x, y } = self.scaled(pixel);
        Point::from_xy(x as f32, y as f32)
    }

    fn scaled(&self, pixel: Pixel) -> Pixel {
        let (way, margin) = (pixel - self.zero, f64::from(MARGIN));
        Pixel::new(margin + way.x * self.scale.0, margin + way.y * self.scale.1)
    }

    /// The top left and the bottom right of all that is drawn, in the map's pixels.
    fn bounds(&self) -> (Pixel, Pixel) {
        let mut points = self.block(0..self.x.tiles(), 0..self.y.tiles()).to_vec();
        if self.slanted {
            points = Span::cells(self.x, self.y).flat_map(|cell| self.map.outline(cell, Space::Tiled)).collect();
        }
        let extreme = |pick: fn(f64, f64) -> f64| {
            points.iter().fold(points[0], |a, b| Pixel::new(pick(a.x, b.x), pick(a.y, b.y)))
        };
        (extreme(f64::min), extreme(f64::max))
    }

    fn block(&self, columns: Range<usize>, rows: Range<usize>) -> [Pixel; 4] {
        let (left, right, top, bottom) = (columns.start, columns.end, rows.start, rows.end);
        [(left, top), (right, top), (right, bottom), (left, bottom)].map(|(column, row)| self.corner(column, row))
    }

    /// Where straight rows and columns of tiles meet.
    fn corner(&self, column: usize, row: usize) -> Pixel {
        let ([right, down], middle) = (self.axes(), (self.near_first(0, 0) + self.near_first(1, 1)) * 0.5);
        middle + right * ((column * self.x.step) as f64 - 1.0) + down * ((row * self.y.step) as f64 - 1.0)
    }

    /// From one column to the next, and one row to the next. Over two of them, shifts cancel out.
    fn axes(&self) -> [Pixel; 2] {
        [self.near_first(2, 0), self.near_first(0, 2)].map(|far| (far - self.near_first(0, 0)) * 0.5)
    }

    fn near_first(&self, columns: i32, rows: i32) -> Pixel {
        self.map.centre((self.x.first + columns, self.y.first + rows), Space::Tiled)
    }
}

fn trace(path: &mut PathBuilder, points: impl IntoIterator<Item = Point>) {
    let mut points = points.into_iter();
    if let Some(start) = points.next() {
        path.move_to(start.x, start.y);
    }
    points.for_each(|point| path.line_to(point.x, point.y));
}

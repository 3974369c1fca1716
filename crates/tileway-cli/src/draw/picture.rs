//! A scene as shapes.

use std::collections::BTreeMap;

use tileway::{Cell, Terrain};
use tiny_skia::{PathBuilder, Point};

use super::{
    Mark, Scene,
    canvas::Canvas,
    digits,
    geometry::Geometry,
    palette::{self, Colour, FRAME, ROUTE, TRAP, WALL, WHITE},
    view::View,
};

/// Tiles along a side. This bounds a picture's size, whatever the map's.
const MAX_TILES: usize = 700;
/// The smallest tiles, in pixels, that have room for grid lines and symbols, and for numbers.
const DETAILED: f32 = 8.0;
const NUMBERED: f32 = 24.0;
/// A route's width, in tiles. Numbers can be read across the fine one.
const BOLD_LINE: f32 = 0.22;
const FINE_LINE: f32 = 0.06;

struct Painter<'a> {
    scene: &'a Scene<'a>,
    view: &'a View<'a>,
    geometry: Geometry,
    canvas: Canvas,
}

pub fn paint(scene: &Scene, view: &View) -> Canvas {
    let geometry = Geometry::new(view);
    let mut painter = Painter { scene, view, canvas: Canvas::new(geometry.size(), FRAME), geometry };
    painter.tiles();
    let room = if view.is_merged() { 0.0 } else { painter.geometry.tile };
    if room >= DETAILED {
        painter.canvas.stroke(painter.geometry.grid_lines(), FRAME, 0.1, 1.0);
        painter.traps();
    }
    if room < NUMBERED {
        painter.route(BOLD_LINE);
    } else if scene.numbers.is_empty() {
        painter.costs();
        painter.route(BOLD_LINE);
    } else {
        painter.route(FINE_LINE);
        painter.numbers(&scene.numbers, 0.9, 0.25);
    }
    painter.marks();
    painter.canvas
}

pub fn view<'a>(scene: &Scene<'a>) -> View<'a> {
    View::fit(scene, MAX_TILES, MAX_TILES, 1)
}

impl Painter<'_> {
    /// One shape a colour, and in it one outline for each run of tiles.
    fn tiles(&mut self) {
        let mut shapes = BTreeMap::<Colour, PathBuilder>::new();
        for (row, tiles) in self.view.tiles.chunks(self.view.x.tiles()).enumerate() {
            let colours: Vec<_> = tiles.iter().map(palette::of_tile).collect();
            let mut column = 0;
            for run in colours.chunk_by(PartialEq::eq) {
                self.geometry.outline(shapes.entry(run[0]).or_default(), column..column + run.len(), row);
                column += run.len();
            }
        }
        for (colour, shape) in shapes {
            self.canvas.fill_tiles(shape, colour);
        }
    }

    fn passable_cells(&self) -> impl Iterator<Item = (Cell, &Terrain)> {
        let View { x, y, .. } = *self.view;
        let cells = (y.first..=y.last()).flat_map(move |y| (x.first..=x.last()).map(move |x| Cell::new(x, y)));
        cells.zip(self.view.tiles.iter().map(|tile| tile.terrain)).filter(|(_, terrain)| terrain.cost.is_some())
    }

    fn traps(&mut self) {
        let (mut spikes, reach) = (PathBuilder::new(), self.geometry.tile * 0.27);
        for (cell, _) in self.passable_cells().filter(|(_, terrain)| terrain.trap) {
            let Point { x, y } = self.geometry.centre(cell);
            spikes.move_to(x, y - reach);
            spikes.line_to(x + reach, y + reach * 0.8);
            spikes.line_to(x - reach, y + reach * 0.8);
            spikes.close();
        }
        self.canvas.fill(spikes, TRAP);
    }

    fn costs(&mut self) {
        let ground = self.passable_cells().filter(|(_, terrain)| !terrain.trap);
        let costs = ground.filter_map(|(cell, terrain)| Some((cell, terrain.cost.filter(|&cost| cost != 1.0)?)));
        self.numbers(&costs.collect::<Vec<_>>(), 0.4, 0.0);
    }

    /// Writes each number `lift` tiles above its cell's centre.
    fn numbers(&mut self, numbers: &[(Cell, f64)], opacity: f32, lift: f32) {
        let (mut path, tile) = (PathBuilder::new(), self.geometry.tile);
        for &(cell, number) in numbers {
            let precision = if number < 10.0 { 100.0 } else { 10.0 };
            let text = ((number * precision).round() / precision).to_string();
            let centre = self.geometry.centre(cell) - Point::from_xy(0.0, tile * lift);
            digits::write(&mut path, &text, centre, (tile * 0.7, tile * 0.28));
        }
        self.canvas.stroke(path, WALL, opacity, tile / 26.0);
    }

    fn route(&mut self, weight: f32) {
        let points: Vec<Point> = self.scene.route_cells().iter().map(|&cell| self.geometry.centre(cell)).collect();
        let Some((&start, rest)) = points.split_first() else { return };
        let mut line = PathBuilder::new();
        line.move_to(start.x, start.y);
        let mut pen = start;
        for (index, &point) in rest.iter().enumerate() {
            // Only bends that can be seen are kept: a route may have millions of steps.
            let shows = |&next: &Point| pen.distance(point) >= 2.0 && (point - pen).cross(next - point).abs() > 1e-3;
            if rest.get(index + 1).is_none_or(shows) {
                line.line_to(point.x, point.y);
                pen = point;
            }
        }
        let width = (self.geometry.tile * weight).max(3.0);
        self.canvas.stroke(line.clone(), WHITE, 0.9, width * 1.7);
        self.canvas.stroke(line, ROUTE, 1.0, width);
    }

    fn marks(&mut self) {
        let radius = (self.geometry.tile * 0.46).max(9.0);
        for &(cell, mark) in &self.scene.marks {
            let rings: &[(f32, Colour)] = match mark {
                Mark::Start => &[(1.0, WHITE), (0.8, ROUTE)],
                Mark::Goal => &[(1.1, WHITE), (0.92, FRAME), (0.64, WHITE), (0.38, ROUTE)],
            };
            let centre = self.geometry.centre(cell);
            for &(size, colour) in rings {
                self.canvas.dot(centre, radius * size, colour);
            }
        }
    }
}

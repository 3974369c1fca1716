//! A scene as shapes.

use std::collections::{BTreeMap, BTreeSet};

use tileway::{Cell, Terrain, TerrainId};
use tiny_skia::{PathBuilder, Point};

use super::{
    Mark, Scene,
    canvas::Canvas,
    digits,
    geometry::Geometry,
    palette::{self, Colour, FRAME, TRAP, WALL, WHITE},
    panels,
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

pub(super) struct Painter<'a> {
    pub scene: &'a Scene<'a>,
    pub view: &'a View<'a>,
    pub geometry: Geometry<'a>,
    pub canvas: Canvas,
}

pub fn paint<'a>(scene: &'a Scene<'a>, view: &'a View<'a>) -> Canvas {
    let geometry = Geometry::new(scene, view);
    let mut painter = Painter { scene, view, canvas: Canvas::new(geometry.size), geometry };
    painter.headings();
    painter.tiles();
    let room = if view.is_merged() { 0.0 } else { painter.geometry.tile };
    if room >= DETAILED {
        painter.grid_lines();
        painter.sight();
        painter.penalties();
        painter.cliffs();
        painter.traps();
        painter.fences();
        painter.flow();
    }
    painter.shapes();
    let numbered = room >= NUMBERED;
    if numbered && scene.numbers.is_empty() && scene.arrows.is_empty() {
        painter.costs();
    }
    if numbered {
        painter.heights();
    }
    painter.links(|link| link.from.floor == link.to.floor);
    painter.trail(if scene.legs.is_empty() && (!numbered || scene.numbers.is_empty()) { BOLD_LINE } else { FINE_LINE });
    painter.legs();
    // These carry the trail on, so it must not hide which way they lead.
    painter.links(|link| link.from.floor != link.to.floor);
    if numbered {
        painter.beads();
    }
    painter.marks();
    if room >= DETAILED || !scene.run.events.is_empty() {
        painter.units();
    }
    if numbered {
        painter.numbers(&scene.numbers, 0.9);
    }
    painter.canvas
}

pub fn view<'a>(scene: &Scene<'a>) -> View<'a> {
    let (across, down) = panels::arrangement(scene);
    View::fit(scene, MAX_TILES / across, MAX_TILES / down, 1)
}

impl Painter<'_> {
    fn headings(&mut self) {
        let mut text = PathBuilder::new();
        for &floor in self.view.floors.iter().filter(|_| self.scene.map.floors() > 1) {
            let width = self.geometry.panel.0 as f32;
            let centre = self.geometry.shift(floor) + Point::from_xy(width / 2.0, -9.0);
            digits::write(&mut text, &format!("floor {floor}"), centre, (width - 8.0, 18.0));
        }
        self.canvas.stroke(text, WHITE, 1.0, 2.0);
    }

    fn grid_lines(&mut self) {
        let opacity = if self.geometry.slanted { 0.2 } else { 0.1 };
        for &floor in &self.view.floors {
            self.canvas.stroke(self.geometry.grid_lines(floor), FRAME, opacity, 1.0);
        }
    }

    /// One shape a colour, and in it one outline for each run of tiles.
    fn tiles(&mut self) {
        let mut shapes = BTreeMap::<Colour, PathBuilder>::new();
        for (row, tiles) in self.view.tiles.chunks(self.view.x.tiles()).enumerate() {
            let (floor, row) = (self.view.floors[row / self.view.y.tiles()], row % self.view.y.tiles());
            let colours: Vec<_> = tiles.iter().map(|tile| palette::of_tile(tile, self.plain_cost())).collect();
            let mut column = 0;
            for run in colours.chunk_by(PartialEq::eq) {
                self.geometry.outline(shapes.entry(run[0]).or_default(), column..column + run.len(), row, floor);
                column += run.len();
            }
        }
        for (colour, shape) in shapes {
            if self.geometry.slanted {
                self.canvas.fill(shape, colour);
            } else {
                self.canvas.fill_tiles(shape, colour);
            }
        }
    }

    fn plain_cost(&self) -> f64 {
        self.scene.map.terrains()[TerrainId::GROUND].cost.unwrap_or(1.0)
    }

    fn passable_cells(&self) -> impl Iterator<Item = (Cell, &Terrain)> {
        self.view.known_cells().map(|(cell, tile)| (cell, tile.terrain)).filter(|(_, terrain)| terrain.cost.is_some())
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
        let costs = ground.filter_map(|(cell, terrain)| {
            Some((cell, digits::short(terrain.cost.filter(|&cost| cost != self.plain_cost())?)))
        });
        self.numbers(&costs.collect::<Vec<_>>(), 0.4);
    }

    fn numbers(&mut self, numbers: &[(Cell, String)], opacity: f32) {
        let (mut path, tile, scene) = (PathBuilder::new(), self.geometry.tile, self.scene);
        let under_trail = !scene.numbers.is_empty() && !scene.trail.cells.is_empty();
        // A number could not be read on a goal's dark ring.
        let goals =
            BTreeSet::from_iter(scene.marks.iter().filter(|mark| matches!(mark.1, Mark::Goal)).map(|mark| mark.0));
        for (cell, text) in numbers.iter().filter(|(cell, _)| !goals.contains(cell)) {
            // A number moves up to clear a line or a trap's spike.
            let trap = scene.map.terrain(*cell).is_some_and(|terrain| terrain.trap);
            let (lift, height) = if trap { (0.36, 0.18) } else { (if under_trail { 0.25 } else { 0.0 }, 0.28) };
            let centre = self.geometry.centre(*cell) - Point::from_xy(0.0, tile * lift);
            digits::write(&mut path, text, centre, (tile * 0.7, tile * height));
        }
        self.canvas.stroke(path, WALL, opacity, tile / 26.0);
    }

    /// A number inside a mark or a unit.
    pub(super) fn label(&mut self, text: &str, centre: Point, width: f32, colour: Colour) {
        let mut path = PathBuilder::new();
        digits::write(&mut path, text, centre, (width, width * 0.7));
        self.canvas.stroke(path, colour, 1.0, width / 10.0);
    }
}

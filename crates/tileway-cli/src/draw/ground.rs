//! The part of a picture that shows what a tile's colour cannot: what hides, what is avoided, and heights.

use tileway::Cell;
use tiny_skia::{PathBuilder, Point};

use super::{
    digits,
    palette::{FRAME, PENALTY, WHITE},
    picture::Painter,
    pieces::scaled,
    trail::add_polyline,
};

impl Painter<'_> {
    /// A ripple on walls that can be seen across, and dots on ground that cannot.
    pub(super) fn sight(&mut self) {
        let (mut ripples, mut dots, size) = (PathBuilder::new(), PathBuilder::new(), self.geometry.tile);
        for (cell, tile) in self.view.known_cells() {
            match (tile.terrain.cost, tile.terrain.is_opaque()) {
                (None, false) => {
                    let (Point { x, y }, reach) = (self.geometry.centre(cell), size * 0.24);
                    ripples.move_to(x - reach, y);
                    ripples.quad_to(x - reach / 2.0, y - reach * 0.6, x, y);
                    ripples.quad_to(x + reach / 2.0, y + reach * 0.6, x + reach, y);
                }
                (Some(_), true) => {
                    self.inset(cell, 0.55).iter().for_each(|at| dots.push_circle(at.x, at.y, size * 0.08))
                }
                _ => {}
            }
        }
        self.canvas.stroke(ripples, WHITE, 0.6, size / 22.0);
        self.canvas.fill(dots, FRAME.mix(WHITE, 0.3));
    }

    /// Hatching.
    pub(super) fn penalties(&mut self) {
        let (mut lines, size) = (PathBuilder::new(), self.geometry.tile);
        let ground = self.view.known_cells().filter(|(_, tile)| tile.terrain.cost.is_some());
        for (cell, _) in ground.filter(|&(cell, _)| self.scene.is_avoided(cell)) {
            for (aside, length) in [(-0.18, 0.16), (0.0, 0.34), (0.18, 0.16)] {
                let middle = self.geometry.centre(cell) + Point::from_xy(aside * size, aside * size);
                let half = Point::from_xy(length * size, -length * size);
                add_polyline(&mut lines, &[middle - half, middle + half]);
            }
        }
        self.canvas.stroke(lines, PENALTY, 0.7, size / 16.0);
    }

    /// A shadow along each side where the ground falls, on the lower cell.
    pub(super) fn cliffs(&mut self) {
        let (mut shadows, map, width) = (PathBuilder::new(), self.scene.map, self.geometry.tile * 0.12);
        for (cell, _) in self.raised_cells() {
            let beside = map.sides().filter_map(|side| map.neighbour(cell, side));
            for lower in beside.filter(|&next| self.view.shows(next) && map.height_at(next) < map.height_at(cell)) {
                let Some(side) = self.geometry.side(cell, lower) else { continue };
                let mut down = self.geometry.centre(lower) - self.geometry.centre(cell);
                down.set_length(width / 2.0);
                add_polyline(&mut shadows, &side.map(|end| end + down));
            }
        }
        self.canvas.stroke(shadows, FRAME, 0.45, width);
    }

    /// A small number towards a corner, clear of costs and routes.
    pub(super) fn heights(&mut self) {
        let (mut numbers, size) = (PathBuilder::new(), self.geometry.tile);
        for (cell, height) in self.raised_cells() {
            digits::write(&mut numbers, &height.to_string(), self.inset(cell, 0.6)[0], (size * 0.3, size * 0.2));
        }
        self.canvas.stroke(numbers, FRAME, 0.7, size / 32.0);
    }

    fn raised_cells(&self) -> impl Iterator<Item = (Cell, u8)> {
        let heights = self.view.known_cells().filter_map(|(cell, _)| Some((cell, self.scene.map.height_at(cell)?)));
        heights.filter(|&(_, height)| height > 0)
    }

    /// The points that lie a share of the way from a cell's centre to its corners.
    fn inset(&self, cell: Cell, share: f32) -> Vec<Point> {
        let centre = self.geometry.centre(cell);
        self.geometry.corners(cell).into_iter().map(|corner| centre + scaled(corner - centre, share)).collect()
    }
}

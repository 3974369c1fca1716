//! The part of a picture that shows a move: its line, the numbers along it, and its marks.

use std::ops::Range;

use tileway::Direction;
use tiny_skia::{PathBuilder, Point, StrokeDash};

use super::{
    Mark,
    palette::{Colour, FRAME, LINK, PAID, ROUTE, UNPAID, WHITE},
    picture::Painter,
};

impl Painter<'_> {
    /// `weight` is the line's width in tiles. Unpaid steps are dashed as well as red.
    pub(super) fn trail(&mut self, weight: f32) {
        let (trail, width) = (&self.scene.trail, (self.geometry.tile * weight).max(3.0));
        let steps = trail.directions.len();
        let paid = trail.paid.unwrap_or(steps);
        self.outlined(dashed(self.line(paid..steps), width), UNPAID, width * 0.7);
        self.outlined(self.line(0..paid), if trail.paid.is_some() { PAID } else { ROUTE }, width);
    }

    pub(super) fn legs(&mut self) {
        let mut line = PathBuilder::new();
        add_polyline(&mut line, &Vec::from_iter(self.scene.legs.iter().map(|&cell| self.geometry.centre(cell))));
        self.outlined(line, FRAME, (self.geometry.tile * 0.09).max(2.0));
    }

    pub(super) fn beads(&mut self) {
        let (colour, tile) = (if self.scene.trail.paid.is_some() { PAID } else { ROUTE }, self.geometry.tile);
        for (cell, text) in &self.scene.beads {
            let centre = self.geometry.centre(*cell);
            self.rings(centre, tile * 0.31, &[(1.0, colour), (0.84, WHITE)]);
            self.label(text, centre, tile * 0.36, FRAME);
        }
    }

    pub(super) fn marks(&mut self) {
        let radius = (self.geometry.tile * 0.46).max(9.0);
        // In a crowd, marks along the way would hide the route itself.
        let roomy = self.geometry.tile >= 8.0 && !self.view.is_merged();
        for &(cell, mark) in &self.scene.marks {
            let centre = self.geometry.centre(cell);
            match mark {
                Mark::Start => self.rings(centre, radius, &[(1.0, WHITE), (0.8, ROUTE)]),
                Mark::Goal => self.rings(centre, radius, &[(1.1, WHITE), (0.92, FRAME), (0.64, WHITE), (0.38, ROUTE)]),
                Mark::Halt => self.rings(centre, radius, &[(0.8, WHITE), (0.66, ROUTE), (0.36, WHITE)]),
                Mark::Waypoint => self.rings(centre, if roomy { radius } else { 5.0 }, &[(0.5, WHITE), (0.36, FRAME)]),
                Mark::Turn(turn) if roomy => {
                    self.rings(centre, radius, &[(0.82, WHITE), (0.7, FRAME)]);
                    self.label(&turn.to_string(), centre, radius * 0.9, WHITE);
                }
                Mark::Turn(_) => self.canvas.dot(centre, 2.0, FRAME),
                Mark::Lost => {
                    self.rings(centre, radius, &[(1.0, WHITE), (0.84, UNPAID)]);
                    self.label("!", centre, radius * 1.3, WHITE);
                }
                Mark::Wall => {
                    let mut cross = PathBuilder::new();
                    for arm in [Point::from_xy(radius * 0.6, radius * 0.6), Point::from_xy(radius * 0.6, -radius * 0.6)]
                    {
                        add_polyline(&mut cross, &[centre - arm, centre + arm]);
                    }
                    self.outlined(cross, LINK, radius * 0.35);
                }
            }
        }
    }

    /// The line of some of the trail's steps. It breaks at links, which have arrows of their own.
    fn line(&self, steps: Range<usize>) -> PathBuilder {
        let (trail, mut line, mut first) = (&self.scene.trail, PathBuilder::new(), steps.start);
        for walked in trail.directions[steps].split(|&direction| direction == Direction::Link) {
            let cells = trail.cells.iter().skip(first).take(walked.len() + 1);
            add_polyline(&mut line, &Vec::from_iter(cells.map(|&cell| self.geometry.centre(cell))));
            first += walked.len() + 1;
        }
        line
    }

    pub(super) fn outlined(&mut self, line: PathBuilder, colour: Colour, width: f32) {
        self.canvas.stroke(line.clone(), WHITE, 0.9, width * 1.7);
        self.canvas.stroke(line, colour, 1.0, width);
    }

    fn rings(&mut self, centre: Point, radius: f32, rings: &[(f32, Colour)]) {
        for &(size, colour) in rings {
            self.canvas.dot(centre, radius * size, colour);
        }
    }
}

pub(super) fn add_polyline(line: &mut PathBuilder, points: &[Point]) {
    let [start, rest @ ..] = points else { return };
    if rest.is_empty() {
        return;
    }
    line.move_to(start.x, start.y);
    let mut pen = *start;
    for (index, &point) in rest.iter().enumerate() {
        // Only bends that can be seen are kept: a route may have millions of steps.
        let bends =
            |next: Point| (point - pen).cross(next - point).abs() > 1e-3 || (point - pen).dot(next - point) < 0.0;
        if rest.get(index + 1).is_none_or(|&next| pen.distance(point) >= 2.0 && bends(next)) {
            line.line_to(point.x, point.y);
            pen = point;
        }
    }
}

/// A line with too many dashes to draw stays whole.
fn dashed(line: PathBuilder, width: f32) -> PathBuilder {
    let pattern = StrokeDash::new(vec![width * 0.6, width * 1.4], 0.0);
    let Some(dashes) = line.clone().finish().zip(pattern).and_then(|(path, pattern)| path.dash(&pattern, 1.0)) else {
        return line;
    };
    let mut line = PathBuilder::new();
    line.push_path(&dashes);
    line
}

//! The part of a picture that shows the outlines of the shapes that were baked into walls.

use tileway::Point;
use tiny_skia::PathBuilder;

use super::{palette::SHAPE, picture::Painter};

impl Painter<'_> {
    pub(super) fn shapes(&mut self) {
        let (mut path, mut pen, shift) = (PathBuilder::new(), None, self.geometry.shift(0));
        let size = Point::new(self.geometry.panel.0.into(), self.geometry.panel.1.into());
        for shape in self.scene.shapes {
            let mut line =
                Vec::from_iter(shape.outline().into_iter().map(|at| self.geometry.project(at, self.scene.level.space)));
            // A map may have very many small circles.
            line.dedup_by(|next, kept| (next.x - kept.x).abs().max((next.y - kept.y).abs()) < 0.75);
            for [from, to] in line.windows(2).filter_map(|ends| clipped(ends[0], ends[1], size)) {
                if pen.replace(to) != Some(from) {
                    path.move_to(from[0] + shift.x, from[1] + shift.y);
                }
                path.line_to(to[0] + shift.x, to[1] + shift.y);
            }
        }
        self.canvas.stroke(path, SHAPE, 1.0, (self.geometry.tile * 0.08).clamp(1.2, 2.5));
    }
}

/// The part of a line that lies in the picture. A shape may reach much further than a canvas can count.
fn clipped(from: Point, to: Point, size: Point) -> Option<[[f32; 2]; 2]> {
    let (way, mut enters, mut leaves) = (to - from, 0.0_f64, 1.0_f64);
    for (start, speed, end) in [(from.x, way.x, size.x), (from.y, way.y, size.y)] {
        let (near, far) = (-start / speed, (end - start) / speed);
        (enters, leaves) = (enters.max(near.min(far)), leaves.min(near.max(far)));
    }
    (enters <= leaves).then(|| [enters, leaves].map(|share| from + way * share).map(|at| [at.x as f32, at.y as f32]))
}

//! The part of a picture that shows a flow field.

use tileway::Direction;
use tiny_skia::PathBuilder;

use super::{
    palette::WALL,
    picture::Painter,
    pieces::{add_arrowhead, scaled},
    trail::add_polyline,
};

impl Painter<'_> {
    /// An arrow a cell. Links have their own.
    pub(super) fn flow(&mut self) {
        let (mut arrows, tile) = (PathBuilder::new(), self.geometry.tile);
        for arrow in self.scene.arrows.iter().filter(|arrow| arrow.direction != Direction::Link) {
            let centre = self.geometry.centre(arrow.from);
            let mut half = self.geometry.centre(arrow.to) - centre;
            half.set_length(tile * 0.26);
            add_polyline(&mut arrows, &[centre - half, centre + half]);
            add_arrowhead(&mut arrows, centre + half, scaled(half, 0.7));
        }
        self.canvas.stroke(arrows, WALL, 0.85, (tile / 18.0).max(1.0));
    }
}

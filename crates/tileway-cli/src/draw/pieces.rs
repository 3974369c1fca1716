//! The part of a picture that shows what stands on the map: fences, links and units.

use std::collections::BTreeSet;

use tileway::Cell;
use tiny_skia::{PathBuilder, Point, Rect};

use super::{
    palette::{FENCE, LINK, NO_TEAM, TEAMS, WHITE},
    picture::Painter,
    trail::add_polyline,
};

impl Painter<'_> {
    /// A bar on the side between two cells. Where the step back is allowed, an arrowhead points that way.
    pub(super) fn fences(&mut self) {
        let fences: BTreeSet<_> =
            self.scene.map.fences().filter(|&(from, to)| self.shows(from) && self.shows(to)).collect();
        let mut bars = PathBuilder::new();
        for &(from, to) in &fences {
            let Some([one, other]) = self.geometry.side(from, to) else { continue };
            let (along, middle) = (other - one, one + scaled(other - one, 0.5));
            add_polyline(&mut bars, &[middle - scaled(along, 0.46), middle + scaled(along, 0.46)]);
            if !fences.contains(&(to, from)) {
                let mut open = self.geometry.centre(from) - middle;
                open.set_length(self.geometry.tile * 0.18);
                add_arrowhead(&mut bars, middle + open, open);
            }
        }
        self.canvas.stroke(bars, FENCE, 1.0, self.geometry.tile * 0.1);
    }

    pub(super) fn links(&mut self) {
        let (mut arrows, size) = (PathBuilder::new(), (self.geometry.tile * 0.2).max(4.0));
        for link in self.scene.map.links().filter(|link| self.shows(link.from) || self.shows(link.to)) {
            let (from, to) = (self.geometry.centre(link.from), self.geometry.centre(link.to));
            // A bow keeps the arrow clear of routes, and of a link back. It flattens against the picture's edge.
            let (bow, (width, height)) =
                (from + scaled(to - from, 0.5) + scaled(turned(to - from), 0.2), self.geometry.size);
            let inside = Point::from_xy(bow.x.clamp(0.0, width as f32), bow.y.clamp(0.0, height as f32));
            let control = if self.shows(link.from) && self.shows(link.to) { inside } else { bow };
            arrows.push_circle(from.x, from.y, size * 0.4);
            arrows.move_to(from.x, from.y);
            arrows.quad_to(control.x, control.y, to.x, to.y);
            let mut heading = to - control;
            heading.set_length(size);
            add_arrowhead(&mut arrows, to, heading);
        }
        self.outlined(arrows, LINK, size * 0.3);
    }

    /// Teams differ in colour, and by turns in shape. A name is written if it is a number.
    pub(super) fn units(&mut self) {
        let (map, tile) = (self.scene.map, self.geometry.tile);
        let teams = Vec::from_iter(map.units().filter_map(|unit| unit.team.as_ref()).collect::<BTreeSet<_>>());
        for unit in map.units() {
            let far = Cell::new(unit.at.x + unit.size as i32 - 1, unit.at.y + unit.size as i32 - 1);
            if !self.shows(unit.at) && !self.shows(far) {
                continue;
            }
            let (near, far) = (self.geometry.centre(unit.at), self.geometry.centre(far));
            let (centre, radius) = (near + scaled(far - near, 0.5), tile * (unit.size as f32 / 2.0 - 0.17));
            let team = unit.team.as_ref().and_then(|team| teams.binary_search(&team).ok());
            let mut body = PathBuilder::new();
            match Rect::from_xywh(centre.x - radius * 0.9, centre.y - radius * 0.9, radius * 1.8, radius * 1.8) {
                Some(square) if team.is_some_and(|team| team % 2 == 1) => body.push_rect(square),
                _ => body.push_circle(centre.x, centre.y, radius),
            }
            self.canvas.stroke(body.clone(), WHITE, 1.0, tile * 0.1);
            self.canvas.fill(body, team.map_or(NO_TEAM, |team| TEAMS[team % TEAMS.len()]));
            if unit.name.len() <= 3 && unit.name.bytes().all(|letter| letter.is_ascii_digit()) {
                self.label(&unit.name, centre, tile * 0.45, WHITE);
            }
        }
    }

    fn shows(&self, cell: Cell) -> bool {
        self.view.index_of(cell).is_some()
    }
}

pub(super) fn add_arrowhead(path: &mut PathBuilder, tip: Point, heading: Point) {
    let wing = scaled(turned(heading), 0.7);
    add_polyline(path, &[tip - heading - wing, tip, tip - heading + wing]);
}

pub(super) fn scaled(vector: Point, factor: f32) -> Point {
    Point::from_xy(vector.x * factor, vector.y * factor)
}

/// By a quarter of a circle.
fn turned(vector: Point) -> Point {
    Point::from_xy(-vector.y, vector.x)
}

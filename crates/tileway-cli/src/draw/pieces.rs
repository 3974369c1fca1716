//! The part of a picture that shows what stands on the map: fences, links and units.

use std::collections::BTreeSet;

use tileway::{Cell, Link, Unit};
use tiny_skia::{PathBuilder, Point, Rect};

use super::{
    body, corners,
    palette::{FENCE, FRAME, LINK, NO_TEAM, TARGET, TEAMS, WHITE},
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

    pub(super) fn links(&mut self, chosen: fn(&Link) -> bool) {
        let (mut arrows, size) = (PathBuilder::new(), (self.geometry.tile * 0.2).max(4.0));
        // An arrow that left its floor's edge would seem to end on the next floor, and one into fog would give it away.
        let ends_needed = if self.scene.map.floors() > 1 || self.scene.veiled { 2 } else { 1 };
        let ends_shown = |link: &Link| usize::from(self.shows(link.from)) + usize::from(self.shows(link.to));
        for link in self.scene.map.links().filter(|link| chosen(link) && ends_shown(link) >= ends_needed) {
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
        let mut motions = self.motions();
        for unit in self.view.units(self.scene) {
            let first = self.canvas.count();
            let [near, _, far, _] = corners(unit);
            if self.view.index_of(near).or(self.view.index_of(far)).is_none() {
                continue;
            }
            let team = unit.team.as_ref().and_then(|team| teams.binary_search(&team).ok());
            let colour = team.map_or(NO_TEAM, |team| TEAMS[team % TEAMS.len()]);
            let (near, far) = (self.geometry.centre(near), self.geometry.centre(far));
            let centre = near + scaled(far - near, 0.5);
            let (figure, girth) = self.figure(unit, centre, team.is_some_and(|team| team % 2 == 1));
            if self.scene.is_target(unit) {
                self.canvas.stroke(figure.clone(), FRAME, 1.0, girth + tile * 0.32);
                self.canvas.stroke(figure.clone(), TARGET, 1.0, girth + tile * 0.26);
            }
            self.canvas.stroke(figure.clone(), WHITE, 1.0, girth + tile * 0.1);
            if girth > 0.0 {
                self.canvas.stroke(figure.clone(), colour, 1.0, girth);
            }
            if unit.solid {
                self.canvas.fill(figure, colour);
            }
            if unit.name.len() <= 3 && unit.name.bytes().all(|letter| letter.is_ascii_digit()) {
                self.label(&unit.name, centre, tile * 0.45, if unit.solid { WHITE } else { colour });
            }
            if let Some(motion) = motions.remove(unit.name.as_str()) {
                self.canvas.animate(first, motion);
            }
        }
    }

    /// A unit's outline, and the width of the pen that goes round it.
    fn figure(&self, unit: &Unit, centre: Point, angular: bool) -> (PathBuilder, f32) {
        let (mut figure, tile) = (PathBuilder::new(), self.geometry.tile);
        if !unit.solid {
            // Rings leave room for a solid unit on the same cell.
            body(unit)
                .map(|cell| self.geometry.centre(cell))
                .for_each(|at| figure.push_circle(at.x, at.y, tile * 0.42));
            return (figure, tile * 0.07);
        }
        if unit.rows.is_some_and(|rows| rows != unit.size) {
            // A broad line through its corner cells slants as the map does.
            add_polyline(&mut figure, &corners(unit).map(|corner| self.geometry.centre(corner)));
            figure.close();
            return (figure, tile * 0.66);
        }
        let radius = tile * (unit.size as f32 / 2.0 - 0.17);
        match Rect::from_xywh(centre.x - radius * 0.9, centre.y - radius * 0.9, radius * 1.8, radius * 1.8) {
            Some(square) if angular => figure.push_rect(square),
            _ => figure.push_circle(centre.x, centre.y, radius),
        }
        (figure, 0.0)
    }

    fn shows(&self, cell: Cell) -> bool {
        self.view.shows(cell)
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

//! Finding the cells under a shape, a line of cells at a time.

use std::ops::Range;

use super::Shape;
use super::runs::Runs;
use super::stroke::{Brush, Pen, Stroke};
use crate::base::Sort;
use crate::geometry::{Placing, Spot, View};
use crate::{Axis, Cell, Point, Space, Transform};

/// A cell's number is its line, then this many bits for its place in the line.
const PLACE_BITS: u32 = 14;
/// Every cell's number is below this.
pub(super) const NUMBERS: u32 = 1 << (2 * PLACE_BITS);

/// In place of a piece: on this line, the outline starts or stops passing before the line's first cell.
const FLIP: u32 = u32::MAX;

/// A map's centres as straight lines: its rows, or its columns if those are staggered.
///
/// It has its own pixels, in which the top left cell's centre is zero, lines run along x, and y grows line by line.
pub(crate) struct Lines {
    pub view: View,
    axis: Axis,
    /// The top left cell's centre, and the turn from there into the lines' own pixels.
    zero: Point,
    pub turn: Transform,
    /// From one centre to the next in its line.
    pitch: f64,
    /// From one line to the next; odd lines start a further `shift` along.
    step: Point,
    shift: f64,
    places: u32,
    count: u32,
    /// The first row of its floor.
    top: i32,
}

impl Lines {
    pub fn new(placing: &Placing, space: Space, floor: i32) -> Self {
        let (view, origin) = (View::new(placing, space), placing.frame.origin);
        let axis = view.axis();
        let way_to = |place: i32, line: i32| {
            let (x, y) = axis.order(place, line);
            view.way(origin, Cell::new(origin.x + x, origin.y + y))
        };
        let along = way_to(1, 0).unit();
        let across = along.quarter_turned() * along.cross(way_to(0, 2)).signum();
        let (x_axis, y_axis) = (Point::new(along.x, across.x), Point::new(along.y, across.y));
        let turn = Transform { x_axis, y_axis, ..Transform::IDENTITY };
        let step = turn.turn(way_to(0, 2)) * 0.5;
        let (pitch, shift) = (way_to(1, 0).length(), along.dot(way_to(0, 1)) - step.x);
        let (places, count) = axis.order(placing.frame.width as u32, placing.frame.floor_height as u32);
        Self {
            view,
            axis,
            zero: view.centre(origin),
            turn,
            pitch,
            step,
            shift,
            places,
            count,
            top: placing.frame.floor_area(floor).top,
        }
    }

    pub fn number(&self, spot: Spot) -> u32 {
        let (place, line) = self.axis.order(spot.x(), spot.y() - self.top);
        (line << PLACE_BITS | place) as u32
    }

    pub fn spot(&self, number: u32) -> Spot {
        let (x, y) = self.axis.order(number % (1 << PLACE_BITS), (number % NUMBERS) >> PLACE_BITS);
        Spot::new(x as i32, y as i32 + self.top)
    }

    /// The cells for which `brush`, held at `offset` from their centre, overlaps the shape and its margin.
    ///
    /// A piece of the outline is looked at only on the lines that it reaches, and not at all if it is off the map.
    pub(super) fn sweep(&self, shape: &Shape, margin: f64, brush: Brush, offset: Point) -> Runs {
        let (points, radii) = shape.parts();
        let pen = Pen { radii: radii.map(|radius| self.turn.turn(radius)), margin };
        let closed = !matches!(shape, Shape::Polyline(_));
        let ends = |piece: usize| {
            [piece, (piece + 1) % points.len()].map(|end| self.turn.turn(points[end] - self.zero - offset))
        };
        let extent = |direction: Point| brush.extent(direction) + pen.furthest(direction).dot(direction);
        let (down, outwards) = (Point::new(0.0, 1.0), self.step.quarter_turned().unit() * -1.0);
        let (height, width) = (extent(down), extent(outwards) + self.pitch);

        let mut waiting: Vec<u64> = Vec::new();
        let mut wait = |line: u32, piece: u32| waiting.push(u64::from(line) << 32 | u64::from(piece));
        for piece in 0..points.len().saturating_sub(usize::from(!closed)) {
            let ends = ends(piece);
            let (reached, crossed) = (self.lines_of(ends, height), self.lines_of(ends, 0.0));
            let [from, to] = ends.map(|end| end.dot(outwards));
            if from.max(to) < -width {
                if closed && !crossed.is_empty() {
                    wait(crossed.start, FLIP);
                    wait(crossed.end, FLIP);
                }
            } else if !reached.is_empty() && from.min(to) < width + self.pitch * f64::from(self.places) {
                wait(reached.start, piece as u32);
            }
        }
        waiting.put_in_order();
        let mut waiting = waiting.iter().map(|&word| ((word >> 32) as u32, word as u32)).peekable();

        let (mut found, mut on_line) = (Runs::default(), Runs::default());
        let (mut strokes, mut crossings, mut starts_inside) = (Vec::new(), Vec::<u64>::new(), false);
        for line in waiting.peek().map_or(0..0, |&(first, _)| first..self.count) {
            while let Some((_, piece)) = waiting.next_if(|&(first, _)| first == line) {
                if piece == FLIP {
                    starts_inside = !starts_inside;
                } else {
                    let ends = ends(piece as usize);
                    strokes.push((
                        Stroke::new(ends, brush, &pen),
                        self.lines_of(ends, 0.0),
                        self.lines_of(ends, height).end,
                    ));
                }
            }
            if strokes.is_empty() && waiting.peek().is_none() {
                break;
            }
            let start = self.step * f64::from(line) + Point::new(self.shift * f64::from(line % 2), 0.0);
            let number = |x: f64| line << PLACE_BITS | first_from((x - start.x) / self.pitch, self.places);
            for (stroke, crossed, _) in &strokes {
                let (left, right) = stroke.stretch(start.y, &pen);
                on_line.add(number(left)..number(right));
                if closed && crossed.contains(&line) {
                    crossings.push(number(stroke.crossing(start.y)).into());
                }
            }
            if starts_inside {
                crossings.push(number(f64::NEG_INFINITY).into());
            }
            // If the shape runs off the line's end, this is where it stops. If not, this has no partner.
            crossings.push(number(f64::INFINITY).into());
            crossings.put_in_order();
            crossings.chunks_exact(2).for_each(|inside| on_line.add(inside[0] as u32..inside[1] as u32));
            on_line.settle();
            on_line.runs().for_each(|run| found.add(run));
            on_line.clear();
            crossings.clear();
            strokes.retain(|&(.., end)| end > line + 1);
        }
        found.settle();
        found
    }

    /// The lines that come within `height` of a segment.
    fn lines_of(&self, [from, to]: [Point; 2], height: f64) -> Range<u32> {
        let line = |y: f64| first_from(y / self.step.y, self.count);
        line(from.y.min(to.y) - height)..line(from.y.max(to.y) + height)
    }
}

/// The first of `0..count` that is at least `value`, or else `count`.
fn first_from(value: f64, count: u32) -> u32 {
    let below = (value as u32).min(count);
    (below + u32::from(f64::from(below) < value)).min(count)
}

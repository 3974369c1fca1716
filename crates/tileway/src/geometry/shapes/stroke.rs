//! One piece of an outline, grown by a cell and a margin. It is convex, so it meets each line in one stretch.

use crate::Point;

/// Halvings of half a turn. The chord that remains is within rounding of the curve.
const HALVINGS: usize = 26;

/// A polygon that is symmetric about zero, as half of its sides. They point down, and each turns further left.
#[derive(Clone, Copy, Default)]
pub(super) struct Brush {
    sides: [Point; 4],
    count: usize,
}

impl Brush {
    /// The area that the brush paints when it is drawn along `side`.
    pub fn drawn(mut self, side: Point) -> Self {
        let side = if (side.y, side.x) < (0.0, 0.0) { side * -1.0 } else { side };
        if side.length() > 0.0 {
            let place = self.sides().iter().take_while(|other| other.cross(side) > 0.0).count();
            self.sides.copy_within(place..self.count, place + 1);
            self.sides[place] = side;
            self.count += 1;
        }
        self
    }

    /// How far it reaches in a direction of length one.
    pub fn extent(&self, direction: Point) -> f64 {
        self.sides().iter().map(|side| side.dot(direction).abs() / 2.0).sum()
    }

    /// Its lowest corner.
    fn foot(&self) -> Point {
        self.sides().iter().fold(Point::default(), |sum, &side| sum + side * 0.5)
    }

    fn sides(&self) -> &[Point] {
        &self.sides[..self.count]
    }
}

/// An ellipse round zero, grown by a margin. Either may be nothing.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub radii: [Point; 2],
    pub margin: f64,
}

impl Pen {
    /// Its furthest point in a direction of length one.
    pub fn furthest(&self, direction: Point) -> Point {
        let [a, b] = self.radii;
        let weights = Point::new(a.dot(direction), b.dot(direction)).unit();
        a * weights.x + b * weights.y + direction * self.margin
    }

    /// How far it reaches to the right at `y`.
    fn reach(&self, y: f64) -> f64 {
        if self.radii == [Point::default(); 2] {
            return (self.margin * self.margin - y * y).max(0.0).sqrt();
        }
        // From -1 to 1, `t` turns the direction from up to down with no need of a sine.
        let rim = |t: f64| (t, self.furthest(Point::new(1.0 - t * t, 2.0 * t) * (1.0 / (1.0 + t * t))));
        let (mut above, mut below) = (rim(-1.0), rim(1.0));
        for _ in 0..HALVINGS {
            let middle = rim((above.0 + below.0) / 2.0);
            *(if middle.1.y <= y { &mut above } else { &mut below }) = middle;
        }
        x_at(above.1, below.1 - above.1, y)
    }
}

/// The points within a brush and a pen of a segment.
pub(super) struct Stroke {
    from: Point,
    to: Point,
    body: Brush,
    /// How far the pen pushes each side of the body out.
    pushes: [Point; 4],
}

impl Stroke {
    pub fn new([from, to]: [Point; 2], brush: Brush, pen: &Pen) -> Self {
        let body = brush.drawn(to - from);
        Self { from, to, body, pushes: body.sides.map(|side| pen.furthest(side.quarter_turned().unit() * -1.0)) }
    }

    /// Where it begins and ends on the line at `y`, which it must meet.
    pub fn stretch(&self, y: f64, pen: &Pen) -> (f64, f64) {
        let middle = (self.from + self.to) * 0.5;
        (middle.x - self.reach(middle.y - y, pen), middle.x + self.reach(y - middle.y, pen))
    }

    /// Where the segment itself passes the line at `y`.
    pub fn crossing(&self, y: f64) -> f64 {
        x_at(self.from, self.to - self.from, y)
    }

    /// Goes down the right rim, counted from the middle: the pen's curve round a corner, then a side, and so on.
    fn reach(&self, y: f64, pen: &Pen) -> f64 {
        let mut corner = self.body.foot() * -1.0;
        for (&side, push) in self.body.sides().iter().zip(self.pushes) {
            let start = corner + push;
            if y < start.y {
                break;
            } else if y < start.y + side.y {
                return x_at(start, side, y);
            }
            corner = corner + side;
        }
        corner.x + pen.reach(y - corner.y)
    }
}

/// The x of the point on a segment that is nearest to the line at `y`.
fn x_at(start: Point, along: Point, y: f64) -> f64 {
    let share = if along.y == 0.0 { 0.0 } else { (y - start.y) / along.y };
    start.x + along.x * share.clamp(0.0, 1.0)
}

//! The shapes that editors and physics engines describe walls with.

use crate::base::Number;
use crate::geometry::transform::heading;
use crate::{Error, Point, Result, Transform};

/// Up to here, rounding moves a point by less than a thousandth of a pixel.
const FURTHEST: f64 = 1e12;

/// A figure in pixels.
#[derive(Clone, Debug, PartialEq)]
#[doc(alias("collider"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Shape {
    /// Its corners, either way round. It may be concave. Where it crosses itself, what lies in it twice is outside.
    Polygon(Vec<Point>),
    /// A line through these points, with no inside.
    Polyline(Vec<Point>),
    /// A circle that may have been stretched and turned.
    Ellipse {
        /// Its middle.
        centre: Point,
        /// What became of the circle's radii along x and y.
        radii: [Point; 2],
    },
}

impl Shape {
    /// A box whose anchor is at zero. The anchor is a share of each side: `(0.5, 0.5)` is the middle.
    #[doc(alias("box", "rect"))]
    pub fn rectangle(width: f64, height: f64, anchor: impl Into<Point>) -> Self {
        let anchor = anchor.into();
        let corner = |(x, y): (f64, f64)| Point::new((x - anchor.x) * width, (y - anchor.y) * height);
        Self::Polygon([(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(corner).into())
    }

    /// A disc.
    pub fn circle(centre: impl Into<Point>, radius: f64) -> Self {
        Self::ellipse(centre, radius, radius)
    }

    /// An ellipse with these radii along x and y.
    pub fn ellipse(centre: impl Into<Point>, x_radius: f64, y_radius: f64) -> Self {
        Self::Ellipse { centre: centre.into(), radii: [Point::new(x_radius, 0.0), Point::new(0.0, y_radius)] }
    }

    /// The shape after a transform.
    pub fn transformed(&self, by: Transform) -> Self {
        let moved = |points: &[Point]| points.iter().map(|&point| by.apply(point)).collect();
        match self {
            Self::Polygon(points) => Self::Polygon(moved(points)),
            Self::Polyline(points) => Self::Polyline(moved(points)),
            Self::Ellipse { centre, radii } => {
                Self::Ellipse { centre: by.apply(*centre), radii: radii.map(|radius| by.turn(radius)) }
            }
        }
    }

    /// A line to draw it with. That of a polygon or an ellipse ends where it starts.
    pub fn outline(&self) -> Vec<Point> {
        match self {
            Self::Polygon(points) => points.iter().chain(points.first()).copied().collect(),
            Self::Polyline(points) => points.clone(),
            &Self::Ellipse { centre, radii: [x_axis, y_axis] } => {
                let stretch = Transform { x_axis, y_axis, origin: centre };
                (0..=72).map(|step| stretch.apply(heading(5.0 * f64::from(step)))).collect()
            }
        }
    }

    /// Refuses a shape that cannot be baked: one with a coordinate that is not a number, or is beyond 10¹².
    pub fn check(&self) -> Result<()> {
        let (points, radii) = self.parts();
        let mut coordinates = points.iter().chain(&radii).flat_map(|point| [point.x, point.y]);
        match coordinates.find(|coordinate| !(-FURTHEST..=FURTHEST).contains(coordinate)) {
            Some(bad) => Err(Error::bad_value("a shape's coordinates", "numbers within 1e12 of zero", Number(bad))),
            None => Ok(()),
        }
    }

    /// Every shape is a path, drawn with a pen of these radii.
    pub(crate) fn parts(&self) -> (&[Point], [Point; 2]) {
        match self {
            Self::Polygon(points) | Self::Polyline(points) => (points, Default::default()),
            Self::Ellipse { centre, radii } => (std::slice::from_ref(centre), *radii),
        }
    }

    /// Whether it is a point at most, as a node scaled to nothing is.
    pub(super) fn is_nothing(&self) -> bool {
        let (points, radii) = self.parts();
        points.iter().all(|&point| point == points[0]) && radii == [Point::default(); 2]
    }
}

pub(crate) fn check_margin(margin: f64) -> Result<()> {
    if (0.0..=FURTHEST).contains(&margin) {
        Ok(())
    } else {
        Err(Error::bad_value("the margin", "from 0 to 1e12", Number(margin)))
    }
}

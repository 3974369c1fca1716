//! A limit on the work that shapes cause. Templates, tiles and prefabs let a small file repeat large ones without end.

use tileway::{Map, Point, Shape};

/// What is wrong with a shape, before its place is named.
type Cause = Box<dyn std::error::Error>;

/// The most corners of all shapes together.
const MAX_CORNERS: usize = 10_000_000;

/// The most cells that their sides cross, together with those that they make walkable or give a cost.
const MAX_CELLS: f64 = 1e8;

pub(crate) struct Budget {
    corners: usize,
    cells: f64,
    /// In pixels.
    cell_size: f64,
    margin: f64,
    /// The most cells that one side can cross.
    longest: f64,
}

impl Budget {
    pub fn new(map: &Map, margin: f64) -> Self {
        let cell_size = map.layout().tile_width.min(map.layout().tile_height);
        Self { corners: 0, cells: 0.0, cell_size, margin, longest: (map.width() + map.height()).into() }
    }

    /// Counts what tracing a shape will take.
    pub fn charge(&mut self, shape: &Shape) -> Result<(), Cause> {
        shape.check()?;
        let crossed = |way: Point| ((way.x.abs() + way.y.abs() + 2.0 * self.margin) / self.cell_size).min(self.longest);
        match shape {
            Shape::Polygon(points) | Shape::Polyline(points) => {
                self.spend(points.len().max(1), points.windows(2).map(|side| crossed(side[1] - side[0])).sum())
            }
            Shape::Ellipse { radii, .. } => self.spend(4, radii.iter().map(|&radius| 4.0 * crossed(radius)).sum()),
        }
    }

    pub fn spend(&mut self, corners: usize, cells: f64) -> Result<(), Cause> {
        self.corners += corners;
        self.cells += cells;
        if self.corners > MAX_CORNERS || self.cells > MAX_CELLS {
            return Err(format!("the shapes pass the limit of {MAX_CORNERS} corners or {MAX_CELLS} cells").into());
        }
        Ok(())
    }
}

//! A limit on the work that shapes cause. Templates, tiles and prefabs let a small file repeat large ones without end.

use tileway::{Map, Point, Shape};

use crate::error::Cause;

/// The most corners of all shapes together.
const MAX_CORNERS: usize = 10_000_000;

/// The most cells that their sides cross.
const MAX_CROSSED: usize = 20_000_000;

/// The most cells that they make walkable or give a cost: twice the largest map.
const MAX_FILLED: usize = 2 * (Map::MAX_SIDE as usize).pow(2);

pub(crate) struct Budget {
    corners: usize,
    crossed: f64,
    filled: usize,
    /// In pixels.
    cell_size: f64,
    margin: f64,
    /// The most cells that one side can cross.
    longest: f64,
}

impl Budget {
    pub fn new(map: &Map, margin: f64) -> Self {
        let cell_size = map.layout().tile_width.min(map.layout().tile_height);
        Self { corners: 0, crossed: 0.0, filled: 0, cell_size, margin, longest: (map.width() + map.height()).into() }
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

    pub fn spend(&mut self, corners: usize, crossed: f64) -> Result<(), Cause> {
        self.corners += corners;
        self.crossed += crossed;
        within(self.corners <= MAX_CORNERS, MAX_CORNERS, "corners")?;
        within(self.crossed <= MAX_CROSSED as f64, MAX_CROSSED, "cells crossed by their sides")
    }

    /// Counts the cells inside a shape, where each is visited.
    pub fn fill(&mut self, cells: usize) -> Result<(), Cause> {
        self.filled += cells;
        within(self.filled <= MAX_FILLED, MAX_FILLED, "cells opened or priced")
    }
}

fn within(holds: bool, limit: usize, things: &str) -> Result<(), Cause> {
    if holds { Ok(()) } else { Err(format!("the shapes pass the limit of {limit} {things}").into()) }
}

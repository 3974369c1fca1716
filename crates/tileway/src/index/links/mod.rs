//! Lower bounds among many links, on square cells.
//!
//! A [`LinkTable`] bounds the way from each link's *entrance* to every other's, by walking and by further links. A query
//! adds the walks from the *exits* near its goal, and so learns what lies [`Beyond`] every entrance, with no search.
//! Where walks can be measured exactly, it learns the best [`Chain`] of links outright.

mod beyond;
mod chain;
mod lengths;
mod points;
mod table;

pub(crate) use beyond::Beyond;
pub(crate) use chain::{Chain, Walk};
pub(crate) use table::LinkTable;

use crate::base::cost::Cost;
use crate::geometry::Spot;

/// Its two ends and its cost.
pub(crate) type Step = (Spot, Spot, Cost);

/// A table grows with the square of its links, and the time to fill it with the cube. It is a power of two.
pub(crate) const MOST_IN_A_TABLE: usize = 512;

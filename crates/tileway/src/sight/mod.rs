//! What can be seen, and what a weapon reaches. What hides is a fact about the map, and not about who looks.

mod reach;
mod shadows;
mod view;

pub use reach::Reach;
pub use view::Visible;
pub(crate) use view::{check_radius, look};

use crate::geometry::{Area, Spot};
use crate::world::World;
use crate::world::marks::{BLOCKED, Marks};

/// The height of what no eye sees over.
const OPAQUE: u32 = 256;

/// Whether some cell of one body sees some cell of another.
pub(crate) fn sees(world: &World, from: Area, to: Area) -> bool {
    let frame = &world.frame;
    frame.apart(from, to).is_some() && from.spots().any(|eye| to.spots().any(|target| is_clear(world, eye, target)))
}

/// Whether the line between two centres touches no thin wall, and no other cell that is opaque or higher than both.
fn is_clear(world: &World, from: Spot, to: Spot) -> bool {
    let eye = world.height(from).max(world.height(to));
    let is_walled = |(spot, way)| world.has_thin_wall(spot, way);
    if world.fence_count > 0 && world.frame.sides_along(from, to).any(is_walled) {
        return false;
    }
    let hides = |spot| {
        let is_opaque = world.terrains[world.terrain(spot)].is_opaque();
        hiding(is_opaque, world.marks[world.frame.index(spot)], || world.height(spot)) > eye
    };
    world.frame.line(from, to, |spot, way, _| {
        let next = world.frame.step(spot, way);
        // At the zigzag edge of a map, a line can pass outside it.
        !world.has_thin_wall(spot, way) && (next == to || !hides(next) || !world.frame.contains(next))
    })
}

/// A cell of the map hides whatever line has both its ends lower than this.
#[inline(always)]
fn hiding(is_opaque: bool, marks: Marks, height: impl FnOnce() -> u32) -> u32 {
    if is_opaque || marks & BLOCKED != 0 { OPAQUE } else { height() }
}

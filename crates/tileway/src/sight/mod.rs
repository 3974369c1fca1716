//! What can be seen, and what a weapon reaches.

mod reach;

pub use reach::Reach;

use crate::geometry::Spot;
use crate::movement::Profile;
use crate::world::World;

pub(crate) fn sees(world: &World, profile: &Profile, from: Spot, to: Spot) -> bool {
    world.frame.line(from, to, |spot, way, _| {
        let next = world.frame.step(spot, way);
        let thin_wall = world.fences(spot).has(way) && world.fences(next).has(way.back());
        let is_clear = || !world.is_solid(next) && profile.prices[world.terrain(next).index()] > 0;
        // At the zigzag edge of a map, a line can pass outside it.
        !thin_wall && (next == to || !world.frame.area().contains(next) || is_clear())
    })
}

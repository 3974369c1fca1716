//! Where the landmarks go. One helps the routes that lead straight towards it or away, so the best lie far apart on
//! the rim.

use super::flood::{Flood, STINT, Scale};
use crate::grid::Spot;
use crate::prepared::{Crew, Snapshot};

/// Choosing needs no fine distances.
const PARTS: u32 = 5;

/// Returns `count` lists with a landmark on every island, and about the longest distance from any, in usual steps.
pub(super) async fn scatter(snapshot: &Snapshot, count: usize, crew: &Crew) -> (Vec<Vec<Spot>>, u32) {
    let (frame, scale) = (snapshot.grid.frame, Scale::new(snapshot, PARTS.into(), crew).await);
    let mut flood = Flood::from(&scale, &[]);
    let rims = rims(&scale, &mut flood, crew).await;
    let (mut lists, mut breadth) = (Vec::new(), 0);
    while lists.len() < count {
        let mut seeds = Vec::new();
        for rim in &rims {
            let distance = |spot: &&Spot| flood.distances[frame.index(**spot)];
            let farthest = rim.iter().max_by_key(distance);
            breadth = breadth.max(farthest.as_ref().map_or(0, distance) / PARTS);
            seeds.extend(farthest);
            crew.spend(rim.len() / 8).await;
        }
        if lists.is_empty() {
            // So far, distances are from cells that are no landmarks.
            flood.distances.fill(u32::MAX);
        }
        flood.seed(&scale, &seeds);
        while flood.is_running() {
            crew.spend(flood.spread(&scale, STINT, |_| ())).await;
        }
        lists.push(seeds);
        crew.report(lists.len(), count);
    }
    (lists, breadth + breadth / 4)
}

/// The cells of each island that lack some exit.
async fn rims(scale: &Scale<'_>, flood: &mut Flood, crew: &Crew) -> Vec<Vec<Spot>> {
    let (floor, mut rims) = (scale.snapshot.floor(), Vec::new());
    for first in floor.frame.area().spots() {
        if flood.distances[floor.frame.index(first)] == u32::MAX && scale.snapshot.holds(first) {
            let mut rim = vec![first];
            flood.seed(scale, &[first]);
            while flood.is_running() {
                let keep = |spot: Spot| rim.extend((floor.exits(spot) != floor.footing.ways).then_some(spot));
                crew.spend(flood.spread(scale, STINT, keep)).await;
            }
            rims.push(rim);
        }
    }
    rims
}

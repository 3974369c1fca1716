//! Where the landmarks go. One helps the routes that lead straight towards it or away.
//!
//! So candidates are spread far apart on the rim, and those are kept that together bound a sample of trips best.

use super::flood::{Flood, STINT, Scale};
use crate::grid::Spot;
use crate::prepared::{Crew, Snapshot, scrambled};

/// Choosing needs no fine distances.
const PARTS: u32 = 5;

/// Each takes a flood of the map. Choosing among them spares searches up to two fifths of their cells.
const CANDIDATES: usize = 96;
const SAMPLE_TRIPS: usize = 8192;

/// Returns `count` lists with a landmark on every island, and about the longest distance from any, in usual steps.
/// Unless it is to be `picky`, they are the first candidates.
pub(super) async fn choose(snapshot: &Snapshot, count: usize, picky: bool, crew: &Crew) -> (Vec<Vec<Spot>>, u32) {
    let (frame, scale) = (snapshot.grid.frame, Scale::new(snapshot, PARTS.into(), crew).await);
    let (wanted, share) = if picky { (CANDIDATES, 0.1) } else { (count, 1.0) };
    let (candidates, trips, breadth) = scatter(&scale, wanted, &crew.part(0.0, share)).await;
    if !picky {
        return (candidates, breadth);
    }
    // For each candidate, the bound that it gives on each trip.
    let (mut bounds, crew) = (Vec::<Vec<u32>>::new(), crew.part(0.1, 1.0));
    while bounds.len() < CANDIDATES {
        for flood in Flood::first_few(&scale, &candidates[bounds.len()..], &crew).await {
            let distance = |spot: Spot| flood.distances[frame.index(spot)];
            bounds.push(trips.iter().map(|&[from, to]| distance(from).abs_diff(distance(to))).collect());
        }
        crew.report(bounds.len(), CANDIDATES);
    }
    // The first were chosen without knowing the later ones, so all are chosen a second time.
    let mut chosen = Vec::<usize>::new();
    for _ in 0..2 * count {
        chosen.drain(..(chosen.len() + 1).saturating_sub(count));
        let mut known = vec![0; trips.len()];
        for &other in &chosen {
            known.iter_mut().zip(&bounds[other]).for_each(|(known, &bound)| *known = bound.max(*known));
        }
        let worth = |&new: &usize| bounds[new].iter().zip(&known).map(|(&a, &b)| u64::from(a.max(b))).sum::<u64>();
        chosen.extend((0..CANDIDATES).rev().max_by_key(worth));
        crew.spend(CANDIDATES * trips.len() / 64).await;
    }
    (chosen.iter().map(|&place| candidates[place].clone()).collect(), breadth)
}

/// Each candidate is as far as can be from those before it. Also returns the sample trips and the longest distance.
async fn scatter(scale: &Scale<'_>, count: usize, crew: &Crew) -> (Vec<Vec<Spot>>, Vec<[Spot; 2]>, u32) {
    let (frame, mut flood) = (scale.snapshot.grid.frame, Flood::from(scale, &[]));
    let (rims, trips) = survey(scale, &mut flood, crew).await;
    let (mut candidates, mut breadth) = (Vec::new(), 0);
    while candidates.len() < count {
        let mut seeds = Vec::new();
        for rim in &rims {
            let distance = |spot: &&Spot| flood.distances[frame.index(**spot)];
            let farthest = rim.iter().max_by_key(distance);
            breadth = breadth.max(farthest.as_ref().map_or(0, distance) / PARTS);
            seeds.extend(farthest);
            crew.spend(rim.len() / 8).await;
        }
        if candidates.is_empty() {
            // So far, distances are from cells that are no candidates.
            flood.distances.fill(u32::MAX);
        }
        flood.seed(scale, &seeds);
        while flood.is_running() {
            crew.spend(flood.spread(scale, STINT, |_| ())).await;
        }
        candidates.push(seeds);
        crew.report(candidates.len(), count);
    }
    (candidates, trips, breadth + breadth / 4)
}

/// The cells of each island that lack some exit, and trips between scattered cells of one island.
async fn survey(scale: &Scale<'_>, flood: &mut Flood, crew: &Crew) -> (Vec<Vec<Spot>>, Vec<[Spot; 2]>) {
    let (floor, mut rims, mut trips) = (scale.snapshot.floor(), Vec::new(), Vec::new());
    let sampled = u32::MAX / floor.frame.len().div_ceil(SAMPLE_TRIPS) as u32;
    for first in floor.frame.area().spots() {
        if flood.distances[floor.frame.index(first)] == u32::MAX && scale.snapshot.holds(first) {
            let (mut rim, mut sample) = (vec![first], Vec::new());
            let mut keep = |spot: Spot| {
                rim.extend((floor.exits(spot) != floor.footing.ways).then_some(spot));
                sample.extend((scrambled(floor.frame.index(spot) as u32) <= sampled).then_some(spot));
            };
            flood.seed(scale, &[first]);
            while flood.is_running() {
                crew.spend(flood.spread(scale, STINT, &mut keep)).await;
            }
            rims.push(rim);
            trips.extend(sample.iter().zip(0..).map(|(&from, n)| [from, sample[scrambled(n) as usize % sample.len()]]));
        }
    }
    (rims, trips)
}

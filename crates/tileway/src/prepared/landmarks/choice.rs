//! Where the landmarks go. One helps the routes that lead straight towards it or away.
//!
//! So candidates are spread far apart on the rim, and those are kept that together bound a sample of trips best.

use super::flood::{Flood, STINT, Scale};
use crate::geometry::Spot;
use crate::prepared::{Basis, Scheduler, scrambled};

/// Choosing needs no fine distances.
const PARTS: u32 = 5;

/// Each takes a flood of the map. Choosing among them spares searches up to two fifths of their cells.
const CANDIDATES: usize = 96;
const SAMPLE_TRIPS: usize = 8192;

/// Returns `count` lists with a landmark on every island, and about the longest distance from any, in usual steps.
/// Unless it is to be `picky`, they are the first candidates.
pub(super) async fn choose(basis: &Basis, count: usize, picky: bool, scheduler: &Scheduler) -> (Vec<Vec<Spot>>, u32) {
    let (frame, scale) = (basis.world.frame, Scale::new(basis, PARTS.into(), scheduler).await);
    let (wanted, share) = if picky { (CANDIDATES, 0.1) } else { (count, 1.0) };
    let (candidates, trips, breadth) = scatter(&scale, wanted, &scheduler.part(0.0, share)).await;
    if !picky {
        return (candidates, breadth);
    }
    // For each candidate, the bound that it gives on each trip.
    let (mut bounds, scheduler) = (Vec::<Vec<u32>>::new(), scheduler.part(0.1, 1.0));
    while bounds.len() < CANDIDATES {
        for flood in Flood::first_few(&scale, &candidates[bounds.len()..], &scheduler).await {
            let distance = |spot: Spot| flood.distances[frame.index(spot)];
            bounds.push(trips.iter().map(|&[from, to]| distance(from).abs_diff(distance(to))).collect());
        }
        scheduler.report(bounds.len(), CANDIDATES);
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
        scheduler.spend(CANDIDATES * trips.len() / 64).await;
    }
    (chosen.iter().map(|&place| candidates[place].clone()).collect(), breadth)
}

/// Each candidate is as far as can be from those before it. Also returns the sample trips and the longest distance.
async fn scatter(scale: &Scale<'_>, count: usize, scheduler: &Scheduler) -> (Vec<Vec<Spot>>, Vec<[Spot; 2]>, u32) {
    let (frame, mut flood) = (scale.basis.world.frame, Flood::from(scale, &[]));
    let (rims, trips) = survey(scale, &mut flood, scheduler).await;
    let (mut candidates, mut breadth) = (Vec::new(), 0);
    while candidates.len() < count {
        let mut seeds = Vec::new();
        for rim in &rims {
            let distance = |spot: &&Spot| flood.distances[frame.index(**spot)];
            let farthest = rim.iter().max_by_key(distance);
            breadth = breadth.max(farthest.as_ref().map_or(0, distance) / PARTS);
            seeds.extend(farthest);
            scheduler.spend(rim.len() / 8).await;
        }
        if candidates.is_empty() {
            // So far, distances are from cells that are no candidates.
            flood.distances.fill(u32::MAX);
        }
        flood.seed(scale, &seeds);
        while flood.is_running() {
            scheduler.spend(flood.spread(scale, STINT, |_| ())).await;
        }
        candidates.push(seeds);
        scheduler.report(candidates.len(), count);
    }
    (candidates, trips, breadth + breadth / 4)
}

/// The cells of each island that lack some exit, and trips between scattered cells of one island.
async fn survey(scale: &Scale<'_>, flood: &mut Flood, scheduler: &Scheduler) -> (Vec<Vec<Spot>>, Vec<[Spot; 2]>) {
    let (table, mut rims, mut trips) = (scale.basis.table(), Vec::new(), Vec::new());
    let sampled = u32::MAX / table.frame.len().div_ceil(SAMPLE_TRIPS) as u32;
    for first in table.frame.area().spots() {
        if flood.distances[table.frame.index(first)] == u32::MAX && scale.basis.holds(first) {
            let (mut rim, mut sample) = (vec![first], Vec::new());
            let mut keep = |spot: Spot| {
                rim.extend((table.exits(spot) != table.key.steps.ways).then_some(spot));
                sample.extend((scrambled(table.frame.index(spot) as u32) <= sampled).then_some(spot));
            };
            flood.seed(scale, &[first]);
            while flood.is_running() {
                scheduler.spend(flood.spread(scale, STINT, &mut keep)).await;
            }
            rims.push(rim);
            trips.extend(sample.iter().zip(0..).map(|(&from, n)| [from, sample[scrambled(n) as usize % sample.len()]]));
        }
    }
    (rims, trips)
}

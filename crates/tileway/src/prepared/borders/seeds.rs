//! Where the landmarks go. One helps the routes that lead straight away from it, so they ring each region.

use super::LANDMARKS;
use super::flood::Flood;
use crate::index::blocks::{LANES, NO_WAY};
use crate::index::{Graph, Regions};
use crate::prepared::Scheduler;

#[derive(Clone, Copy)]
struct Region {
    lanes: u32,
    /// For each landmark, the lane that is nearest its place on the map's edge: the square of the distance, block and lane.
    nearest: [(i32, u32, usize); LANDMARKS],
}

pub(super) async fn sow(flood: &mut Flood<'_>, graph: &Graph<'_>, scheduler: &Scheduler) {
    let (frame, grid, regions) = (&graph.table.frame, flood.borders.grid, Regions::new(graph.world, graph.table));
    let places: [(i32, i32); LANDMARKS] = std::array::from_fn(|landmark| {
        let along = landmark as i32 / 4;
        let (x, y) = [(along, 0), (4, along), (4 - along, 4), (0, 4 - along)][landmark % 4];
        (frame.width * x / 4, frame.height * y / 4)
    });
    // By region, 1 more than its place in `list`. Most small ones have no lane.
    let (mut numbers, mut list) = (vec![0; regions.patch_count()], Vec::new());
    for block in 0..grid.len() as u32 {
        for lane in 0..LANES {
            let spot = grid.lane(block, lane);
            if !frame.area().contains(spot) || !graph.table.is_open(spot) || graph.is_trap(spot) {
                continue;
            }
            let number = &mut numbers[regions.of(spot)];
            if *number == 0 {
                list.push(Region { lanes: 0, nearest: [(i32::MAX, 0, 0); LANDMARKS] });
                *number = list.len();
            }
            let region = &mut list[*number - 1];
            region.lanes += 1;
            for (nearest, (x, y)) in region.nearest.iter_mut().zip(places) {
                let square = (spot.x() - x).pow(2) + (spot.y() - y).pow(2);
                if square < nearest.0 {
                    *nearest = (square, block, lane);
                }
            }
        }
        scheduler.spend(LANES).await;
    }
    // When an edit joins a closet to the largest region, that one's tolls should prevail.
    let most = list.iter().fold(0, |most, region| region.lanes.max(most));
    for region in list {
        for (landmark, (_, block, lane)) in region.nearest.into_iter().enumerate() {
            flood.seed(landmark, block, lane, if region.lanes == most { 0 } else { NO_WAY / 2 });
        }
    }
}

//! Walking straight from waypoint to waypoint, while taking the cells under that line one by one.

use super::pace::Pace;
use crate::base::cost::Cost;
use crate::geometry::Spot;
use crate::index::Graph;
use crate::{Cell, Direction};

/// Lays the paces of a route along its legs, wherever that costs no more.
pub(super) fn straighten(graph: &Graph, mut paces: &[Pace], waypoints: &[Cell]) -> Vec<Pace> {
    let toll = |paces: &[Pace]| paces.iter().map(|pace| pace.cost + pace.penalty).sum::<Cost>();
    let mut laid = Vec::new();
    for ends in waypoints.windows(2) {
        let count = paces.iter().position(|pace| pace.cell == ends[1]).map_or(0, |last| last + 1);
        let (steps, rest) = paces.split_at(count);
        let leg = (count > 1).then(|| leg(graph, ends[0], ends[1])).flatten();
        laid.extend_from_slice(leg.as_deref().filter(|leg| toll(leg) <= toll(steps)).unwrap_or(steps));
        paces = rest;
    }
    laid
}

fn leg(graph: &Graph, from: Cell, to: Cell) -> Option<Vec<Pace>> {
    let (frame, mut under) = (&graph.world.frame, Vec::<Spot>::new());
    let mut here = frame.known_spot(from);
    frame.line(here, frame.known_spot(to), |spot, way, _| {
        under.push(frame.step(spot, way));
        true
    });
    let offset = |cell: Cell| [f64::from(cell.x - from.x), f64::from(cell.y - from.y)];
    let [across, down] = offset(to);
    let square = across * across + down * down;
    let (mut ahead, mut done, mut paces) = (&under[..], 0.0, Vec::new());
    while !ahead.is_empty() {
        // The furthest cell that one step reaches. Through a corner, the line touches four.
        let open = Pace::all_from(graph, here);
        let enters = |spot| open.iter().find(|it| it.cell == frame.cell(spot) && it.direction != Direction::Link);
        let (place, &pace) = (0..ahead.len().min(4)).rev().find_map(|place| Some((place, enters(ahead[place])?)))?;
        // It ends at the point of the line that is nearest to the cell's centre.
        let [x, y] = offset(pace.cell);
        let along = (x * across + y * down) / square;
        let share = (along - done) * square.sqrt() / pace.length(false);
        paces.push(Pace { aside: [along * across - x, along * down - y], share, ..pace });
        (here, done, ahead) = (ahead[place], along, &ahead[place + 1..]);
    }
    paces.iter().all(|pace| pace.share > 0.0).then_some(paces)
}

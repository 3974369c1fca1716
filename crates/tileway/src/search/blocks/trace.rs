//! From the tolls of nodes back to a route. Each choice follows from exact tolls alone.
//!
//! No way to a node on the route has less than its toll, unless a forged file misled the search. It is traced even then.

use super::crossing::each_lane;
use super::{BlockSearch, Trip};
use crate::Route;
use crate::base::cost::{self, Cost};
use crate::geometry::{Area, Spot, Way, Ways};
use crate::index::Graph;
use crate::index::blocks::{BORDER, LANES, Patch, SIDE, local};
use crate::movement::{Arrival, Toll};

/// Each cell and how it was entered, from the end backwards.
pub(super) type Trail = Vec<(Spot, Arrival)>;

impl BlockSearch {
    pub fn route(&mut self, trip: &Trip) -> Route {
        let (graph, (mut toll, mut spot), mut crossed) = (trip.graph, self.best, None);
        let mut trail = std::mem::take(&mut self.trail);
        trail.clear();
        while spot != graph.start {
            let blocks = trip.blocks.grid.meeting(Area::square(spot, 1)).filter(|&block| Some(block) != crossed);
            let entries = blocks.filter_map(|block| Some((self.earliest_entry(trip, block, spot, toll)?, block)));
            if let Some(((earlier, entry), block)) = entries.min() {
                unpack(graph, trip.blocks.grid.area(block), [entry, spot], toll - earlier, &mut trail);
                (toll, spot, crossed) = (earlier, entry, Some(block));
            } else {
                trail.push((spot, Arrival::Link));
                ((toll, spot), crossed) = (self.linked_from(trip, spot, toll), None);
            }
        }
        trail.push((spot, Arrival::Start));
        let route = Route::traced(
            &graph.table.frame,
            trail.iter().copied(),
            Cost::from(self.best.0) * graph.profile.tolls.grain,
        );
        self.trail = trail;
        route
    }

    /// Of the nodes from which a cheapest route crosses this block to `spot`, the one with the least toll.
    fn earliest_entry(&self, trip: &Trip, block: u32, spot: Spot, toll: Toll) -> Option<(Toll, Spot)> {
        let (area, ports) = (trip.blocks.grid.area(block), trip.blocks.ports_of(block));
        let (state, cell) = (&self.states[self.places[block as usize] as usize], local(area, spot));
        let spot_of =
            |cell: u8| Spot::new(area.left + i32::from(cell) % SIDE as i32, area.top + i32::from(cell) / SIDE as i32);
        let lanes = each_lane(state.entered).map(|lane| (lane, state.known[lane], spot_of(BORDER[lane])));
        let linked =
            ports.clone().zip(LANES..).map(|(port, node)| (node, self.ports[port].known, trip.blocks.ports[port].1));
        let nodes = lanes.chain(linked).filter(|&(_, known, _)| known < toll);
        if let Some(table) = trip.blocks.table(block).filter(|_| !self.is_terminus(trip, area)) {
            let lane = BORDER.iter().position(|&border| border == cell);
            let port = if lane.is_none() { trip.blocks.port(spot) - ports.start } else { 0 };
            let across = |node: usize| lane.map_or_else(|| table.to_ports(node)[port], |lane| table.rows[node].0[lane]);
            return nodes
                .filter(|&(node, known, _)| known + across(node) <= toll)
                .map(|(_, known, at)| (known, at))
                .min();
        }
        let start = Some((0, trip.graph.start)).filter(|_| area.contains(trip.graph.start));
        let mut entries = nodes.map(|(_, known, at)| (known, at)).chain(start).peekable();
        entries.peek()?;
        let across = Patch::read(trip.graph, area, true)?.tolls_to(cell);
        entries.filter(|&(known, at)| known + across[usize::from(local(area, at))] <= toll).min()
    }

    /// The start of the link by which a cheapest route reaches `spot`, and its toll.
    fn linked_from(&self, trip: &Trip, spot: Spot, toll: Toll) -> (Toll, Spot) {
        let graph = trip.graph;
        let mut links = graph
            .world
            .links
            .iter()
            .filter(|&&((from, to), _)| to == spot && graph.may_leave(from) && graph.profile.takes_link(from, to));
        let taken = links.find_map(|&((from, _), price)| {
            let known = self.ports[trip.blocks.port(from)].known;
            (known + (cost::straight(price) / graph.profile.tolls.grain) as Toll <= toll).then_some((known, from))
        });
        taken.expect("a toll comes across a block or along a link")
    }
}

/// Adds the steps from one node of a block to another, which have this toll together.
fn unpack(graph: &Graph, area: Area, [from, to]: [Spot; 2], toll: Toll, trail: &mut Trail) {
    let (tolls, ways, before) = (&graph.profile.tolls, graph.table.key.steps.ways, trail.len());
    // Mostly it is a line with one bend.
    let legs = legs(from, to, ways);
    for legs in [legs, [legs[1], legs[0]]] {
        let (mut spot, mut spent) = (from, 0);
        let is_open = legs.into_iter().all(|(way, steps)| {
            (0..steps).all(|_| {
                let may_step = graph.exits(spot).has(way);
                spot = spot.along(way, 1);
                spent += tolls.of(graph.world.terrain(spot), way.is_diagonal());
                trail.push((spot, Arrival::Step(way)));
                may_step
            })
        });
        if is_open && spent == toll {
            return trail[before..].reverse();
        }
        trail.truncate(before);
    }
    let Some(patch) = Patch::read(graph, area, true) else { return };
    let remaining = patch.tolls_to(local(area, to));
    let (mut spot, mut heading) = (from, legs[0].0);
    while spot != to {
        let is_cheapest = |&way: &Way| {
            let next = spot.along(way, 1);
            let cell = local(area, next);
            area.contains(next)
                && remaining[usize::from(cell)] + patch.toll_into(cell, way)
                    == remaining[usize::from(local(area, spot))]
        };
        heading = std::iter::once(heading).chain(ways).find(is_cheapest).expect("a toll comes from a step");
        spot = spot.along(heading, 1);
        trail.push((spot, Arrival::Step(heading)));
    }
    trail[before..].reverse();
}

/// The two ways, and the steps along each, of a shortest route over open ground.
fn legs(from: Spot, to: Spot, ways: Ways) -> [(Way, i32); 2] {
    let (dx, dy) = (to.x() - from.x(), to.y() - from.y());
    let across = (if dx < 0 { Way::LEFT } else { Way::RIGHT }, dx.abs());
    let down = (if dy < 0 { Way::UP } else { Way::DOWN }, dy.abs());
    let (long, short) = if across.1 < down.1 { (down, across) } else { (across, down) };
    if ways != Ways::ALL {
        return [long, short];
    }
    [(long.0, long.1 - short.1), (long.0.turned(if long.0.turned(2) == short.0 { 1 } else { -1 }), short.1)]
}

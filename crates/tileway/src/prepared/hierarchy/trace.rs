//! Turns a [`Target`]'s distance back into a route, and checks that the mover can still take it.

use super::sight::Sight;
use super::target::{Outset, Target};
use super::{Hierarchy, Length, NONE, Signpost};
use crate::Route;
use crate::cost::Ticks;
use crate::grid::{Spot, Way};
use crate::prepared::Snapshot;
use crate::search::{Leg, Mover};

/// The methods return `None` also where tables from a forged file contradict themselves.
#[derive(Default)]
pub(in crate::prepared) struct Trace {
    length: Length,
    /// Each is joined to the next by an edge.
    nodes: Vec<u32>,
    /// The start, the corners and the end. Each sees the next, but for the end, which may see the one before.
    turns: Vec<Spot>,
    end_looks_back: bool,
    pending: Vec<u32>,
    legs: Vec<Leg>,
}

impl Trace {
    /// Finds the corners of the cheapest route, unless it leads to a portal.
    pub fn follow(
        &mut self,
        hierarchy: &Hierarchy,
        snapshot: &Snapshot,
        target: &mut Target,
        start: Spot,
    ) -> Option<()> {
        let sight = Sight::of(snapshot);
        let (length, outset) = snapshot.holds(start).then(|| target.best(hierarchy, &sight, start))?;
        self.nodes.clear();
        let beacon = match outset? {
            Outset::Seen(beacon) => beacon,
            Outset::Round(node, beacon) => {
                self.nodes.push(node);
                beacon
            }
            Outset::Climb(node) => {
                let last = self.cross(hierarchy, &sight, target, node)?;
                let (corner, down) = (hierarchy.spots[last as usize], target.nodes[last as usize].down);
                let leads = |&(beacon, beyond): &(Spot, Length)| {
                    beyond + sight.length(beacon, corner) == down && sight.sees(beacon, corner)
                };
                target.beacons.iter().position(leads)?
            }
        };
        let &(end, _) = target.beacons[..target.ends].get(beacon)?;
        (self.length, self.end_looks_back) = (length, !self.nodes.is_empty());
        self.turns.clear();
        self.turns.push(start);
        self.unpack(hierarchy)?;
        self.turns.push(end);
        Some(())
    }

    /// With `untouched`, the map is known to be as the snapshot is.
    pub fn route(&mut self, snapshot: &Snapshot, mover: &Mover, untouched: bool) -> Option<Route> {
        let (sight, price) = (Sight::of(snapshot), Ticks::from(snapshot.profile.usual));
        let pruning = sight.jumps.pruning;
        self.legs.clear();
        for (place, pair) in self.turns.windows(2).enumerate() {
            let (from, to) = (pair[0], pair[1]);
            let [sweep, ray] = pruning.legs(from, to);
            let mut legs =
                if self.end_looks_back && place + 2 == self.turns.len() { [ray, sweep] } else { [sweep, ray] };
            let is_open = |legs| walk(mover, from, legs) == Some(Ticks::from(sight.length(from, to)) * price);
            if !untouched && !is_open(legs) {
                legs.reverse();
                is_open(legs).then_some(())?;
            }
            let [first, second] = legs;
            self.legs.extend([Leg::along(from, first), Leg::along(from.along(first.0, first.1), second)]);
        }
        let end = *self.turns.last()?;
        Some(Route::of_legs(&mover.grid.frame, &self.legs, end, Ticks::from(self.length) * price))
    }

    /// Lists the nodes up from `node`, across the core and down, and returns the last.
    fn cross(&mut self, hierarchy: &Hierarchy, sight: &Sight, target: &Target, mut node: u32) -> Option<u32> {
        loop {
            self.nodes.push(node);
            let (note, (edges, signposts)) = (target.nodes[node as usize], hierarchy.above(node));
            if note.onward == note.down {
                break;
            }
            if signposts.is_empty() {
                node = edges.iter().find(|edge| edge.length + target.nodes[edge.to as usize].onward == note.onward)?.to;
                continue;
            }
            let from_hub = |post: &Signpost| target.hubs[usize::from(post.hub)];
            let post = signposts.iter().find(|post| post.length + from_hub(post) == note.onward)?;
            let (hub, left) = (hierarchy.spots[hierarchy.rank(post.hub.into()) as usize], from_hub(post));
            let leads = |&exit: &u32| {
                let down = target.nodes[exit as usize].down;
                let may = down + sight.length(hub, hierarchy.spots[exit as usize]) <= left;
                let signposts = if may { hierarchy.above(exit).1 } else { &[] };
                let own = signposts.iter().find(|own| own.hub >= post.hub)?;
                (own.hub == post.hub && down + own.length == left).then_some((exit, own))
            };
            let (exit, back) = target.exits.iter().find_map(leads)?;
            self.nodes.pop();
            self.walk_to_hub(hierarchy, post);
            self.nodes.pop();
            let middle = self.nodes.len();
            self.walk_to_hub(hierarchy, back);
            self.nodes[middle..].reverse();
            node = exit;
            break;
        }
        while target.nodes[node as usize].below != NONE {
            node = target.nodes[node as usize].below;
            self.nodes.push(node);
        }
        Some(node)
    }

    fn walk_to_hub(&mut self, hierarchy: &Hierarchy, post: &Signpost) {
        let tree = hierarchy.trees.of(post.hub.into());
        let places = std::iter::successors(Some(post.twig), |&twig| (twig > 0).then(|| tree[usize::from(twig)].parent));
        self.nodes.extend(places.map(|twig| hierarchy.rank(tree[usize::from(twig)].node.into())));
    }

    /// Lists the cells of the nodes, with those that shortcuts between them pass.
    fn unpack(&mut self, hierarchy: &Hierarchy) -> Option<()> {
        self.pending.clear();
        self.pending.extend(self.nodes.iter().rev());
        let Some(mut at) = self.pending.pop() else { return Some(()) };
        self.turns.push(hierarchy.spots[at as usize]);
        while let Some(&next) = self.pending.last() {
            match hierarchy.upward.edge(at, next).map_or(NONE, |edge| edge.via) {
                NONE if self.turns.len() > hierarchy.spots.len() => return None,
                NONE => {
                    self.turns.push(hierarchy.spots[next as usize]);
                    at = next;
                    self.pending.pop();
                }
                via => self.pending.push(via),
            }
        }
        Some(())
    }
}

/// What these legs cost the mover now, if it can take them. Between jump points all is open and of the usual price.
fn walk(mover: &Mover, mut at: Spot, legs: [(Way, i32); 2]) -> Option<Ticks> {
    let (profile, jumps, mut cost) = (mover.profile, mover.index.jumps(), 0);
    for (way, mut left) in legs {
        while left > 0 {
            let first = mover.exits(at).has(way).then(|| at.along(way, 1))?;
            let more = if left == 1 { 0 } else { jumps.run(first, way).length.min(left - 1) };
            let price = if mover.is_rough(at) { mover.price(first) } else { profile.usual };
            cost += profile.step(price, way) + more as Ticks * profile.step(profile.usual, way);
            (at, left) = (first.along(way, more), left - 1 - more);
        }
    }
    Some(cost)
}

//! A route through links with no search: the best [`Chain`] of a [`Network`], and the hierarchy's walks along it.

use super::Prepared;
use super::bound::{Aim, NEVER};
use super::hierarchy::Trace;
use super::network::Network;
use crate::Route;
use crate::base::cost::Cost;
use crate::base::lock;
use crate::geometry::Spot;
use crate::index::Graph;
use crate::index::links::{Chain, Step, Walk};

#[derive(Default)]
pub(super) struct Journey {
    chain: Chain,
    to_start: LazyAim,
    to_ends: LazyAim,
    to_entrance: Aim,
    trace: Trace,
}

/// Aiming takes most of the time, and a cell that is in sight needs none.
#[derive(Default)]
struct LazyAim {
    aim: Aim,
    is_aimed: bool,
}

impl LazyAim {
    fn at(&mut self, prepared: &Prepared, cells: &[Spot]) -> &mut Aim {
        if !std::mem::replace(&mut self.is_aimed, true) {
            self.aim.at_cells(prepared, cells, prepared.hierarchy.as_ref());
        }
        &mut self.aim
    }
}

impl Journey {
    /// The cheapest route, unless an edit or a unit is in its way. None costs less than `on_foot` without a link.
    pub fn route(
        &mut self,
        prepared: &Prepared,
        graph: &Graph,
        steps: &[Step],
        (ends, on_foot): (&[Spot], Cost),
        untouched: bool,
    ) -> Option<Route> {
        let (basis, hierarchy, start) = (&prepared.basis, prepared.hierarchy.as_ref()?, graph.start);
        // If that cell has been opened since, the hierarchy does not know even that the walk is empty.
        if ends.contains(&start) {
            return None;
        }
        let (network, Self { chain, to_start, to_ends, to_entrance, trace }) =
            (Network::of(prepared, graph, steps), self);
        (to_start.is_aimed, to_ends.is_aimed) = (false, false);
        let measure = &mut |walk: Walk, enough: Cost| {
            let (from, to) = match walk {
                Walk::Whole => (start, ends),
                Walk::ToEntrance(link) => (start, &network.entrances.spots[link..=link]),
                Walk::FromExit(link) => (network.exits.spots[link], ends),
            };
            let quickly = to.iter().fold(NEVER, |least, &to| least.min(prepared.landmarks.between(from, to)));
            if quickly >= enough {
                return quickly;
            }
            trace.follow_sight(basis, from, to).unwrap_or_else(|| match walk {
                Walk::Whole => to_ends.at(prepared, ends).target.cost_from(hierarchy, basis, start).unwrap_or(NEVER),
                Walk::ToEntrance(link) => {
                    network.entrances.bound(prepared, to_start.at(prepared, &[start]), &[start], link)
                }
                Walk::FromExit(link) => network.exits.bound(prepared, to_ends.at(prepared, ends), ends, link),
            })
        };
        let least = chain.find((&network.table, &graph.world.frame), (start, ends), on_foot, measure);

        let mut at = start;
        trace.clear();
        for &link in &chain.links {
            let (entrance, exit, _) = steps[link];
            let is_hidden = trace.follow_sight(basis, at, &[entrance]).is_none();
            if is_hidden && at == start {
                trace.follow(hierarchy, basis, &mut to_start.at(prepared, &[start]).target, entrance)?;
                trace.turns.reverse();
            } else if is_hidden {
                let mut known = lock(&network.ways_in[link]);
                match known.iter().find(|turns| turns.start() == Some(at)) {
                    Some(turns) => trace.turns.copy(turns),
                    None => {
                        to_entrance.at_cells(prepared, &[entrance], Some(hierarchy));
                        trace.follow(hierarchy, basis, &mut to_entrance.target, at)?;
                        known.push(trace.turns.clone());
                    }
                }
            }
            trace.walk(basis, graph, untouched)?;
            trace.step(graph, entrance, exit)?;
            at = exit;
        }
        if trace.follow_sight(basis, at, ends).is_none() {
            trace.follow(hierarchy, basis, &mut to_ends.at(prepared, ends).target, at)?;
        }
        trace.walk(basis, graph, untouched)?;
        // The table rounds down, so a chain may cost more than it promised.
        (trace.cost == least).then(|| trace.route(graph))?
    }
}

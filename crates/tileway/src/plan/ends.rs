//! The cells where a route may end.

use super::thicket::{Measure, Thicket};
use crate::Reach;
use crate::base::Sort;
use crate::base::cost::{Cost, ROOT_TWO, STRAIGHT};
use crate::geometry::{Area, Body, Spot, Ways};
use crate::index::Graph;

/// The cells in reach of the goals are listed if there are at most this many to look at; else each is judged when a
/// search comes to it.
const MOST_LISTED: u64 = 1 << 14;

/// The distances from a goal, in cells, at which `nearest` looks for somewhere to stop before it floods the map.
const NEAR: [i32; 4] = [1, 4, 16, 64];

#[derive(Default)]
pub(crate) struct Ends {
    /// What the query names, sorted.
    pub goals: Vec<Spot>,
    /// What stands on each goal, if that is a unit.
    pub target: Option<Body>,
    /// The ends, sorted, unless `unlisted` describes them.
    list: Vec<Spot>,
    unlisted: Option<Reach>,
    /// How far from the goals the nearest cells found so far are.
    distance: Cost,
    thicket: Thicket,
}

impl Ends {
    /// Replaces the goals, and what stands on each.
    pub fn name(&mut self, goals: impl Iterator<Item = Spot>, target: Option<Body>) {
        self.goals.clear();
        self.goals.extend(goals);
        self.goals.put_in_order();
        self.target = target;
    }

    /// The ends are the goals, or the cells that have one `within` reach. Those in other regions are left out.
    pub fn at_goals(&mut self, graph: &Graph, within: Option<Reach>) {
        self.list.clear();
        self.unlisted = None;
        let Some(reach) = within else {
            self.list.extend(self.goals.iter().filter(|&&goal| graph.can_stop(goal) && may_get_to(graph, goal)));
            return;
        };
        if !self.few_within(reach.within) {
            self.unlisted = within;
            return;
        }
        let mut list = std::mem::take(&mut self.list);
        for &goal in &self.goals {
            let serves = |&spot: &Spot| {
                self.may_end(graph, spot) && may_get_to(graph, spot) && graph.reaches(reach, spot, self.under(goal))
            };
            list.extend(self.around(graph, goal, reach.within as i32).spots().filter(serves));
        }
        self.list = list;
        self.sort();
    }

    /// The ends are the cells nearest the goals in the start's region, if there are any close by.
    pub fn near_goals(&mut self, graph: &Graph) {
        self.forget();
        for radius in NEAR {
            if !self.list.is_empty() || !self.few_within(radius as u32) {
                break;
            }
            // A cell outside the squares that are looked at is further than this.
            self.distance = radius as Cost * STRAIGHT;
            for place in 0..self.goals.len() {
                let goal = self.goals[place];
                for spot in self.around(graph, goal, radius).spots() {
                    if graph.table.is_open(spot) && may_get_to(graph, spot) {
                        self.offer(graph, spot, self.distance(graph, spot, goal));
                    }
                }
            }
        }
        self.sort();
    }

    pub fn forget(&mut self) {
        self.list.clear();
        self.thicket.clear();
        (self.unlisted, self.distance) = (None, Cost::MAX);
    }

    /// Keeps a cell that a flood has reached, if it is among the nearest to the goals so far.
    /// If the mover `affords_any_step`, then in the midst of open ground a neighbour is nearer still.
    pub fn keep_if_nearest(&mut self, graph: &Graph, spot: Spot, affords_any_step: bool) {
        if affords_any_step
            && self.target.is_none()
            && graph.table.marks(spot) == 0
            && self.goals.binary_search(&spot).is_err()
        {
            return;
        }
        let to_box = |goals: Area| {
            let across = (goals.left - spot.x()).max(spot.x() + 1 - goals.right).max(0) as u32;
            let down = (goals.top - spot.y()).max(spot.y() + 1 - goals.bottom).max(0) as u32;
            // Where lines are shifted, a step may cross two of them.
            let (long, short) = (across.max(down), across.min(down));
            length(graph, if graph.world.frame.is_square() { (long, short) } else { (long / 2, 0) })
        };
        let mut thicket = std::mem::take(&mut self.thicket);
        let measure = Measure { to_box: &to_box, to_goal: &|goal| self.distance(graph, spot, goal) };
        let nearest = thicket.nearest(&self.goals, &measure, self.distance);
        self.thicket = thicket;
        self.offer(graph, spot, nearest);
    }

    pub fn sort(&mut self) {
        self.list.put_in_order();
        self.list.dedup();
    }

    pub fn listed(&self) -> Option<&[Spot]> {
        self.unlisted.is_none().then_some(&self.list)
    }

    /// Cells, and a number of steps from them that no end is beyond.
    pub fn bounds(&self, graph: &Graph) -> (&[Spot], u32) {
        let across = |body: Body| (body.columns + body.rows - 2) as u32;
        let bodies = across(graph.body()) + self.target.map_or(0, across);
        self.unlisted.map_or((&self.list, 0), |reach| (&self.goals, reach.within + bodies))
    }

    pub fn contains(&self, graph: &Graph, spot: Spot) -> bool {
        match self.unlisted {
            None => self.list.binary_search(&spot).is_ok(),
            Some(reach) => {
                self.may_end(graph, spot) && self.goals.iter().any(|&goal| graph.reaches(reach, spot, self.under(goal)))
            }
        }
    }

    fn offer(&mut self, graph: &Graph, spot: Spot, distance: Option<Cost>) {
        if let Some(distance) = distance
            && distance <= self.distance
            && self.may_end(graph, spot)
        {
            if distance < self.distance {
                self.list.clear();
            }
            self.distance = distance;
            self.list.push(spot);
        }
    }

    fn few_within(&self, radius: u32) -> bool {
        (2 * u64::from(radius)).pow(2).saturating_mul(self.goals.len() as u64) <= MOST_LISTED
    }

    fn under(&self, goal: Spot) -> Area {
        self.target.unwrap_or_default().at(goal)
    }

    /// A route ends on a trap only if it starts there or is sent there.
    fn may_end(&self, graph: &Graph, spot: Spot) -> bool {
        let is_goal = || self.goals.binary_search(&spot).is_ok() || self.under(self.goals[0]).contains(spot);
        graph.can_stop(spot) && (!graph.is_trap(spot) || spot == graph.start || is_goal())
    }

    /// The places at which the mover may be this near to a goal.
    fn around(&self, graph: &Graph, goal: Spot, steps: i32) -> Area {
        graph.world.frame.around_on_floor(graph.body().touching(self.under(goal)), steps)
    }

    /// Manhattan for four moves, octile for eight, and steps on hexagons; none between floors. To a cell, it is measured
    /// from the mover's top left.
    fn distance(&self, graph: &Graph, spot: Spot, goal: Spot) -> Option<Cost> {
        let own = if self.target.is_some() { graph.body() } else { Body::ONE };
        graph.world.frame.apart(own.at(spot), self.under(goal)).map(|gap| length(graph, gap))
    }
}

fn length(graph: &Graph, (long, short): (u32, u32)) -> Cost {
    let extra = if graph.profile.key.steps.ways == Ways::ALL { ROOT_TWO - STRAIGHT } else { STRAIGHT };
    Cost::from(long) * STRAIGHT + Cost::from(short) * extra
}

fn may_get_to(graph: &Graph, spot: Spot) -> bool {
    graph.regions().may_join(graph.start, spot)
}

//! Holds the answer to any query against the reference.

use tileway::{Cell, Direction, Outcome, Query, Reach, Route};

use crate::reference::{Mover, Score, assert_close};

impl Mover<'_> {
    pub fn judge(&self, query: &Query, outcome: &Outcome) {
        let (name, best) = self.best_ends(query);
        assert_eq!(outcome.name(), name);
        let Some(route) = outcome.route() else { return };
        let costs = self.follow(route);
        assert!(best.iter().any(|(end, _)| Some(end) == route.cells.last()), "{route:?} should end at one of {best:?}");
        let (turns, last_turn, bends) = best.iter().map(|end| end.1).min_by(|a, b| a.partial_cmp(b).unwrap()).unwrap();
        let turn_costs = self.turn_costs(query, route, &costs);
        assert_eq!(turn_costs.len().saturating_sub(1), turns as usize);
        assert_close(turn_costs.last().copied().unwrap_or(0.0), last_turn);
        if query.fewest_bends {
            assert_eq!(route.directions.windows(2).filter(|pair| pair[0] != pair[1]).count(), bends as usize);
        }
        assert_eq!(route.affordable(), query.budget.map(|budget| self.affordable(route, &costs, budget)));
        for (step, &left) in route.stamina_left.iter().flatten().enumerate() {
            assert_close(query.budget.unwrap() - left, costs[..=step].iter().sum());
        }
        assert_eq!(route.waypoints.is_some(), query.smooth);
        route.waypoints.iter().for_each(|waypoints| self.judge_waypoints(route, &costs, waypoints));
    }

    pub fn covers(&self, reach: Reach, from: Cell, target: Cell) -> bool {
        let (long, short) = self.world.geometry.gap(from, target);
        let steps = if self.has_diagonals() { long } else { long + short } as u32;
        (reach.at_least..=reach.within).contains(&steps) && (!reach.in_sight || self.sees(from, target))
    }

    pub fn sees(&self, from: Cell, to: Cell) -> bool {
        let fenced = |a, b| self.world.fences.contains(&(a, b));
        self.world.geometry.crossings(from, to).iter().all(|&(a, b)| {
            (b == to || self.world.terrain(b).is_none() || self.terrain_cost(b).is_some())
                && !(fenced(a, b) && fenced(b, a))
        })
    }

    fn best_ends(&self, query: &Query) -> (&'static str, Vec<(Cell, Score)>) {
        if self.cost(self.start).is_none() {
            return ("start_blocked", Vec::new());
        }
        let goals = query.to.cells();
        let mut stops: Vec<_> = self.flood(query.per_turn, query.fewest_bends).into_iter().collect();
        stops.retain(|(cell, _)| self.can_stop(*cell) && (!self.is_trap(*cell) || goals.contains(cell)));
        let reach = query.within.unwrap_or(Reach::new(0));
        let ends: Vec<_> =
            stops.iter().copied().filter(|stop| goals.iter().any(|&goal| self.covers(reach, stop.0, goal))).collect();
        if !ends.is_empty() {
            return ("found", ends);
        }
        if query.nearest {
            let distance = |cell: Cell, goal: &Cell| {
                let (long, short) = self.world.geometry.gap(cell, *goal);
                (1e6 * (long + short * if self.has_diagonals() { 2f64.sqrt() - 1.0 } else { 1.0 })) as u64
            };
            let away = |cell: Cell| goals.iter().map(|goal| distance(cell, goal)).min();
            let least = stops.iter().map(|stop| away(stop.0)).min().unwrap();
            stops.retain(|stop| away(stop.0) == least);
            return ("partial", stops);
        }
        let blocked = query.within.is_none() && goals.iter().all(|&goal| !self.can_stop(goal));
        (if blocked { "goal_blocked" } else { "unreachable" }, Vec::new())
    }

    /// What each turn costs; without turns, the whole route is one.
    fn turn_costs(&self, query: &Query, route: &Route, costs: &[f64]) -> Vec<f64> {
        let Some(points) = query.per_turn else { return vec![route.cost] };
        let (mut stops, mut turns, mut spent) = (route.stops.as_ref().unwrap().iter().peekable(), Vec::new(), 0.0);
        for (cell, cost) in route.cells[1..].iter().zip(costs) {
            spent += cost;
            if stops.next_if_eq(&cell).is_some() {
                assert!(self.can_stop(*cell) && spent <= points + 1e-9);
                turns.push(std::mem::take(&mut spent));
            }
        }
        assert_eq!((stops.next(), spent), (None, 0.0));
        turns
    }

    fn affordable(&self, route: &Route, costs: &[f64], budget: f64) -> usize {
        let paid = |&steps: &usize| costs[..steps].iter().sum::<f64>() <= budget + 1e-9;
        (0..=costs.len()).take_while(paid).filter(|&steps| self.can_stop(route.cells[steps])).last().unwrap()
    }

    fn judge_waypoints(&self, route: &Route, costs: &[f64], waypoints: &[Cell]) {
        let place = |cell: &Cell| route.cells.iter().position(|other| other == cell).unwrap();
        let places: Vec<_> = waypoints.iter().map(place).collect();
        assert!(places.is_sorted_by(|a, b| a < b) && places[0] == 0 && places.last() == Some(&costs.len()));
        let clear = |a: usize, b: usize| {
            let (from, to) = (route.cells[a], route.cells[b]);
            let crosses = |cell| self.can_enter(cell) && (cell == to || !self.is_trap(cell) && !self.in_zone(cell));
            !route.directions[a..b].contains(&Direction::Link)
                && self.world.geometry.crossings(from, to).iter().all(|&(a, b)| crosses(b) && !self.is_fenced(a, b))
        };
        // A leg costs no less than its length at the cheapest price that it touches, and no more than at the dearest.
        let bound = |a: usize, b: usize, pick: fn(f64, f64) -> f64| {
            let (from, to) = (route.cells[a], route.cells[b]);
            let (long, short) = self.world.geometry.gap(from, to);
            let diagonal = if self.has_diagonals() { self.rules.diagonal_cost.unwrap_or(2f64.sqrt()) } else { 2.0 };
            let price = self
                .world
                .geometry
                .crossings(from, to)
                .iter()
                .filter_map(|step| self.cost(step.1))
                .reduce(pick)
                .unwrap();
            price * long.hypot(short).min(long - short + short * diagonal) / costs[a..b].iter().sum::<f64>()
        };
        for leg in places.windows(2) {
            let own_steps =
                route.directions[leg[0]..leg[1]].iter().all(|&direction| direction == route.directions[leg[0]]);
            assert!(
                own_steps || clear(leg[0], leg[1]) && bound(leg[0], leg[1], f64::min) < 1.000_001,
                "{leg:?} of {route:?}"
            );
        }
        for legs in places.windows(3) {
            assert!(!clear(legs[0], legs[2]) || bound(legs[0], legs[2], f64::max) > 1.000_001, "{legs:?} of {route:?}");
        }
    }
}

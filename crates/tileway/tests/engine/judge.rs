//! Holds the answer to any query against the reference.

use tileway::{Cell, Direction, Goal, Outcome, Query, Reach, Route};

use crate::reference::{Mover, Score, assert_close};
use crate::world::body;

impl Mover<'_> {
    pub fn judge(&self, query: &Query, outcome: &Outcome) {
        let (name, best) = self.best_ends(query);
        assert_eq!(outcome.name(), name);
        let Some(route) = outcome.route() else { return };
        let costs = self.follow(route);
        assert!(best.iter().any(|(end, _)| Some(end) == route.cells.last()), "{route:?} should end at one of {best:?}");
        let (least, bends) = best.iter().map(|end| end.1).min_by(|a, b| a.partial_cmp(b).unwrap()).unwrap();
        let turn_costs = self.turn_costs(query, route, &costs);
        let ended = turn_costs.len().saturating_sub(1) as f64 * query.per_turn.unwrap_or(0.0);
        assert_close(ended + turn_costs.last().unwrap_or(&0.0) + route.penalty.unwrap_or(0.0), least);
        assert_eq!(route.penalty.is_some(), !self.rules.avoid.is_empty());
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

    /// Between the nearest cells of the mover and of a target.
    pub fn covers(&self, reach: Reach, from: Cell, target: &[Cell]) -> bool {
        let mut pairs = self.under(from).flat_map(|own| target.iter().map(move |&other| (own, other)));
        let steps = |(own, other)| {
            let (long, short) = self.world.geometry.gap(own, other);
            (if self.has_diagonals() { long } else { long + short }) as u32
        };
        from.floor == target[0].floor
            && (reach.at_least..=reach.within).contains(&pairs.clone().map(steps).min().unwrap())
            && (!reach.in_sight || pairs.any(|(own, other)| self.world.sees(own, other)))
    }

    fn best_ends(&self, query: &Query) -> (&'static str, Vec<(Cell, Score)>) {
        if self.cost(self.start).is_none() {
            return ("start_blocked", Vec::new());
        }
        let unit =
            if let Goal::Unit(name) = &query.to { Some(Vec::from_iter(body(&self.world.units[name]))) } else { None };
        let goals = unit.as_deref().unwrap_or(query.to.cells());
        let targets = goals.chunks(if unit.is_some() { goals.len() } else { 1 });
        let within = query.within.or(unit.as_ref().map(|_| Reach::new(1)));
        let mut stops: Vec<_> = self.flood(query.per_turn, query.fewest_bends).into_iter().collect();
        stops.retain(|(cell, _)| self.can_stop(*cell) && (!self.is_trap(*cell) || goals.contains(cell)));
        let serves = |stop: Cell| {
            within.map_or(goals.contains(&stop), |reach| targets.clone().any(|target| self.covers(reach, stop, target)))
        };
        let ends: Vec<_> = stops.iter().copied().filter(|stop| serves(stop.0)).collect();
        if !ends.is_empty() {
            return ("found", ends);
        }
        if query.nearest {
            let distance = |cell: Cell, goal: &Cell| {
                let (long, short) = self.world.geometry.gap(cell, *goal);
                (1e6 * (long + short * if self.has_diagonals() { 2f64.sqrt() - 1.0 } else { 1.0 })) as u64
            };
            // To a cell it is measured from the mover's top left.
            let own = |stop| self.under(stop).take(if unit.is_some() { usize::MAX } else { 1 });
            let to_goals = |cell: Cell| {
                goals.iter().filter(|goal| goal.floor == cell.floor).map(|goal| distance(cell, goal)).min()
            };
            let away = |stop: Cell| own(stop).filter_map(to_goals).min();
            let Some(least) = stops.iter().filter_map(|stop| away(stop.0)).min() else {
                return ("unreachable", Vec::new());
            };
            stops.retain(|stop| away(stop.0) == Some(least));
            return ("partial", stops);
        }
        let blocked = within.is_none() && goals.iter().all(|&goal| !self.can_stop(goal));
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
            if route.directions[leg[0]..leg[1]].iter().all(|&direction| direction == route.directions[leg[0]]) {
                continue;
            }
            assert!(clear(leg[0], leg[1]) && bound(leg[0], leg[1], f64::min) < 1.000_001, "{leg:?} of {route:?}");
            let crossings = self.world.geometry.crossings(route.cells[leg[0]], route.cells[leg[1]]);
            let walked: f64 = route.cells[leg[0] + 1..=leg[1]].iter().map(|&cell| self.penalty(cell)).sum();
            // Where it meets no corner, it enters all that it touches.
            let meets_corner = crossings.iter().any(|a| crossings.iter().any(|b| a.0 == b.0 && a.1 != b.1));
            let crossed: f64 = crossings.iter().map(|step| self.penalty(step.1)).sum();
            assert!(meets_corner || crossed <= walked + 1e-6, "{leg:?} of {route:?}");
        }
        // A leg may also be turned down for a slope across a corner, or for its penalty.
        let has_only_costs = self.rules.avoid.is_empty() && self.rules.climb.or(self.rules.drop).is_none();
        for legs in places.windows(3).filter(|_| has_only_costs) {
            assert!(!clear(legs[0], legs[2]) || bound(legs[0], legs[2], f64::max) > 1.000_001, "{legs:?} of {route:?}");
        }
    }
}

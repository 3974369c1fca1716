//! The rules of movement once more, slowly and in floating point, sharing nothing with the engine.

use std::cmp::Reverse;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BinaryHeap};

use tileway::{Cell, Corners, Direction, Moves, Route, Rules, Unit};

use crate::world::{World, sides, under};

/// To seven decimals, so that every step costs a whole number of billionths.
const ROOT_TWO: f64 = (std::f64::consts::SQRT_2 * 1e7).round() / 1e7;

pub struct Mover<'a> {
    pub world: &'a World,
    pub rules: &'a Rules,
    pub start: Cell,
}

/// What a route should have least of, and then bends. The first is its cost and penalty, and a turn that has ended costs
/// all its points.
pub type Score = (f64, u32);

impl Mover<'_> {
    pub fn terrain_cost(&self, cell: Cell) -> Option<f64> {
        let terrain = self.world.terrain(cell)?;
        match self.rules.costs.iter().find(|(name, _)| name.starts_with(terrain)) {
            Some(&(_, cost)) => cost,
            None if terrain == 'w' => Some(2.0),
            None => (!"#~".contains(terrain)).then(|| terrain.to_digit(10).map_or(1.0, f64::from)),
        }
    }

    pub fn cost(&self, cell: Cell) -> Option<f64> {
        self.under(cell).try_fold(0.0, |dearest, cell| Some(self.terrain_cost(cell)?.max(dearest)))
    }

    pub fn has_diagonals(&self) -> bool {
        self.rules.moves == Some(Moves::Eight)
    }

    pub fn is_trap(&self, cell: Cell) -> bool {
        cell != self.start && self.under(cell).any(|cell| self.world.terrain(cell) == Some('^'))
    }

    pub fn can_stop(&self, cell: Cell) -> bool {
        self.cost(cell).is_some() && (cell == self.start || self.under(cell).all(|cell| self.other(cell).is_none()))
    }

    pub fn in_zone(&self, cell: Cell) -> bool {
        let geometry = self.world.geometry;
        let mut around =
            self.under(cell).flat_map(|cell| geometry.sides().into_iter().map(move |side| geometry.beside(cell, side)));
        self.rules.zone_of_control
            && cell != self.start
            && around.any(|cell| self.other(cell).is_some_and(|other| !self.is_ally(other)))
    }

    pub fn can_enter(&self, cell: Cell) -> bool {
        let lets_by = |other: &Unit| self.rules.pass_allies && self.is_ally(other);
        self.cost(cell).is_some() && self.under(cell).all(|cell| self.other(cell).is_none_or(lets_by))
    }

    pub fn is_fenced(&self, from: Cell, to: Cell) -> bool {
        self.under(from).zip(self.under(to)).any(|step| self.world.fences.contains(&step)) || self.is_steep(from, to)
    }

    pub fn is_steep(&self, from: Cell, to: Cell) -> bool {
        let past = |limit: Option<u32>, change: i32| limit.is_some_and(|limit| change > limit as i32);
        let mut rises =
            self.under(from).zip(self.under(to)).map(|(a, b)| self.world.height_at(b) - self.world.height_at(a));
        rises.any(|rise| past(self.rules.climb, rise) || past(self.rules.drop, -rise))
    }

    /// For entering a cell.
    pub fn penalty(&self, cell: Cell) -> f64 {
        let amount = |layer| {
            self.under(cell).filter_map(|cell| self.world.penalties.get(&(cell, layer))).fold(0.0, |a, &b| b.max(a))
        };
        let weight = |layer| self.rules.avoid.iter().find(|entry| entry.0 == layer).map_or(0.0, |entry| entry.1);
        ["fire", "foes"].into_iter().map(|layer| weight(layer) * amount(layer)).sum()
    }

    /// The steps from a cell, whatever zones of control say.
    pub fn steps(&self, from: Cell) -> Vec<(Cell, Direction, f64)> {
        let (geometry, own_sides) = (self.world.geometry, self.world.geometry.sides());
        let step = |&direction: &Direction| {
            let to = geometry.beside(from, direction);
            let cost = self.cost(to)?;
            if own_sides.contains(&direction) {
                return (!self.is_fenced(from, to)).then_some((to, direction, cost));
            }
            let mut sides =
                [1, 7].map(|turn| geometry.beside(from, Direction::ALL[(direction as usize + turn) % 8])).to_vec();
            sides.retain(|&side| !self.is_fenced(from, side) && !self.is_fenced(side, to));
            let open = sides.iter().filter(|&&side| self.cost(side).is_some()).count();
            let clear = match self.rules.corners.unwrap_or_default() {
                Corners::Never => open == 2,
                Corners::OneSide => open > 0,
                Corners::Always => !sides.is_empty(),
            };
            (self.has_diagonals() && clear && !self.is_steep(from, to))
                .then(|| (to, direction, cost * self.rules.diagonal_cost.unwrap_or(ROOT_TWO)))
        };
        let links = self
            .world
            .links
            .iter()
            .filter(|(ends, (_, is_ladder))| ends.0 == from && (!is_ladder || self.rules.closed_links.is_empty()))
            .map(|(ends, &(cost, _))| (ends.1, Direction::Link, cost));
        let steps = Direction::ALL[..8].iter().filter_map(step).chain(links);
        steps.filter(|step| !self.is_trap(from) && self.can_enter(step.0)).collect()
    }

    /// Dijkstra's search over every state that a mover can be in, for the best score of each cell. Costs are counted
    /// in billionths, so that equal sums are equal.
    pub fn flood(&self, per_turn: Option<f64>, counts_bends: bool) -> BTreeMap<Cell, Score> {
        let whole = |cost: f64| (cost * 1e9).round() as u64;
        let (mut best, mut seen) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new());
        let mut heap = BinaryHeap::from([Reverse((0, 0, 0, self.start, None))]);
        while let Some(Reverse((total, bends, spent, cell, heading))) = heap.pop() {
            let earlier = seen.entry((cell, heading)).or_default();
            let is_as_good =
                |&(sooner, less, straighter)| less <= spent && sooner - less <= total - spent && straighter <= bends;
            if earlier.iter().any(|earlier: &(u64, u64, u32)| per_turn.is_none() || is_as_good(earlier)) {
                continue;
            }
            earlier.push((total, spent, bends));
            if let Entry::Vacant(unseen) = best.entry(cell) {
                unseen.insert((total as f64 / 1e9, bends));
            }
            if let Some(points) = per_turn.filter(|_| spent > 0 && self.can_stop(cell)) {
                heap.push(Reverse((total - spent + whole(points), bends, 0, cell, heading)));
            }
            for (to, direction, cost) in self.steps(cell) {
                if (spent == 0 || !self.in_zone(cell))
                    && per_turn.is_none_or(|points| spent + whole(cost) <= whole(points))
                {
                    let bends = bends + u32::from(counts_bends && heading.is_some_and(|heading| heading != direction));
                    let total = total + whole(cost) + whole(self.penalty(to));
                    heap.push(Reverse((total, bends, spent + whole(cost), to, counts_bends.then_some(direction))));
                }
            }
        }
        best
    }

    /// Asserts that every step is allowed and that the cost is their sum, and returns what each costs.
    pub fn follow(&self, route: &Route) -> Vec<f64> {
        assert_eq!(route.cells[0], self.start);
        assert_eq!(route.cells.len(), route.directions.len() + 1);
        let cost = |(pair, &direction): (&[Cell], &Direction)| {
            assert!(!self.in_zone(pair[0]) || route.stops.as_ref().is_some_and(|stops| stops.contains(&pair[0])));
            let step = self.steps(pair[0]).into_iter().find(|step| (step.0, step.1) == (pair[1], direction));
            step.unwrap_or_else(|| panic!("{} to {} is not a step {direction:?}", pair[0], pair[1])).2
        };
        let costs: Vec<f64> = route.cells.windows(2).zip(&route.directions).map(cost).collect();
        assert_close(route.cost, costs.iter().sum());
        assert_close(route.penalty.unwrap_or(0.0), route.cells[1..].iter().map(|&cell| self.penalty(cell)).sum());
        costs
    }

    fn own(&self) -> Option<&Unit> {
        self.world.unit_at(self.start)
    }

    pub fn under(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone + use<> {
        let stated = self.rules.size.map(|size| [size, self.rules.rows.unwrap_or(size)]);
        under(cell, stated.or(self.own().map(sides)).unwrap_or([1, 1]))
    }

    fn other(&self, cell: Cell) -> Option<&Unit> {
        self.world.unit_at(cell).filter(|&unit| {
            Some(unit) != self.own() && !self.rules.ignore_all && !self.rules.ignore.contains(&unit.name)
        })
    }

    fn is_ally(&self, other: &Unit) -> bool {
        other.team.is_some() && self.own().is_some_and(|own| own.team == other.team)
    }
}

#[track_caller]
pub fn assert_close(got: f64, right: f64) {
    assert!((got - right).abs() <= right.abs() * 2e-7 + 1e-8, "{got} should be {right}");
}

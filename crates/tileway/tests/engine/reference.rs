//! The rules of movement once more, slowly and in floating point, sharing nothing with the engine.

use std::cmp::Reverse;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BinaryHeap};

use tileway::{Cell, Corners, Direction, Moves, Route, Rules, Unit};

use crate::world::{World, under};

/// To seven decimals, so that every step costs a whole number of billionths.
const ROOT_TWO: f64 = (std::f64::consts::SQRT_2 * 1e7).round() / 1e7;

pub struct Mover<'a> {
    pub world: &'a World,
    pub rules: &'a Rules,
    pub start: Cell,
}

/// Turns that have ended, the cost within the last, and bends.
pub type Score = (u32, f64, u32);

impl Mover<'_> {
    pub fn terrain_cost(&self, cell: Cell) -> Option<f64> {
        let terrain = self.world.terrain(cell)?;
        match self.rules.costs.iter().find(|(name, _)| name.starts_with(terrain)) {
            Some(&(_, cost)) => cost,
            None => (terrain != '#').then(|| terrain.to_digit(10).map_or(1.0, f64::from)),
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
        self.under(from).zip(self.under(to)).any(|step| self.world.fences.contains(&step))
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
            (self.has_diagonals() && clear)
                .then(|| (to, direction, cost * self.rules.diagonal_cost.unwrap_or(ROOT_TWO)))
        };
        let links = self
            .world
            .links
            .iter()
            .filter(|(ends, _)| ends.0 == from)
            .map(|(ends, &cost)| (ends.1, Direction::Link, cost));
        let steps = Direction::ALL[..8].iter().filter_map(step).chain(links);
        steps.filter(|step| !self.is_trap(from) && self.can_enter(step.0)).collect()
    }

    /// Dijkstra's search over every state that a mover can be in, for the best score of each cell. Costs are counted
    /// in billionths, so that equal sums are equal.
    pub fn flood(&self, per_turn: Option<f64>, counts_bends: bool) -> BTreeMap<Cell, Score> {
        let whole = |cost: f64| (cost * 1e9).round() as u64;
        let (mut best, mut seen) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new());
        let mut heap = BinaryHeap::from([Reverse((0, 0, 0, self.start, None))]);
        while let Some(Reverse((turns, spent, bends, cell, heading))) = heap.pop() {
            let earlier = seen.entry((cell, heading)).or_default();
            if earlier.iter().any(|&(less, straighter)| per_turn.is_none() || less <= spent && straighter <= bends) {
                continue;
            }
            earlier.push((spent, bends));
            if let Entry::Vacant(unseen) = best.entry(cell) {
                unseen.insert((turns, spent as f64 / 1e9, bends));
            }
            if per_turn.is_some() && self.can_stop(cell) {
                heap.push(Reverse((turns + 1, 0, bends, cell, heading)));
            }
            for (to, direction, cost) in self.steps(cell) {
                if (spent == 0 || !self.in_zone(cell))
                    && per_turn.is_none_or(|points| spent + whole(cost) <= whole(points))
                {
                    let bends = bends + u32::from(counts_bends && heading.is_some_and(|heading| heading != direction));
                    heap.push(Reverse((turns, spent + whole(cost), bends, to, counts_bends.then_some(direction))));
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
        costs
    }

    fn own(&self) -> Option<&Unit> {
        self.world.unit_at(self.start)
    }

    fn under(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        under(cell, self.rules.size.or(self.own().map(|unit| unit.size)).unwrap_or(1))
    }

    fn other(&self, cell: Cell) -> Option<&Unit> {
        self.world.unit_at(cell).filter(|&unit| Some(unit) != self.own())
    }

    fn is_ally(&self, other: &Unit) -> bool {
        other.team.is_some() && self.own().is_some_and(|own| own.team == other.team)
    }
}

#[track_caller]
pub fn assert_close(got: f64, right: f64) {
    assert!((got - right).abs() <= right.abs() * 2e-7 + 1e-8, "{got} should be {right}");
}

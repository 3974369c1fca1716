//! The rules once more, slowly and in floating point, sharing nothing with the engine.

use std::cmp::Reverse;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BinaryHeap};
use std::fmt;

use tileway::{Cell, Corners, Direction, Map, Moves, Outcome, Route, Rules};

use crate::cases::Edit;

const DELTAS: [(i32, i32); 8] = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];

#[derive(Clone)]
pub struct World {
    rows: Vec<Vec<char>>,
}

impl fmt::Debug for World {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "\n{}", self.text())
    }
}

impl World {
    pub fn new(rows: Vec<Vec<char>>) -> Self {
        Self { rows }
    }

    pub fn width(&self) -> i32 {
        self.rows[0].len() as i32
    }

    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    pub fn terrain(&self, cell: Cell) -> Option<char> {
        self.rows.get(cell.y as usize)?.get(cell.x as usize).copied()
    }

    fn text(&self) -> String {
        self.rows.iter().flat_map(|row| row.iter().chain(&['\n'])).collect()
    }

    /// A map with these contents and no history.
    pub fn map(&self) -> Map {
        self.text().parse().unwrap()
    }

    /// Makes the same edit here and on the map.
    pub fn edit(&mut self, map: &mut Map, edit: &Edit) {
        match *edit {
            Edit::Set(at, terrain) => {
                let at = at.on(self);
                self.rows[at.y as usize][at.x as usize] = terrain;
                map.set(at, &terrain.to_string()).unwrap();
            }
            Edit::Resize(width, height) => {
                self.rows.resize(height as usize, Vec::new());
                self.rows.iter_mut().for_each(|row| row.resize(width as usize, '.'));
                map.resize(width, height).unwrap();
            }
        }
    }
}

pub struct Mover<'a> {
    pub world: &'a World,
    pub rules: &'a Rules,
    pub start: Cell,
}

impl Mover<'_> {
    pub fn cost(&self, cell: Cell) -> Option<f64> {
        let terrain = self.world.terrain(cell)?;
        match self.rules.costs.iter().find(|(name, _)| name.starts_with(terrain)) {
            Some(&(_, cost)) => cost,
            None => (terrain != '#').then(|| terrain.to_digit(10).map_or(1.0, f64::from)),
        }
    }

    pub fn steps(&self, from: Cell) -> Vec<(Cell, Direction, f64)> {
        if from != self.start && self.world.terrain(from) == Some('^') {
            return Vec::new();
        }
        let step = |(direction, (dx, dy)): (Direction, (i32, i32))| {
            let to = Cell::new(from.x + dx, from.y + dy);
            let cost = self.cost(to)?;
            if dx == 0 || dy == 0 {
                return Some((to, direction, cost));
            }
            let sides = [Cell::new(to.x, from.y), Cell::new(from.x, to.y)];
            let needed = match self.rules.corners.unwrap_or_default() {
                Corners::Never => 2,
                Corners::OneSide => 1,
                Corners::Always => 0,
            };
            let clear = sides.iter().filter(|&&side| self.cost(side).is_some()).count() >= needed;
            (self.rules.moves == Some(Moves::Eight) && clear)
                .then(|| (to, direction, cost * self.rules.diagonal_cost.unwrap_or(2f64.sqrt())))
        };
        Direction::ALL.into_iter().zip(DELTAS).filter_map(step).collect()
    }

    /// Dijkstra's search. The bits of a positive float sort as the float does.
    pub fn flood(&self) -> BTreeMap<Cell, f64> {
        let (mut costs, mut heap) = (BTreeMap::new(), BinaryHeap::from([Reverse((0, self.start))]));
        while let Some(Reverse((bits, cell))) = heap.pop() {
            let spent = f64::from_bits(bits);
            if let Entry::Vacant(unseen) = costs.entry(cell) {
                unseen.insert(spent);
                heap.extend(self.steps(cell).into_iter().map(|(to, _, cost)| Reverse(((spent + cost).to_bits(), to))));
            }
        }
        costs
    }

    /// Asserts that every step is allowed and that the cost is their sum, and returns what each costs.
    pub fn follow(&self, route: &Route) -> Vec<f64> {
        assert_eq!(route.cells[0], self.start);
        assert_eq!(route.cells.len(), route.directions.len() + 1);
        let cost = |(pair, &direction): (&[Cell], &Direction)| {
            let step = self.steps(pair[0]).into_iter().find(|step| (step.0, step.1) == (pair[1], direction));
            step.unwrap_or_else(|| panic!("{} to {} is not a step {direction:?}", pair[0], pair[1])).2
        };
        let costs: Vec<f64> = route.cells.windows(2).zip(&route.directions).map(cost).collect();
        assert_close(route.cost, costs.iter().sum());
        costs
    }

    pub fn judge(&self, goal: Cell, outcome: &Outcome) {
        match self.flood().get(&goal) {
            _ if self.cost(self.start).is_none() => assert_eq!(*outcome, Outcome::StartBlocked),
            _ if self.cost(goal).is_none() => assert_eq!(*outcome, Outcome::GoalBlocked),
            None => assert_eq!(*outcome, Outcome::Unreachable),
            Some(&cheapest) => {
                let Outcome::Found(route) = outcome else { panic!("{outcome:?}, but a route costs {cheapest}") };
                self.follow(route);
                assert_eq!(route.cells.last(), Some(&goal));
                assert_close(route.cost, cheapest);
            }
        }
    }
}

#[track_caller]
pub fn assert_close(got: f64, right: f64) {
    assert!((got - right).abs() <= right * 2e-7, "{got} should be {right}");
}

//! The yardstick: the `pathfinding` crate over a flat, bordered array of costs, with the tightest simple estimate.

use std::collections::HashMap;

use pathfinding::prelude::{DijkstraReachableItem, astar, dijkstra_all, dijkstra_reach};
use tileway::{Cell, Map, Moves};

use crate::stage::Trip;

/// Their ratio is √2 to seven digits.
const STRAIGHT: u64 = 2378;
const DIAGONAL: u64 = 3363;

/// Their order decides ties. Clockwise, the baseline is at its quickest on open maps.
const STEPS: [(i32, i32); 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

pub struct Baseline {
    /// In hundredths; zero is a wall.
    prices: Vec<u32>,
    stride: i32,
    cheapest: u64,
    moves: Moves,
}

impl Baseline {
    pub fn new(map: &Map, moves: Moves) -> Self {
        let (width, height) = (map.width() as i32, map.height() as i32);
        let price =
            |cell| map.terrain(cell).and_then(|terrain| terrain.cost).map_or(0, |cost| (cost * 100.0).round() as u32);
        let prices: Vec<u32> = (-1..=height).flat_map(|y| (-1..=width).map(move |x| (x, y))).map(price).collect();
        let cheapest = prices.iter().filter(|&&price| price > 0).min().map_or(0, |&price| price.into());
        Self { prices, stride: width + 2, cheapest, moves }
    }

    /// The cost of the cheapest route, which is built in full.
    pub fn route(&self, (from, to): Trip) -> Option<f64> {
        let extra = if self.moves == Moves::Eight { DIAGONAL - STRAIGHT } else { STRAIGHT };
        let estimate = |cell: &Cell| {
            let (across, down) = (u64::from(cell.x.abs_diff(to.x)), u64::from(cell.y.abs_diff(to.y)));
            (across.max(down) * STRAIGHT + across.min(down) * extra) * self.cheapest
        };
        let (_, cost) = astar(&from, |&cell| self.steps(cell), estimate, |&cell| cell == to)?;
        Some(Self::value(cost))
    }

    /// The next cell and the cost of every other cell that has a route to `goal`. The search runs backwards, so a step
    /// pays for the cell that it leaves.
    pub fn field(&self, goal: Cell) -> HashMap<Cell, (Cell, u64)> {
        dijkstra_all(&goal, |&cell| self.steps_paying(cell, |here, _| here))
    }

    /// A cost in the map's own units.
    pub fn value(cost: u64) -> f64 {
        cost as f64 / (100 * STRAIGHT) as f64
    }

    /// The cells that `budget` pays for, with their costs and parents.
    pub fn range(&self, from: Cell, budget: u32) -> Vec<DijkstraReachableItem<Cell, u64>> {
        let budget = u64::from(budget) * 100 * STRAIGHT;
        dijkstra_reach(&from, |&cell| self.steps(cell)).take_while(|item| item.total_cost <= budget).collect()
    }

    fn steps(&self, from: Cell) -> impl Iterator<Item = (Cell, u64)> {
        self.steps_paying(from, |_, there| there)
    }

    fn steps_paying(
        &self,
        Cell { x, y, .. }: Cell,
        paid: impl Fn(u64, u64) -> u64,
    ) -> impl Iterator<Item = (Cell, u64)> {
        let price = move |dx: i32, dy: i32| u64::from(self.prices[((y + dy + 1) * self.stride + x + dx + 1) as usize]);
        STEPS[..self.moves.count() as usize].iter().filter_map(move |&(dx, dy)| {
            let diagonal = dx != 0 && dy != 0;
            let open = price(dx, dy) > 0 && (!diagonal || price(dx, 0) > 0 && price(0, dy) > 0);
            let length = if diagonal { DIAGONAL } else { STRAIGHT };
            open.then(|| (Cell::new(x + dx, y + dy), paid(price(0, 0), price(dx, dy)) * length))
        })
    }
}

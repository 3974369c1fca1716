//! Distances from a landmark, in numbers small enough for its table.

use std::cmp::Reverse;

use super::OUTSIDE;
use crate::cost::{self, Price, STRAIGHT, Ticks};
use crate::grid::{Spot, Ways};
use crate::prepared::{Crew, Snapshot};
use crate::search::Queue;

/// The cells that a flood takes between pauses.
pub(super) const STINT: usize = 1024;

/// The most that the usual price is cut into.
const FINEST: u64 = 100;

/// The snapshot's costs in a coarser unit. They are rounded down step by step, so no bound is ever too high.
pub(super) struct Scale<'a> {
    pub snapshot: &'a Snapshot,
    pub parts: u32,
    pub prices: Vec<u32>,
}

impl<'a> Scale<'a> {
    /// The scale that loses least in rounding, of those in which a distance of `breadth` usual steps fits a row.
    pub async fn fitting(snapshot: &'a Snapshot, breadth: u32, crew: &Crew) -> Self {
        let profile = &snapshot.profile;
        let kept = |parts: u64| -> Ticks {
            let terrain = |price: Price| {
                let straight = scaled(snapshot.counted(price), profile.usual, parts);
                Ticks::from(straight + diagonal(straight, profile.diagonal)) * (cost::ticks(profile.usual) / parts)
            };
            snapshot.grid.present().map(|(id, count)| Ticks::from(count) * terrain(profile.prices[id.index()])).sum()
        };
        let room = (u64::from(u16::MAX) / (u64::from(breadth) + 1)).min(FINEST);
        Self::new(snapshot, (1..=room).min_by_key(|&parts| Reverse(kept(parts))).unwrap_or(1), crew).await
    }

    /// The usual price is `parts` units.
    pub async fn new(snapshot: &'a Snapshot, parts: u64, crew: &Crew) -> Self {
        let (frame, usual) = (snapshot.grid.frame, snapshot.profile.usual);
        let mut prices = vec![OUTSIDE.into(); frame.len()];
        for y in 0..frame.height {
            for spot in (0..frame.width).map(|x| Spot::new(x, y)).filter(|&spot| snapshot.holds(spot)) {
                prices[frame.index(spot)] = scaled(snapshot.price(spot), usual, parts);
            }
            crew.spend(frame.width as usize / 4).await;
        }
        Self { snapshot, parts: parts as u32, prices }
    }
}

fn scaled(price: Price, usual: Price, parts: u64) -> u32 {
    (u64::from(price) * parts / u64::from(usual)).min(u64::from(OUTSIDE) - 1) as u32
}

fn diagonal(price: u32, factor: Ticks) -> u32 {
    price * factor as u32 / STRAIGHT as u32
}

/// Dijkstra's search from some seeds, which count their own price.
pub(super) struct Flood {
    pub distances: Vec<u32>,
    open: Queue<Spot>,
    running: bool,
}

impl Flood {
    pub fn from(scale: &Scale, seeds: &[Spot]) -> Self {
        let mut flood = Self { distances: vec![u32::MAX; scale.prices.len()], open: Queue::default(), running: false };
        flood.seed(scale, seeds);
        flood
    }

    /// Whole floods from as many of these lists of seeds as the crew can take on at once.
    pub async fn first_few(scale: &Scale<'_>, lists: &[Vec<Spot>], crew: &Crew) -> Vec<Self> {
        let mut floods: Vec<_> = lists.iter().take(crew.size()).map(|seeds| Self::from(scale, seeds)).collect();
        while floods.iter().any(Self::is_running) {
            let stint = if crew.size() > 1 { usize::MAX } else { STINT };
            crew.each(&mut floods, |flood| flood.spread(scale, stint, |_| ())).await;
        }
        floods
    }

    /// Spreads anew, over the cells that are nearer to these seeds than to the earlier ones.
    pub fn seed(&mut self, scale: &Scale, seeds: &[Spot]) {
        for &seed in seeds {
            let index = scale.snapshot.grid.frame.index(seed);
            self.distances[index] = scale.prices[index];
            if std::mem::replace(&mut self.running, true) {
                self.open.push(0, seed)
            } else {
                self.open.reset(0, 0, seed)
            }
        }
    }

    pub fn is_running(&self) -> bool {
        self.running
    }

    /// Takes up to `most` cells, shows them to `visit`, and returns how many they were.
    pub fn spread(&mut self, scale: &Scale, most: usize, mut visit: impl FnMut(Spot)) -> usize {
        let (floor, factor) = (scale.snapshot.floor(), scale.snapshot.profile.diagonal);
        for taken in 0..most {
            let Some((key, spot)) = self.open.pop() else {
                self.running = false;
                return taken;
            };
            let index = floor.frame.index(spot);
            let (distance, own) = (self.distances[index], scale.prices[index]);
            if key > distance.into() {
                continue;
            }
            visit(spot);
            for way in floor.exits[index] {
                let next = floor.frame.step(spot, way);
                let (price, known) =
                    (scale.prices[floor.frame.index(next)], &mut self.distances[floor.frame.index(next)]);
                // A diagonal pays its extra on the cheaper of its two cells, and so the same in both directions.
                let extra = if Ways::STRAIGHT.has(way) { 0 } else { diagonal(price.min(own), factor - STRAIGHT) };
                let distance = distance.saturating_add(price + extra).min(u32::MAX - 1);
                if distance < *known && price != OUTSIDE.into() {
                    *known = distance;
                    self.open.push(distance.into(), next);
                }
            }
        }
        most
    }
}

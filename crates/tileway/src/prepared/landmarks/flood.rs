//! Distances from a landmark, in numbers small enough for its table.

use std::cmp::Reverse;

use super::OUTSIDE;
use crate::base::Queue;
use crate::base::cost::{self, Cost, Price, STRAIGHT};
use crate::geometry::{Spot, Ways};
use crate::prepared::{Basis, Scheduler};

/// The cells that a flood takes between pauses.
pub(super) const STINT: usize = 1024;

/// The most that the usual price is cut into.
const FINEST: u64 = 100;

/// The basis's costs in a coarser unit. They are rounded down step by step, so no bound is ever too high.
pub(super) struct Scale<'a> {
    pub basis: &'a Basis,
    pub parts: u32,
    pub prices: Vec<u32>,
}

impl<'a> Scale<'a> {
    /// The scale that loses least in rounding, of those in which a distance of `breadth` usual steps fits a row.
    pub async fn fitting(basis: &'a Basis, breadth: u32, scheduler: &Scheduler) -> Self {
        let profile = &basis.profile;
        let kept = |parts: u64| -> Cost {
            let terrain = |price: Price| {
                let straight = scaled(basis.counted(price), profile.usual, parts);
                Cost::from(straight + diagonal(straight, profile.diagonal)) * (cost::straight(profile.usual) / parts)
            };
            basis.world.present().map(|(id, count)| Cost::from(count) * terrain(profile.prices[id.index()])).sum()
        };
        let room = (u64::from(u16::MAX) / (u64::from(breadth) + 1)).min(FINEST);
        Self::new(basis, (1..=room).min_by_key(|&parts| Reverse(kept(parts))).unwrap_or(1), scheduler).await
    }

    /// The usual price is `parts` units.
    pub async fn new(basis: &'a Basis, parts: u64, scheduler: &Scheduler) -> Self {
        let (frame, usual) = (basis.world.frame, basis.profile.usual);
        let mut prices = vec![OUTSIDE.into(); frame.len()];
        for y in 0..frame.height {
            for spot in (0..frame.width).map(|x| Spot::new(x, y)).filter(|&spot| basis.holds(spot)) {
                prices[frame.index(spot)] = scaled(basis.price(spot), usual, parts);
            }
            scheduler.spend(frame.width as usize / 4).await;
        }
        Self { basis, parts: parts as u32, prices }
    }
}

fn scaled(price: Price, usual: Price, parts: u64) -> u32 {
    (u64::from(price) * parts / u64::from(usual)).min(u64::from(OUTSIDE) - 1) as u32
}

fn diagonal(price: u32, factor: Cost) -> u32 {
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

    /// Whole floods from as many of these lists of seeds as the scheduler can take on at once.
    pub async fn first_few(scale: &Scale<'_>, lists: &[Vec<Spot>], scheduler: &Scheduler) -> Vec<Self> {
        let mut floods: Vec<_> = lists.iter().take(scheduler.size()).map(|seeds| Self::from(scale, seeds)).collect();
        while floods.iter().any(Self::is_running) {
            let stint = if scheduler.size() > 1 { usize::MAX } else { STINT };
            scheduler.each(&mut floods, |flood| flood.spread(scale, stint, |_| ())).await;
        }
        floods
    }

    /// Spreads anew, over the cells that are nearer to these seeds than to the earlier ones.
    pub fn seed(&mut self, scale: &Scale, seeds: &[Spot]) {
        for &seed in seeds {
            let index = scale.basis.world.frame.index(seed);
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
        let (table, factor) = (scale.basis.table(), scale.basis.profile.diagonal);
        let (offsets, is_square) = (table.frame.offsets(), table.frame.is_square());
        for taken in 0..most {
            let Some((key, spot)) = self.open.pop() else {
                self.running = false;
                return taken;
            };
            let index = table.frame.index(spot);
            let (distance, own) = (self.distances[index], scale.prices[index]);
            if key > distance.into() {
                continue;
            }
            visit(spot);
            let offsets = &offsets[if is_square { 0 } else { table.frame.lattice.parity(spot) }];
            table.exits[index].spelt_out(
                #[inline(always)]
                |way| {
                    let next = index.wrapping_add_signed(offsets[way.index()]);
                    let known = &mut self.distances[next];
                    if *known <= distance {
                        return;
                    }
                    let price = scale.prices[next];
                    // A diagonal pays its extra on the cheaper of its two cells, and so the same in both directions.
                    let extra = if Ways::STRAIGHT.has(way) { 0 } else { diagonal(price.min(own), factor - STRAIGHT) };
                    let distance = distance.saturating_add(price + extra).min(u32::MAX - 1);
                    if distance < *known && price != OUTSIDE.into() {
                        *known = distance;
                        self.open.push(distance.into(), table.frame.step(spot, way));
                    }
                },
            );
        }
        most
    }
}

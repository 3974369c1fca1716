//! The chance of landing on each cell, computed in one pass for every total of the dice.

use super::track::{Place, Track};
use crate::geometry::{Way, Ways};
use crate::world::World;
use crate::{Cell, Dice, DiceRule, Error, ErrorKind, Result, Token};

/// The least chance of anything possible, so that no landing is lost to underflow.
const SLIGHTEST: f64 = 1e-300;

/// A cell that a roll can end on.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Landing {
    /// The cell.
    pub cell: Cell,
    /// The chance of ending there. It is never 0: a chance below 10⁻³⁰⁰ is given as about that much.
    pub p: f64,
}

impl World {
    pub fn odds(&self, token: &Token, dice: &Dice) -> Result<Option<Vec<Landing>>> {
        let exactly = dice.chances()?;
        let mut at_least = exactly.clone();
        for steps in (1..at_least.len()).rev() {
            at_least[steps - 1] += at_least[steps];
        }
        self.spread(token, &exactly, &at_least)
    }

    pub fn landings(&self, token: &Token, steps: u32) -> Result<Option<Vec<Cell>>> {
        let exactly = Dice::steps(steps).chances()?;
        let odds = self.spread(token, &exactly, &exactly)?;
        Ok(odds.map(|odds| odds.iter().map(|landing| landing.cell).collect()))
    }

    fn spread(&self, token: &Token, stop: &[f64], stop_if_stuck: &[f64]) -> Result<Option<Vec<Landing>>> {
        let Some(start) = token.start(self)? else { return Ok(None) };
        let (frame, mut track) = (&self.frame, Track::new(self));
        let at = track.place(start);
        let from = token.came_from.map_or(at, |cell| track.place(frame.known_spot(cell)));
        let (mut spread, first) = (Spread { track, stop, stop_if_stuck }, Arrival { from, at, chance: 1.0 });
        match token.rule {
            DiceRule::NoReverse => spread.step_by_step(first)?,
            DiceRule::NoRevisit => spread.walk_by_walk(first)?,
        }
        let landed = spread.track.chances().filter(|&(_, p)| p > 0.0);
        Ok(Some(landed.map(|(spot, p)| Landing { cell: frame.cell(spot), p: p.min(1.0) }).collect()))
    }
}

/// A step onto a place, and its chance if the roll is long enough. With no heading, `from` is `at`.
#[derive(Clone, Copy)]
struct Arrival {
    from: Place,
    at: Place,
    chance: f64,
}

struct Spread<'a> {
    track: Track<'a>,
    /// By the number of steps taken: the chance that a walk ends there, with a way on and without.
    stop: &'a [f64],
    stop_if_stuck: &'a [f64],
}

impl Spread<'_> {
    /// Under `no_reverse` only the last step matters, so walks that share it are merged.
    fn step_by_step(&mut self, first: Arrival) -> Result<()> {
        const LIMIT: usize = 100_000_000;
        let (mut arrivals, mut work) = (vec![first], 0);
        // The chance of leaving each place each way in this step, and which of those are not 0.
        let (mut leaving, mut taken) = (Vec::<[f64; 8]>::new(), Vec::<(Place, Way)>::new());
        for steps in 0..self.stop.len() {
            // Walks seldom gather again once spread, so the work to come is judged by this step's.
            if arrivals.len() > (LIMIT - work) / (self.stop.len() - steps) {
                return Err(self.too_much(DiceRule::NoReverse, LIMIT));
            }
            work += arrivals.len();
            leaving.resize(self.track.squares.len(), [0.0; 8]);
            for arrival in arrivals.drain(..) {
                let exits = self.track.exits(arrival.at);
                let ways = DiceRule::NoReverse.allowed(exits.open, exits.leading(|to| to == arrival.from));
                let (ways, share) = self.land(arrival, steps, ways);
                for way in ways {
                    let chance = &mut leaving[arrival.at as usize][way.index()];
                    if *chance == 0.0 {
                        taken.push((arrival.at, way));
                    }
                    *chance += share;
                }
            }
            for (from, way) in taken.drain(..) {
                let chance = std::mem::take(&mut leaving[from as usize][way.index()]);
                arrivals.push(Arrival { from, at: self.track.exits(from).to[way.index()], chance });
            }
        }
        Ok(())
    }

    /// Under `no_revisit` the whole past matters, so every walk is followed, depth first.
    fn walk_by_walk(&mut self, first: Arrival) -> Result<()> {
        const LIMIT: usize = 4_000_000;
        let (mut pending, mut trail) = (vec![(first, 0)], Vec::<Place>::new());
        self.track.squares[first.from as usize].visited = true;
        for _ in 0..=LIMIT {
            let Some((arrival, steps)) = pending.pop() else { return Ok(()) };
            for left in trail.drain(steps..) {
                self.track.squares[left as usize].visited = false;
            }
            trail.push(arrival.at);
            self.track.squares[arrival.at as usize].visited = true;
            let exits = self.track.exits(arrival.at);
            let behind = exits.leading(|to| self.track.squares[to as usize].visited);
            let (ways, chance) = self.land(arrival, steps, DiceRule::NoRevisit.allowed(exits.open, behind));
            for way in ways {
                pending.push((Arrival { from: arrival.at, at: exits.to[way.index()], chance }, steps + 1));
            }
        }
        Err(self.too_much(DiceRule::NoRevisit, LIMIT))
    }

    /// Counts the rolls that end with this arrival. Returns the ways that longer ones take, and the chance of each.
    fn land(&mut self, arrival: Arrival, steps: usize, ways: Ways) -> (Ways, f64) {
        let stop = if ways == Ways::NONE { self.stop_if_stuck[steps] } else { self.stop[steps] };
        if stop > 0.0 {
            self.track.squares[arrival.at as usize].landed += (arrival.chance * stop).max(SLIGHTEST);
        }
        if ways == Ways::NONE || steps + 1 == self.stop.len() {
            return (Ways::NONE, 0.0);
        }
        (ways, (arrival.chance / f64::from(ways.0.count_ones())).max(SLIGHTEST))
    }

    fn too_much(&self, rule: DiceRule, limit: usize) -> Error {
        ErrorKind::TooManyWalks { steps: self.stop.len() - 1, rule: rule.name(), limit }.into()
    }
}

//! What a unit can strike once it has moved: cells, targets, the places to strike from, and the danger from many.

use super::Planner;
use crate::base::cost::{self, MAX_COST, Price};
use crate::base::{Paged, Sort};
use crate::geometry::{Area, Frame, Spot};
use crate::index::Graph;
use crate::{Cell, Error, Goal, Range, Reach, Reached, Result, Rules, Start};

/// Every cell in reach is looked at from every stop.
const LONGEST_THREAT: u32 = 100;

/// One that may move and then strike in its next turn.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Enemy {
    /// Where it stands.
    pub from: Start,
    /// How it moves.
    pub rules: Rules,
    /// How far.
    pub budget: f64,
    /// Its weapon.
    pub reach: Reach,
}

/// Which of a list of enemies can strike each cell in their next turn.
#[derive(Clone, Debug, PartialEq)]
#[doc(alias("danger_zone", "threat_map"))]
pub struct Danger {
    frame: Frame,
    /// In order, each with an enemy's place in the list.
    strikes: Vec<(Spot, u32)>,
}

impl Danger {
    /// Each cell that some enemy can strike, row by row, with the places in the list of all who can.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, impl ExactSizeIterator<Item = usize>)> {
        self.by_cell().map(|strikes| (self.frame.cell(strikes[0].0), strikes.iter().map(|strike| strike.1 as usize)))
    }

    /// The places in the list of the enemies that can strike a cell.
    pub fn enemies(&self, cell: impl Into<Cell>) -> impl Iterator<Item = usize> {
        let spot = self.frame.find(cell.into());
        let later = &self.strikes[self.strikes.partition_point(|strike| Some(strike.0) < spot)..];
        later.iter().map_while(move |strike| (Some(strike.0) == spot).then_some(strike.1 as usize))
    }

    fn by_cell(&self) -> impl Iterator<Item = &[(Spot, u32)]> {
        self.strikes.chunk_by(|one, next| one.0 == next.0)
    }
}

impl Planner {
    pub fn threats(&self, range: &Range, reach: Reach, rules: &Rules) -> Result<Vec<Spot>> {
        check_threat(reach)?;
        let (frame, from) = (&self.world.frame, range.start());
        self.workspaces.lend(|workspace| {
            let start = frame.spot(range.first())?;
            let index = workspace.load(self, rules.into(), from.who(&self.world, start)?)?;
            let (graph, seen) = (&Graph::new(&self.world, &index, &workspace.profile, start), &mut workspace.labels);
            seen.reset(graph);
            let mut threatened = Vec::new();
            for stop in range.cells() {
                seen.work_allowed()?;
                let stop = frame.spot(stop.cell)?;
                for target in frame.around_on_floor(graph.footprint(stop), reach.within as i32).spots() {
                    if seen.get(frame.index(target)).is_none() && strikes(graph, reach, stop, Area::square(target, 1)) {
                        seen.set(frame.index(target), 0);
                        threatened.push(target);
                    }
                }
            }
            threatened.put_in_order();
            Ok(threatened)
        })
    }

    pub fn strike_from(&self, range: &Range, target: &Goal, reach: Reach, rules: &Rules) -> Result<Vec<Reached>> {
        let mut goals = Vec::new();
        let body = reach.check().and_then(|()| target.load(&self.world, &mut goals))?;
        self.with_graph(&range.start(), rules, |graph| {
            let serves = |stop: Spot| goals.iter().any(|&goal| strikes(graph, reach, stop, body.at(goal)));
            range.cells().filter(|stop| self.world.frame.find(stop.cell).is_some_and(serves)).collect()
        })
    }

    pub fn targets(&self, range: &Range, reach: Reach, rules: &Rules) -> Result<Vec<String>> {
        reach.check()?;
        let world = &self.world;
        self.with_graph(&range.start(), rules, |graph| {
            let stops = Vec::from_iter(range.cells().filter_map(|stop| world.frame.find(stop.cell)));
            let others = world.units.iter().filter(|&unit| graph.unit != Some(unit));
            let reached =
                others.filter(|unit| stops.iter().any(|&stop| strikes(graph, reach, stop, world.under(unit))));
            reached.map(|unit| unit.name.clone()).collect()
        })
    }

    pub fn danger(&self, enemies: &[Enemy]) -> Result<Danger> {
        let mut strikes = Vec::new();
        for (Enemy { from, rules, budget, reach }, place) in enemies.iter().zip(0..) {
            check_threat(*reach)?;
            let spots = match self.range(from, *budget, rules.into())? {
                Some(range) => self.threats(&range, *reach, rules)?,
                // One that cannot move still strikes.
                None => self
                    .area(from, *reach, rules)?
                    .cells
                    .into_iter()
                    .map(|cell| self.world.frame.known_spot(cell))
                    .collect(),
            };
            strikes.extend(spots.into_iter().map(|spot| (spot, place)));
        }
        strikes.put_in_order();
        Ok(Danger { frame: self.world.frame, strikes })
    }

    pub fn set_danger(&mut self, layer: &str, danger: &Danger, amount: f64) -> Result<()> {
        let (amount, mut amounts) = (cost::amount(amount, || "a penalty".to_owned())?, Paged::default());
        for strikes in danger.by_cell() {
            let spot = self.world.frame.spot(danger.frame.cell(strikes[0].0))?;
            amounts.set(
                self.world.frame.index(spot),
                amount.saturating_mul(strikes.len() as u32).min(MAX_COST as Price * 100),
            );
        }
        self.world.set_penalties(layer, amounts)
    }
}

fn check_threat(reach: Reach) -> Result<()> {
    if reach.within > LONGEST_THREAT {
        Err(Error::bad_value("a threat's reach", "at most 100", reach.within))
    } else {
        reach.check()
    }
}

/// Nobody steps onto a trap to strike, unless the target is there.
fn strikes(graph: &Graph, reach: Reach, stop: Spot, target: Area) -> bool {
    (!graph.is_trap(stop) || stop == graph.start || target.contains(stop)) && graph.reaches(reach, stop, target)
}

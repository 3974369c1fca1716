//! Questions of sight and reach from where a unit stands, and fog of war.

use super::Planner;
use crate::base::{Sort, memory};
use crate::geometry::{Area, Spot};
use crate::movement::Who;
use crate::world::World;
use crate::{Cell, Error, FogChanges, Reach, Result, Rules, Start, Visible, sight};

/// Each cell in reach takes a line.
const LONGEST_IN_SIGHT: u32 = 100;

/// What a weapon or a spell reaches from one place.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct InReach {
    /// Row by row, walls among them.
    pub cells: Vec<Cell>,
    /// Those other than the mover that have a cell there, in order of name.
    pub units: Vec<String>,
}

/// Who lifts a fog, and how far they see.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Viewer {
    /// A unit, or an eye on a cell, with its radius.
    One(Start, f64),
    /// Every unit of a team, with their radius.
    Team(String, f64),
}

impl Planner {
    pub fn in_sight(&self, from: &Start, to: Cell, rules: &Rules) -> Result<bool> {
        let (world, to) = (&self.world, Area::square(self.world.frame.spot(to)?, 1));
        let start = from.spot(world)?;
        let who = if let Start::Unit(_) = from { from.who(world, start)? } else { Who::Anyone };
        let body = self
            .workspaces
            .lend(|space| space.profile.load(world, rules.into(), who).map(|()| space.profile.key.steps.body))?;
        let would_change = |(name, cost): &(String, Option<f64>)| {
            world.terrains.id(name).is_ok_and(|id| {
                world.terrains[id].opaque.is_none() && cost.is_none() != world.terrains[id].cost.is_none()
            })
        };
        if rules.costs.iter().any(would_change) {
            return Err(Error::conflict(
                "a mover's costs have no bearing on sight: leave them out, and say which terrains are opaque",
            ));
        }
        Ok(sight::sees(world, world.footprint(world.frame.cell(start), body)?, to))
    }

    pub fn view(&self, from: &Start, radius: f64) -> Result<Visible> {
        let (world, eyes, mut seen) = (&self.world, eyes(&self.world, from)?, [Vec::new(), Vec::new()]);
        let radius = sight::check_radius(radius)?;
        for eye in eyes.spots() {
            sight::look(world, eye, radius, &mut |spot, is_wall| seen[usize::from(is_wall)].push(spot))?;
            if !eyes.is_one_cell() {
                seen.iter_mut().for_each(tidy);
            }
        }
        seen[1].retain(|&wall| !eyes.contains(wall));
        let [cells, walls] = seen.map(|spots| spots.into_iter().map(|spot| world.frame.cell(spot)).collect());
        Ok(Visible { cells, walls })
    }

    pub fn update_fog(&mut self, name: &str, viewers: &[Viewer]) -> Result<FogChanges> {
        let (world, mut in_view) = (&self.world, Vec::new());
        let mut look = |eyes: Area, radius: f64| {
            eyes.spots().try_for_each(|eye| {
                // So that memory follows what all see together.
                if in_view.len() > 2 * world.frame.len() {
                    tidy(&mut in_view);
                }
                sight::look(world, eye, radius, &mut |spot, _| in_view.push(spot))
            })
        };
        for viewer in viewers {
            match viewer {
                Viewer::One(from, radius) => look(eyes(world, from)?, sight::check_radius(*radius)?)?,
                Viewer::Team(team, radius) => {
                    let radius = sight::check_radius(*radius)?;
                    let mut members = world.units.iter().filter(|unit| unit.team.as_ref() == Some(team));
                    members.try_for_each(|unit| look(world.under(unit), radius))?;
                }
            }
        }
        tidy(&mut in_view);
        self.world.update_fog(name, &in_view)
    }

    pub fn area(&self, from: &Start, reach: Reach, rules: &Rules) -> Result<InReach> {
        reach.check()?;
        if reach.in_sight && reach.within > LONGEST_IN_SIGHT {
            return Err(Error::bad_value("the reach of an area in sight", "at most 100", reach.within));
        }
        let (world, frame, start) = (&self.world, &self.world.frame, from.spot(&self.world)?);
        let who = from.who(world, start)?;
        let (steps, own) = self.workspaces.lend(|space| {
            space.profile.load(world, rules.into(), who).map(|()| (space.profile.key.steps, space.profile.unit))
        })?;
        let body = world.footprint(frame.cell(start), steps.body)?;
        let near = frame.around_on_floor(body, reach.within as i32);
        let spots = memory::collected(
            near.spots().filter(|&spot| reach.covers(world, steps.ways, body, Area::square(spot, 1))),
        )?;
        let own = own.map(|place| &world.units.get(place).name);
        let units = world.units.iter().filter(|unit| {
            Some(&unit.name) != own
                && world.under(unit).within(near).spots().any(|spot| spots.binary_search(&spot).is_ok())
        });
        Ok(InReach {
            units: units.map(|unit| unit.name.clone()).collect(),
            cells: memory::collected(spots.iter().map(|&spot| frame.cell(spot)))?,
        })
    }
}

/// A unit sees from each of its cells.
fn eyes(world: &World, from: &Start) -> Result<Area> {
    match from {
        Start::Cell(cell) => Ok(Area::square(world.frame.spot(*cell)?, 1)),
        Start::Unit(name) => Ok(world.under(world.units.named(name)?)),
    }
}

fn tidy(spots: &mut Vec<Spot>) {
    spots.put_in_order();
    spots.dedup();
}

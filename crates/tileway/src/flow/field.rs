//! A field, and how it keeps up with its map.

use std::fmt;

use super::Flow;
use super::costs::Costs;
use super::reverse::ReverseGraph;
use crate::base::Sort;
use crate::geometry::Spot;
use crate::index::Graph;
use crate::movement::{Kept, Profile, Who};
use crate::plan::Planner;
use crate::world::{Revision, World};
use crate::{Goal, Mover, Result, Rules};

/// The way to a goal from every cell, for any number of movers that share it. Units are ignored, since crowds move on.
///
/// It does not borrow the map, so the game goes on editing. It is read through [`flow`](Self::flow), which first
/// repairs what the edits have changed.
///
/// ```
/// use tileway::{Cell, Field, Map, Rules};
///
/// let mut map: Map = "...\n...".parse()?;
/// let mut field = Field::new((2, 0), Rules::default());
/// assert_eq!(field.flow(&map)?.next((0, 0)), Some(Cell::new(1, 0)));
///
/// map.set((1, 0), "#")?;
/// let flow = field.flow(&map)?;
/// assert_eq!((flow.next((0, 0)), flow.cost((0, 0))), (Some(Cell::new(0, 1)), Some(4.0)));
/// # Ok::<(), tileway::Error>(())
/// ```
#[doc(alias("flow_field", "dijkstra_map", "vector_field", "crowd"))]
#[derive(Clone)]
pub struct Field {
    to: Goal,
    rules: Kept,
    known: Option<Box<Known>>,
}

/// A field for one state of one map.
#[derive(Clone)]
struct Known {
    reverse: ReverseGraph,
    costs: Costs,
    revision: Revision,
    /// How many terrains the map had.
    terrains: usize,
}

impl Field {
    /// A field to this goal, or to whichever of several is cheapest. It does no work yet.
    pub fn new(to: impl Into<Goal>, rules: Rules) -> Self {
        Self { to: to.into(), rules: Kept::Rules(rules), known: None }
    }

    pub(crate) fn of_mover(to: Goal, mover: &Mover) -> Self {
        Self { to, rules: Kept::Mover(mover.clone()), known: None }
    }

    /// A field with the same rules and another goal. As with a new one, [`flow`](Self::flow) refuses a bad goal.
    #[must_use]
    #[doc(alias("set_goal", "retarget"))]
    pub fn with_goal(&self, to: impl Into<Goal>) -> Self {
        Self { to: to.into(), rules: self.rules.clone(), known: None }
    }

    pub(crate) fn flow_on<'a>(&'a mut self, planner: &'a Planner) -> Result<Flow<'a>> {
        if !self.known.as_ref().is_some_and(|known| planner.world.log.is_at(known.revision)) {
            let outdated = self.known.take();
            self.known = Some(self.catch_up(planner, outdated)?);
        }
        let Known { reverse, costs, .. } = self.known.as_deref().expect("it has caught up");
        Ok(Flow { world: &planner.world, reverse, costs })
    }

    #[inline(never)]
    fn catch_up(&self, planner: &Planner, outdated: Option<Box<Known>>) -> Result<Box<Known>> {
        let world = &planner.world;
        let mut profile = planner
            .workspaces
            .lend(|space| space.take_on(world, self.rules.given(), Who::Crowd).map(|()| space.profile.clone()))?;
        profile.forget_odd_ground(world);
        let index = planner.indexes.get(world, &profile.key)?;
        let graph = &Graph::new(world, &index, &profile, Spot::new(0, 0));
        let (revision, terrains) = (world.log.now(), world.terrains.iter().len());

        if let Some(mut known) = outdated
            && let Some(changed) = known.changed(world, &profile)
        {
            known.repair(graph, &changed)?;
            (known.revision, known.terrains) = (revision, terrains);
            return Ok(known);
        }
        let mut goals = Vec::new();
        self.to.check_cells()?;
        self.to.load(world, &mut goals)?;
        let reverse = ReverseGraph::new(graph, &goals)?;
        Ok(Box::new(Known { costs: Costs::new(planner, graph, &reverse)?, reverse, revision, terrains }))
    }
}

impl Known {
    /// The cells whose steps the edits may have changed, in order; or `None`, if that may be most of them.
    fn changed(&self, world: &World, new: &Profile) -> Option<Vec<Spot>> {
        let (old, frame) = (&self.reverse.profile, &world.frame);
        // A terrain that is new can only lie where there were edits.
        if !old.has_distances_of(new, world.present().map(|(id, _)| id).filter(|id| id.index() < self.terrains)) {
            return None;
        }
        let (log, mut changed) = (&world.log, Vec::new());
        let penalties = log.penalties_since(if old.avoids() || new.avoids() { self.revision } else { log.now() })?;
        for edited in log.ground_since(self.revision)?.chain(penalties) {
            changed.extend(frame.around(new.key.steps.body.touching(edited), 1).spots());
            if changed.len() > frame.len() {
                return None;
            }
        }
        changed.put_in_order();
        changed.dedup();
        Some(changed)
    }

    fn repair(&mut self, graph: &Graph, changed: &[Spot]) -> Result<()> {
        let (world, reverse) = (graph.world, &mut self.reverse);
        Profile::clone_from(&mut reverse.profile, graph.profile);
        reverse.survey(graph, &mut changed.iter().copied())?;
        let cells = changed.iter().map(|&spot| world.frame.index(spot));
        let linked_there = cells.clone().flat_map(|cell| reverse.links_to(world, cell)).map(|(from, _)| from);
        self.costs.repair(world, reverse, cells.chain(linked_there).collect());
        Ok(())
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Field").field("to", &self.to).field("rules", self.rules.given().rules).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Frame;
    use crate::{Moves, Terrain, Terrains, Unit};

    #[test]
    fn a_repair_leaves_distant_cells_alone() -> Result<()> {
        let mut planner = Planner::new(World::new(Frame::new(64, 64)?, Terrains::default(), &mut |_, _| ())?);
        let mut field = Field::new((0, 0), Moves::Eight.into());
        field.flow_on(&planner)?;
        let world = &mut planner.world;
        // Only computing the field afresh would put this right.
        field.known.as_mut().unwrap().costs.set(world.frame.index(Spot::new(0, 63)), 0);

        world.define(Terrain::wall("tower"))?;
        world.set((60, 0).into(), "tower")?;
        world.set_fence((50, 1).into(), (49, 1).into(), true)?;
        world.link((63, 5).into(), (55, 5).into(), 1.0, None)?;
        for turn in 0..1000 {
            world.place(Unit::new("creep", (turn % 64, 9)).into())?;
        }
        let flow = field.flow_on(&planner)?;
        assert_eq!((flow.cost((60, 0)), flow.cost((0, 63))), (None, Some(0.0)));
        Ok(())
    }
}

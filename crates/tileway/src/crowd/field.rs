//! A field, and how it keeps up with its map.

use std::fmt;

use super::Flow;
use super::costs::Costs;
use super::inlets::Inlets;
use crate::grid::marks::ODD;
use crate::grid::{Area, Spot};
use crate::map::Revision;
use crate::search::{Mover, Profile, Who};
use crate::sort::Sort;
use crate::{Goal, Map, Result, Rules};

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
pub struct Field {
    to: Goal,
    rules: Rules,
    known: Option<Box<Known>>,
}

/// A field for one state of one map.
struct Known {
    inlets: Inlets,
    costs: Costs,
    revision: Revision,
    /// How many terrains the map had, and how many edits its journal had counted.
    terrains: usize,
    edits: u64,
}

impl Field {
    /// A field to this goal, or to whichever of several is cheapest. It does no work yet.
    pub fn new(to: impl Into<Goal>, rules: Rules) -> Self {
        Self { to: to.into(), rules, known: None }
    }

    /// The field for the map as it is now. With no edit since the last call, it only compares two numbers.
    ///
    /// Edits of cells, fences, links and obstacles are repaired, in time that follows how many costs change. Anything
    /// else, such as a terrain's new cost, a new size or another map, has the field computed afresh.
    pub fn flow<'a>(&'a mut self, map: &'a Map) -> Result<Flow<'a>> {
        let known = match self.known.take() {
            Some(known) if known.revision == map.revision => known,
            outdated => self.catch_up(map, outdated)?,
        };
        let Known { inlets, costs, .. } = &**self.known.insert(known);
        Ok(Flow { grid: &map.grid, inlets, costs })
    }

    fn catch_up(&self, map: &Map, outdated: Option<Box<Known>>) -> Result<Box<Known>> {
        let (grid, mut profile) = (&map.grid, Profile::default());
        profile.load(grid, &self.rules, Who::Crowd)?;
        // Only jump search cares which ground is odd, and an edit that changed its mind would cost a whole new index.
        profile.footing.terrain.iter_mut().for_each(|marks| *marks &= !ODD);
        let index = map.indexes.get(grid, &profile.footing)?;
        let mover = &Mover::new(grid, &index, &profile, Spot::new(0, 0));
        let (revision, terrains, edits) = (map.revision, grid.terrains.iter().len(), map.journal.count());

        if let Some(mut known) = outdated
            && let Some(changed) = known.changed(map, &profile)
        {
            known.repair(mover, &changed)?;
            (known.revision, known.terrains, known.edits) = (revision, terrains, edits);
            return Ok(known);
        }
        let mut goals = Vec::new();
        self.to.load(grid, &mut goals)?;
        let inlets = Inlets::new(mover, &goals)?;
        Ok(Box::new(Known { costs: Costs::new(grid, &inlets)?, inlets, revision, terrains, edits }))
    }
}

impl Known {
    /// The cells whose steps the edits may have changed, in order; or `None`, if that may be most of them.
    fn changed(&self, map: &Map, new: &Profile) -> Option<Vec<Spot>> {
        let (old, frame) = (&self.inlets.profile, &map.grid.frame);
        // A terrain that is new can only lie where there were edits.
        let same = |id: usize| (old.prices[id], old.footing.terrain[id]) == (new.prices[id], new.footing.terrain[id]);
        if !self.revision.is_of(map) || old.footing.ways != new.footing.ways || !(0..self.terrains).all(same) {
            return None;
        }
        let (overhang, mut changed) = (new.footing.side - 1, Vec::new());
        for edited in map.journal.since(self.edits)? {
            let covering = Area { left: edited.left - overhang, top: edited.top - overhang, ..edited };
            changed.extend(frame.around(covering, 1).spots());
            if changed.len() > frame.len() {
                return None;
            }
        }
        changed.put_in_order();
        changed.dedup();
        Some(changed)
    }

    fn repair(&mut self, mover: &Mover, changed: &[Spot]) -> Result<()> {
        let (grid, inlets) = (mover.grid, &mut self.inlets);
        inlets.profile.clone_from(mover.profile);
        inlets.survey(mover, &mut changed.iter().copied())?;
        let cells = changed.iter().map(|&spot| grid.frame.index(spot));
        let linked_there = cells.clone().flat_map(|cell| inlets.links_to(grid, cell)).map(|(from, _)| from);
        self.costs.repair(grid, inlets, cells.chain(linked_there).collect());
        Ok(())
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Field").field("to", &self.to).field("rules", &self.rules).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Moves, Terrain, Unit};

    #[test]
    fn a_repair_leaves_distant_cells_alone() -> Result<()> {
        let (mut map, mut field) = (Map::new(64, 64)?, Field::new((0, 0), Moves::Eight.into()));
        field.flow(&map)?;
        // Only computing the field afresh would put this right.
        field.known.as_mut().unwrap().costs.set(map.grid.frame.index(Spot::new(0, 63)), 0);

        map.define(Terrain::wall("tower"))?;
        map.set((60, 0), "tower")?;
        map.fence((50, 1), (49, 1))?;
        map.link((63, 5), (55, 5), 1.0)?;
        for turn in 0..1000 {
            map.place(Unit::new("creep", (turn % 64, 9)))?;
        }
        let flow = field.flow(&map)?;
        assert_eq!((flow.cost((60, 0)), flow.cost((0, 63))), (None, Some(0.0)));
        Ok(())
    }
}

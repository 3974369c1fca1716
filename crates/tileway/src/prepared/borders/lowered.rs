//! A map's own copy of the borders, which follows its edits.

use std::sync::Arc;

use super::Borders;
use super::flood::Flood;
use crate::base::Sorted;
use crate::geometry::{Area, Spot};
use crate::index::{Graph, Index};
use crate::movement::Profile;
use crate::prepared::Basis;
use crate::world::{Revision, World};

pub(in crate::prepared) struct Lowered {
    pub borders: Arc<Borders>,
    /// Its steps are those of every mover that the preparation serves: it knows no units or heights.
    index: Index,
    revision: Revision,
}

impl Lowered {
    /// Catches up from `last`, or else from the `original` borders and the cells that have been `eased` since those.
    pub fn follow(
        last: Option<Self>,
        (original, basis): (&Arc<Borders>, &Basis),
        eased: &Sorted<Spot>,
        world: &World,
    ) -> Option<Self> {
        if last.as_ref().is_some_and(|last| world.log.has_ground_of(last.revision)) {
            return last;
        }
        let profile = Profile::for_distances(world, &basis.rules).ok().filter(|profile| profile.tolls.grain != 0)?;
        let last = last.and_then(|mut last| last.index.catch_up(world, last.revision).then_some(last));
        let (mut borders, index, then) = match last {
            Some(last) => (last.borders, last.index, Some(last.revision)),
            None => (Arc::clone(original), Index::new(world, &profile.key).ok()?, None),
        };
        let graph = Graph::nowhere(world, &index, &profile);
        let mut flood = Flood::new(Arc::make_mut(&mut borders), &graph);
        match then {
            Some(then) => world.log.ground_since(then)?.for_each(|area| flood.touch(area.grown(1))),
            None => eased.iter().for_each(|&(spot, ())| flood.touch(Area::square(spot, 1).grown(1))),
        }
        while flood.visit_next() {}
        Some(Self { borders, index, revision: world.log.now() })
    }
}

//! A search's scratch memory.

use std::sync::Arc;

use super::ends::Ends;
use super::range::Flood;
use super::task::Plan;
use crate::Result;
use crate::index::{Bookmark, Index};
use crate::movement::{Given, Profile, UnitRule, Who};
use crate::plan::Planner;
use crate::search::{AStar, BlockSearch, Dial, Heuristic, JumpSearch, Labels, Pareto};
use crate::world::World;

/// A workspace keeps the profiles of so many movers, who often take turns.
const MOST_PROFILES: usize = 16;

/// Everything that a search in progress knows. It keeps its memory, so a warm query allocates only its answer.
#[derive(Default)]
pub(crate) struct Workspace {
    pub profile: Box<Profile>,
    /// Of its index, and of the one for Dial's search.
    bookmarks: [Bookmark; 2],
    others: Vec<(Box<Profile>, [Bookmark; 2])>,
    pub dial: Dial,
    pub(super) blocks: BlockSearch,
    pub labels: Labels,
    pub flood: Flood,
    pub(super) plan: Plan,
    pub(super) ends: Ends,
    pub(super) heuristic: Heuristic,
    pub(super) astar: AStar,
    pub(super) jump: JumpSearch,
    pub(super) pareto: Pareto,
}

impl Workspace {
    /// Takes on these rules, and returns their index.
    pub fn load(&mut self, planner: &Planner, given: Given, who: Who) -> Result<Arc<Index>> {
        self.take_on(&planner.world, given, who)?;
        self.index(planner)
    }

    pub fn take_on(&mut self, world: &World, given: Given, who: Who) -> Result<()> {
        if self.profile.id() != given.id(who) {
            self.turn_to(given.id(who));
        }
        if self.profile.refresh(world, given, who)? {
            self.bookmarks = Default::default();
        }
        Ok(())
    }

    pub(super) fn index(&mut self, planner: &Planner) -> Result<Arc<Index>> {
        let key = &self.profile.key;
        planner.indexes.get_again(&planner.world, key, key.units, &mut self.bookmarks[0])
    }

    /// Dial's search minds units by itself. So its index has none, and their moves need no repair.
    pub(super) fn index_for_dial(&mut self, planner: &Planner) -> Result<Arc<Index>> {
        planner.indexes.get_again(&planner.world, &self.profile.key, UnitRule::Ignore, &mut self.bookmarks[1])
    }

    /// Takes up the profile that is kept for this mover, or else one to load afresh.
    fn turn_to(&mut self, id: usize) {
        let kept = self.others.iter().position(|(profile, _)| profile.id() == id);
        let place = match kept {
            Some(place) => place,
            None if self.profile.id() == 0 => return,
            None if self.others.len() < MOST_PROFILES => {
                self.others.push(Default::default());
                self.others.len() - 1
            }
            None => id / 2 % MOST_PROFILES,
        };
        let (profile, [one, other]) = &mut self.others[place];
        std::mem::swap(profile, &mut self.profile);
        // Together they would be swapped byte by byte in WebAssembly.
        std::mem::swap(one, &mut self.bookmarks[0]);
        std::mem::swap(other, &mut self.bookmarks[1]);
    }
}

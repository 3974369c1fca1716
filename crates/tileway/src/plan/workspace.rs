//! A search's scratch memory.

use std::sync::Arc;

use super::ends::Ends;
use super::range::Flood;
use super::task::Plan;
use crate::Result;
use crate::index::{Bookmark, Index};
use crate::movement::{Given, Profile, Who};
use crate::plan::Planner;
use crate::search::{AStar, BlockSearch, Dial, Heuristic, JumpSearch, Labels, Pareto};

/// A workspace keeps the profiles of so many movers, who often take turns.
const MOST_PROFILES: usize = 16;

/// Everything that a search in progress knows. It keeps its memory, so a warm query allocates only its answer.
#[derive(Default)]
pub(crate) struct Workspace {
    pub profile: Box<Profile>,
    bookmark: Bookmark,
    others: Vec<(Box<Profile>, Bookmark)>,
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
        if self.profile.id() != given.id() {
            self.turn_to(given.id());
        }
        if self.profile.refresh(&planner.world, given, who)? {
            self.bookmark = Bookmark::default();
        }
        planner.indexes.get_again(&planner.world, &self.profile.key, &mut self.bookmark)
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
            None => id % MOST_PROFILES,
        };
        let (profile, bookmark) = &mut self.others[place];
        std::mem::swap(profile, &mut self.profile);
        std::mem::swap(bookmark, &mut self.bookmark);
    }
}

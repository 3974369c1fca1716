//! The rules that some members share, and their steps in 32 bits.

use std::sync::Arc;

use super::{Scene, State};
use crate::base::cost::{Cost, Price, STRAIGHT};
use crate::geometry::{Spot, Way};
use crate::index::{Bookmark, Graph, Index};
use crate::movement::{Mover, Profile, UnitRule, Who};
use crate::plan::Planner;
use crate::world::marks::{BLOCKED, LINK, TRAP};
use crate::{Direction, Result, Rules, Unit};

/// A cost as the traffic's tables have it. They only look a little way ahead, so 32 bits are enough.
pub(crate) type Effort = u32;

/// The effort of each hundredth of a price. It makes a diagonal of two decimals exact, and √2 right to one part in 20,000.
const SIDE: Effort = 700;
const MOST_PENALTY: Effort = 1 << 30;

pub(crate) struct Kind {
    /// It has the members' size, and ignores units.
    pub mover: Mover,
    /// Whether a member had it, when that was last noted.
    is_in_use: bool,
    profile: Box<Profile>,
    bookmark: Bookmark,
    /// Only during a tick, since an edit would have to copy it. There is none if the rules no longer suit the map.
    index: Option<Arc<Index>>,
    /// The effort of each hundredth of a price, in a straight step and in a diagonal one.
    pub lengths: [Effort; 2],
}

impl Clone for Kind {
    fn clone(&self) -> Self {
        Self::new(self.mover.clone())
    }
}

/// A step that the ground allows.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub to: Spot,
    /// A link has none.
    pub way: Option<Way>,
    pub effort: Effort,
}

impl Kind {
    pub fn new(mover: Mover) -> Self {
        Self {
            mover,
            is_in_use: true,
            profile: Box::default(),
            bookmark: Bookmark::default(),
            index: None,
            lengths: [SIDE; 2],
        }
    }

    pub(super) fn open(&mut self, planner: &Planner) -> Result<()> {
        if !self.is_in_use {
            return Ok(());
        }
        let Ok(has_changed) = self.profile.refresh(&planner.world, (&self.mover).into(), Who::Anyone) else {
            return Ok(());
        };
        if has_changed {
            (self.bookmark, self.lengths[1]) = (Bookmark::default(), effort(self.profile.diagonal + STRAIGHT / 1400));
        }
        let index =
            planner.indexes.get_again(&planner.world, &self.profile.key, UnitRule::Ignore, &mut self.bookmark)?;
        index.need_regions(&planner.world)?;
        self.index = Some(index);
        Ok(())
    }

    pub(super) fn close(&mut self) {
        self.index = None;
    }

    /// The effort of an ordinary step, by which all hindrances are weighed.
    #[inline]
    pub(super) fn usual(&self) -> Effort {
        (self.profile.usual * SIDE).min(1 << 24)
    }

    #[inline]
    pub(super) fn step(&self, graph: &Graph, to: Spot, way: Way) -> Move {
        let effort = price(graph, to) * self.lengths[usize::from(way.is_diagonal())];
        Move { to, way: Some(way), effort: effort + penalty(graph, to) }
    }

    /// Visits the steps from the graph's start, even if that is a trap.
    #[inline]
    pub(super) fn each_move(&self, graph: &Graph, mut visit: impl FnMut(Move)) {
        let (from, table) = (graph.start, graph.table);
        let marks = table.marks(from);
        let is_open = marks & BLOCKED == 0;
        let ways = match () {
            () if !is_open => table.frame.sides().filter(|&way| graph.fits(table.frame.step(from, way))).collect(),
            () if marks & TRAP != 0 => table.steps(from),
            () => table.exits(from),
        };
        for way in ways {
            visit(self.step(graph, table.frame.step(from, way), way));
        }
        if is_open && marks & LINK != 0 {
            graph.each_link(from, |to, cost| visit(Move { to, way: None, effort: effort(cost) + penalty(graph, to) }));
        }
    }
}

impl Move {
    pub fn direction(self, graph: &Graph) -> Direction {
        self.way.map_or(Direction::Link, |way| graph.world.frame.direction(way))
    }

    /// Whether there is a step straight back.
    pub fn is_reversible(self, graph: &Graph) -> bool {
        let is_linked = || {
            graph.world.links.get(&(self.to, graph.start)).is_some() && graph.profile.takes_link(self.to, graph.start)
        };
        self.way.map_or_else(is_linked, |way| graph.table.exits(self.to).has(way.back()))
    }

    /// Of stamina.
    pub fn cost(self, graph: &Graph) -> Cost {
        match self.way {
            Some(way) => graph.profile.step(price(graph, self.to), way),
            None => graph.step_cost(graph.start, self.to, Direction::Link),
        }
    }

    #[inline]
    pub fn is_diagonal(self, graph: &Graph) -> bool {
        self.way.is_some_and(|way| !graph.world.frame.sides().has(way))
    }
}

pub(super) fn sized(unit: &Unit, rules: Rules) -> Rules {
    Rules { size: Some(unit.size), rows: unit.rows, ..rules }
}

pub(super) fn effort(cost: Cost) -> Effort {
    (cost.min(1 << 36) * Cost::from(SIDE) / STRAIGHT) as Effort
}

/// Most maps have one price, which needs no looking up.
#[inline(always)]
fn price(graph: &Graph, spot: Spot) -> Price {
    let profile = graph.profile;
    if profile.cheapest == profile.dearest { profile.usual } else { graph.price_even_if_closed(spot) }
}

#[inline]
pub(super) fn penalty(graph: &Graph, spot: Spot) -> Effort {
    if graph.profile.avoids() { effort(graph.penalty(spot)).min(MOST_PENALTY) } else { 0 }
}

impl<'a> Scene<'a> {
    /// The ground as a kind of member sees it from one cell, if its rules still suit the map.
    #[inline]
    pub(super) fn graph(self, kind: usize, start: Spot) -> Option<Graph<'a>> {
        let kind = &self.kinds[kind];
        Some(Graph { start, ..Graph::nowhere(&self.planner.world, kind.index.as_ref()?, &kind.profile) })
    }
}

impl State {
    /// The kind of a mover's rules. It is new if none has them, and then takes the place of any that is out of use.
    pub(super) fn kind_for(&mut self, mover: Mover) -> usize {
        if let Some(kind) = self.kinds.iter().position(|kind| kind.mover.rules() == mover.rules()) {
            return kind;
        }
        self.note_kinds_in_use();
        let place = self.kinds.iter().position(|kind| !kind.is_in_use).unwrap_or(self.kinds.len());
        match self.kinds.get_mut(place) {
            Some(kind) => *kind = Kind::new(mover),
            None => self.kinds.push(Kind::new(mover)),
        }
        place
    }

    pub(super) fn note_kinds_in_use(&mut self) {
        self.kinds.iter_mut().for_each(|kind| kind.is_in_use = false);
        self.members.iter().filter(|it| !it.is_gone()).for_each(|member| self.kinds[member.kind].is_in_use = true);
    }
}

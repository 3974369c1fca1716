//! What a member minds of the others as it plans: those that stand, their homes, and their plans.

use crate::geometry::Spot;
use crate::index::Graph;
use crate::traffic::cells::{Cells, Role};
use crate::traffic::kind::Effort;
use crate::traffic::{Id, Member, State, Time, TrafficOrder};
use crate::world::marks::UNIT;

/// The steps that a member will go out of its way to spare another's home, and a large one's.
const HOME: Effort = 5;
const LARGE_HOME: Effort = 20;

/// What is in the way at a cell.
#[derive(Clone, Copy)]
pub(in crate::traffic) enum Hindrance {
    Weight(Effort),
    /// A unit that will not make room.
    Standing,
}

impl State {
    /// What a member minds about entering a cell: a unit that stands there, or the home of one that will be there first.
    #[inline]
    pub(in crate::traffic) fn hindrance(
        &self,
        cells: &Cells,
        graph: &Graph,
        usual: Effort,
        id: Id,
        at: Spot,
    ) -> Hindrance {
        let (member, frame) = (&self.members[id], &graph.world.frame);
        if !member.is_solid {
            return Hindrance::Weight(0);
        }
        let (mut weight, mut is_standing) = (0, false);
        member.body.each_cell(at, |spot| {
            let index = frame.index(spot);
            if graph.world.marks[index] & UNIT != 0 {
                let holder = cells.get_at(Role::Holder, index);
                is_standing |= holder.is_none_or(|holder| holder != id && self.members[holder].stands_against(member));
            }
            let Some(owner) = cells.get_at(Role::Owner, index).map(|owner| &self.members[owner]) else { return };
            let is_first =
                |(long, short): (u32, u32)| owner.plan.due <= self.now + Time::from(long + short) * member.pace;
            // The aim of one that is after a unit moves with that, which would dodge it for ever.
            let is_fixed = |order: &TrafficOrder| order.quarry().is_none() || member.follows();
            if owner.order.as_deref().is_none_or(|order| is_first(frame.gap(member.at, spot)) && is_fixed(order))
                && !std::ptr::eq(owner, member)
                && !owner.gathers_with(member, self.now)
            {
                weight = weight.max(usual * if owner.body.is_large() { LARGE_HOME } else { HOME });
            }
        });
        if is_standing { Hindrance::Standing } else { Hindrance::Weight(weight) }
    }

    pub(in crate::traffic) fn is_standing(&self, cells: &Cells, graph: &Graph, id: Id, at: Spot) -> bool {
        matches!(self.hindrance(cells, graph, 0, id, at), Hindrance::Standing)
    }

    /// What each plan that runs against a step adds to it. One that has been long on its way minds none, or it might change
    /// its mind for ever.
    pub(in crate::traffic) fn against(&self, usual: Effort, member: &Member) -> Effort {
        let minds = member.is_solid
            && self.now < member.progress.set_out_at + Time::from(8 * member.progress.first_left + 100) * member.pace;
        if minds { usual / 6 } else { 0 }
    }
}

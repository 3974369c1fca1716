//! What the members have made of each cell. All of it follows from the members themselves.

use super::{Id, Time, Traffic};
use crate::Result;
use crate::base::memory;
use crate::geometry::{Body, Frame, Spot, Way};
use crate::world::World;
use crate::world::marks::UNIT;

/// What a member can be to a cell.
#[derive(Clone, Copy)]
pub(super) enum Role {
    /// It stands there, or is stepping there.
    Holder,
    /// It has chosen to step there at this instant.
    Taker,
    /// It was the last to step out.
    Leaver,
    /// The cell is its aim, or its home.
    Owner,
    /// The cell is its intent.
    Claimant,
}

#[derive(Default)]
pub(super) struct Cells {
    frame: Option<Frame>,
    stride: usize,
    /// For each role, a member's number plus one.
    roles: Vec<[u16; 5]>,
    /// How many plans leave each cell by each way. It may wrap round, which only misleads.
    pub flows: Vec<[u8; 8]>,
}

impl Cells {
    /// Returns whether it had to start afresh.
    pub fn fit(&mut self, frame: Frame) -> Result<bool> {
        let is_new = self.frame != Some(frame);
        if is_new {
            let (roles, flows) = (memory::zeroed(frame.len())?, memory::zeroed(frame.len())?);
            *self = Self { frame: Some(frame), stride: frame.stride(), roles, flows };
        }
        Ok(is_new)
    }

    #[inline(always)]
    pub fn get(&self, role: Role, spot: Spot) -> Option<Id> {
        self.get_at(role, spot.index(self.stride))
    }

    #[inline(always)]
    pub fn get_at(&self, role: Role, index: usize) -> Option<Id> {
        usize::from(self.roles[index][role as usize]).checked_sub(1)
    }

    /// Whether no unit holds a cell or owns it.
    #[inline(always)]
    pub fn is_clear(&self, world: &World, index: usize) -> bool {
        world.marks[index] & UNIT == 0 && self.get_at(Role::Owner, index).is_none()
    }

    /// Gives a member this role in the cells under its body.
    #[inline]
    pub fn set(&mut self, role: Role, body: Body, at: Spot, id: Id) {
        body.each_cell(at, |spot| self.roles[spot.index(self.stride)][role as usize] = id as u16 + 1);
    }

    /// Takes it away again, where the member still has it.
    #[inline]
    pub fn clear(&mut self, role: Role, body: Body, at: Spot, id: Id) {
        body.each_cell(at, |spot| {
            let number = &mut self.roles[spot.index(self.stride)][role as usize];
            if *number == id as u16 + 1 {
                *number = 0;
            }
        });
    }

    #[inline]
    pub fn count(&mut self, (from, way): (Spot, Option<Way>), change: i8) {
        if let Some(way) = way {
            let flow = &mut self.flows[from.index(self.stride)][way.index()];
            *flow = flow.wrapping_add_signed(change);
        }
    }
}

impl Traffic {
    /// Puts all that a member is on the cells.
    pub(super) fn lay(&mut self, id: Id) {
        self.each_role(id, Cells::set, 1);
        self.state.members[id].is_laid = true;
    }

    pub(super) fn lift(&mut self, id: Id) {
        if std::mem::take(&mut self.state.members[id].is_laid) {
            self.each_role(id, Cells::clear, -1);
        }
    }

    fn each_role(&mut self, id: Id, apply: fn(&mut Cells, Role, Body, Spot, Id), change: i8) {
        let member = &self.state.members[id];
        if !member.is_solid {
            return;
        }
        let roles = [
            (Role::Holder, Some(member.at)),
            (Role::Owner, member.aim.filter(|_| member.owns_aim)),
            (Role::Claimant, member.intent),
        ];
        for (role, at) in roles {
            at.inspect(|&at| apply(&mut self.cells, role, member.body, at, id));
        }
        member.plan.trail.iter().for_each(|&step| self.cells.count(step, change));
    }

    /// Notes the cells that a member is stepping out of. The game may have put it where a slower one is doing so too.
    #[inline]
    pub(super) fn note_leaving(&mut self, id: Id) {
        let member = &self.state.members[id];
        let Some(stride) = member.stride.filter(|_| member.is_solid) else { return };
        member.body.each_cell(stride.from, |spot| {
            if self.left_by(spot) <= stride.until {
                self.cells.set(Role::Leaver, Body::ONE, spot, id);
            }
        });
    }

    /// When the last step out of a cell ends, or 0 if it has.
    #[inline]
    pub(super) fn left_by(&self, spot: Spot) -> Time {
        let leaver = self.cells.get(Role::Leaver, spot).and_then(|id| self.state.members.get(id));
        let out =
            leaver.and_then(|it| it.stride.filter(|stride| it.is_solid && it.body.at(stride.from).contains(spot)));
        out.map_or(0, |out| out.until)
    }
}

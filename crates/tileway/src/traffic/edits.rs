//! Catching up with what the game has done since the last tick: orders, and edits of the map.

use std::cmp::Reverse;

use super::kind::sized;
use super::progress::MOST_SEARCHES;
use super::{Id, Member, NEVER, Presence, State, Time, Traffic};
use crate::Result;
use crate::geometry::{Frame, Spot};
use crate::movement::Mover;
use crate::plan::Planner;
use crate::world::{Revision, World};

impl State {
    pub(super) fn note_edits(&mut self, world: &World, seen: Option<Revision>) {
        let log = &world.log;
        if seen.is_some_and(|seen| log.is_at(seen)) {
            return;
        }
        let is_same = |seen| log.has_ground_of(seen) && log.penalties_since(seen).is_some_and(|edits| edits.len() == 0);
        (self.has_news, self.has_new_ground) = (true, self.has_new_ground || !seen.is_some_and(is_same));
    }

    /// Carries the members over to a map of another size or layout, which keeps its top left. They plan again.
    fn refit(&mut self, new: Frame) {
        let Some(old) = self.frame.replace(new).filter(|&old| old != new) else { return };
        for member in self.members.iter_mut().filter(|member| !member.is_gone()) {
            let body = member.body;
            let carry = |spot: Spot| {
                let cell = old.cell(spot);
                let cell = (cell.x - old.origin.x + new.origin.x, cell.y - old.origin.y + new.origin.y, cell.floor);
                new.find(cell.into()).filter(|&spot| new.has_room(body, spot))
            };
            // One that no longer fits has lost its unit, or has been put elsewhere.
            member.at = carry(member.at).unwrap_or(Spot::CORNER);
            member.goal = carry(member.goal).unwrap_or(member.at);
            member.stride = member.stride.take().filter(|_| old.lattice == new.lattice).and_then(|mut stride| {
                stride.from = carry(stride.from)?;
                Some(stride)
            });
            member.aim = member.aim.filter(|_| member.order.is_none()).and_then(carry);
            member.owns_aim &= member.aim.is_some();
            (member.plan, member.intent, member.is_drawn) = Default::default();
            (member.quarry, member.is_content, member.is_laid) = (Spot::CORNER, false, false);
            member.wake = member.stride.map_or(self.now, |stride| stride.until);
        }
        self.manoeuvre.clear();
        (self.has_news, self.has_new_ground) = (true, true);
    }
}

impl Member {
    /// One that is stuck may search once more.
    fn hear_news(&mut self, has_new_ground: bool) {
        (self.plan.has_news, self.progress.searches) = (true, self.progress.searches.min(MOST_SEARCHES - 1));
        if has_new_ground {
            (self.plan.is_outdated, self.progress.searched_at) = (true, 0);
        }
    }
}

impl Traffic {
    /// The map may have another size or layout.
    pub fn follow_frame(&mut self, world: &World) {
        if self.state.frame.is_some_and(|frame| frame != world.frame) {
            (0..self.state.members.len()).for_each(|id| self.lift(id));
            self.state.refit(world.frame);
            (0..self.state.members.len()).for_each(|id| self.follow_unit(world, id));
        }
    }

    /// Does a job that edits the ground and puts it back, which is no news to the members.
    pub fn overlook<T>(&mut self, planner: &mut Planner, job: impl FnOnce(&mut Planner) -> T) -> T {
        self.state.note_edits(&planner.world, self.seen);
        self.is_behind = !self.has_seen(&planner.world);
        let answer = job(planner);
        self.seen = Some(planner.world.log.now());
        answer
    }

    /// It fails only for lack of memory, and before it has changed anything.
    pub(super) fn catch_up(&mut self, world: &World) -> Result<()> {
        self.planning.fit(world.frame.len()).and_then(|()| self.refit_cells(world.frame))?;
        self.state.note_edits(world, self.seen);
        let (has_news, has_new_ground) = (self.state.has_news, self.state.has_new_ground);
        if has_news {
            self.state.members.iter_mut().for_each(|member| member.hear_news(has_new_ground));
        }
        // Orders alone move no unit.
        if !self.has_seen(world) {
            self.follow_units(world);
        }
        for id in 0..self.state.members.len() {
            if std::mem::take(&mut self.state.members[id].is_fresh) {
                self.start_afresh(id);
            }
        }
        (self.state.has_news, self.state.has_new_ground) = (false, false);
        self.seen = Some(world.log.now());
        Ok(())
    }

    fn follow_units(&mut self, world: &World) {
        let count = self.state.members.len();
        (0..count).for_each(|id| self.follow_unit(world, id));
        // Members that have been moved may have changed places, so none is laid before all are lifted.
        for id in 0..count {
            let member = &self.state.members[id];
            if !member.is_laid && !member.is_gone() {
                self.wake_at(id, member.wake);
                self.lay(id);
            }
            self.note_leaving(id);
        }
        self.state.note_kinds_in_use();
        self.is_behind = false;
    }

    fn refit_cells(&mut self, frame: Frame) -> Result<()> {
        if self.cells.fit(frame)? {
            self.state.members.iter_mut().for_each(|member| member.is_laid = false);
            self.is_behind = true;
        }
        self.state.frame = Some(frame);
        Ok(())
    }

    /// Notices that the game has moved, changed or removed a member's unit.
    pub(super) fn follow_unit(&mut self, world: &World, id: Id) {
        let member = &mut self.state.members[id];
        match member.presence {
            Presence::Gone => return,
            Presence::Leaving if member.stride.is_none() => return self.dismiss(id),
            _ => {}
        }
        if !world.units.is_at(member.place, &member.name) {
            let Ok(place) = world.units.place_of(&member.name) else { return self.dismiss(id) };
            member.place = place;
        }
        let unit = world.units.get(member.place);
        if member.team != unit.team {
            member.team.clone_from(&unit.team);
        }
        let at = world.frame.known_spot(unit.at);
        if member.is_like(unit, at) {
            return;
        }
        let rules = sized(unit, self.state.kinds[member.kind].mover.rules().clone());
        let (Presence::Here, Ok(mover)) = (member.presence, Mover::new(world, &rules)) else {
            return self.dismiss(id);
        };
        let kind = self.state.kind_for(mover);
        self.lift(id);
        self.leave_manoeuvre(id);
        let member = &mut self.state.members[id];
        (member.kind, member.at, member.body, member.is_solid) = (kind, at, unit.body(), unit.solid);
        (member.stride, member.aim, member.owns_aim, member.intent, member.is_drawn) = Default::default();
        (member.plan, member.goal, member.wake) = (Default::default(), at, self.state.now);
        member.set_out(self.state.now);
        member.is_fresh |= member.order.is_none();
    }

    /// Takes up a new order, or rests where it is for want of one.
    fn start_afresh(&mut self, id: Id) {
        self.leave_manoeuvre(id);
        self.drop_intent(id);
        self.give_up_aim(id);
        let (member, now) = (&mut self.state.members[id], self.state.now);
        let free = member.stride.map_or(now, |stride| stride.until);
        (member.stop, member.has_arrived, member.goal) = (0, false, member.at);
        member.set_out(free);
        if member.order.is_none() && member.presence == Presence::Here {
            let home = member.at;
            self.take_aim(id, home, true);
        }
        self.wake_at(id, free);
    }

    /// Frees its number.
    pub(super) fn dismiss(&mut self, id: Id) {
        self.lift(id);
        self.leave_manoeuvre(id);
        let member = std::mem::replace(&mut self.state.members[id], Member { wake: NEVER, ..Member::default() });
        self.is_behind = true;
        self.numbers.remove(&member.name.as_ref().into());
    }

    #[inline]
    pub(super) fn wake_at(&mut self, id: Id, time: Time) {
        self.state.members[id].wake = time;
        if time != NEVER {
            self.agenda.push(Reverse((time, id as u32)));
        }
    }
}

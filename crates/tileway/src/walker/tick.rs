//! Time passing: a walker takes its strides, and keeps up with the map.

use super::course::{Aim, Course};
use super::stride::{SLACK, Stride};
use crate::index::Graph;
use crate::plan::Planner;
use crate::{Event, Reason, Walker};

/// The error is the event that ends the walk.
type Going<T> = Result<T, Event>;

const BAD_RULES: Event = Event::Blocked(Reason::BadRules);

impl Walker {
    pub(crate) fn tick_on(&mut self, planner: &mut Planner, elapsed: f64) -> Vec<Event> {
        let mut events = Vec::new();
        let distance = (elapsed.max(0.0) * self.speed).max(0.0);
        if let Err(ending) = self.follow_unit(planner).and_then(|()| self.walk(planner, distance, &mut events)) {
            (self.course, self.stride) = (None, None);
            events.push(ending);
        }
        events
    }

    /// Notices that the game has moved or removed the unit.
    fn follow_unit(&mut self, planner: &Planner) -> Going<()> {
        match planner.world.unit(&self.unit) {
            None if self.is_walking() => return Err(Event::Blocked(Reason::Removed)),
            Some(unit) if unit.at != self.cell => {
                self.settle_on(unit.at);
                self.course.iter_mut().for_each(Course::lose_way);
            }
            _ => {}
        }
        Ok(())
    }

    fn walk(&mut self, planner: &mut Planner, mut distance: f64, events: &mut Vec<Event>) -> Going<()> {
        self.turn_back_if_need_be(planner)?;
        let mut has_stepped = false;
        loop {
            while let Some(stride) = &mut self.stride {
                let Some(spare) = stride.advance(distance) else { return Ok(()) };
                distance = spare;
                if stride.current + 1 < stride.paces.len() {
                    stride.current += 1;
                    self.begin_pace(events);
                } else {
                    (has_stepped, self.aside) = (!stride.retreat, stride.pace().aside);
                    self.land(planner, events)?;
                }
            }
            let Some(course) = &mut self.course else { return Ok(()) };
            if course.mend(planner, &self.unit, &self.rules).map_err(Event::Blocked)? {
                events.push(Event::Replanned);
            }
            if let Some(ending) = course.ending() {
                return Err(ending);
            }
            let (count, cost) = course.next_stride();
            if let (0, Aim::Steer(direction)) = (count, &course.aim) {
                self.facing = *direction;
                return Ok(());
            }
            let left = self.stamina.map(|stamina| stamina.checked_sub(cost).ok_or(Event::OutOfStamina)).transpose()?;
            // It takes no cell before it has the time to move towards it.
            if distance <= SLACK {
                return Ok(());
            }
            let landing = course.paces[count - 1].cell;
            planner.world.move_unit(&self.unit, landing).map_err(|_| BAD_RULES)?;
            let paces = course.paces.drain(..count).collect();
            self.stride = Some(Stride { is_fresh: has_stepped, ..Stride::new(self, paces, cost) });
            (self.cell, self.stamina, self.stride_checked) = (landing, left, Some(planner.world.log.now()));
            self.begin_pace(events);
        }
    }

    fn begin_pace(&mut self, events: &mut Vec<Event>) {
        let Some(stride) = &self.stride else { return };
        self.facing = stride.pace().direction.as_facing().unwrap_or(self.facing);
        if self.reports_stepping && !stride.retreat {
            events.push(Event::Stepping(stride.stepping(self.speed)));
        }
    }

    /// Gives up a stride that has been cut off, or that began before the game could say `stop`.
    fn turn_back_if_need_be(&mut self, planner: &mut Planner) -> Going<()> {
        let (Some(stride), Some(course)) = (&mut self.stride, &mut self.course) else { return Ok(()) };
        let is_unwanted = std::mem::take(&mut stride.is_fresh) && matches!(course.aim, Aim::Stop);
        let checked = self.stride_checked.replace(planner.world.log.now());
        if !is_unwanted && checked.is_some_and(|then| planner.world.log.is_at(then)) {
            return Ok(());
        }
        let turns = planner.with_unit(&self.unit, &self.rules, |graph| stride.must_turn_back(graph, is_unwanted));
        if turns.map_err(|_| BAD_RULES)? && planner.world.move_unit(&self.unit, stride.from).is_ok() {
            self.cell = stride.from;
            self.stamina = self.stamina.map(|stamina| stamina + stride.refund);
            course.lose_way();
            *stride = stride.reversed(&planner.world.frame);
            // A step that is taken back should not show as an about-turn.
            let turned = stride.pace().direction.as_facing().unwrap_or(self.facing);
            self.facing = if is_unwanted { stride.faced } else { turned };
        }
        Ok(())
    }

    /// Reports the stride's steps. A trap or a zone of control ends the walk, even one that was not in the plan.
    fn land(&mut self, planner: &Planner, events: &mut Vec<Event>) -> Going<()> {
        let Some(stride) = self.stride.take().filter(|stride| !stride.retreat) else { return Ok(()) };
        events.extend(stride.paces.iter().map(|pace| Event::Stepped(pace.step())));
        // Neither counts on the way out of a building.
        let hazards = |graph: &Graph| {
            let is_open = graph.table.is_open(graph.start);
            (is_open && graph.is_trap(graph.start), is_open && graph.in_zone(graph.start))
        };
        let (trap, zone) = planner.with_unit(&self.unit, &self.rules, hazards).map_err(|_| BAD_RULES)?;
        events.extend(trap.then_some(Event::EnteredTrap(self.cell)));
        if !trap && !zone {
            return Ok(());
        }
        let ending = self.course.as_ref().and_then(Course::ending);
        Err(ending.unwrap_or(Event::Blocked(if trap { Reason::Trapped } else { Reason::InZone })))
    }
}

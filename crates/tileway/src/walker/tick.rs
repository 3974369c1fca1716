//! Time passing: a walker takes its strides, and keeps up with the map.

use super::course::Course;
use super::stride::{SLACK, Stride};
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
        self.turn_back_if_cut_off(planner)?;
        loop {
            if let Some(stride) = &mut self.stride {
                let spare = stride.advance(distance);
                self.facing = stride.facing().unwrap_or(self.facing);
                let Some(spare) = spare else { return Ok(()) };
                distance = spare;
                self.land(planner, events)?;
            }
            let Some(course) = &mut self.course else { return Ok(()) };
            if course.mend(planner, &self.unit, &self.rules).map_err(Event::Blocked)? {
                events.push(Event::Replanned);
            }
            if let Some(ending) = course.ending() {
                return Err(ending);
            }
            let (count, cost) = course.next_stride();
            let left = self.stamina.map(|stamina| stamina.checked_sub(cost).ok_or(Event::OutOfStamina)).transpose()?;
            // It takes no cell before it has the time to move towards it.
            if distance <= SLACK {
                return Ok(());
            }
            let landing = course.paces[count - 1].cell;
            planner.world.move_unit(&self.unit, landing).map_err(|_| BAD_RULES)?;
            self.stride = Some(Stride::new(self.cell, course.paces.drain(..count).collect(), cost));
            (self.cell, self.stamina) = (landing, left);
            (course.checked, self.stride_checked) = (Some(planner.world.log.now()), Some(planner.world.log.now()));
        }
    }

    fn turn_back_if_cut_off(&mut self, planner: &mut Planner) -> Going<()> {
        let (Some(stride), Some(course)) = (&mut self.stride, &mut self.course) else { return Ok(()) };
        if self.stride_checked.replace(planner.world.log.now()).is_some_and(|then| planner.world.log.is_at(then)) {
            return Ok(());
        }
        let cut_off = planner.with_unit(&self.unit, &self.rules, |graph| stride.must_turn_back(graph));
        if cut_off.map_err(|_| BAD_RULES)? && planner.world.move_unit(&self.unit, stride.from).is_ok() {
            self.cell = stride.from;
            self.stamina = self.stamina.map(|stamina| stamina + stride.refund);
            course.lose_way();
            *stride = stride.reversed(&planner.world.frame);
        }
        Ok(())
    }

    /// Reports the stride's steps. A trap or a zone of control ends the walk, even one that was not in the plan.
    fn land(&mut self, planner: &Planner, events: &mut Vec<Event>) -> Going<()> {
        let Some(stride) = self.stride.take().filter(|stride| !stride.retreat) else { return Ok(()) };
        events.extend(stride.paces.iter().map(|pace| Event::Stepped(pace.step())));
        let (trap, zone) = planner
            .with_unit(&self.unit, &self.rules, |graph| (graph.is_trap(graph.start), graph.in_zone(graph.start)))
            .map_err(|_| BAD_RULES)?;
        events.extend(trap.then_some(Event::EnteredTrap(self.cell)));
        if !trap && !zone {
            return Ok(());
        }
        let ending = self.course.as_ref().and_then(Course::ending);
        Err(ending.unwrap_or(Event::Blocked(if trap { Reason::Trapped } else { Reason::InZone })))
    }
}

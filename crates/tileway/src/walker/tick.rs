//! Time passing: a walker takes its strides, and keeps up with the map.

use super::course::Course;
use super::stride::{SLACK, Stride};
use crate::{Event, Map, Reason, Start, Walker};

/// The error is the event that ends the walk.
type Going<T> = Result<T, Event>;

const BAD_RULES: Event = Event::Blocked(Reason::BadRules);

impl Walker {
    /// Walks for `elapsed` seconds, and returns what happened, in order.
    ///
    /// One long tick does what many short ones would on a map that nobody else changes. Infinity finishes the walk;
    /// a negative number or NaN counts as zero.
    #[doc(alias("update", "advance"))]
    pub fn tick(&mut self, map: &mut Map, elapsed: f64) -> Vec<Event> {
        let mut events = Vec::new();
        let distance = (elapsed.max(0.0) * self.speed).max(0.0);
        if let Err(ending) = self.follow_unit(map).and_then(|()| self.walk(map, distance, &mut events)) {
            (self.course, self.stride) = (None, None);
            events.push(ending);
        }
        events
    }

    /// Notices that the game has moved or removed the unit.
    fn follow_unit(&mut self, map: &Map) -> Going<()> {
        match map.unit(&self.unit) {
            None if self.is_walking() => return Err(Event::Blocked(Reason::Removed)),
            Some(unit) if unit.at != self.cell => {
                self.settle_on(unit.at);
                self.course.iter_mut().for_each(Course::lose_way);
            }
            _ => {}
        }
        Ok(())
    }

    fn walk(&mut self, map: &mut Map, mut distance: f64, events: &mut Vec<Event>) -> Going<()> {
        self.turn_back_if_cut_off(map)?;
        loop {
            if let Some(stride) = &mut self.stride {
                let spare = stride.advance(distance);
                self.facing = stride.facing().unwrap_or(self.facing);
                let Some(spare) = spare else { return Ok(()) };
                distance = spare;
                self.land(map, events)?;
            }
            let Some(course) = &mut self.course else { return Ok(()) };
            if course.mend(map, self.cell, &self.rules).map_err(Event::Blocked)? {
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
            map.move_unit(&self.unit, landing).map_err(|_| BAD_RULES)?;
            self.stride = Some(Stride::new(self.cell, course.paces.drain(..count).collect(), cost));
            (self.cell, self.stamina) = (landing, left);
            (course.checked, self.stride_checked) = (Some(map.revision), Some(map.revision));
        }
    }

    fn turn_back_if_cut_off(&mut self, map: &mut Map) -> Going<()> {
        let (Some(stride), Some(course)) = (&mut self.stride, &mut self.course) else { return Ok(()) };
        if self.stride_checked.replace(map.revision) == Some(map.revision) {
            return Ok(());
        }
        let cut_off = map.with_mover(&Start::Cell(self.cell), &self.rules, |mover| stride.must_turn_back(mover));
        if cut_off.map_err(|_| BAD_RULES)? && map.move_unit(&self.unit, stride.from).is_ok() {
            self.cell = stride.from;
            self.stamina = self.stamina.map(|stamina| stamina + stride.refund);
            course.lose_way();
            *stride = stride.reversed(&map.grid.frame);
        }
        Ok(())
    }

    /// Reports the stride's steps. A trap or a zone of control ends the walk, even one that was not in the plan.
    fn land(&mut self, map: &Map, events: &mut Vec<Event>) -> Going<()> {
        let Some(stride) = self.stride.take().filter(|stride| !stride.retreat) else { return Ok(()) };
        events.extend(stride.paces.iter().map(|pace| Event::Stepped(pace.step())));
        let (trap, zone) = map
            .with_mover(&Start::Cell(self.cell), &self.rules, |mover| {
                (mover.is_trap(mover.start), mover.in_zone(mover.start))
            })
            .map_err(|_| BAD_RULES)?;
        events.extend(trap.then_some(Event::EnteredTrap(self.cell)));
        if !trap && !zone {
            return Ok(());
        }
        let ending = self.course.as_ref().and_then(Course::ending);
        Err(ending.unwrap_or(Event::Blocked(if trap { Reason::Trapped } else { Reason::InZone })))
    }
}

//! Judges a traffic by its events alone: every step is allowed, and no two collide.

use std::collections::BTreeMap;

use tileway::{Cell, Direction, Event, Joining, Rules, Stepping, TrafficEvent};

use crate::reference::Mover;
use crate::world::{World, body, sides};

const SLACK: f64 = 2e-6;

#[derive(Clone)]
struct UnderWay {
    step: Stepping,
    until: f64,
    left: Vec<Cell>,
}

#[derive(Clone, Default)]
pub struct Referee {
    pub settings: BTreeMap<String, Joining>,
    steps: BTreeMap<String, UnderWay>,
}

impl Referee {
    /// The game has moved a unit, or removed it.
    pub fn cancel_step(&mut self, unit: &str) {
        self.steps.remove(unit);
    }

    /// Moves the world's units as the events say.
    pub fn follow(&mut self, world: &mut World, events: &[TrafficEvent]) {
        assert!(events.is_sorted_by(|one, next| one.time <= next.time));
        for instant in events.chunk_by(|one, next| one.time == next.time) {
            let mut begun = Vec::new();
            for event in instant {
                match event.event {
                    Event::Stepping(step) => begun.push((self.begin(world, event, step), &*event.unit)),
                    Event::Stepped(step) => {
                        let ended = self.steps.remove(&*event.unit).expect("a step was under way");
                        assert!((ended.until - event.time).abs() < SLACK && ended.step.to == step.cell);
                    }
                    Event::Arrived { .. } => assert!(!self.steps.contains_key(&*event.unit)),
                    _ => {}
                }
            }
            begun.iter().filter(|(is_solid, _)| *is_solid).for_each(|(_, name)| self.keep_apart(world, name));
        }
    }

    /// Returns whether the unit is solid.
    fn begin(&mut self, world: &mut World, event: &TrafficEvent, step: Stepping) -> bool {
        let (old, joining) = (world.units[&*event.unit].clone(), &self.settings[&*event.unit]);
        assert_eq!(old.at, step.from);
        let [size, rows] = sides(&old).map(Some);
        let rules = Rules { size, rows, ignore_all: true, ..joining.rules.clone() };
        let mover = Mover { world, rules: &rules, start: step.from };
        let is_diagonal = step.direction != Direction::Link && !world.geometry.sides().contains(&step.direction);
        if mover.cost(step.from).is_some() {
            let allowed = mover.steps(step.from).into_iter().find(|open| (open.0, open.1) == (step.to, step.direction));
            let cost = allowed.unwrap_or_else(|| panic!("{event:?} is not allowed")).2;
            let length = if is_diagonal { 2f64.sqrt() } else { 1.0 };
            let seconds = if joining.slowed { cost } else { length } / joining.speed;
            assert!((step.seconds - seconds).abs() < SLACK * seconds.max(1.0), "{event:?}");
        } else {
            assert!(!is_diagonal && step.to == world.geometry.beside(step.from, step.direction));
        }
        let unit = world.units.get_mut(&*event.unit).unwrap();
        unit.at = step.to;
        let left = body(&old).filter(|&cell| old.solid && body(unit).all(|held| held != cell)).collect();
        assert!(self.steps.insert(old.name, UnderWay { step, until: event.time + step.seconds, left }).is_none());
        old.solid
    }

    fn keep_apart(&self, world: &World, name: &str) {
        let (unit, own) = (&world.units[name], &self.steps[name]);
        let corners = |step: &Stepping| {
            let turned = |turn| Direction::ALL[(step.direction as usize + turn) % 8];
            [1, 7].map(|turn| world.geometry.beside(step.from, turned(turn)))
        };
        for other in world.units.values().filter(|other| other.solid && other.name != name) {
            assert!(body(unit).all(|cell| body(other).all(|held| held != cell)), "{unit:?} is on {other:?}");
            let Some(theirs) = self.steps.get(&other.name) else { continue };
            let follows = body(unit).any(|cell| theirs.left.contains(&cell));
            assert!(!follows || own.until > theirs.until - SLACK, "{unit:?} runs into {other:?}");
            let ends = [theirs.step.from, theirs.step.to];
            assert!(ends != [own.step.to, own.step.from], "{unit:?} swaps with {other:?}");
            let is_diagonal = |step: &Stepping| {
                step.direction != Direction::Link && !world.geometry.sides().contains(&step.direction)
            };
            let crosses = is_diagonal(&own.step)
                && is_diagonal(&theirs.step)
                && corners(&own.step).iter().all(|cell| ends.contains(cell));
            assert!(!crosses, "{unit:?} crosses {other:?}");
        }
    }
}

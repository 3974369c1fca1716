//! The declared names are the engine's, in the order of the tables that number its values.

use tileway::{
    Activity, Axis, Corners, DiceRule, Direction, Estimate, Event, Orientation, Outcome, Reason, Reply, Space, Stagger,
};

use crate::names::{NAMES, tables::*};

#[test]
fn the_names_are_those_of_the_engine() {
    let engine: [(&str, &[&str]); _] = [
        ("direction", &DIRECTIONS.map(Direction::name)),
        ("corners", &CORNERS.map(Corners::name)),
        ("outcome", &outcomes().each_ref().map(Outcome::name)),
        ("estimate", &ESTIMATES.map(Estimate::name)),
        ("reply", &[&[Reply::Accepted.name()][..], &REASONS.map(Reason::name)].concat()),
        ("event_kind", &EVENTS.map(Event::name)),
        ("activity", &ACTIVITIES.map(Activity::name)),
        ("dice_rule", &DICE_RULES.map(DiceRule::name)),
        ("space", &SPACES.map(Space::name)),
        ("orientation", &orientations(Stagger { axis: Axis::Y, even: false }, 0.0).map(Orientation::name)),
    ];
    for (name, values) in engine {
        let declared = NAMES.iter().find(|(other, _)| *other == name).map(|(_, values)| *values);
        assert_eq!(declared, Some(&*values.join(" ")), "{name}");
    }
}

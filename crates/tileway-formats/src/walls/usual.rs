//! The names that games give to their walls.

use super::Mark;
use crate::names;

const LAYERS: [&str; 13] = [
    "collision",
    "collisions",
    "collidable",
    "barrier",
    "barriers",
    "obstacle",
    "obstacles",
    "block",
    "blocks",
    "wall",
    "walls",
    "障碍",
    "碰撞",
];

const PROPERTIES: [&str; 6] = ["collides", "collide", "collision", "collidable", "solid", "ge_collide"];

pub fn is_wall_layer(name: &str) -> bool {
    names::among(name, &LAYERS)
}

/// Whether a name that is no mark might be meant as one, such as `house-collisions` or `blocker`.
pub fn hints_at_walls(name: &str) -> bool {
    ["*colli*", "*barrier*", "*obstacle*", "*block*", "*solid*", "*障碍*", "*碰撞*"]
        .iter()
        .any(|hint| names::fits(name, hint))
}

pub fn is_way_layer(name: &str) -> bool {
    names::same_name(name, "way")
}

pub fn is_wall_value(name: &str) -> bool {
    names::among(name, &["wall", "walls"])
}

/// The marks of the usual properties among these. A member of a class, such as `physics.solid`, counts too.
pub fn properties<'a>(known: impl IntoIterator<Item = &'a str>) -> Vec<Mark> {
    let is_usual = |name: &&str| name.rsplit('.').next().is_some_and(|last| names::among(last, &PROPERTIES));
    names::first_spellings(known.into_iter().filter(is_usual)).into_iter().map(Mark::Property).collect()
}

/// The marks of wall layers, and that of `way` layers, from the names by which options would select those.
pub fn layers(walls: Vec<String>, ways: Vec<String>) -> [Vec<Mark>; 2] {
    [walls.into_iter().map(Mark::Blocked).collect(), Vec::from_iter((!ways.is_empty()).then_some(Mark::Walkable(ways)))]
}

//! What the editors' readers share in finding walls: the names that mark them, and what to say when none does.

use std::{collections::BTreeSet, fmt};

use crate::{Fault, source::quote};

const WALL_LAYERS: [&str; 13] = [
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

/// The most names that a message lists.
const MAX_LISTED: usize = 60;

/// Whether a layer of this name holds walls, when no option says what does.
pub(crate) fn is_wall_layer(name: &str) -> bool {
    WALL_LAYERS.iter().any(|wall| same_name(name, wall))
}

/// Whether a layer of this name holds all the ground, when nothing marks walls.
pub(crate) fn is_way_layer(name: &str) -> bool {
    same_name(name, "way")
}

/// The refusal of a map of layers in which nothing says what blocks.
pub(crate) fn unmarked(contents: &Contents) -> Fault {
    Fault::NoWalls {
        options: "--blocked LAYER, --walkable LAYER or --property NAME",
        contents: contents.clone().into(),
    }
}

/// What the layers and properties of a rule make walls of, in words for people.
pub(crate) fn clauses(blocked: &[String], walkable: &[String], properties: &[String], scope: &[String]) -> Vec<String> {
    let clauses = [
        (blocked, format!("everything on {}", the("layer", blocked))),
        (walkable, format!("everything off {}", the("layer", walkable))),
        (properties, format!("whatever is marked {}{}", list(properties), only_on(scope))),
    ];
    clauses.into_iter().filter(|(names, _)| !names.is_empty()).map(|(_, words)| words).collect()
}

pub(crate) fn sentence(clauses: &[String]) -> String {
    if clauses.is_empty() { "nothing blocks".into() } else { clauses.join(", and ") }
}

/// The end of a clause that holds on these layers, or on all if there are none.
pub(crate) fn only_on(layers: &[String]) -> String {
    if layers.is_empty() { String::new() } else { format!(" on {}", the("layer", layers)) }
}

/// Such as `the layers "a", "b"`.
pub(crate) fn the(noun: &str, names: &[String]) -> String {
    format!("the {noun}{} {}", if names.len() == 1 { "" } else { "s" }, list(names))
}

/// Names match whole, in any letter case, and whatever space is round them.
pub(crate) fn same_name(a: &str, b: &str) -> bool {
    folded(a).eq(folded(b))
}

/// A name as names are compared.
pub(crate) fn folded(name: &str) -> impl Iterator<Item = char> {
    name.trim().chars().flat_map(char::to_lowercase)
}

/// Whether `name` is one of `names`.
pub(crate) fn among(name: &str, names: &[impl AsRef<str>]) -> bool {
    names.iter().any(|other| same_name(name, other.as_ref()))
}

/// Refuses a name that the user gave and the file lacks. `kind` is a noun, such as "layer".
pub(crate) fn require(kind: &'static str, wanted: &[String], known: &[String]) -> Result<(), Fault> {
    let missing = wanted.iter().find(|name| !among(name, known));
    missing.map_or(Ok(()), |name| Err(Fault::UnknownName { kind, name: name.clone(), known: known.to_vec() }))
}

/// The names without their repeats, in the order given.
pub(crate) fn distinct<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let mut seen = BTreeSet::new();
    names.into_iter().filter(|name| seen.insert(*name)).map(str::to_owned).collect()
}

/// Names as a message lists them: quoted, and not without end.
pub(crate) fn list(names: &[impl AsRef<str>]) -> String {
    let shown = names.iter().take(MAX_LISTED).map(|name| quote(name.as_ref())).collect::<Vec<_>>().join(", ");
    match names.len() {
        0 => "none".into(),
        1..=MAX_LISTED => shown,
        all => format!("{shown} and {} more", all - MAX_LISTED),
    }
}

/// The names in a file that [`Options`](crate::Options) can refer to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contents {
    /// For `blocked`, `walkable` and `layers`.
    pub layers: Vec<String>,
    /// For `properties`.
    pub properties: Vec<String>,
    /// For `level`.
    pub levels: Vec<String>,
    /// For `groups`.
    pub groups: Vec<String>,
}

impl fmt::Display for Contents {
    /// A sentence for each kind of name that there is, to follow another sentence.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { layers, properties, levels, groups } = self;
        let kinds = [("layers", layers), ("properties", properties), ("levels", levels), ("groups", groups)];
        let mut present = kinds.into_iter().filter(|(_, names)| !names.is_empty());
        present.try_for_each(|(kind, names)| write!(f, ". Its {kind}: {}", list(names)))
    }
}

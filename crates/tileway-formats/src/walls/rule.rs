//! A way to tell walls from ground.

use crate::{Ids, Options, dialect::Setting, names};

/// Whatever any of its marks blocks is a wall.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rule {
    pub marks: Vec<Mark>,
    /// The only layers on which marks are searched for. Empty for all.
    pub scope: Vec<String>,
    pub top_tile: bool,
}

/// What one option says.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mark {
    /// Everything on a layer.
    Blocked(String),
    /// Everything that is on none of these layers.
    Walkable(Vec<String>),
    /// Whatever passes a [`Test`].
    Property(String),
    /// The objects of a name or class.
    Object(String),
    TileShapes,
    BlockedIds(Ids),
    WalkableIds(Ids),
}

impl Rule {
    /// What the options say. It has no marks if they leave that to the file.
    pub fn of(options: &Options) -> Self {
        let mut marks = Vec::from_iter(options.blocked.iter().cloned().map(Mark::Blocked));
        marks.extend((!options.walkable.is_empty()).then(|| Mark::Walkable(options.walkable.clone())));
        marks.extend(options.properties.iter().cloned().map(Mark::Property));
        marks.extend(options.objects.iter().cloned().map(Mark::Object));
        marks.extend(options.tile_shapes.then_some(Mark::TileShapes));
        marks.extend((!options.blocked_ids.is_empty()).then(|| Mark::BlockedIds(options.blocked_ids.clone())));
        marks.extend((!options.walkable_ids.is_empty()).then(|| Mark::WalkableIds(options.walkable_ids.clone())));
        Self { marks, scope: options.layers.clone(), top_tile: options.top_tile }
    }

    /// The options that say this rule, and are otherwise as `base`, which has no marks.
    pub fn options(&self, base: &Options) -> Options {
        let mut options = Options { layers: self.scope.clone(), top_tile: self.top_tile, ..base.clone() };
        for mark in self.marks.iter().cloned() {
            match mark {
                Mark::Blocked(layer) => options.blocked.push(layer),
                Mark::Walkable(layers) => options.walkable = layers,
                Mark::Property(test) => options.properties.push(test),
                Mark::Object(name) => options.objects.push(name),
                Mark::TileShapes => options.tile_shapes = true,
                Mark::BlockedIds(ids) => options.blocked_ids = ids,
                Mark::WalkableIds(ids) => options.walkable_ids = ids,
            }
        }
        options
    }

    /// The same search for other marks.
    pub fn with(&self, marks: impl IntoIterator<Item = Mark>) -> Self {
        let rule = Self { marks: marks.into_iter().collect(), ..self.clone() };
        if rule.searches() { rule } else { Self { marks: rule.marks, ..Self::default() } }
    }

    /// Whether it has a mark that `scope` and `top_tile` bear on.
    pub fn searches(&self) -> bool {
        self.marks.iter().any(|mark| !matches!(mark, Mark::Blocked(_) | Mark::Walkable(_)))
    }

    /// Every layer that it names.
    pub fn layers(&self) -> impl Iterator<Item = &str> {
        self.values("--blocked").chain(self.values("--walkable")).chain(self.scope.iter().map(String::as_str))
    }

    /// Its options, but for lists of ids, which are never suggested.
    pub fn settings(&self) -> Vec<Setting<'_>> {
        let lists =
            ["--blocked", "--walkable", "--property", "--object"].map(|flag| (flag, self.values(flag).collect()));
        let scope = ("--layer", self.scope.iter().map(String::as_str).collect());
        let switches = [("--tile-shapes", self.marks.contains(&Mark::TileShapes)), ("--top-tile", self.top_tile)];
        let lists = lists.into_iter().chain([scope]).filter(|(_, values): &Setting| !values.is_empty());
        lists.chain(switches.into_iter().filter(|&(_, on)| on).map(|(flag, _)| (flag, Vec::new()))).collect()
    }

    /// What is a wall, in words for people: a clause for each kind of mark.
    pub fn clauses(&self) -> Vec<String> {
        let on =
            if self.scope.is_empty() { String::new() } else { format!(" on {}", names::the("layer", &self.scope)) };
        let within = if self.top_tile { on + ", by the topmost tile" } else { on };
        let clause = |marks: &[Mark]| {
            let values = Vec::from_iter(marks.iter().flat_map(Mark::names));
            match &marks[0] {
                Mark::Blocked(_) => format!("everything on {}", names::the("layer", &values)),
                Mark::Walkable(_) => format!("everything off {}", names::the("layer", &values)),
                Mark::Property(_) => format!("whatever is marked {}{within}", names::list(&values)),
                Mark::Object(_) => format!("the objects called {}{within}", names::list(&values)),
                Mark::TileShapes => format!("the tiles' collision shapes{within}"),
                Mark::BlockedIds(ids) => format!("the tiles {ids}{within}"),
                Mark::WalkableIds(ids) => format!("all but the tiles {ids}{within}"),
            }
        };
        self.marks.chunk_by(|one, next| one.flag() == next.flag()).map(clause).collect()
    }

    /// Clauses, its own or others, as one sentence.
    pub fn sentence(clauses: &[String]) -> String {
        if clauses.is_empty() { "nothing blocks".into() } else { clauses.join(", and ") }
    }

    fn values(&self, flag: &str) -> impl Iterator<Item = &str> {
        self.marks.iter().filter(move |mark| mark.flag() == flag).flat_map(Mark::names).map(String::as_str)
    }
}

impl Mark {
    pub fn flag(&self) -> &'static str {
        match self {
            Self::Blocked(_) => "--blocked",
            Self::Walkable(_) => "--walkable",
            Self::Property(_) => "--property",
            Self::Object(_) => "--object",
            Self::TileShapes => "--tile-shapes",
            Self::BlockedIds(_) => "--blocked-ids",
            Self::WalkableIds(_) => "--walkable-ids",
        }
    }

    /// What its option was given.
    pub fn values(&self) -> Vec<String> {
        match self {
            Self::BlockedIds(ids) | Self::WalkableIds(ids) => vec![ids.to_string()],
            _ => self.names().to_vec(),
        }
    }

    /// Whether it makes a wall of the tiles of this id.
    pub fn blocks_id(&self, id: i64) -> bool {
        match self {
            Self::BlockedIds(ids) => ids.contains(id),
            Self::WalkableIds(ids) => !ids.contains(id),
            _ => false,
        }
    }

    fn names(&self) -> &[String] {
        match self {
            Self::Blocked(name) | Self::Property(name) | Self::Object(name) => std::slice::from_ref(name),
            Self::Walkable(layers) => layers,
            _ => &[],
        }
    }
}

/// `NAME`, which holds where that property is true, or `NAME=VALUE`. Values are text: old files have no types.
#[derive(Clone, Copy)]
pub(crate) struct Test<'a> {
    pub name: &'a str,
    wanted: Option<&'a str>,
}

impl<'a> Test<'a> {
    pub fn new(text: &'a str) -> Self {
        let (name, wanted) = text.split_once('=').map_or((text, None), |(name, value)| (name, Some(value.trim())));
        Self { name, wanted }
    }

    /// The shortest test that a property of this value passes.
    pub fn passed_by(name: &str, value: &str) -> String {
        if is_true(value) { name.into() } else { format!("{name}={value}") }
    }

    /// Whether a value passes. An empty one says nothing, unless that is what is asked for.
    pub fn judge(self, value: &str) -> Option<bool> {
        let same_number = |wanted: &str| wanted.parse::<f64>().is_ok_and(|number| value.parse() == Ok(number));
        match self.wanted {
            Some("") => Some(value.is_empty()),
            _ if value.is_empty() => None,
            Some(wanted) => Some(names::same_name(value, wanted) || same_number(wanted)),
            None => Some(is_true(value)),
        }
    }

    /// Whether something passes that has no value but its name, such as a tag.
    pub fn finds_tag(self, tag: &str) -> bool {
        names::same_name(self.name, tag) && self.judge("true") == Some(true)
    }
}

fn is_true(value: &str) -> bool {
    names::among(value, &["true", "1", "yes"])
}

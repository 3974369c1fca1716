//! Custom properties, as text: old files have no types, and spell `true` in their own ways.
//!
//! A test is `NAME`, which holds where that property is true, or `NAME=VALUE`.

use crate::walls::{among, folded, same_name};

/// In the order of their names, so that a long list is not searched from end to end for every object.
#[derive(Default)]
pub struct Properties(Vec<(String, String)>);

impl Properties {
    pub fn new(pairs: impl IntoIterator<Item = (String, String)>) -> Self {
        let trimmed = |(name, value): (String, String)| (name.trim().to_owned(), value.trim().to_owned());
        let mut pairs: Vec<_> = pairs.into_iter().map(trimmed).collect();
        pairs.sort_by(|(a, _), (b, _)| folded(a).cmp(folded(b)));
        Self(pairs)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }

    /// The value of a property, unless it is empty.
    pub fn get(&self, name: &str) -> Option<&str> {
        let found = self.0.binary_search_by(|(own, _)| folded(own).cmp(folded(name))).ok()?;
        Some(self.0[found].1.as_str()).filter(|value| !value.is_empty())
    }

    /// Whether any of these tests holds, or `None` if it has none of the properties that they ask about.
    pub fn any_true(&self, tests: &[impl AsRef<str>]) -> Option<bool> {
        let holds = |test: &str| match test.split_once('=') {
            Some((name, wanted)) => self.get(name).map(|value| same_name(value, wanted)),
            None => self.get(test).map(|value| among(value, &["true", "1", "yes"])),
        };
        tests.iter().filter_map(|test| holds(test.as_ref())).max()
    }

    /// Whether a test finds here what it is meant for: its value, or else true or false.
    pub fn answers(&self, test: &str) -> bool {
        self.any_true(&[test]) == Some(true) || self.get(test).is_some_and(|value| among(value, &["false", "0", "no"]))
    }
}

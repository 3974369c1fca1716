//! Custom properties, as text: old files have no types, and spell `true` in their own ways.

use crate::{names::folded, sort::sort_by, walls::Test};

/// In the order of their names, so that a long list is not searched from end to end for every object. A member of a
/// class property is named `property.member`.
#[derive(Default, PartialEq)]
pub struct Properties(Vec<(String, String)>);

impl Properties {
    pub fn new(pairs: impl IntoIterator<Item = (String, String)>) -> Self {
        let trimmed = |(name, value): (String, String)| (name.trim().to_owned(), value.trim().to_owned());
        let mut pairs: Vec<_> = pairs.into_iter().map(trimmed).collect();
        sort_by(&mut pairs, |(a, _), (b, _)| folded(a).cmp(folded(b)));
        Self(pairs)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        let found = self.0.binary_search_by(|(own, _)| folded(own).cmp(folded(name))).ok()?;
        Some(&self.0[found].1)
    }
}

/// The properties that bear on one thing, the nearest first, such as a tile's and then its layer's.
pub trait Owners<'a>: Iterator<Item = &'a Properties> + Clone {
    /// What the first to have the property makes of a test.
    fn judge(mut self, test: Test) -> Option<bool> {
        self.find_map(|properties| test.judge(properties.get(test.name)?))
    }

    /// The first value of a property that is not empty.
    fn value(mut self, name: &str) -> Option<&'a str> {
        self.find_map(|properties| properties.get(name).filter(|value| !value.is_empty()))
    }
}

impl<'a, I: Iterator<Item = &'a Properties> + Clone> Owners<'a> for I {}

/// The longest name of a class property whose members are read, in bytes. Each of them has a copy.
pub const MAX_CLASS_PROPERTY: usize = 128;

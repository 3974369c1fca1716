//! Custom properties, as text: old files have no types, and spell `true` in their own ways.

use crate::walls::{among, folded};

/// In the order of their names, so that a long list is not searched from end to end for every object.
#[derive(Default)]
pub struct Properties(Vec<(String, String)>);

impl Properties {
    pub fn new(pairs: impl IntoIterator<Item = (String, String)>) -> Self {
        let mut pairs: Vec<_> = pairs.into_iter().map(|(name, value)| (name, value.trim().to_owned())).collect();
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

    /// Whether any of these properties is true, or `None` if it has none of them.
    pub fn any_true(&self, names: &[impl AsRef<str>]) -> Option<bool> {
        names.iter().filter_map(|name| self.get(name.as_ref())).map(|value| among(value, &["true", "1", "yes"])).max()
    }
}

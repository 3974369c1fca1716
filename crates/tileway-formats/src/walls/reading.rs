//! A rule as it is offered to the user.

use super::{Mask, Rule};
use crate::{Dialect, Options};

/// One way to read the walls of a file whose marks disagree.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// How many cells it blocks. A thin wall between two others counts as one.
    pub walls: usize,
    /// What it takes for walls, in words for people.
    pub rule: String,
    /// The options that were given, and those that select it.
    pub options: Options,
}

impl Reading {
    pub(crate) fn new(rule: &Rule, mask: &Mask, given: &Options) -> Self {
        Self { walls: mask.count(), rule: Rule::sentence(&rule.clauses()), options: rule.options(given) }
    }

    /// The options that select it, ready to paste.
    pub fn spelled(&self, dialect: Dialect) -> String {
        dialect.spell(&Rule::of(&self.options).settings())
    }
}

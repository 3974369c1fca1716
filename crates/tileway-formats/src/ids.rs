//! Lists of tile ids, as options give them.

use std::{fmt, ops::RangeInclusive};

/// A set of tile ids, from numbers or from text.
///
/// ```
/// use tileway_formats::Ids;
///
/// assert_eq!("3, 17-18".parse::<Ids>()?, Ids::from_iter([18, 3, 17]));
/// # Ok::<(), tileway_formats::Fault>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ids(
    /// In order, with a gap between each and the next.
    Vec<RangeInclusive<i64>>,
);

impl Ids {
    /// Whether it has no ids.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether it has this one.
    pub fn contains(&self, id: i64) -> bool {
        self.0.get(self.0.partition_point(|run| *run.end() < id)).is_some_and(|run| run.contains(&id))
    }

    pub(crate) fn of(mut runs: Vec<RangeInclusive<i64>>) -> Self {
        crate::sort::sort_by(&mut runs, |a, b| a.start().cmp(b.start()));
        runs.dedup_by(|next, run| {
            let joins = *next.start() <= run.end().saturating_add(1);
            if joins {
                *run = *run.start()..=*run.end().max(next.end());
            }
            joins
        });
        Self(runs)
    }
}

impl FromIterator<i64> for Ids {
    fn from_iter<I: IntoIterator<Item = i64>>(ids: I) -> Self {
        Self::of(ids.into_iter().map(|id| id..=id).collect())
    }
}

/// Their union.
impl FromIterator<Ids> for Ids {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        Self::of(sets.into_iter().flat_map(|set| set.0).collect())
    }
}

impl fmt::Display for Ids {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spelled = |run: &RangeInclusive<i64>| match (run.start(), run.end()) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}-{last}"),
        };
        f.write_str(&Vec::from_iter(self.0.iter().map(spelled)).join(","))
    }
}

//! What a file holds that options can name.

use std::fmt;

use crate::names;

/// The names in a file that [`Options`](crate::Options) can refer to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contents {
    /// For `blocked`, `walkable` and `layers`.
    pub layers: Vec<String>,
    /// The names of properties, whether or not anything on the map has them.
    pub properties: Vec<String>,
    /// For `properties`: what holds somewhere on the map, as `NAME` where it is true and else as `NAME=VALUE`.
    pub values: Vec<String>,
    /// For `objects`.
    pub objects: Vec<String>,
    /// For `blocked_ids` and `walkable_ids`, in order.
    pub ids: Vec<i64>,
    /// For `level`.
    pub levels: Vec<String>,
    /// For `groups`.
    pub groups: Vec<String>,
}

impl Contents {
    /// The tile ids as a message lists them, with runs such as `17-19`.
    pub(crate) fn id_list(&self) -> String {
        let runs = Vec::from_iter(self.ids.chunk_by(|&id, &next| id >= 0 && next - 1 == id));
        names::abridged(runs.into_iter().map(|run| match run {
            [first, _, .., last] => format!("{first}-{last}"),
            _ => Vec::from_iter(run.iter().map(i64::to_string)).join(", "),
        }))
    }
}

impl fmt::Display for Contents {
    /// A sentence for each kind of name that there is, to follow another sentence.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { layers, values, objects, levels, groups, .. } = self;
        let kinds =
            [("layers", layers), ("properties", values), ("objects", objects), ("levels", levels), ("groups", groups)];
        for (kind, names) in kinds.into_iter().filter(|(_, names)| !names.is_empty()) {
            write!(f, ". Its {kind}: {}", names::list(names))?;
        }
        if self.ids.is_empty() { Ok(()) } else { write!(f, ". Its tile ids: {}", self.id_list()) }
    }
}

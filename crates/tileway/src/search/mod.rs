//! The algorithms, and their scratch memory.

mod astar;
mod blocks;
mod buckets;
mod dead_ends;
mod deadlines;
mod dial;
mod heuristic;
mod jump;
mod labels;
mod pareto;
mod stepper;

pub(crate) use astar::AStar;
pub(crate) use blocks::{BlockSearch, Trip};
pub(crate) use buckets::Buckets;
pub(crate) use dial::Dial;
pub(crate) use heuristic::Heuristic;
pub(crate) use jump::JumpSearch;
pub(crate) use labels::Labels;
pub(crate) use pareto::Pareto;
pub(crate) use stepper::Stepper;

/// Where a slice of work left a search.
pub(crate) enum Progress<T> {
    Reached(T),
    Exhausted,
    Paused,
}

impl<T> Progress<T> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Progress<U> {
        match self {
            Self::Reached(end) => Progress::Reached(convert(end)),
            Self::Exhausted => Progress::Exhausted,
            Self::Paused => Progress::Paused,
        }
    }
}

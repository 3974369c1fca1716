//! How movers move: their rules, checked and turned into tables, and the routes that they take.

mod key;
mod mover;
mod profile;
mod route;
mod rules;
mod tolls;
mod visit;

pub(crate) use key::{IndexKey, StepRules, UnitRule};
pub use mover::Mover;
pub(crate) use mover::{Given, Kept};
pub(crate) use profile::{Profile, Who};
pub use route::{Answer, Outcome, Route, Steps};
pub(crate) use route::{Arrival, Leg};
pub use rules::{Corners, Rules};
pub(crate) use tolls::{Toll, Tolls};
pub use visit::Visit;

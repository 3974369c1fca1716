//! Routes: the rules of movement, and the searches that are exact for them.

mod astar;
mod dead_ends;
mod ends;
mod guide;
mod jump;
mod labels;
mod mover;
mod pareto;
mod paused;
mod profile;
mod query;
mod queue;
mod route;
mod rules;
mod stepper;
mod task;
mod watch;
mod waves;
mod workspace;

pub(crate) use labels::Labels;
pub(crate) use mover::{Arrival, Mover};
pub use paused::Search;
pub(crate) use profile::{Profile, Who};
pub use query::{Goal, Query, Start};
pub(crate) use queue::Queue;
pub(crate) use route::Leg;
pub use route::{Outcome, Route};
pub use rules::{Corners, Moves, Rules};
pub(crate) use stepper::Stepper;
pub(crate) use task::Task;
pub use watch::{Estimate, Node, Watch};
pub(crate) use waves::Waves;
pub(crate) use workspace::Workspace;

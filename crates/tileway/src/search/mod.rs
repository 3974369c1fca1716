//! Routes: the rules of movement, and the searches that are exact for them.

mod astar;
mod guide;
mod jump;
mod labels;
mod mover;
mod paused;
mod profile;
mod query;
mod queue;
mod route;
mod rules;
mod watch;
mod workspace;

pub use paused::Search;
pub use query::{Query, Start};
pub use route::{Outcome, Route};
pub use rules::{Corners, Moves, Rules};
pub use watch::{Estimate, Node, Watch};
pub(crate) use workspace::Workspaces;

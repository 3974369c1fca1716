//! What blocks in an editor's map. The rule is the same for every editor.
//!
//! A `rule` is a list of marks. The options give one; or else the `usual` marks give several, of which `choice` accepts
//! only those that agree. Each editor lays a mark on a `mask`.

mod choice;
mod mask;
mod rule;
pub(crate) mod usual;

pub use choice::Reading;
pub(crate) use choice::{Editor, choose};
pub(crate) use mask::Mask;
pub(crate) use rule::{Mark, Rule, Test};

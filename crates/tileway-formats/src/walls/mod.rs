//! What blocks in an editor's map. The rule is the same for every editor.
//!
//! A `rule` is a list of marks. The options give one; or else the `usual` marks give several, of which `crate::choice`
//! accepts only those that agree. Each editor lays a mark on a `mask`.

mod mask;
mod reading;
mod rule;
pub(crate) mod usual;

pub(crate) use mask::Mask;
pub use reading::Reading;
pub(crate) use rule::{Mark, Rule, Test};

//! Flow fields: every cell's way to a goal, for crowds.
//!
//! A field keeps only what each cell's route costs. Those costs follow from the map's contents, and the next step is
//! read from them, so a repaired field equals a fresh one whatever the order of edits.

mod costs;
mod cut_off;
mod field;
mod heading;
mod reading;
mod repair;
mod reverse;
mod shortlist;

pub use field::Field;
pub use reading::Flow;

//! The rules of tactics games and RPGs, on top of routes.

mod cut_off;
mod range;
mod reach;
pub(crate) mod smooth;
pub(crate) mod stamina;

pub(crate) use range::Flood;
pub use range::{Range, Reached};
pub use reach::Reach;

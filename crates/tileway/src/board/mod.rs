//! Dice boards: tokens that walk a rolled number of steps, and the odds of where they land.

mod dice;
mod odds;
mod random;
mod token;
mod track;
mod walk;

pub use dice::Dice;
pub use odds::Landing;
pub use token::{DiceRule, Token};
pub use walk::{DiceMove, DiceWalk, Pause};

//! Dice in the usual notation, and the chance of each total.

use std::fmt;
use std::str::FromStr;

use super::random::Random;
use crate::base::Quoted;
use crate::{Error, Result};

/// What is rolled: `"2d6"`, `"d20"`, `"2d6+1"`, `"d6-1"`, or a fixed number such as `"5"`.
///
/// There are 1 to 100 dice of 1 to 100 faces, and every total is from 0 to [`MAX_STEPS`](Self::MAX_STEPS).
///
/// ```
/// let dice: tileway::Dice = "2D6 + 1".parse()?;
/// assert_eq!(dice.to_string(), "2d6+1");
/// assert!((3..=13).contains(&dice.roll(7)));
/// # Ok::<(), tileway::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    count: u32,
    faces: u32,
    /// The total when every die shows 1.
    least: u32,
}

impl Dice {
    /// The longest walk.
    pub const MAX_STEPS: u32 = 10_000;

    /// A roll that always gives `steps`. Past [`MAX_STEPS`](Self::MAX_STEPS), its odds are refused.
    pub const fn steps(steps: u32) -> Self {
        Self { count: 0, faces: 1, least: steps }
    }

    /// A total, the same for a seed on every platform. It is independent of the forks that
    /// [`Map::dice`](crate::Map::dice) takes with that seed, so one seed can serve a whole turn.
    pub fn roll(&self, seed: u64) -> u32 {
        let mut random = Random(!seed);
        (0..self.count).fold(self.least, |total, _| total + random.below(self.faces))
    }

    /// The chance of each total, from 0 to the highest.
    pub(super) fn chances(&self) -> Result<Vec<f64>> {
        check_steps(self.least)?;
        let mut above_least = vec![1.0];
        for _ in 0..self.count {
            let mut sums = vec![0.0; above_least.len() + self.faces as usize - 1];
            for (total, chance) in above_least.iter().enumerate() {
                let share = chance / f64::from(self.faces);
                sums[total..][..self.faces as usize].iter_mut().for_each(|sum| *sum += share);
            }
            above_least = sums;
        }
        let mut chances = vec![0.0; self.least as usize];
        chances.append(&mut above_least);
        Ok(chances)
    }
}

pub(super) fn check_steps(steps: u32) -> Result<()> {
    if steps > Dice::MAX_STEPS {
        return Err(Error::bad_value("steps", "at most 10000", steps));
    }
    Ok(())
}

impl FromStr for Dice {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let bad = |expected| Error::bad_value("dice", expected, Quoted(text));
        let number = |digits: &str| match digits.trim() {
            digits if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                Err(bad("written like 2d6, d20 or 2d6+1"))
            }
            // Only too many digits fail here, and the limits below refuse those.
            digits => Ok(i64::from(digits.parse().unwrap_or(u32::MAX))),
        };
        let (count, faces, bonus) = match text.split_once(['d', 'D']) {
            None => (0, 1, number(text)?),
            Some((count, rest)) => {
                let count = if count.trim().is_empty() { 1 } else { number(count)? };
                let (faces, bonus) = rest.split_once(['+', '-']).unwrap_or((rest, "0"));
                let (faces, bonus) = (number(faces)?, number(bonus)?);
                if !(1..=100).contains(&count) || !(1..=100).contains(&faces) {
                    return Err(bad("1 to 100 dice of 1 to 100 faces"));
                }
                (count, faces, if rest.contains('-') { -bonus } else { bonus })
            }
        };
        if count + bonus < 0 || count * faces + bonus > i64::from(Self::MAX_STEPS) {
            return Err(bad("a roll whose totals are all from 0 to 10000"));
        }
        Ok(Self { count: count as u32, faces: faces as u32, least: (count + bonus) as u32 })
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { count, faces, least } = *self;
        match i64::from(least) - i64::from(count) {
            _ if count == 0 => write!(out, "{least}"),
            0 => write!(out, "{count}d{faces}"),
            bonus => write!(out, "{count}d{faces}{bonus:+}"),
        }
    }
}

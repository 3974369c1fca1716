//! Costs as integers. Floating point stops here, so sums are exact and equal on every platform.

use crate::base::Number;
use crate::{Error, ErrorKind, Result};

/// The cost of a terrain or a link, in hundredths.
pub(crate) type Price = u32;

/// The cost of steps: a price times [`STRAIGHT`] or the diagonal's factor.
///
/// The dearest possible route (8192² diagonal steps at [`MAX_COST`]) is below 2⁶².
pub(crate) type Cost = u64;

/// A multiple of 100, so that a `diagonal_cost` with two decimals is exact; among those, one whose product
/// with √2 is nearly whole.
pub(crate) const STRAIGHT: Cost = 17_800;

/// √2 to within six parts in 10⁸.
pub(crate) const ROOT_TWO: Cost = 25_173;

/// The most that a terrain or a link may cost.
pub(crate) const MAX_COST: f64 = 10_000.0;

const MAX_BUDGET: f64 = 1e9;

/// Reads the cost of a terrain or a link. `what` names it, should it be refused.
pub(crate) fn price(value: f64, what: impl FnOnce() -> String) -> Result<Price> {
    match hundredths(value, MAX_COST) {
        Some(price @ 1..) => Ok(price as Price),
        _ => Err(ErrorKind::BadCost { what: what(), value, least: 0.01, most: MAX_COST }.into()),
    }
}

/// Reads a penalty or its weight, in hundredths. It may be zero.
pub(crate) fn amount(value: f64, what: impl FnOnce() -> String) -> Result<Price> {
    let amount = hundredths(value, MAX_COST).map(|amount| amount as Price);
    amount.ok_or_else(|| ErrorKind::BadCost { what: what(), value, least: 0.0, most: MAX_COST }.into())
}

/// Reads an amount to spend, which may be zero.
///
/// What is left after a diagonal step has more than two decimals, and games pass it back, so any number is taken.
pub(crate) fn budget(value: f64, field: &'static str) -> Result<Cost> {
    // Most are whole, and rounding is slow in plain JavaScript.
    if (0.0..=MAX_BUDGET).contains(&value) && f64::from(value as u32) == value {
        return Ok(Cost::from(value as u32) * (100 * STRAIGHT));
    }
    match hundredths(value, MAX_BUDGET) {
        Some(hundredths) => Ok(hundredths * STRAIGHT),
        None if (0.0..=MAX_BUDGET).contains(&value) => Ok((value * (100 * STRAIGHT) as f64).round() as Cost),
        None => Err(Error::bad_value(field, "from 0 to 1000000000", Number(value))),
    }
}

/// The length of a straight line, as a cost for each hundredth of a price. It is measured in diagonals, so that
/// rounding never makes it longer than steps along it.
pub(crate) fn length(long: u32, short: u32) -> Cost {
    let square = (Cost::from(long).pow(2) + Cost::from(short).pow(2)) * ROOT_TWO * ROOT_TWO;
    square.div_ceil(2).checked_sub(1).map_or(0, |below| below.isqrt() + 1)
}

/// The whole cost of a straight step, or a link, at this price.
pub(crate) const fn straight(price: Price) -> Cost {
    price as Cost * STRAIGHT
}

/// A cost in the user's own units.
#[inline]
pub(crate) fn value(cost: Cost) -> f64 {
    cost as f64 / (100 * STRAIGHT) as f64
}

/// The same for so many times a cost. Both are exact in floating point, so their product rounds as the whole would.
#[inline]
pub(crate) fn multiple(times: u32, cost: f64) -> f64 {
    f64::from(times) * cost / (100 * STRAIGHT) as f64
}

fn hundredths(value: f64, most: f64) -> Option<u64> {
    let whole = (value * 100.0).round();
    // The allowance covers a value that has been through a 32-bit float, as a game's numbers often have.
    let two_decimals = (value * 100.0 - whole).abs() <= whole * 1e-7;
    ((0.0..=most).contains(&value) && two_decimals).then_some(whole as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_decimals_are_read_exactly_even_through_a_32_bit_float() {
        for expected in (1..=1_000_000).step_by(7) {
            let typed = f64::from(expected) / 100.0;
            assert_eq!(price(typed, String::new), Ok(expected));
            assert_eq!(price(f64::from(typed as f32), String::new), Ok(expected));
        }
    }

    #[test]
    fn other_numbers_are_refused() {
        for value in [0.0, -1.0, 0.001, 1.005, 10_000.01, f64::NAN, f64::INFINITY] {
            assert!(price(value, String::new).is_err(), "{value}");
        }
    }
}

//! Whole numbers in a request. Many JSON writers spell 3 as `3.0`.

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// From here on, a number with a point or an exponent may have lost digits.
const INEXACT: f64 = (1u64 << 53) as f64;

pub fn whole<T: TryFrom<i128>>(json: &Value) -> Result<T> {
    let number = json.as_number().context("expected a whole number")?;
    let whole = match (number.as_i128(), number.as_f64()) {
        (Some(whole), _) => whole,
        (None, float) => {
            let float = float.filter(|float| float.fract() == 0.0);
            let float = float.with_context(|| format!("{number} is not a whole number"))?;
            ensure!(float.abs() < INEXACT, "{number} is too large to be exact");
            float as i128
        }
    };
    T::try_from(whole).ok().with_context(|| format!("{number} is too {}", if whole < 0 { "low" } else { "high" }))
}

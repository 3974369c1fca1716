//! Costs that have passed through an editor.

/// Some versions of Tiled keep 32 bits of a number, and save 1.1 as 1.1000000238418579.
pub(crate) fn as_typed(cost: f64) -> f64 {
    let typed = (cost * 100.0).round() / 100.0;
    if typed as f32 == cost as f32 { typed } else { cost }
}

#[cfg(test)]
mod tests {
    use tileway::Number;

    use super::as_typed;

    #[test]
    fn every_cost_gets_its_own_digits_back() {
        for typed in (1..=1_000_000).map(|hundredths| f64::from(hundredths) / 100.0) {
            assert_eq!(Number(as_typed(f64::from(typed as f32))).to_string(), typed.to_string());
        }
        assert_eq!(as_typed(1.005), 1.005);
    }
}

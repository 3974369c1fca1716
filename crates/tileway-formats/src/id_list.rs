//! Lists of tile ids as users write them, such as `3,17-18`.

use std::{ops::RangeInclusive, str::FromStr};

use crate::{Fault, Ids, quoting::quote};

impl FromStr for Ids {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let pieces = text.split(',').map(str::trim).filter(|piece| !piece.is_empty());
        let runs = pieces.map(|piece| {
            run(piece).ok_or_else(|| Fault::at(quote(piece), "expected a tile id, or a rising range such as 17-18"))
        });
        runs.collect::<Result<_, _>>().map(Self::of)
    }
}

fn run(text: &str) -> Option<RangeInclusive<i64>> {
    // A leading dash is a sign: Tiled exports an empty cell as -1.
    let dash = text.match_indices('-').map(|(at, _)| at).find(|&at| at > 0);
    let (first, last) = dash.map_or((text, text), |at| (&text[..at], &text[at + 1..]));
    Some(first.trim().parse().ok()?..=last.trim().parse().ok()?).filter(|run| !run.is_empty())
}

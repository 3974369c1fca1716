//! Finding a map's named places.

use std::collections::BTreeSet;

use tileway::Cell;

use crate::{Fault, names, quoting::quote};

/// The most cells that a message lists.
const MAX_LISTED: usize = 8;

/// The cell of this name among [`Loaded::places`](crate::Loaded::places). A name of several cells is an error.
///
/// ```
/// use tileway::Cell;
///
/// let places = [("Spawn".to_owned(), Cell::new(1, 2))];
/// assert_eq!(tileway_formats::place_named(&places, "spawn")?, Cell::new(1, 2));
/// # Ok::<(), tileway_formats::Fault>(())
/// ```
pub fn place_named(places: &[(String, Cell)], name: &str) -> Result<Cell, Fault> {
    match places_named(places, name)?[..] {
        [cell] => Ok(cell),
        ref cells => {
            let listed = Vec::from_iter(cells.iter().take(MAX_LISTED).map(Cell::to_string)).join(" ");
            let more = if cells.len() > MAX_LISTED { " …" } else { "" };
            let cause = format!("{} cells have this name, so give one of them: {listed}{more}", cells.len());
            Err(Fault::at(format!("place {}", quote(name)), cause))
        }
    }
}

/// Every cell of this name, each once. Letter case counts only if some place is spelled exactly so.
pub fn places_named(places: &[(String, Cell)], name: &str) -> Result<Vec<Cell>, Fault> {
    let (exact, mut seen) = (places.iter().any(|place| place.0 == name), BTreeSet::new());
    let named = places.iter().filter(|place| if exact { place.0 == name } else { names::same_name(&place.0, name) });
    let cells = Vec::from_iter(named.map(|place| place.1).filter(|&cell| seen.insert(cell)));
    if cells.is_empty() {
        let known = names::distinct(places.iter().map(|place| place.0.as_str()));
        return Err(Fault::UnknownName { kind: "place", name: name.to_owned(), known });
    }
    Ok(cells)
}

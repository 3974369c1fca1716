//! Moving AI scenario files: an optional `version 1`, and then one query a line.

use std::{path::Path, str::FromStr};

use tileway::Cell;

use crate::{
    Error, Fault,
    quoting::quote,
    source::{self, Line},
};

/// One query of a scenario file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trip {
    /// The line that it stands on, counted from 1.
    pub line: usize,
    /// The start.
    pub from: Cell,
    /// The goal.
    pub to: Cell,
    /// The cheapest route's cost with 8 moves and no corners cut, or `None` where the file says that there is none.
    pub length: Option<f64>,
}

/// Reads a scenario from memory. `name` is what errors call the file.
///
/// ```
/// let trips = tileway_formats::read_scenario("a.scen", b"version 1\n0 a.map 8 8 1 2 4 2 3\n")?;
/// assert_eq!((trips[0].to, trips[0].length), ((4, 2).into(), Some(3.0)));
/// # Ok::<(), tileway_formats::Error>(())
/// ```
pub fn read_scenario(name: &str, bytes: &[u8]) -> Result<Vec<Trip>, Error> {
    parse(bytes).map_err(|fault| fault.in_file(name))
}

/// Reads a scenario from disk.
pub fn open_scenario(path: impl AsRef<Path>) -> Result<Vec<Trip>, Error> {
    let path = path.as_ref();
    source::load(path, |_| Ok(())).and_then(|bytes| parse(&bytes)).map_err(|fault| fault.in_file(path.display()))
}

fn parse(bytes: &[u8]) -> Result<Vec<Trip>, Fault> {
    let text = source::decode(bytes)?;
    let mut lines = source::lines(&text).peekable();
    if let Some(header) = lines.next_if(|line| line.text.get(..7).is_some_and(|w| w.eq_ignore_ascii_case("version"))) {
        let version = header.text[7..].trim_start();
        if version.parse() != Ok(1.0) {
            return Err(Fault::on_line(
                header.number,
                format!("the version is {}, and only 1 is known", quote(version)),
            ));
        }
    }
    lines.map(|line| trip(&line).map_err(|cause| Fault::on_line(line.number, cause))).collect()
}

fn trip(line: &Line) -> Result<Trip, String> {
    // Read from the right, since the map's name may have spaces in it.
    let fields: Vec<&str> = line.text.split_whitespace().rev().take(9).collect();
    let [length, to_y, to_x, from_y, from_x, height, width, _, _] = fields[..] else {
        let found = fields.len();
        return Err(format!(
            "expected 9 fields (bucket, map, width, height, start x y, goal x y, length), found {found}"
        ));
    };
    number::<u32>("map width", width)?;
    number::<u32>("map height", height)?;
    let from = Cell::new(number("start x", from_x)?, number("start y", from_y)?);
    let to = Cell::new(number("goal x", to_x)?, number("goal y", to_y)?);
    let length: f64 = number("length", length)?;
    if !(length.is_finite() && length >= 0.0) {
        return Err(format!("{length} is not a valid length"));
    }
    Ok(Trip { line: line.number, from, to, length: (length > 0.0 || from == to).then_some(length) })
}

fn number<T: FromStr>(name: &str, field: &str) -> Result<T, String> {
    field.parse().map_err(|_| format!("{} is not a valid {name}", quote(field)))
}

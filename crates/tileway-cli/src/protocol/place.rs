//! A cell as a request gives it: by its column and row, or by the name of one of the map's places.

use std::str::FromStr;

use anyhow::{Result, anyhow, bail, ensure};
use serde_json::Value;
use tileway::Cell;
use tileway_formats::Fault;

use super::whole::whole;
use crate::level::Level;

#[derive(Clone)]
pub enum Place {
    Cell([i32; 2]),
    Named(String),
}

impl Place {
    pub fn from_json(json: &Value) -> Result<Self> {
        match json {
            Value::String(name) => Ok(Self::Named(name.clone())),
            Value::Array(pair) if let [x @ Value::Number(_), y @ Value::Number(_)] = &pair[..] => {
                Ok(Self::Cell([whole(x)?, whole(y)?]))
            }
            _ => bail!("expected a cell, such as [3, 4], or the name of a place"),
        }
    }

    pub fn cell(&self, level: &Level) -> Result<Cell> {
        match self {
            Self::Cell(pair) => Ok(Cell::from(*pair)),
            Self::Named(name) => tileway_formats::place_named(level.map.places(), name).map_err(explain),
        }
    }

    /// In a list, a name stands for every place that has it.
    pub fn cells(list: &[Self], level: &Level) -> Result<Vec<Cell>> {
        let mut cells = Vec::new();
        for place in list {
            match place {
                Self::Cell(pair) => cells.push(Cell::from(*pair)),
                Self::Named(name) => {
                    cells.extend(tileway_formats::places_named(level.map.places(), name).map_err(explain)?)
                }
            }
            ensure!(cells.len() <= MAX_CELLS, "the list stands for more than {MAX_CELLS} cells");
        }
        Ok(cells)
    }
}

/// More than the longest line can spell out. Only a common name, repeated, gets so far.
const MAX_CELLS: usize = 1 << 22;

/// An unknown name is as often a mistyped cell.
fn explain(fault: Fault) -> anyhow::Error {
    match fault {
        Fault::UnknownName { .. } => anyhow!("expected a cell (3,4, or [3, 4] in JSON) or a name, but {fault}"),
        _ => fault.into(),
    }
}

impl FromStr for Place {
    type Err = anyhow::Error;

    /// `3,4`, with or without brackets and spaces, is a cell.
    fn from_str(text: &str) -> Result<Self> {
        // These flags take values that start with a minus, and would swallow the next flag.
        ensure!(!text.starts_with("--"), "expected a column and a row, such as 3,4, or the name of a place");
        let pair = text.trim().trim_start_matches(['[', '(']).trim_end_matches([']', ')']).split_once(',');
        Ok(match pair.map(|(x, y)| (x.trim().parse(), y.trim().parse())) {
            Some((Ok(x), Ok(y))) => Self::Cell([x, y]),
            _ => Self::Named(text.to_owned()),
        })
    }
}

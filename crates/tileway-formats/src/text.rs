//! Text maps: one character a cell, which is the name of its terrain.

use tileway::Map;

use crate::{Fault, Options, source};

pub(crate) fn check_head(head: &str) -> Result<(), Fault> {
    match source::lines(head).next() {
        Some(row) if row.text.chars().count() > Map::MAX_SIDE as usize => {
            Err(Fault::on_line(row.number, format!("the row is longer than the limit of {} cells", Map::MAX_SIDE)))
        }
        _ => Ok(()),
    }
}

pub(crate) fn read(text: &str, options: &Options) -> Result<Map, Fault> {
    Ok(Map::from_text(text, options.terrains()?)?)
}

//! Text maps: one character a cell, which is the name of its terrain.

use std::collections::BTreeSet;

use tileway::{Map, Terrain, TerrainId, Terrains};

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
    let terrains = options.terrains()?;
    if options.rules.characters.is_empty() {
        return Ok(Map::from_text(text, terrains)?);
    }
    // The engine reads the characters as terrains of their own, which are then exchanged for what they stand for.
    let (mut characters, mut meanings) = (Terrains::default(), [TerrainId::GROUND; 256]);
    for (character, terrain) in options.legend(&terrains) {
        meanings[characters.define(Terrain::wall(character))?.index()] = terrain;
    }
    let spelled = Map::from_text(text, characters)?;
    let cells: Vec<_> = spelled.rows().flatten().map(|id| meanings[id.index()]).collect();
    Ok(Map::from_cells(spelled.width(), spelled.height(), terrains, &cells)?)
}

/// A character for each of `terrains`, by [`TerrainId::index`], with which to write a text map. No two are the same.
///
/// A terrain takes the character that `options` give it, or its name, or its initial, or else a spare one.
pub fn characters(terrains: &Terrains, options: &Options) -> Vec<char> {
    let visible = |character: &char| !character.is_whitespace() && !character.is_control() && *character != '\u{feff}';
    let legend = options.legend(terrains);
    let mut taken: BTreeSet<char> = legend.keys().copied().collect();
    let choose = |(id, terrain): (TerrainId, &Terrain)| {
        let own = legend.iter().find(|&(character, &meaning)| meaning == id && visible(character));
        let initial = terrain.name.chars().take(1).filter(char::is_ascii_alphabetic);
        let mut spare = initial.chain('a'..='z').chain('A'..='Z').chain('À'..);
        own.map(|(&character, _)| character).or_else(|| spare.find(|&spare| taken.insert(spare))).unwrap_or('?')
    };
    terrains.iter().map(choose).collect()
}

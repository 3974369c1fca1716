//! The layers that a character walks on, as grid-engine has them.
//!
//! A layer with `ge_charLayer` tops a floor, which reaches down to the last such layer. The `ge_` properties of other
//! layers do not concern a character on it.

use std::ops::Range;

use super::{model::Kind, properties::Properties, scene::Scene};
use crate::{
    Fault,
    walls::{Mask, Rule},
};

const TOP: &str = "ge_charLayer";

#[derive(Clone)]
pub struct Floor {
    /// Places in the stack.
    sheets: Range<usize>,
}

impl Floor {
    /// From the bottom up. A map that names none is one floor.
    pub fn all(scene: &Scene) -> Vec<Self> {
        let sheets = &scene.stack.sheets;
        let is_top = |&place: &usize| {
            sheets[place].layer.kind == Kind::Tiles && sheets[place].layer.properties.get(TOP).is_some()
        };
        let mut ends =
            Vec::from_iter((0..sheets.len()).filter(is_top).filter(|_| !scene.ignores(TOP)).map(|top| top + 1));
        if ends.is_empty() {
            ends.push(sheets.len());
        }
        [0].iter().chain(&ends).zip(&ends).map(|(&start, &end)| Self { sheets: start..end }).collect()
    }

    /// Whether a property counts on the layer at this place in the stack.
    pub fn counts(&self, property: &str, place: usize) -> bool {
        self.sheets.contains(&place) || !is_grid_engines(property)
    }

    /// Whether it has one of the layers that a rule names.
    pub fn is_named_by(&self, scene: &Scene, rule: &Rule) -> bool {
        let sheets = &scene.stack.sheets[self.sheets.clone()];
        rule.layers().any(|name| sheets.iter().any(|sheet| scene.stack.is_in(sheet, name)))
    }

    pub fn layers(&self, scene: &Scene) -> Vec<String> {
        let sheets = scene.stack.sheets[self.sheets.clone()].iter().filter(|sheet| sheet.layer.kind == Kind::Tiles);
        scene.stack.selectors(sheets)
    }

    /// The cells with no tile, in a map where those are no ground: an infinite one, or one of grid-engine.
    pub fn void(&self, scene: &Scene, infinite: bool) -> Result<Mask, Fault> {
        let mut properties = scene.all_properties().flat_map(Properties::iter);
        let sheets = &scene.stack.sheets[self.sheets.clone()];
        let applies = infinite || properties.any(|(name, _)| is_grid_engines(name) && !scene.ignores(name));
        if !applies || sheets.iter().all(|sheet| sheet.ids.is_empty()) {
            return Ok(Mask::default());
        }
        let mut bare = vec![true; scene.len()];
        for sheet in sheets {
            scene.each_tile(sheet, &sheet.ids, |index, _, _, _| {
                bare[index] = false;
                Ok(())
            })?;
        }
        Ok(Mask::of_cells(bare))
    }
}

pub fn is_grid_engines(property: &str) -> bool {
    property.get(..3).is_some_and(|start| start.eq_ignore_ascii_case("ge_"))
}

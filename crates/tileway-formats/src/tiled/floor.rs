//! The layers that a character walks on.
//!
//! In grid-engine, a layer with `ge_charLayer` tops a floor, which reaches down to the last such layer. The `ge_`
//! properties of other layers do not concern a character on it. On request, groups are floors too.

use std::ops::Range;

use super::{
    layers::Sheet,
    model::Kind,
    properties::{Owners, Properties},
    scene::Scene,
};
use crate::{
    Fault, Format, names,
    quoting::quote,
    walls::{Mask, Rule},
};

const TOP: &str = "ge_charLayer";

#[derive(Clone)]
pub struct Floor {
    /// The places in the stack where grid-engine looks for its tiles.
    span: Range<usize>,
    /// Whether each layer of the stack is on it. A floor that is read by itself has no such list, and has them all.
    members: Option<Vec<bool>>,
    is_upper: bool,
}

impl Floor {
    /// Those to choose from, from the bottom up. A map that names none is one floor.
    pub fn all(scene: &Scene) -> Vec<Self> {
        let mut ends = Vec::from_iter(tops(scene).map(|top| top + 1));
        if ends.is_empty() {
            ends.push(scene.stack.sheets.len());
        }
        let alone = |(&start, &end)| Self { span: start..end, members: None, is_upper: false };
        [0].iter().chain(&ends).zip(&ends).map(alone).collect()
    }

    /// Those of a map of several floors, from the bottom up. A layer that is on no other is on the lowest.
    pub fn stacked(scene: &Scene) -> Result<Vec<Self>, Fault> {
        let (sheets, tops) = (&scene.stack.sheets, Vec::from_iter(tops(scene)));
        let (count, numbers) = if tops.is_empty() { by_groups(scene) } else { (tops.len(), by_tops(scene, &tops)?) };
        if count == 0 {
            let option = "--floors, with no ge_charLayer and no group of tile layers,";
            return Err(Fault::UselessOption { option, format: Format::Tiled });
        }
        // The engine's limits, before each floor takes a pass over the map.
        scene.blank.clone().set_floors(count as u32)?;
        let alone = Self::all(scene);
        let floor = |number: usize| Self {
            span: alone.get(number).map_or(0..sheets.len(), |floor| floor.span.clone()),
            members: Some(numbers.iter().map(|&own| own == number).collect()),
            is_upper: number > 0,
        };
        Ok((0..count).map(floor).collect())
    }

    pub fn holds(&self, place: usize) -> bool {
        self.members.as_ref().is_none_or(|members| members[place])
    }

    /// Its layers from the bottom up, with their places in the stack.
    pub fn sheets<'a>(&self, scene: &Scene<'a>) -> impl DoubleEndedIterator<Item = (usize, &'a Sheet)> {
        scene.stack.sheets.iter().enumerate().filter(|&(place, _)| self.holds(place))
    }

    /// Whether a property counts on the layer at this place in the stack.
    pub fn counts(&self, property: &str, place: usize) -> bool {
        self.span.contains(&place) || !is_grid_engines(property)
    }

    /// Whether it has one of the layers that a rule names.
    pub fn is_named_by(&self, scene: &Scene, rule: &Rule) -> bool {
        let sheets = &scene.stack.sheets[self.span.clone()];
        rule.layers().any(|name| sheets.iter().any(|sheet| scene.stack.is_in(sheet, name)))
    }

    pub fn layers(&self, scene: &Scene) -> Vec<String> {
        let sheets = scene.stack.sheets[self.span.clone()].iter().filter(|sheet| sheet.layer.kind == Kind::Tiles);
        scene.stack.selectors(sheets)
    }

    /// The cells with no tile, in a map where those are no ground: an infinite one, or one of grid-engine; and on
    /// any upper floor.
    pub fn void(&self, scene: &Scene, infinite: bool) -> Result<Mask, Fault> {
        let mut properties = scene.all_properties().flat_map(Properties::iter);
        let sheets = Vec::from_iter(self.sheets(scene).filter(|(place, _)| self.span.contains(place)));
        let applies = infinite || properties.any(|(name, _)| is_grid_engines(name) && !scene.ignores(name));
        if !self.is_upper && (!applies || sheets.iter().all(|(_, sheet)| sheet.ids.is_empty())) {
            return Ok(Mask::default());
        }
        let mut bare = vec![true; scene.len()];
        for (_, sheet) in sheets {
            scene.each_tile(sheet, &sheet.ids, |index, _, _, _| {
                bare[index] = false;
                Ok(())
            })?;
        }
        Ok(Mask::of_cells(bare))
    }
}

/// The places of grid-engine's character layers.
fn tops(scene: &Scene) -> impl Iterator<Item = usize> {
    let sheets = &scene.stack.sheets;
    let is_top =
        |&place: &usize| sheets[place].layer.kind == Kind::Tiles && sheets[place].layer.properties.get(TOP).is_some();
    (0..sheets.len()).filter(is_top).filter(|_| !scene.ignores(TOP))
}

/// Each layer's floor. An object layer may name its own, since those tend to lie above all tiles.
fn by_tops(scene: &Scene, tops: &[usize]) -> Result<Vec<usize>, Fault> {
    let sheets = &scene.stack.sheets;
    let known = Vec::from_iter(tops.iter().filter_map(|&top| sheets[top].layer.properties.get(TOP)));
    let number = |(place, sheet): (usize, &Sheet)| match scene.layer_owners(sheet).value(TOP) {
        Some(name) if sheet.layer.kind == Kind::Objects => {
            let unknown = || sheet.fault(format!("its {TOP} {} is not one of {}", quote(name), names::list(&known)));
            known.iter().position(|known| names::same_name(known, name)).ok_or_else(unknown)
        }
        _ => Ok(tops.iter().position(|&top| place <= top).unwrap_or(0)),
    };
    sheets.iter().enumerate().map(number).collect()
}

/// How many outermost groups hold tile layers, and each layer's floor.
fn by_groups(scene: &Scene) -> (usize, Vec<usize>) {
    let (mut count, mut numbers) = (0, Vec::new());
    for family in scene.stack.sheets.chunk_by(|_, next| next.group.is_some()) {
        let is_floor = family[1..].iter().any(|sheet| sheet.layer.kind == Kind::Tiles);
        numbers.resize(numbers.len() + family.len(), if is_floor { count } else { 0 });
        count += usize::from(is_floor);
    }
    (count, numbers)
}

pub fn is_grid_engines(property: &str) -> bool {
    property.get(..3).is_some_and(|start| start.eq_ignore_ascii_case("ge_"))
}

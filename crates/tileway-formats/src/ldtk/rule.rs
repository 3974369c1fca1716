//! An LDtk level before the rule of what blocks.

use std::collections::BTreeSet;

use super::legend::Legend;
use super::marks::Marks;
use super::model::{Kind, Layer};
use super::paint::{self, Grid};
use super::stack::Stack;
use crate::{
    Contents, Fault, Format, Options,
    choice::Editor,
    names,
    walls::{Mark, Mask, Rule, usual},
};

pub struct Level<'a> {
    pub stack: &'a Stack<'a>,
    pub options: &'a Options,
    pub contents: &'a Contents,
    /// The cells on which marks are compared: the finest that any of them needs.
    pub grid: Grid,
}

impl Level<'_> {
    /// The names of the layers that pass a test.
    fn layers(&self, test: impl Fn(usize, &Layer) -> bool) -> Vec<String> {
        let passing = self.stack.layers.iter().enumerate().filter(|&(index, layer)| test(index, layer));
        names::first_spellings(passing.map(|(_, layer)| layer.name.as_str()))
    }
}

impl Editor for Level<'_> {
    const FORMAT: Format = Format::Ldtk;
    const OPTIONS: &'static str = "--blocked, --walkable, --property or --object";

    fn contents(&self) -> &Contents {
        self.contents
    }

    fn usual(&self, given: &Rule) -> Vec<Rule> {
        let values = || self.stack.values.iter().filter(|value| value.name.is_some_and(usual::is_wall_value));
        let with_values = BTreeSet::from_iter(values().map(|value| value.layer));
        let by_value = names::first_spellings(values().filter_map(|value| value.name));
        let mut by_value = given.with(by_value.into_iter().map(Mark::Property));
        let others = self.stack.entities.values().flat_map(|kind| kind.tags.iter().chain([&kind.identifier]));
        let mut others = others.chain(self.stack.tags.values().copied().flatten().map(|tag| &tag.enum_value_id));
        if given.scope.is_empty() && !by_value.marks.is_empty() && others.any(|name| usual::is_wall_value(name)) {
            by_value.scope = self.layers(|index, _| with_values.contains(&index));
        }

        let walls = |is_automatic: bool| {
            self.layers(|index, layer| {
                (layer.kind == Kind::AutoLayer) == is_automatic
                    && usual::is_wall_layer(&layer.name)
                    && !with_values.contains(&index)
            })
        };
        // An auto layer called "Walls" is the picture of other walls, if there are any.
        let drawn = walls(false);
        let walls = if drawn.is_empty() && with_values.is_empty() { walls(true) } else { drawn };
        let layers = usual::layers(walls, self.layers(|_, layer| usual::is_way_layer(&layer.name)));
        let properties = usual::properties(self.contents.properties.iter().map(String::as_str));
        [by_value].into_iter().chain(layers.into_iter().chain([properties]).map(|marks| given.with(marks))).collect()
    }

    fn mask(&self, mark: &Mark, rule: &Rule) -> Result<Mask, Fault> {
        let alone = rule.with([mark.clone()]);
        let marks = Marks::new(self.stack, &alone);
        let legend = Legend::new(self.stack, &marks, &Options::default())?;
        let mut map = paint::paint(self.grid, self.stack, &marks, legend)?;
        paint::bake_entities(&mut map, self.grid, self.stack, &marks, 0.0)?;
        Ok(Mask::of_map(&map))
    }

    fn needs_no_reading(&self) -> Result<bool, Fault> {
        Ok(!Legend::new(self.stack, &Marks::new(self.stack, &Rule::default()), self.options)?.priced_walls().is_empty())
    }
}

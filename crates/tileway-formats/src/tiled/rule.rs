//! A Tiled map before the rule of what blocks.

use super::{floor::Floor, ground, marks, model::Kind, one_way, scene::Scene};
use crate::{
    Contents, Fault, Format, Reading,
    choice::Editor,
    walls::{Mark, Mask, Rule, usual},
};

/// One floor of a map.
pub struct Level<'a> {
    scene: &'a Scene<'a>,
    contents: &'a Contents,
    pub floor: Floor,
    pub void: Mask,
    has_floors: bool,
}

impl<'a> Level<'a> {
    /// The floor that the options mean.
    pub fn new(scene: &'a Scene<'a>, contents: &'a Contents, given: &Rule, infinite: bool) -> Result<Self, Fault> {
        let stack = scene.stack;
        if let Some(name) = given.layers().find(|name| !stack.sheets.iter().any(|sheet| stack.is_in(sheet, name))) {
            return Err(Fault::UnknownName { kind: "layer", name: name.into(), known: stack.names() });
        }
        let floors = Floor::all(scene);
        let has_floors = floors.len() > 1;
        let on = |floor: &Floor| {
            Ok(Self { scene, contents, floor: floor.clone(), void: floor.void(scene, infinite)?, has_floors })
        };
        if let Some(floor) = floors.iter().find(|floor| !has_floors || floor.is_named_by(scene, given)) {
            return on(floor);
        }
        let readings =
            floors.iter().take(MAX_FLOORS).map(|floor| on(floor)?.reading(given)).collect::<Result<_, Fault>>()?;
        Err(Fault::Unclear { readings, contents: contents.clone().into() })
    }

    /// This floor, as one to choose among others.
    fn reading(&self, given: &Rule) -> Result<Reading, Fault> {
        let (mut rule, mut mask) = (Rule { scope: self.floor.layers(self.scene), ..given.clone() }, self.void.clone());
        let own = Mark::Property("ge_collide".into());
        for mark in if given.marks.is_empty() { std::slice::from_ref(&own) } else { &given.marks } {
            let walls = self.mask(mark, &rule)?;
            rule.marks.extend((given.marks.is_empty() && walls.count() > 0).then(|| mark.clone()));
            mask.add(walls);
        }
        Ok(Reading::new(&rule, &mask, self.scene.options))
    }
}

/// The most floors that are offered to choose from. Each takes a pass over the map.
const MAX_FLOORS: usize = 16;

impl Editor for Level<'_> {
    const FORMAT: Format = Format::Tiled;
    const OPTIONS: &'static str = "--blocked, --walkable, --property, --object, --blocked-ids or --walkable-ids";

    fn contents(&self) -> &Contents {
        self.contents
    }

    fn usual(&self, given: &Rule) -> Vec<Rule> {
        let Scene { stack, library, .. } = self.scene;
        let named = |test: fn(&str) -> bool| {
            stack.selectors(
                stack.sheets.iter().filter(|sheet| sheet.layer.kind != Kind::Group && test(&sheet.layer.name)),
            )
        };
        let layers = usual::layers(named(usual::is_wall_layer), named(usual::is_way_layer));
        let properties = self.contents.properties.iter().map(String::as_str);
        let has_shapes = library.tiles().any(|tile| !tile.collision.objects.is_empty());
        let others = [usual::properties(properties), Vec::from_iter(has_shapes.then_some(Mark::TileShapes))];
        layers.into_iter().chain(others).map(|marks| given.with(marks)).collect()
    }

    fn mask(&self, mark: &Mark, rule: &Rule) -> Result<Mask, Fault> {
        marks::mask(self.scene, &self.floor, mark, rule)
    }

    fn void(&self) -> Mask {
        self.void.clone()
    }

    fn needs_no_reading(&self) -> Result<bool, Fault> {
        Ok(self.void.count() > 0
            || ground::speaks_for_itself(self.scene)?
            || !one_way::closed_sides(self.scene, &self.floor, &self.void)?.is_empty())
    }

    fn has_floors(&self) -> bool {
        self.has_floors
    }
}

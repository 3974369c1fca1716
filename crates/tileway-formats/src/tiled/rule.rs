//! A Tiled map before the rule of what blocks.

use super::{floor::Floor, ground, marks, model::Kind, one_way, scene::Scene};
use crate::{
    Contents, Fault, Format, Reading,
    choice::Editor,
    walls::{Mark, Mask, Rule, usual},
};

/// The floors of a map that are read. One rule holds for them all.
pub struct Level<'a> {
    scene: &'a Scene<'a>,
    contents: &'a Contents,
    pub floors: Vec<Floor>,
    /// One for each floor.
    pub voids: Vec<Mask>,
    /// Whether it is one floor of several to choose from.
    has_floors: bool,
}

impl<'a> Level<'a> {
    /// Those that the options mean.
    pub fn new(scene: &'a Scene<'a>, contents: &'a Contents, given: &Rule, infinite: bool) -> Result<Self, Fault> {
        let stack = scene.stack;
        if let Some(name) = given.layers().find(|name| !stack.sheets.iter().any(|sheet| stack.is_in(sheet, name))) {
            return Err(Fault::UnknownName { kind: "layer", name: name.into(), known: stack.names() });
        }
        let of = |floors: Vec<Floor>, has_floors| {
            let voids = floors.iter().map(|floor| floor.void(scene, infinite)).collect::<Result<_, Fault>>()?;
            Ok(Self { scene, contents, floors, voids, has_floors })
        };
        if scene.options.floors {
            return of(Floor::stacked(scene)?, false);
        }
        let floors = Floor::all(scene);
        let has_floors = floors.len() > 1;
        let on = |floor: &Floor| of(vec![floor.clone()], has_floors);
        if let Some(floor) = floors.iter().find(|floor| !has_floors || floor.is_named_by(scene, given)) {
            return on(floor);
        }
        let readings =
            floors.iter().take(MAX_FLOORS).map(|floor| on(floor)?.reading(given)).collect::<Result<_, Fault>>()?;
        Err(Fault::Unclear { readings, contents: contents.clone().into() })
    }

    /// Each floor's walls, given those of all together.
    pub fn walls_by_floor(&self, rule: &Rule, all: Mask) -> Result<Vec<Mask>, Fault> {
        if self.floors.len() == 1 {
            return Ok(vec![all]);
        }
        let walls = |floor| {
            rule.marks.iter().try_fold(Mask::default(), |mut walls, mark| {
                walls.add(marks::mask(self.scene, floor, mark, rule)?);
                Ok(walls)
            })
        };
        self.floors.iter().map(walls).collect()
    }

    /// This floor, as one to choose among others.
    fn reading(&self, given: &Rule) -> Result<Reading, Fault> {
        let (mut rule, mut mask) = (Rule { scope: self.floors[0].layers(self.scene), ..given.clone() }, self.void());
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
        let masks = self.floors.iter().map(|floor| marks::mask(self.scene, floor, mark, rule));
        Ok(Mask::stacked(masks.collect::<Result<_, _>>()?, self.scene.len()))
    }

    fn void(&self) -> Mask {
        Mask::stacked(self.voids.clone(), self.scene.len())
    }

    fn needs_no_reading(&self) -> Result<bool, Fault> {
        // Every upper floor has its gaps, so they do not show that the walls are known.
        Ok(self.voids[0].count() > 0
            || ground::speaks_for_itself(self.scene)?
            || !one_way::closed_sides(self.scene, &self.floors[0], &self.voids[0])?.is_empty())
    }

    fn has_floors(&self) -> bool {
        self.has_floors
    }
}

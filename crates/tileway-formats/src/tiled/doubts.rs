//! What a game's code may do that its map does not say. No mark is at stake, so these are told and not refused.

use super::{
    SPACE, floor::Floor, geometry::Plane, layers::Sheet, library::Instance, model::Kind, properties::Owners,
    scene::Scene,
};
use crate::{
    names,
    walls::{Mark, Mask, Rule, Test, usual},
};

/// For a rule that the file chose, and the walls that it gave.
pub fn notes(scene: &Scene, floor: &Floor, rule: &Rule, walls: &Mask) -> Vec<String> {
    let layers = |test: &dyn Fn(&Sheet) -> bool| {
        let sheets = floor.sheets(scene).map(|(_, sheet)| sheet);
        scene.stack.selectors(sheets.filter(|sheet| sheet.layer.kind != Kind::Group && test(sheet)))
    };
    // A layer with a cost, or with a mark of its own, has said what it is.
    let is_counted = |sheet: &Sheet| {
        let says = |name: &str| scene.layer_owners(sheet).any(|properties| properties.get(name).is_some());
        rule.layers().any(|name| scene.stack.is_in(sheet, name))
            || says("cost")
            || rule.marks.iter().any(|mark| matches!(mark, Mark::Property(name) if says(name)))
    };
    let left = layers(&|sheet| !is_counted(sheet) && may_be_walls(scene, sheet, walls));
    let marked = layers(&|sheet| sheet.ids.iter().any(|&id| is_marked(scene, rule, id)));
    let notes = [
        (!left.is_empty()).then(|| format!("{} may hold walls too, and did not count", names::the("layer", &left))),
        (marked.len() > 1 && rule.scope.is_empty())
            .then(|| format!("marked tiles are walls on each of {}", names::the("layer", &marked))),
    ];
    notes.into_iter().flatten().collect()
}

fn may_be_walls(scene: &Scene, sheet: &Sheet, walls: &Mask) -> bool {
    let plane = Plane::of(&scene.blank, sheet.offset);
    let is_open = |object: &Instance| {
        scene.index(scene.blank.cell_at(plane.spot(object), SPACE)).is_some_and(|index| !walls.has(index))
    };
    // A shape with no name or class means whatever the game takes its layer to mean.
    let is_bare =
        |object: &Instance| object.name().is_empty() && object.class().is_empty() && !plane.shapes(object).is_empty();
    let mut objects = scene.objects(sheet).filter(is_open);
    if usual::hints_at_walls(&sheet.layer.name) {
        !sheet.ids.is_empty() || objects.next().is_some()
    } else {
        objects.take(MAX_LOOKED_AT).any(|object| is_bare(&object))
    }
}

/// The most objects of a layer whose shapes are made. A template may be large.
const MAX_LOOKED_AT: usize = 16;

fn is_marked(scene: &Scene, rule: &Rule, id: u32) -> bool {
    let passes = |test: &str| scene.tile_owners(id).judge(Test::new(test)) == Some(true);
    rule.marks.iter().any(|mark| matches!(mark, Mark::Property(test) if passes(test)))
}

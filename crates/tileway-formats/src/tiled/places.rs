//! The objects that stand for cells: named places, and the ends of links.

use tileway::Cell;

use super::{SPACE, floor::Floor, geometry::Plane, layers::Sheet, library::Instance, properties::Owners, scene::Scene};
use crate::{links::End, quoting::quote};

/// The longest name of a place, in bytes. Every instance of a template has a copy of its name.
const MAX_NAME: usize = 256;

pub fn named(scene: &Scene, floors: &[Floor]) -> Vec<(String, Cell)> {
    let mut places = Vec::new();
    each_object(scene, floors, is_named, |_, object, cell| places.push((object.name().to_owned(), cell)));
    places
}

/// A property of the type `object` holds an id, or 0 for none. Any other may hold a name.
pub fn link_ends<'a>(scene: &Scene<'a>, floors: &[Floor]) -> Vec<End> {
    let value = |object: &Instance<'a>, name: &str| {
        scene.object_owners(object).value(name).map(|text| String::from_iter(text.chars().take(MAX_NAME)))
    };
    let targets = |object: &Instance<'a>| {
        Vec::from_iter(scene.options.links.iter().filter_map(|name| value(object, name)).filter(|target| target != "0"))
    };
    let mut ends = Vec::new();
    each_object(
        scene,
        floors,
        |object| !targets(object).is_empty(),
        |sheet, object, cell| {
            let name = is_named(object).then(|| object.name().to_owned());
            ends.push(End {
                place: format!("layer {}: {object}", quote(&sheet.layer.name)),
                cell,
                names: [object.own.id.to_string()].into_iter().chain(name).collect(),
                targets: targets(object),
                cost: value(object, "cost").filter(|_| !scene.ignores("cost")),
                kind: value(object, "kind").filter(|_| !scene.ignores("kind")),
            });
        },
    );
    ends
}

fn is_named(object: &Instance) -> bool {
    (1..=MAX_NAME).contains(&object.name().len())
}

fn each_object<'a>(
    scene: &Scene<'a>,
    floors: &[Floor],
    is_wanted: impl Fn(&Instance<'a>) -> bool,
    mut visit: impl FnMut(&Sheet, &Instance<'a>, Cell),
) {
    for (place, sheet) in scene.stack.sheets.iter().enumerate() {
        let plane = Plane::of(&scene.blank, sheet.offset);
        let floor = floors.iter().position(|floor| floor.holds(place)).unwrap_or(0) as i32;
        for object in scene.objects(sheet).filter(&is_wanted) {
            visit(sheet, &object, scene.blank.cell_at(plane.spot(&object), SPACE).on(floor));
        }
    }
}

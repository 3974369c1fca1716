//! The properties `opaque` and `height`. The layers are laid from the bottom up, so the topmost value counts.

use super::{floor::Floor, geometry::Plane, marks::each_cell_under, properties::Owners, scene::Scene};
use crate::{
    Fault,
    budget::Budget,
    relief::{Property, Values},
};

pub fn paint(scene: &Scene, floors: &[Floor], property: Property) -> Result<Values, Fault> {
    let name = property.name();
    if scene.all_properties().all(|properties| properties.get(name).is_none()) {
        return Ok(Values::new());
    }
    let parse = |text: Option<&str>| text.map(|text| property.parse(text)).transpose();
    let (mut values, mut budget) = (vec![None; scene.len() * floors.len()], Budget::new(&scene.blank, 0.0));
    for (floor, values) in floors.iter().zip(values.chunks_mut(scene.len())) {
        for (_, sheet) in floor.sheets(scene) {
            let of_layer = scene.layer_owners(sheet).value(name);
            let meanings =
                Vec::from_iter(sheet.ids.iter().map(|&id| parse(scene.tile_owners(id).value(name).or(of_layer))));
            if meanings.iter().any(|meaning| *meaning != Ok(None)) {
                scene.each_tile(sheet, &meanings, |index, meaning, _, _| {
                    values[index] = meaning.clone()?.or(values[index]);
                    Ok(())
                })?;
            }
            let plane = Plane::of(&scene.blank, sheet.offset);
            scene.each_object(sheet, |object| match parse(scene.object_owners(object).value(name).or(of_layer))? {
                None => Ok(()),
                value => each_cell_under(scene, plane, object, &mut budget, |index| values[index] = value),
            })?;
        }
    }
    Ok(values)
}

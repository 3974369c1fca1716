//! The defaults of custom classes, which Tiled keeps in its project's file and not in the map.

use serde::Deserialize;
use tileway::Sorted;

use super::{json, properties::Properties};
use crate::{
    Error, Fault,
    beside::{Beside, Wanted, is_tiled_project},
    quoting::quote,
    sort,
};

pub type Classes = Sorted<String, Properties>;

#[derive(Deserialize)]
#[serde(expecting = "a Tiled project")]
struct Project {
    #[serde(default, rename = "propertyTypes")]
    types: Vec<PropertyType>,
}

/// A class, or an enum, which has no members.
#[derive(Deserialize)]
struct PropertyType {
    name: String,
    #[serde(default)]
    members: Properties,
}

/// Those of the project nearest to the map. Several in one folder must agree.
pub fn load(beside: &mut Beside) -> Result<Classes, Error> {
    let mut paths = beside.list(Wanted::TiledProjects)?;
    paths.retain(|path| is_tiled_project(path));
    sort::sort_by(&mut paths, String::cmp);
    let distance = |path: &String| {
        (path.split('/').any(|part| part != ".." && !is_tiled_project(part)), path.matches('/').count())
    };
    let (nearest, mut classes) = (paths.iter().map(distance).min(), Classes::default());
    for path in paths.iter().filter(|path| Some(distance(path)) == nearest) {
        beside.read(path, |text| {
            for PropertyType { name, members } in json::parse::<Project>(text)?.types {
                if classes.get(&name).is_some_and(|known| *known != members) {
                    let cause = "another project file in this folder gives it other members";
                    return Err(Fault::at(format!("class {}", quote(&name)), cause));
                }
                classes.insert(name, members);
            }
            Ok(())
        })?;
    }
    Ok(classes)
}

//! Finding the level that the user means, in any world and in any file.

use std::collections::BTreeMap;

use super::model::{Level, World};
use crate::{Error, Fault, beside::Beside, json, names, quoting::quote};

/// The longest name of a world, in bytes. Each of its levels has a copy.
const MAX_WORLD_NAME: usize = 256;
const MAX_LEVELS: usize = 65_536;

/// Every level of a project, with its full name: `World/Level` if the project has worlds.
pub struct Levels(Vec<(String, Level)>);

impl Levels {
    pub fn new(levels: Vec<Level>, worlds: Vec<World>) -> Result<Self, Fault> {
        if levels.len() + worlds.iter().map(|world| world.levels.len()).sum::<usize>() > MAX_LEVELS {
            return Err(Fault::at("the project".into(), format!("it has more than the limit of {MAX_LEVELS} levels")));
        }
        let mut all: Vec<_> = levels.into_iter().map(|level| (level.identifier.clone(), level)).collect();
        for World { identifier, levels } in worlds {
            if identifier.len() > MAX_WORLD_NAME {
                let cause = format!("its name is longer than the limit of {MAX_WORLD_NAME} bytes");
                return Err(Fault::at(format!("world {}", quote(&identifier)), cause));
            }
            all.extend(levels.into_iter().map(|level| (format!("{identifier}/{}", level.identifier), level)));
        }
        Ok(Self(all))
    }

    /// The shortest name that tells each from the others.
    pub fn names(&self) -> Vec<String> {
        let mut uses = BTreeMap::new();
        self.0.iter().for_each(|(_, level)| *uses.entry(&level.identifier).or_insert(0) += 1);
        let shortest =
            self.0.iter().map(|(full, level)| if uses[&level.identifier] > 1 { full } else { &level.identifier });
        shortest.cloned().collect()
    }

    /// The level of this name or `iid`, or else the first.
    pub fn take(mut self, wanted: Option<&str>) -> Result<Level, Fault> {
        let Some(wanted) = wanted else {
            let first = self.0.into_iter().next().map(|(_, level)| level);
            return first.ok_or_else(|| Fault::at("the project".into(), "it has no levels"));
        };
        let matching = |same: fn(&str, &str) -> bool| -> Vec<usize> {
            let is_meant = |(full, level): &(String, Level)| {
                [full, &level.identifier].into_iter().chain(&level.iid).any(|name| same(name, wanted))
            };
            (0..self.0.len()).filter(|&index| is_meant(&self.0[index])).collect()
        };
        let exact = matching(|name, wanted| name == wanted);
        match &(if exact.is_empty() { matching(names::same_name) } else { exact })[..] {
            [] => Err(Fault::UnknownName { kind: "level", name: wanted.into(), known: self.names() }),
            &[only] => Ok(self.0.swap_remove(only).1),
            several => {
                let names: Vec<_> = several.iter().map(|&index| &self.0[index].0).collect();
                Err(Fault::at(
                    format!("level {}", quote(wanted)),
                    format!("it could be any of {}", names::list(&names)),
                ))
            }
        }
    }
}

/// The level with its layers, which may be in a file of their own.
pub fn complete(level: Level, beside: &mut Beside) -> Result<Level, Error> {
    let project = beside.map;
    let fault = |cause: String| Fault::at(format!("level {}", quote(&level.identifier)), cause).in_file(project);
    let whole = match (&level.layer_instances, &level.external_rel_path) {
        (Some(_), _) => return Ok(level),
        (None, Some(path)) => {
            let missing = || fault(format!("its file {:?} is missing", path.chars().take(200).collect::<String>()));
            Some(beside.read(path, json::parse::<Level>)?.ok_or_else(missing)?)
        }
        (None, None) => None,
    };
    whole.filter(|whole| whole.layer_instances.is_some()).ok_or_else(|| fault("it has no \"layerInstances\"".into()))
}

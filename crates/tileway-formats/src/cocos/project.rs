//! The rest of a scene's project: its settings and its prefabs.

use std::{collections::BTreeMap, rc::Rc};

use serde::Deserialize;

use super::document::Document;
use crate::{
    Error,
    beside::{Beside, Wanted},
    json,
};

/// Where 3.x and the older versions keep their settings.
const SETTINGS: [&str; 2] = ["settings/v2/packages/project.json", "settings/project.json"];

pub(super) struct Project<'a, 'b> {
    beside: &'a mut Beside<'b>,
    paths: Vec<String>,
    /// The path of each prefab by its id, once one has been asked for.
    index: Option<BTreeMap<String, String>>,
    prefabs: BTreeMap<String, Option<Rc<Document>>>,
    /// How much memory the prefabs take.
    pub bytes: usize,
}

impl<'a, 'b> Project<'a, 'b> {
    pub fn new(beside: &'a mut Beside<'b>) -> Result<Self, Error> {
        let mut paths = beside.list(Wanted::Assets)?;
        // The nearest file comes first, whatever order the folders were listed in.
        paths.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        Ok(Self { beside, paths, index: None, prefabs: BTreeMap::new(), bytes: 0 })
    }

    /// `is_3x` tells which to take, where a project that was upgraded still has the old ones.
    pub fn settings(&mut self, is_3x: bool) -> Result<Option<Settings>, Error> {
        let place = SETTINGS[usize::from(!is_3x)];
        if let Some(path) = self.paths.iter().find(|path| ends_with(&path.replace('\\', "/"), place)) {
            return self.beside.read(path, json::parse);
        }
        // Files may come without their folders. The `project.json` at a project's top names no groups.
        let loose = self.beside.read("project.json", json::parse::<Settings>)?;
        Ok(loose.filter(|settings| settings.groups().next().is_some()))
    }

    pub fn prefab(&mut self, uuid: &str) -> Result<Option<Rc<Document>>, Error> {
        if let Some(known) = self.prefabs.get(uuid) {
            return Ok(known.clone());
        }
        let Some(path) = self.index.get_or_insert_with(|| index(&self.paths, self.beside)).get(uuid) else {
            return Ok(None);
        };
        let file = self.beside.name(path);
        let prefab = self.beside.read(path, |text| Document::parse(file, text))?.map(Rc::new);
        self.bytes += prefab.as_deref().map_or(0, Document::bytes);
        self.prefabs.insert(uuid.to_owned(), prefab.clone());
        Ok(prefab)
    }
}

/// A broken `.meta` file is passed over: it may be that of a prefab which the scene does not use.
fn index(paths: &[String], beside: &mut Beside) -> BTreeMap<String, String> {
    #[derive(Deserialize)]
    struct Meta {
        uuid: String,
    }
    let mut index = BTreeMap::new();
    for path in paths.iter().filter(|path| ends_with(path, ".prefab.meta")) {
        if let Ok(Some(Meta { uuid })) = beside.read(path, json::parse) {
            index.entry(uuid).or_insert_with(|| path[..path.len() - ".meta".len()].to_owned());
        }
    }
    index
}

fn ends_with(path: &str, end: &str) -> bool {
    path.get(path.len().saturating_sub(end.len())..).is_some_and(|tail| tail.eq_ignore_ascii_case(end))
}

/// The settings of either version.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(super) struct Settings {
    group_list: Vec<String>,
    design_resolution_width: Option<f64>,
    design_resolution_height: Option<f64>,
    layer: Vec<Layer>,
    physics: Physics,
    general: General,
}

#[derive(Deserialize)]
struct Layer {
    name: String,
    value: i64,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Physics {
    collision_groups: Vec<PhysicsGroup>,
}

#[derive(Deserialize)]
struct PhysicsGroup {
    name: String,
    index: u32,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct General {
    design_resolution: Resolution,
}

#[derive(Default, Deserialize)]
struct Resolution {
    width: Option<f64>,
    height: Option<f64>,
}

/// What some names stand for, as masks.
#[derive(Clone, Copy, Default)]
pub(super) struct Groups {
    /// The groups of nodes before 3.x.
    pub nodes: u32,
    pub layers: u32,
    pub physics: u32,
}

/// The mask of a group that is known by its index.
pub(super) fn bit(index: u32) -> u32 {
    1u32.checked_shl(index).unwrap_or(0)
}

impl Settings {
    /// Every name, with what it stands for.
    pub fn groups(&self) -> impl Iterator<Item = (&str, Groups)> {
        let none = Groups::default();
        let nodes = self.group_list.iter().zip(0..).map(move |(name, at)| (name, Groups { nodes: bit(at), ..none }));
        let layers = self.layer.iter().map(move |layer| (&layer.name, Groups { layers: layer.value as u32, ..none }));
        let physics = self.physics.collision_groups.iter();
        let physics = physics.map(move |group| (&group.name, Groups { physics: bit(group.index), ..none }));
        nodes.chain(layers).chain(physics).map(|(name, groups)| (name.as_str(), groups))
    }

    pub fn design_resolution(&self) -> Option<[f64; 2]> {
        let Resolution { width, height } = self.general.design_resolution;
        Some([width.or(self.design_resolution_width)?, height.or(self.design_resolution_height)?])
    }
}

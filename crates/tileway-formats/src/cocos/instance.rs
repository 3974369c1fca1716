//! How a file says that a node is a copy of a prefab, and in what the copy differs.

use serde::Deserialize;
use serde_json::{Value, value::RawValue};

use super::document::{Id, Ids};

/// A `cc.PrefabInfo` or a `cc.CompPrefabInfo`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a prefab's record")]
pub(super) struct Origin {
    /// What instances call this node or component.
    pub file_id: Option<String>,
    pub asset: Option<Asset>,
    /// In 3.x the file holds only a stub and these changes.
    pub instance: Option<Id>,
    /// Before 3.x the file holds a whole copy, which gives way to the prefab only if it is synchronised.
    pub sync: bool,
    pub root: Option<Id>,
}

#[derive(Deserialize)]
#[serde(expecting = "a reference to an asset")]
pub(super) struct Asset {
    #[serde(rename = "__uuid__")]
    pub uuid: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a prefab instance")]
pub(super) struct Instance {
    pub file_id: Option<String>,
    pub mounted_children: Ids,
    pub removed_components: Ids,
    pub mounted_components: Ids,
    pub property_overrides: Ids,
}

/// Nodes or components that are added to one of the prefab's nodes.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a list of mounted nodes or components")]
pub(super) struct Mount {
    pub target_info: Option<Id>,
    pub nodes: Ids,
    pub components: Ids,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "an override")]
pub(super) struct Override<'a> {
    pub target_info: Option<Id>,
    property_path: Vec<Value>,
    #[serde(borrow)]
    pub value: Option<&'a RawValue>,
}

impl Override<'_> {
    /// An index into an array may be written as a number.
    pub fn path(&self) -> Vec<String> {
        self.property_path.iter().map(|step| step.as_str().map_or_else(|| step.to_string(), str::to_owned)).collect()
    }
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a target")]
pub(super) struct TargetInfo {
    /// The ids of the nested instances on the way, and then that of a node or component.
    #[serde(rename = "localID")]
    pub chain: Vec<String>,
}

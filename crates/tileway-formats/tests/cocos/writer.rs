//! Writes scenes from nested JSON. As the editor does, it moves each object that has a class into one flat array.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use tileway_formats::{Loaded, Options, read_map_among};

pub fn flatten(top: Value) -> Vec<Value> {
    fn hoist(value: &mut Value, objects: &mut Vec<Value>) {
        let index = objects.len();
        let has_class = value.get("__type__").is_some();
        objects.extend(has_class.then_some(Value::Null));
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| hoist(item, objects)),
            Value::Object(fields) => fields.values_mut().for_each(|field| hoist(field, objects)),
            _ => {}
        }
        if has_class {
            objects[index] = std::mem::replace(value, json!({"__id__": index}));
        }
    }
    let (mut top, mut objects) = (top, Vec::new());
    hoist(&mut top, &mut objects);
    objects
}

pub fn of(class: &str, mut fields: Value) -> Value {
    fields["__type__"] = class.into();
    fields
}

pub fn node(fields: Value) -> Value {
    of("cc.Node", fields)
}

pub fn xy(x: impl Into<f64>, y: impl Into<f64>) -> Value {
    json!({"x": x.into(), "y": y.into()})
}

pub fn size(width: u32, height: u32) -> Value {
    json!({"width": width, "height": height})
}

/// A 3.x collider that covers one cell.
pub fn block() -> Value {
    of("cc.BoxCollider2D", json!({"_size": size(10, 10)}))
}

/// A 3.x node in the middle of a cell of the bottom row.
pub fn at(column: u32, components: Value) -> Value {
    node(json!({"_lpos": xy(column * 10 + 5, 5), "_components": components}))
}

#[derive(Default)]
pub struct Project {
    pub scene: Vec<Value>,
    pub files: BTreeMap<String, String>,
}

impl Project {
    /// A 3.x scene of 60×10 pixels, whose children count from its bottom left.
    pub fn new(children: Value) -> Self {
        let frame = of("cc.UITransform", json!({"_contentSize": size(60, 10), "_anchorPoint": xy(0, 0)}));
        let components = json!([frame, of("cc.Canvas", json!({}))]);
        Self::with_top(node(
            json!({"_name": "Canvas", "_layer": 1 << 25, "_components": components, "_children": children}),
        ))
    }

    /// The same for 1.x and 2.x.
    pub fn old(children: Value) -> Self {
        let canvas = json!([of("cc.Canvas", json!({}))]);
        let (size, anchor) = (size(60, 10), xy(0, 0));
        Self::with_top(node(
            json!({"_contentSize": size, "_anchorPoint": anchor, "_components": canvas, "_children": children}),
        ))
    }

    pub fn with_top(top: Value) -> Self {
        // The editor leaves its zoom, and often a false flag, on the scene.
        let scene = of("cc.Scene", json!({"_active": false, "_scale": xy(0.3, 0.3), "_children": [top]}));
        Self { scene: flatten(of("cc.SceneAsset", json!({"scene": scene}))), ..Self::default() }
    }

    pub fn file(mut self, path: &str, content: impl ToString) -> Self {
        self.files.insert(path.into(), content.to_string());
        self
    }

    pub fn prefab(self, uuid: &str, top: Value) -> Self {
        self.file(&format!("{uuid}.prefab"), Value::from(flatten(of("cc.Prefab", json!({"data": top})))))
            .file(&format!("{uuid}.prefab.meta"), json!({"uuid": uuid}))
    }

    pub fn read(&self, options: Options) -> Result<Loaded, String> {
        let paths: Vec<_> = self.files.keys().cloned().collect();
        let beside = |path: &str| Ok(self.files.get(path).map(|text| text.clone().into_bytes()));
        let bytes = serde_json::to_vec(&self.scene).unwrap();
        read_map_among("a.scene", &bytes, &options, &paths, beside).map_err(|error| error.to_string())
    }

    /// The grid at ten pixels to a cell, or the error.
    pub fn grid_with(&self, options: Options) -> String {
        self.read(Options { cell: Some(10.0), ..options }).map_or_else(|error| error, |loaded| rows(&loaded))
    }

    pub fn grid(&self) -> String {
        self.grid_with(Options::default())
    }
}

pub fn rows(loaded: &Loaded) -> String {
    let map = &loaded.map;
    let rows = map.rows().map(|row| row.iter().map(|&id| map.terrains()[id].name.as_str()).collect::<String>());
    rows.collect::<Vec<_>>().join("/")
}

/// The stub of a 3.x prefab instance. The prefab's top node is expected to have the id `top`.
pub fn instance(uuid: &str, changes: Value) -> Value {
    let info = json!({"asset": {"__uuid__": uuid}, "fileId": "top", "instance": of("cc.PrefabInstance", changes)});
    node(json!({"_prefab": of("cc.PrefabInfo", info)}))
}

/// Gives a node or a component the id by which instances know it.
pub fn known_as(id: &str, mut object: Value) -> Value {
    let (field, class) =
        if object["__type__"] == "cc.Node" { ("_prefab", "cc.PrefabInfo") } else { ("__prefab", "cc.CompPrefabInfo") };
    object[field] = of(class, json!({"fileId": id}));
    object
}

pub fn target(chain: &str) -> Value {
    of("cc.TargetInfo", json!({"localID": chain.split('/').collect::<Vec<_>>()}))
}

pub fn set(chain: &str, path: &str, value: impl Into<Value>) -> Value {
    let path: Vec<_> = path.split('.').collect();
    of("CCPropertyOverrideInfo", json!({"targetInfo": target(chain), "propertyPath": path, "value": value.into()}))
}

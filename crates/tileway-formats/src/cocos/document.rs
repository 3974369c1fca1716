//! A scene or prefab file: one array of objects that refer to each other by index. An object is parsed only when the
//! tree reaches it, as a game's own scripts may use any field for anything.

use std::{collections::BTreeMap, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{self, SeqAccess, Visitor},
};
use serde_json::value::RawValue;

use crate::{Error, Fault, json, quoting::quote};

const MAX_OBJECTS: usize = 2_000_000;
const MAX_OBJECT_BYTES: usize = 8 << 20;

/// An object's fields, not yet parsed.
pub(super) type Fields<'a> = BTreeMap<String, &'a RawValue>;

/// A reference to an object in the same file.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(expecting = "a reference to an object")]
pub(super) struct Id {
    #[serde(rename = "__id__")]
    pub index: usize,
}

/// A list of references. The editor leaves `null` where something was deleted.
#[derive(Default, Deserialize)]
pub(super) struct Ids(Option<Vec<Option<Id>>>);

impl Ids {
    pub fn iter(&self) -> impl Iterator<Item = Id> {
        self.0.iter().flatten().flatten().copied()
    }
}

pub(super) struct Document {
    /// What errors call it.
    pub file: String,
    /// The scene, or the prefab's top node.
    pub root: Id,
    objects: Vec<Box<RawValue>>,
    classes: Vec<String>,
}

#[derive(Deserialize)]
struct Typed {
    #[serde(rename = "__type__")]
    class: String,
}

/// The class of the first object in an array, however the text goes on.
pub(crate) fn first_class(text: &str) -> Option<String> {
    let first = text.trim_start().strip_prefix('[')?;
    Some(Typed::deserialize(&mut serde_json::Deserializer::from_str(first)).ok()?.class)
}

impl Document {
    pub fn parse(file: String, text: &str) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Asset {
            #[serde(alias = "data")]
            scene: Id,
        }
        let Objects(objects) = json::parse(text)?;
        let classes =
            objects.iter().map(|object| value(object).map_or(String::new(), |Typed { class }| class)).collect();
        let asset = objects.first().map_or(Err("there is none".into()), |first| value::<Asset>(first));
        let refuse =
            |cause| Fault::at("object 0".into(), format!("it refers to no scene and to no prefab's node: {cause}"));
        let root = asset.map_err(refuse)?;
        Ok(Self { file, root: root.scene, objects, classes })
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        self.objects.iter().map(|object| object.get().len() + 64).sum()
    }

    pub fn class(&self, id: Id) -> Result<&str, Error> {
        let class = self.classes.get(id.index).map(String::as_str);
        class.ok_or_else(|| {
            self.error(id, format!("it is referred to, but the last object is {}", self.classes.len() - 1))
        })
    }

    pub fn object(&self, id: Id) -> Result<&RawValue, Error> {
        self.class(id)?;
        let object = Some(&*self.objects[id.index]).filter(|object| object.get().len() <= MAX_OBJECT_BYTES);
        object.ok_or_else(|| self.error(id, format!("it is larger than the limit of {} MiB", MAX_OBJECT_BYTES >> 20)))
    }

    /// Hands each field that is not `null` to `set`.
    pub fn assign(
        &self,
        id: Id,
        fields: &Fields,
        mut set: impl FnMut(&str, &RawValue) -> Result<(), String>,
    ) -> Result<(), Error> {
        let mut present = fields.iter().filter(|(_, value)| value.get() != "null");
        present
            .try_for_each(|(name, value)| set(name, value).map_err(|cause| self.error(id, format!("{name}: {cause}"))))
    }

    pub fn error(&self, id: Id, cause: impl fmt::Display) -> Error {
        #[derive(Deserialize)]
        struct Named {
            _name: String,
        }
        let name = self.objects.get(id.index).and_then(|object| value::<Named>(object).ok()).map(|named| named._name);
        let name = name.filter(|name| !name.is_empty()).map(|name| format!(" ({})", quote(&name)));
        Fault::at(format!("object {}{}", id.index, name.unwrap_or_default()), cause).in_file(&self.file)
    }
}

/// Parses a part of a file. The error has no line, which would count from the part's start.
pub(super) fn value<'a, T: Deserialize<'a>>(raw: &'a RawValue) -> Result<T, String> {
    serde_json::from_str(raw.get()).map_err(|error| json::cause(&error))
}

/// Assigns to a vector, a size or a quaternion, or to the one part of it that `path` names.
pub(super) fn set_vector(vector: &mut [f64], path: &[&str], raw: &RawValue) -> Result<(), String> {
    let mut set = |part: &str, raw: &RawValue| {
        let index = ["x", "y", "z", "w"].iter().position(|name| *name == part);
        let index = index.or(["width", "height"].iter().position(|name| *name == part));
        let Some(slot) = index.and_then(|index| vector.get_mut(index)) else { return Ok(()) };
        // The editor saves a NaN as `null`, which the engine then takes for zero.
        value(raw).map(|number: Option<f64>| *slot = number.unwrap_or(0.0))
    };
    match path.first() {
        Some(part) => set(part, raw),
        None => value::<BTreeMap<&str, &RawValue>>(raw)?.into_iter().try_for_each(|(part, raw)| set(part, raw)),
    }
}

struct Objects(Vec<Box<RawValue>>);

impl<'de> Deserialize<'de> for Objects {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Objects {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array of objects")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut array: A) -> Result<Self, A::Error> {
        while let Some(object) = array.next_element()? {
            if self.0.len() == MAX_OBJECTS {
                return Err(de::Error::custom(format!("the file has more than the limit of {MAX_OBJECTS} objects")));
            }
            self.0.push(object);
        }
        Ok(self)
    }
}

//! Takes a JSON object apart field by field, so that an error names its field and no field goes unread.

use std::{collections::BTreeMap, fmt};

use anyhow::{Context, Result, bail};
use serde::{
    Deserializer,
    de::{self, DeserializeOwned, MapAccess, Visitor},
};
use serde_json::Value;

use super::{Place, whole::whole};

#[derive(Default)]
pub struct Fields {
    unread: BTreeMap<String, Value>,
    known: Vec<&'static str>,
}

impl Fields {
    pub fn parse(line: &[u8]) -> Result<Self> {
        let mut json = serde_json::Deserializer::from_slice(line);
        let fields = json.deserialize_map(Self::default()).and_then(|fields| json.end().map(|()| fields));
        fields.context("not a JSON request")
    }

    /// Whether a field is given, and is yet to be read.
    pub fn has(&self, name: &str) -> bool {
        self.unread.get(name).is_some_and(|json| !json.is_null())
    }

    /// A field that may be absent or `null`.
    pub fn optional<T: DeserializeOwned>(&mut self, name: &'static str) -> Result<Option<T>> {
        self.read(name, |json| Ok(serde_json::from_value(json)?))
    }

    pub fn required<T: DeserializeOwned>(&mut self, name: &'static str) -> Result<T> {
        given(name, self.optional(name)?)
    }

    /// A field that is false unless it is given.
    pub fn flag(&mut self, name: &'static str) -> Result<bool> {
        Ok(self.optional(name)?.unwrap_or_default())
    }

    /// Optional text, which `null` makes empty.
    pub fn clearable(&mut self, name: &'static str) -> Result<Option<String>> {
        let empty = self.unread.contains_key(name).then(String::new);
        Ok(self.optional(name)?.or(empty))
    }

    /// A field for which `null` is a value.
    pub fn optional_or_null<T: DeserializeOwned>(&mut self, name: &'static str) -> Result<Option<Option<T>>> {
        let is_given = self.unread.contains_key(name);
        Ok(Some(self.optional(name)?).filter(|_| is_given))
    }

    /// A field that must be there, though it may be `null`.
    pub fn nullable<T: DeserializeOwned>(&mut self, name: &'static str) -> Result<Option<T>> {
        given(name, self.unread.get(name))?;
        self.optional(name)
    }

    /// A list of objects, each of which `convert` takes apart.
    pub fn objects<T>(&mut self, name: &'static str, convert: fn(&mut Self) -> Result<T>) -> Result<Option<Vec<T>>> {
        self.read(name, |json| {
            let one = |unread| {
                let mut fields = Self { unread, known: Vec::new() };
                convert(&mut fields).and_then(|item| fields.finish().map(|()| item))
            };
            let list = serde_json::from_value::<Vec<_>>(json)?.into_iter().enumerate();
            list.map(|(place, unread)| one(unread).with_context(|| format!("item {place}"))).collect()
        })
    }

    pub fn whole<T: TryFrom<i128>>(&mut self, name: &'static str) -> Result<T> {
        given(name, self.optional_whole(name)?)
    }

    pub fn optional_whole<T: TryFrom<i128>>(&mut self, name: &'static str) -> Result<Option<T>> {
        self.read(name, |json| whole(&json))
    }

    pub fn place(&mut self, name: &'static str) -> Result<Place> {
        given(name, self.optional_place(name)?)
    }

    pub fn optional_place(&mut self, name: &'static str) -> Result<Option<Place>> {
        self.read(name, |json| Place::from_json(&json))
    }

    pub fn places(&mut self, name: &'static str) -> Result<Vec<Place>> {
        given(name, self.optional_places(name)?)
    }

    pub fn optional_places(&mut self, name: &'static str) -> Result<Option<Vec<Place>>> {
        self.read(name, |json| {
            let list = json.as_array().filter(|list| !list.iter().any(Value::is_number));
            let list = list.context("expected a list of cells or names, such as [[3, 4], [5, 6]]")?;
            list.iter().map(Place::from_json).collect()
        })
    }

    fn read<T>(&mut self, name: &'static str, convert: impl FnOnce(Value) -> Result<T>) -> Result<Option<T>> {
        self.known.push(name);
        let json = self.unread.remove(name).filter(|json| !json.is_null());
        json.map(convert).transpose().with_context(|| format!("field {name:?}"))
    }

    /// An optional field that holds one of the engine's names, such as a corner rule.
    pub fn named<T: std::str::FromStr<Err = tileway::Error>>(&mut self, name: &'static str) -> Result<Option<T>> {
        Ok(self.optional::<String>(name)?.map(|word| word.parse()).transpose()?)
    }

    /// Refuses any field that was not asked for.
    pub fn finish(self) -> Result<()> {
        match self.unread.keys().next() {
            Some(name) => bail!("unknown field {name:?}; this request takes {}", self.known.join(", ")),
            None => Ok(()),
        }
    }
}

fn given<T>(name: &str, value: Option<T>) -> Result<T> {
    value.with_context(|| format!("the field {name:?} is missing"))
}

impl<'de> Visitor<'de> for Fields {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object with an \"op\"")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<Self, A::Error> {
        while let Some((name, value)) = object.next_entry::<String, Value>()? {
            if self.unread.contains_key(&name) {
                return Err(de::Error::custom(format!("the field {name:?} is given twice")));
            }
            self.unread.insert(name, value);
        }
        Ok(self)
    }
}

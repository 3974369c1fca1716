//! What the readers of JSON files share.

use std::{collections::BTreeMap, fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer,
    de::{self, DeserializeOwned, MapAccess, Visitor},
};

use crate::{Fault, quoting::printable};

/// Whether the text begins as an object does. A brace alone could be a terrain of a text map.
pub(crate) fn is_object(text: &str) -> bool {
    text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(['"', '}']))
}

/// Whether the text begins as an array of objects does.
pub(crate) fn is_array(text: &str) -> bool {
    text.trim_start().strip_prefix('[').is_some_and(is_object)
}

pub(crate) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    serde_json::from_str(text).map_err(fault)
}

pub(crate) fn fault(error: serde_json::Error) -> Fault {
    Fault::Syntax { line: error.line(), column: Some(error.column().max(1)), cause: cause(&error) }
}

/// An error's message, without its place and without Rust's names for numbers.
pub(crate) fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let message = message.trim_end_matches(&format!(" at line {} column {}", error.line(), error.column()));
    printable(&match message.rsplit_once(", expected ") {
        Some((found, "f64")) => format!("{found}, expected a number"),
        Some((found, "u32" | "usize")) => format!("{found}, expected a whole number from 0 to {}", u32::MAX),
        Some((found, "i32" | "i64")) => format!("{found}, expected a whole number"),
        _ => message.to_owned(),
    })
}

/// Reads a whole number, which many JSON writers spell as `4.0`.
pub(crate) fn whole<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u32>, D::Error> {
    let exact = |number: f64| match number as u32 {
        whole if f64::from(whole) == number => Ok(whole),
        _ => Err(de::Error::invalid_value(de::Unexpected::Float(number), &"u32")),
    };
    Option::deserialize(deserializer)?.map(exact).transpose()
}

/// Reads an object, and refuses a key that is given twice: one of its values would be lost.
pub(crate) fn unique<'de, D, K, V>(deserializer: D) -> Result<BTreeMap<K, V>, D::Error>
where
    D: Deserializer<'de>,
    K: Deserialize<'de> + Ord + fmt::Debug,
    V: Deserialize<'de>,
{
    deserializer.deserialize_map(Unique(PhantomData))
}

struct Unique<K, V>(PhantomData<(K, V)>);

impl<'de, K: Deserialize<'de> + Ord + fmt::Debug, V: Deserialize<'de>> Visitor<'de> for Unique<K, V> {
    type Value = BTreeMap<K, V>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let mut entries = BTreeMap::new();
        while let Some(key) = object.next_key()? {
            if entries.contains_key(&key) {
                return Err(de::Error::custom(format!("{key:?} is given twice")));
            }
            entries.insert(key, object.next_value()?);
        }
        Ok(entries)
    }
}

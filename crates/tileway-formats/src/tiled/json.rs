//! Tiled's JSON files, and the fields whose form has changed between its versions.

use std::{collections::BTreeMap, fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer,
    de::{self, DeserializeOwned, IgnoredAny, MapAccess, SeqAccess, Unexpected, Visitor},
};
use serde_json::value::RawValue;

use super::{
    MAX_RECORDS,
    data::Data,
    model::Tile,
    properties::{MAX_CLASS_PROPERTY, Properties},
    too_many_records,
};
use crate::Fault;

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    if text.bytes().filter(|byte| matches!(byte, b'{' | b'[')).count() > MAX_RECORDS {
        return Err(too_many_records());
    }
    crate::json::parse(text)
}

/// Text, or nothing where an exporter has put something else.
pub fn word<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Ok(serde_json::from_str(Box::<RawValue>::deserialize(deserializer)?.get()).unwrap_or_default())
}

/// A list of tiles that have ids, or an object with their ids as keys.
pub fn tiles<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Tile>, D::Error> {
    let keyed = |(id, tile): (String, Tile)| Ok(Tile { id: id.parse().map_err(de::Error::custom)?, ..tile });
    match Either::deserialize(deserializer)? {
        Either::List(tiles) => Ok(tiles),
        Either::Object(tiles) => tiles.into_iter().map(keyed).collect(),
        Either::Text(_) => Err(de::Error::invalid_type(Unexpected::Other("text"), &"a list of tiles")),
    }
}

impl<'de> Deserialize<'de> for Properties {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Property {
            name: String,
            value: Option<Box<RawValue>>,
        }
        let named = match Either::<Property, _>::deserialize(deserializer)? {
            Either::List(list) => list.into_iter().map(|one| (one.name, one.value)).collect(),
            Either::Object(pairs) => pairs,
            Either::Text(_) => return Err(de::Error::invalid_type(Unexpected::Other("text"), &"a list of properties")),
        };
        let mut pairs = Vec::new();
        named.into_iter().for_each(|(name, value)| flatten(name, value.as_deref(), &mut pairs));
        Ok(Self::new(pairs))
    }
}

/// Adds a property's value as text, or those of its members.
fn flatten(name: String, value: Option<&RawValue>, pairs: &mut Vec<(String, String)>) {
    let text = value.map_or("\"\"", RawValue::get);
    if !text.starts_with('{') {
        pairs.push((name, serde_json::from_str(text).unwrap_or_else(|_| text.to_owned())));
    } else if name.len() <= MAX_CLASS_PROPERTY {
        for (member, value) in serde_json::from_str::<BTreeMap<String, _>>(text).unwrap_or_default() {
            flatten(format!("{name}.{member}"), value, pairs);
        }
    }
}

impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Either::<u32, IgnoredAny>::deserialize(deserializer)? {
            Either::List(gids) => Ok(Self::Listed(gids)),
            Either::Text(text) => Ok(Self::Base64(text)),
            Either::Object(_) => Err(de::Error::invalid_type(Unexpected::Map, &"a list of tiles or base64 text")),
        }
    }
}

/// Unlike an untagged enum, it keeps no second copy of what it reads, and its errors keep their place.
enum Either<Item, Value> {
    List(Vec<Item>),
    Object(Vec<(String, Value)>),
    Text(String),
}

impl<'de, Item: Deserialize<'de>, Value: Deserialize<'de>> Deserialize<'de> for Either<Item, Value> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EitherVisitor(PhantomData))
    }
}

struct EitherVisitor<Item, Value>(PhantomData<(Item, Value)>);

impl<'de, Item: Deserialize<'de>, Value: Deserialize<'de>> Visitor<'de> for EitherVisitor<Item, Value> {
    type Value = Either<Item, Value>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(Either::List(Vec::new()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
        Ok(Either::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(list)).map(Either::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| object.next_entry().transpose()).collect::<Result<_, _>>().map(Either::Object)
    }
}

//! Tiled's JSON files, and the fields whose form has changed between its versions.

use std::{fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer,
    de::{self, DeserializeOwned, IgnoredAny, MapAccess, SeqAccess, Unexpected, Visitor},
};
use serde_json::value::RawValue;

use super::{MAX_RECORDS, data::Data, model::Tile, properties::Properties, too_many_records};
use crate::Fault;

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    if text.bytes().filter(|byte| matches!(byte, b'{' | b'[')).count() > MAX_RECORDS {
        return Err(too_many_records());
    }
    crate::json::parse(text)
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
        let text = |raw: Option<Box<RawValue>>| {
            raw.map(|raw| serde_json::from_str(raw.get()).unwrap_or_else(|_| raw.get().to_owned())).unwrap_or_default()
        };
        match Either::<Property, _>::deserialize(deserializer)? {
            Either::List(list) => Ok(Self::new(list.into_iter().map(|one| (one.name, text(one.value))))),
            Either::Object(pairs) => Ok(Self::new(pairs.into_iter().map(|(name, value)| (name, text(value))))),
            Either::Text(_) => Err(de::Error::invalid_type(Unexpected::Other("text"), &"a list of properties")),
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

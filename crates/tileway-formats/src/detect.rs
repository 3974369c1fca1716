//! Telling a file's kind from its content.

use std::{collections::BTreeSet, fmt};

use serde::{
    Deserializer,
    de::{IgnoredAny, MapAccess, Visitor},
};

use crate::{Fault, Format, Options, cocos, json, moving_ai, names, numbers, quoting::quote, source, tiled};

/// The fields at the top of a JSON object that tell its kind. The first that is there decides.
const FIELDS: &[(&str, Result<Format, &str>)] = &[
    ("map", Ok(Format::MapData)),
    ("orientation", Ok(Format::Tiled)),
    ("tilesets", Ok(Format::Tiled)),
    ("tilecount", Err("a Tiled tileset")),
    ("object", Err("a Tiled template")),
    ("maps", Err("a Tiled world")),
    ("jsonVersion", Ok(Format::Ldtk)),
    ("layerInstances", Err("a part of an LDtk project (open its .ldtk file, and name the level)")),
];

/// How files begin that are often mistaken for maps.
const MAGIC: &[(&[u8], &str)] = &[
    (b"\x89PNG", "a PNG image"),
    (b"\xff\xd8\xff", "a JPEG image"),
    (b"GIF89a", "a GIF image"),
    (b"PK\x03\x04", "a ZIP archive"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"version https://git-lfs", "a Git LFS pointer (fetch its file with git lfs pull)"),
    (b"version 1", "a Moving AI scenario"),
];

/// How the names of files end that are not meant as text maps.
const EXTENSIONS: [&str; 7] = ["tmx", "tmj", "json", "ldtk", "fire", "scene", "tway"];

impl Format {
    /// Refuses the files of other kinds that it knows.
    pub(crate) fn check_magic(bytes: &[u8]) -> Result<(), Fault> {
        MAGIC.iter().find(|(magic, _)| bytes.starts_with(magic)).map_or(Ok(()), |(_, kind)| Err(Fault::not_a_map(kind)))
    }

    /// `name` and `options` only settle whether rows of characters are numbers.
    pub(crate) fn of(name: &str, text: &str, options: &Options) -> Result<Self, Fault> {
        if json::is_object(text) {
            Self::of_object(text)
        } else if json::is_array(text) {
            match cocos::first_class(text).as_deref() {
                Some("cc.SceneAsset") => Ok(Self::Cocos),
                Some("cc.Prefab") => Err(Fault::not_a_map("a Cocos Creator prefab")),
                _ => Err(json::parse(text).map_or_else(|fault| fault, |IgnoredAny| Fault::not_a_map("a JSON array"))),
            }
        } else if is_xml(text) {
            tiled::format_of_xml(text)
        } else if source::lines(text).next().is_some_and(|line| line.text.contains('\0')) {
            Err(Fault::not_a_map("a binary file"))
        } else if moving_ai::recognises(text) {
            Ok(Self::MovingAi)
        } else if numbers::recognises(name, text, options) {
            Ok(Self::Numbers)
        } else {
            Ok(Self::Text)
        }
    }

    fn of_object(text: &str) -> Result<Self, Fault> {
        let mut found = BTreeSet::new();
        let scan = serde_json::Deserializer::from_str(text).deserialize_map(Fields(&mut found));
        match FIELDS.iter().find(|(field, _)| found.contains(field)) {
            // The format's own reader has more to say about a broken file.
            Some((_, kind)) => kind.map_err(Fault::not_a_map),
            None => Err(scan.map_or_else(json::fault, |()| Fault::not_a_map("JSON of another kind"))),
        }
    }
}

/// Whatever is of no other format is read as a text map. If that fails and its name claims another, its start is at fault.
pub(crate) fn false_start(name: &str, text: &str) -> Option<Fault> {
    let extension = name.rsplit_once('.').map(|(_, end)| end).filter(|end| names::among(end, &EXTENSIONS))?;
    Some(match source::lines(text).next() {
        Some(line) => {
            Fault::on_line(line.number, format!("a .{extension} file does not begin with {}", quote(line.text)))
        }
        None => Fault::on_line(1, "the file is empty"),
    })
}

/// `<` alone could be a terrain of a text map.
fn is_xml(text: &str) -> bool {
    let starts = ["<?xml", "<!--", "<!DOCTYPE", "<map", "<tileset", "<template", "<svg", "<html"];
    starts.iter().any(|start| text.trim_start().starts_with(start))
}

/// Notes which of [`FIELDS`] an object has, and keeps none of its values.
struct Fields<'a>(&'a mut BTreeSet<&'static str>);

impl<'de> Visitor<'de> for Fields<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<(), A::Error> {
        while let Some(key) = object.next_key::<String>()? {
            self.0.extend(FIELDS.iter().map(|(field, _)| *field).find(|field| *field == key));
            object.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}

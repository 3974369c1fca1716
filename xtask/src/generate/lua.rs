//! The Lua module's descriptions of values, in the macros of its `convert/type.h`.

use heck::{ToShoutySnakeCase, ToSnakeCase};

use super::model::{Data, Field, Kind, Record, plural};
use super::{each, lookup};

/// Those that are described by hand, or only ever taken apart.
const BY_HAND: &[&str] = &["File", "RangeCells", "Refusal", "Saved", "Shape", "Start"];

/// Fields that are the length of a list.
const COUNTS: &[(&str, &[(&str, &str)])] = &[("Route", &[("affordable", "stamina_left"), ("turns", "stops")])];

/// Fields that count from 0 in C, and from 1 in Lua.
const ORDINALS: &[((&str, &str), &str)] = &[
    (("FogChanges", "cells"), "ORDINALS"),
    (("Member", "number"), "ORDINAL"),
    (("PathCheck", "refused"), "ORDINAL"),
    (("Threat", "enemies"), "ORDINALS"),
    (("TrafficEvent", "number"), "ORDINAL"),
];

/// Fields that also stand for a second one, which Lua does not show, and the kind of the two together.
const JOINED: &[(&str, (&str, &str))] =
    &[("size", ("rows", "KIND_BODY")), ("ignore", ("ignore_all", "KIND_NAMES_OR_ALL"))];

/// The keys of a record's table, each with its path in C.
pub fn table_fields(record: &Record, data: &Data) -> impl Iterator<Item = (String, Field)> {
    let is_joined = |name: &str| JOINED.iter().any(|(first, (second, _))| name == *second && record.has(first));
    data.flattened(record).into_iter().filter(move |(path, _)| !is_joined(path))
}

pub fn engine(data: &Data) -> String {
    let names = each(&data.enumerations, |it| {
        format!("static const Type {0} = NAME_OF({0});\n{1}", it.name.to_shouty_snake_case(), list(&it.name, data))
    });
    format!("// clang-format off\n#pragma once\n\n#include \"../convert/type.h\"\n\n{names}{}", records(data, false))
}

pub fn readers(data: &Data) -> String {
    format!("// clang-format off\n#pragma once\n\n#include \"engine.h\"\n{}", records(data, true))
}

fn records(data: &Data, for_readers: bool) -> String {
    let records = data.records.iter().filter(|it| it.is_for_readers == for_readers && !BY_HAND.contains(&&*it.name));
    each(records, |record| format!("\n{}{}", description(record, data), list(&record.name, data)))
}

fn description(record: &Record, data: &Data) -> String {
    let (c, name) = (format!("Tileway{}", record.name), record.name.to_shouty_snake_case());
    let fields = each(table_fields(record, data), |(path, field)| {
        let key = field.key();
        let ty = lookup(ORDINALS, (record.name.as_str(), key)).map_or_else(|| type_of(&field.kind), String::from);
        if let Some((second, kind)) = lookup(JOINED, key).filter(|(second, _)| record.has(second)) {
            format!(",\n    JOINED_FIELD({c}, {key}, {ty}, {second}, {kind})")
        } else if key != path {
            format!(",\n    RENAMED_FIELD({c}, {key}, {path}, {ty})")
        } else {
            format!(",\n    {}FIELD({c}, {key}, {ty})", if field.is_required { "REQUIRED_" } else { "" })
        }
    });
    let counts = each(lookup(COUNTS, &record.name).unwrap_or_default(), |(key, list)| {
        format!(",\n    RENAMED_FIELD({c}, {key}, {list}, COUNT)")
    });
    if record.has_init {
        let init = record.name.to_snake_case();
        format!("DEFAULTS({init})\nstatic const Type {name} = OPTIONS({c}, {init}_defaults{fields}{counts});\n")
    } else {
        format!("static const Type {name} = RECORD({c}{fields}{counts});\n")
    }
}

fn list(item: &str, data: &Data) -> String {
    let (name, item_name) = (plural(item).to_shouty_snake_case(), item.to_shouty_snake_case());
    if data.listed.contains(item) {
        format!("static const Type {name} = LIST_OF({item_name});\n")
    } else {
        String::new()
    }
}

fn type_of(kind: &Kind) -> String {
    match kind {
        Kind::Flag => "FLAG",
        Kind::Choice => "CHOICE",
        Kind::Whole | Kind::Rows | Kind::Moves | Kind::Private => "WHOLE",
        Kind::Id => "ID",
        Kind::Size => "BYTE_COUNT",
        Kind::Number | Kind::LargeWhole | Kind::Unbounded => "NUMBER",
        Kind::Cost => "COST",
        Kind::Costs => "COSTS",
        Kind::Weights => "WEIGHTS",
        Kind::Text => "STRING",
        Kind::Team => "TEAM",
        Kind::Ids => "TILE_IDS",
        Kind::Bytes => "BYTES",
        Kind::Cell => "CELL",
        Kind::Point => "PIXEL",
        Kind::Name(name) | Kind::Record(name) => return name.to_shouty_snake_case(),
        Kind::List(item) => match &**item {
            Kind::Name(name) | Kind::Record(name) => return plural(name).to_shouty_snake_case(),
            item => return type_of(item) + "S",
        },
    }
    .into()
}

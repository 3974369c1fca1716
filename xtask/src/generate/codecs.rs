//! How JavaScript reads and writes each struct and name in the library's memory.

use heck::{ToLowerCamelCase, ToSnakeCase};

use super::each;
use super::model::{Data, Field, Kind, Record};
use super::typescript::{has_defaults, import, may_be_missing, name_of};

/// The codecs that are written by hand, by module.
const BASIC: &[(&str, &[&str])] = &[
    ("../costs", &["cost", "costs", "weights"]),
    ("../readers/ids", &["tileIds"]),
    ("../runtime/codec", &["list", "optional", "orElse", "struct", "unlessNone"]),
    ("../runtime/scalars", &["bool", "bytes", "choice", "enumeration", "float", "int", "text", "uints"]),
    ("../values", &["cell", "cells", "point"]),
];

pub fn engine(data: &Data) -> String {
    let names = each(data.enumerations.iter().enumerate(), |(number, it)| {
        export(&it.name, &format!("enumeration<{}>({number})", name_of(&it.name)))
    });
    let code = names + &records(data, false);
    let types = import("type ", ["Codec"], "../runtime/codec", &code)
        + &import("type ", ["WalkerEvent"], "../walker", &code)
        + &import("type ", data.enumerations.iter().map(|it| name_of(&it.name)), "./names", &code);
    file(&types, &code)
}

/// They are a module of their own, so that a game without the readers does not carry them.
pub fn readers(data: &Data) -> String {
    let shared = data.records.iter().filter(|it| !it.is_for_readers).map(|it| &it.name);
    let shared = shared.chain(data.enumerations.iter().map(|it| &it.name)).map(|name| name.to_lower_camel_case());
    let code = records(data, true);
    file(&import("", shared, "./codecs", &code), &code)
}

fn file(imports: &str, code: &str) -> String {
    format!("\n{}{imports}{code}", each(BASIC, |(module, names)| import("", *names, module, code)))
}

fn export(name: &str, codec: &str) -> String {
    format!("\n/** @internal */\nexport const {} = {codec};\n", name.to_lower_camel_case())
}

fn records(data: &Data, for_readers: bool) -> String {
    each(data.records.iter().filter(|it| it.is_for_readers == for_readers), |record| {
        let (name, fields) = (&record.name, each(&record.fields, |field| entries(field, record, data)));
        let init = if has_defaults(record) { format!(", \"{}_init\"", name.to_snake_case()) } else { String::new() };
        export(name, &format!("struct(\"{name}\", {{\n{fields}}}{init})"))
    })
}

fn entries(field: &Field, record: &Record, data: &Data) -> String {
    // What has a default is not written when it is left out, and a flag is then false.
    let is_skipped = has_defaults(record) || field.kind == Kind::Flag;
    let meets_none = (field.is_optional && record.is_answered)
        || (record.is_given && !is_skipped && (field.is_optional || may_be_missing(field, record)));
    let codec = match &field.kind {
        Kind::Record(inner) if field.is_flat => {
            return each(&data.record(inner).fields, |field| entries(field, record, data));
        }
        Kind::Record(inner) if meets_none => {
            format!("unlessNone({}, {})", codec_of(&field.kind), codec_of(&data.record(inner).fields[0].kind))
        }
        // It holds its own none.
        Kind::Choice => codec_of(&field.kind),
        Kind::List(_) if record.name == "FogChanges" => "uints".into(),
        // Some kinds are the traffic's alone.
        Kind::Name(_) if record.name == "Event" && field.name == "kind" => {
            "eventKind as Codec<WalkerEvent[\"kind\"]>".into()
        }
        kind if meets_none => format!("optional({})", codec_of(kind)),
        kind => codec_of(kind),
    };
    format!("  {}: {codec},\n", field.key().to_lower_camel_case())
}

fn codec_of(kind: &Kind) -> String {
    match kind {
        Kind::Flag => "bool",
        Kind::Choice => "choice",
        Kind::Whole | Kind::Rows | Kind::Moves | Kind::Private | Kind::Id | Kind::Size => "int",
        Kind::Number | Kind::LargeWhole => "float",
        Kind::Unbounded => "orElse(float, Infinity)",
        Kind::Cost => "cost",
        Kind::Costs => "costs",
        Kind::Weights => "weights",
        Kind::Text | Kind::Team => "text",
        Kind::Ids => "tileIds",
        Kind::Bytes => "bytes",
        Kind::Cell => "cell",
        Kind::Point => "point",
        Kind::Name(name) | Kind::Record(name) => return name.to_lower_camel_case(),
        // Lists of cells and of names are long, and have faster readers.
        Kind::List(item) => match **item {
            Kind::Cell => "cells",
            Kind::Name(_) => return codec_of(item) + ".list",
            _ => return format!("list({})", codec_of(item)),
        },
    }
    .into()
}

//! The annotations of Lua's tables and names, for its language server.

use super::lua::table_fields;
use super::model::{Data, Field, Kind, Record};
use super::{comment, each, lookup, reworded};

/// Those that are annotated by hand, or never seen as a table.
const BY_HAND: &[&str] =
    &["Answer", "File", "RangeCells", "Refusal", "Saved", "Shape", "Start", "Transform", "WatchInfo"];

/// What follows `@field`, where Lua has more to say of one.
const FIELDS: &[((&str, &str), &str)] = &[
    (("DiceWalk", "status"), r#"status "found"|"dead_end"|"fork""#),
    (("DiceWalk", "directions"), "directions? tileway.Direction[] Once it has landed: one for each step."),
    (("DiceWalk", "choices"), "choices? tileway.Direction[] At a fork: the ways to choose from."),
    (("Event", "reason"), "reason? tileway.Reason Of `blocked`: why it cannot go on."),
    (("FogChanges", "cells"), "cells integer[] Places in the texture, counted from 1 as `string.byte` does."),
    (
        ("FogChanges", "values"),
        "values string A byte for each of them: 1 if it was seen before, and 2 if it is in view.",
    ),
    (("PathCheck", "refused"), "refused? integer The first of the steps that is not allowed, counted from 1."),
    (("Route", "status"), r#"status "found"|"partial" With `nearest`, "partial" goes as near as it can."#),
    (("Route", "cells"), "cells tileway.Cell[] `cells[1]` is the start, and `cells[n + 1]` is reached after n steps."),
    (("Rules", "ignore"), r#"ignore? string[]|"all" The units that are not there for this mover."#),
    (("Rules", "size"), "size? tileway.Size It pays for the dearest terrain under it. By default the unit's, or 1."),
    (("Signpost", "cost"), "cost number Of the cheapest route from the cell to a goal."),
    (("Threat", "enemies"), "enemies integer[] The places in the array of all who can, counted from 1."),
    (("Unit", "size"), "size tileway.Size One number if it is square."),
    (("UnitLike", "size"), "size? tileway.Size A new unit's default is 1."),
    (
        ("UnitLike", "team"),
        "team? string|false Units of one team are allies. With `false`, as a new unit, it has none.",
    ),
];

const MORE_FIELDS: &[(&str, &str)] = &[(
    "Route",
    "---@field affordable? integer With a `budget`: the number of steps that it pays for.
---@field turns? integer With `per_turn`: the number of turns.
",
)];

const WORDS: &[(&str, &str)] = &[("With none,", "By default"), ("None is", "Nil is"), ("TILEWAY_IMPASSABLE", "false")];

pub fn text(data: &Data) -> String {
    let mut text = String::from("---@meta _\n");
    for enumeration in &data.enumerations {
        text += &alias(&enumeration.name, &enumeration.doc, &enumeration.values);
        if enumeration.name == "Reply" {
            text += &alias("Reason", "Why a walker refuses an order, or cannot go on.", &enumeration.values[1..]);
        }
    }
    let ([goal, query, order], contents) = (data.trips(), data.record("Contents"));
    text += &class("Goal", &Record { doc: String::new(), ..goal }, true, data);
    for record in data.records.iter().filter(|it| !BY_HAND.contains(&&*it.name)) {
        let name = record.name.as_str();
        // A cell is taken in more forms than it is given back in.
        let has_two_forms =
            record.is_given && record.is_answered && record.fields.iter().any(|field| field.kind == Kind::Cell);
        text += &match name {
            "Query" => class("Query: tileway.Goal", &query, true, data),
            "Order" => class("Order: tileway.Goal", &order, true, data),
            "Loaded" => class("Loaded: tileway.Contents", &record.with_only(|it| !contents.has(&it.name)), false, data),
            "Link" => class(name, record, false, data),
            _ if has_two_forms => {
                let like = format!("{name}Like");
                class(&like, record, true, data) + &class(&format!("{name}: tileway.{like}"), record, false, data)
            }
            _ => class(name, record, record.is_given, data),
        };
    }
    text
}

fn alias(name: &str, doc: &str, values: &[String]) -> String {
    let values = each(values, |value| format!("---| \"{value}\"\n"));
    format!("\n{}---@alias tileway.{name}\n{values}", comment("---", doc))
}

fn class(name: &str, record: &Record, is_given: bool, data: &Data) -> String {
    let fields = each(table_fields(record, data), |(_, field)| match lookup(FIELDS, (name, field.key())) {
        Some(own) => format!("---@field {own}\n"),
        None => annotation(&field, is_given),
    });
    let (exact, more) = (if is_given { "(exact) " } else { "" }, lookup(MORE_FIELDS, name).unwrap_or_default());
    format!("\n{}---@class {exact}tileway.{name}\n{fields}{more}", comment("---", &record.doc))
}

fn annotation(field: &Field, is_given: bool) -> String {
    let may_be_nil = if is_given { !field.is_required } else { field.is_optional || field.kind == Kind::Unbounded };
    let (doc, mark) = (comment("---", &reworded(&field.doc, WORDS)), if may_be_nil { "?" } else { "" });
    format!("{doc}---@field {}{mark} {}\n", field.key(), type_of(&field.kind, is_given))
}

fn type_of(kind: &Kind, is_given: bool) -> String {
    match kind {
        Kind::Flag | Kind::Choice => "boolean",
        Kind::Whole | Kind::Rows | Kind::Private | Kind::Id | Kind::Size | Kind::LargeWhole => "integer",
        Kind::Moves => "tileway.Moves",
        Kind::Number | Kind::Unbounded => "number",
        Kind::Cost => "tileway.Cost",
        Kind::Costs => "table<string, tileway.Cost>",
        Kind::Weights => "table<string, number>",
        Kind::Text | Kind::Team | Kind::Bytes => "string",
        Kind::Ids => "tileway.Ids",
        Kind::Cell if is_given => "tileway.CellLike",
        Kind::Cell => "tileway.Cell",
        Kind::Point if is_given => "tileway.PointLike",
        Kind::Point => "tileway.Point",
        Kind::Name(name) | Kind::Record(name) => return format!("tileway.{name}"),
        Kind::List(item) => return type_of(item, is_given) + "[]",
    }
    .into()
}

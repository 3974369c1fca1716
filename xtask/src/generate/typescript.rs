//! TypeScript's public types.

use heck::ToLowerCamelCase;

use super::model::{Data, Field, Kind, Record};
use super::{comment, each, lookup, reworded};

/// Types that are written by hand.
const BY_HAND: &[&str] =
    &["DiceWalk", "Enemy", "Event", "Loaded", "Obstacle", "Shape", "TrafficEvent", "Transform", "Viewer"];

/// What users never see as an object.
const HIDDEN: &[&str] =
    &["Answer", "File", "MapInfo", "RangeCells", "Refusal", "Saved", "Start", "WalkerState", "WatchInfo"];

const RENAMED: &[(&str, &str)] = &[("Node", "WatchNode"), ("Outcome", "RouteStatus")];

/// Fields of a query or an order that are arguments of their own.
const ENDS: &[&str] = &["from", "unit", "to", "to_any", "to_unit"];

/// A call takes their parts as arguments, so users see them only in answers.
const TAKEN_APART: &[&str] = &["Link", "Unit"];

/// Fields that are written as a form of another: `size: [2, 1]` and `ignore: "all"`.
const FOLDED: &[&str] = &["rows", "ignore_all"];

/// Members whose type is not that of their kind, and what their comments add.
const RETYPED: &[(&str, &str, &str)] = &[
    ("FogChanges.cells", "Uint32Array", ""),
    ("Rules.ignore", "readonly string[] | \"all\"", "With `\"all\"`, no other is."),
    ("Rules.size", "Size", "It may also be `[width, height]`."),
    ("Unit.size", "Size", "One that is not square has `[width, height]`."),
];

const MORE_DOC: &[(&str, &str)] = &[
    ("Route", "It is plain data, yours to keep. Where there is no route, it has no cells and costs `Infinity`."),
    ("Rules", "Keep one for each kind, and spread it into options: `{ ...knight, budget: 10 }`."),
];

const MORE_MEMBERS: &[(&str, &str)] = &[
    (
        "ReadOptions",
        "  /**
   * The files that the map refers to, such as tilesets, prefabs and a `.tiled-project`, by their paths from its
   * folder. A name alone will do, if no other file has it; `notes` then says what it was taken for.
   */
  readonly files?: Readonly<Record<string, Bytes | string>>;
",
    ),
    (
        "Route",
        "  /** The number of steps that `budget` pays for, back to the last cell where it may stop; with none, all. */
  affordable: number;
  /** With `perTurn`: the number of turns. */
  turns?: number;
",
    ),
];

const WORDS: &[(&str, &str)] = &[("With none,", "Default:"), ("TILEWAY_IMPASSABLE", "null")];

/// Beside the readers, whose maps are files, a map is a grid.
const GRID_WORDS: &[(&str, &str)] = &[("the map", "the grid"), ("a map's", "a grid's"), ("Every map", "Every grid")];

pub fn names(data: &Data) -> String {
    let union = |values: &[String]| each(values, |value| format!("\n  | \"{value}\""));
    let types = each(&data.enumerations, |it| {
        let doc = doc("", &reworded(&it.doc, GRID_WORDS), data);
        format!("\n{doc}export type {} ={};\n", name_of(&it.name), union(&it.values))
    });
    let (codes, list) = (union(&data.failures), each(&data.failures, |code| format!("  \"{code}\",\n")));
    format!(
        "{types}\n/** Why a call failed. */\nexport type ErrorCode ={codes};\n\n\
         /** @internal In the order of `TilewayStatus`, after `TILEWAY_OK`. */\n\
         export const FAILURES: readonly ErrorCode[] = [\n{list}];\n"
    )
}

pub fn interfaces(data: &Data) -> String {
    let option = |record: Record, doc: &str| Record {
        doc: doc.into(),
        ..record.with_only(|field| !field.is_flat && !ENDS.contains(&&*field.name))
    };
    let [shared, query, order] = data.trips();
    let approach = "How a trip may end. With `within`, it stops at the cheapest cell that has the goal, even a \
                    blocked one, in reach.";
    let mut text = interface("Approach extends Partial<Reach>", &option(shared, approach), data);
    for record in data.records.iter().filter(|it| !BY_HAND.contains(&&*it.name) && !HIDDEN.contains(&&*it.name)) {
        text += &match record.name.as_str() {
            "Query" => {
                interface("TripOptions extends Approach", &option(query.clone(), "What is wanted of one trip."), data)
            }
            "Order" => {
                let doc = "How a walk may end, and whether it replaces another.";
                interface("OrderOptions extends Approach", &option(order.clone(), doc), data)
            }
            "TrafficOrder" => {
                let own = record.clone().with_only(|field| !field.is_flat);
                interface("TrafficOrder extends Partial<Reach>", &own, data)
            }
            name => interface(name_of(name), record, data),
        };
    }
    let basics = import("type ", ["Bytes", "Cell", "Cost", "Ids", "Moves", "Point", "Size"], "../basics", &text);
    let names = import("type ", data.enumerations.iter().map(|it| name_of(&it.name)), "./names", &text);
    format!("\n{basics}{names}{text}")
}

/// Imports those of these names that the code uses.
pub fn import<S: AsRef<str>>(modifier: &str, names: impl IntoIterator<Item = S>, module: &str, code: &str) -> String {
    let lines = code.lines().filter(|line| !line.trim_start().starts_with(['/', '*']));
    let words =
        Vec::from_iter(lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"_:\"".contains(c))));
    let used =
        Vec::from_iter(names.into_iter().map(|name| name.as_ref().to_owned()).filter(|it| words.contains(&&**it)));
    if used.is_empty() {
        String::new()
    } else {
        format!("import {modifier}{{ {} }} from \"{module}\";\n", used.join(", "))
    }
}

pub fn name_of(name: &str) -> &str {
    lookup(RENAMED, name).unwrap_or(name)
}

/// Whether C's defaults stand for what is left out. A layout must state its orientation and its size.
pub fn has_defaults(record: &Record) -> bool {
    record.has_init && record.name != "Layout"
}

pub fn may_be_missing(field: &Field, record: &Record) -> bool {
    let has_default = has_defaults(record) || !record.has_init;
    !field.is_required && (field.is_optional || (is_given(record) && has_default))
}

fn is_given(record: &Record) -> bool {
    record.is_given && !TAKEN_APART.contains(&&*record.name)
}

fn interface(heading: &str, record: &Record, data: &Data) -> String {
    let words = if record.is_for_readers { &[] } else { GRID_WORDS };
    let readonly = if is_given(record) { "readonly " } else { "" };
    let members = each(record.shown().into_iter().filter(|field| !FOLDED.contains(&&*field.name)), |field| {
        let retyped = RETYPED.iter().find(|(path, ..)| *path == format!("{}.{}", record.name, field.name));
        let (kind, more) = retyped.map_or((type_of(&field.kind, readonly), ""), |it| (it.1.into(), it.2));
        let infinite: &[_] = if field.kind == Kind::Unbounded { &[("none", "`Infinity`")] } else { &[] };
        let doc = doc("  ", &format!("{} {more}", reworded(&reworded(&field.doc, words), infinite)), data);
        let (key, mark) = (field.key().to_lower_camel_case(), if may_be_missing(field, record) { "?" } else { "" });
        format!("{doc}  {readonly}{key}{mark}: {kind};\n")
    });
    let [more_doc, more] = [MORE_DOC, MORE_MEMBERS].map(|table| lookup(table, &record.name).unwrap_or_default());
    let doc = doc("", &format!("{} {more_doc}", reworded(&record.doc, words)), data);
    format!("\n{doc}export interface {heading} {{\n{members}{more}}}\n")
}

fn doc(indent: &str, text: &str, data: &Data) -> String {
    let mut text = reworded(text.trim(), WORDS);
    for field in data.records.iter().flat_map(|record| &record.fields) {
        text = text.replace(&format!("`{}`", field.name), &format!("`{}`", field.key().to_lower_camel_case()));
    }
    match format!("{indent}/** {text} */\n") {
        _ if text.is_empty() => text,
        line if line.len() <= 121 => line,
        _ => format!("{indent}/**\n{}{indent} */\n", comment(&format!("{indent} * "), &text)),
    }
}

fn type_of(kind: &Kind, readonly: &str) -> String {
    match kind {
        Kind::Flag | Kind::Choice => "boolean",
        Kind::Whole | Kind::Rows | Kind::Private | Kind::Id | Kind::Size => "number",
        Kind::Number | Kind::LargeWhole | Kind::Unbounded => "number",
        Kind::Moves => "Moves",
        Kind::Cost => "Cost",
        Kind::Costs => "Readonly<Record<string, Cost>>",
        Kind::Weights => "Readonly<Record<string, number>>",
        Kind::Text | Kind::Team => "string",
        Kind::Ids => "Ids",
        Kind::Bytes => "Uint8Array",
        Kind::Cell => "Cell",
        Kind::Point => "Point",
        Kind::Name(name) | Kind::Record(name) => name_of(name),
        Kind::List(item) => return format!("{readonly}{}[]", type_of(item, readonly)),
    }
    .into()
}

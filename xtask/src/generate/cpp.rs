//! C++: enumerations, structs, and their conversions `x_of` and `c_x`.

use heck::{ToShoutySnakeCase, ToSnakeCase};

use super::model::{Data, Field, Kind, Record};
use super::{comment, each, lookup, reworded};

/// Classes and structs that are written by hand.
const BY_HAND: &[&str] = &["Answer", "Contents", "Loaded", "Obstacle", "Shape", "Start", "Transform"];

/// What users never see as a struct.
const HIDDEN: &[&str] = &["File", "MapInfo", "RangeCells", "Refusal", "Saved", "WalkerState", "WatchInfo"];

/// Fields that are one member, with its type and name. `pairs.hpp` has these types and their conversions.
const PAIRS: &[(&[&str], &str, &str)] = &[
    (&["from", "unit"], "Start", "from"),
    (&["to", "to_any", "to_unit"], "Goal", "to"),
    (&["cell", "min_cell"], "CellSize", "cell_size"),
];

/// Structs whose fields only look like a pair.
const UNPAIRED: &[&str] = &["TrafficEvent"];

/// Lists that are one of several choices, so that an empty one was not chosen.
const CHOSEN_LISTS: &[&str] = &["path", "patrol"];

/// Choices that no answer leaves open. They are plain `bool`s, since an `Optional` that holds false tests as true.
const SETTLED: &[&str] = &["solid"];

/// A struct that is here, or that C has defaults for, gives every member a default. The rest are aggregates in C++11.
const DEFAULTS: &[((&str, &str), &str)] = &[
    (("DiceWalk", "outcome"), "WalkOutcome::start_blocked"),
    (("Layout", "orientation"), "Orientation::orthogonal"),
    (("Layout", "tile_width"), "32"),
    (("Layout", "tile_height"), "32"),
    (("Reach", "at_least"), "0"),
    (("Route", "outcome"), "Outcome::unreachable"),
    (("Terrain", "trap"), "false"),
    (("Token", "rule"), "DiceRule::no_reverse"),
    (("Unit", "size"), "1"),
    (("Unit", "solid"), "true"),
];

/// Members that C lacks, each by the field that it follows: programs may initialise a struct by position.
const MEMBERS_AFTER: &[((&str, &str), &str)] = &[(
    ("Route", "waypoints"),
    "    /// The number of steps that the budget pays for, back to the last cell that the mover may stop on.
    /// With no budget, all of them.
    std::size_t affordable = 0;
",
)];

const MORE_MEMBERS: &[(&str, &str)] = &[
    (
        "Enemy",
        "
    Enemy() = default;
    Enemy(Start start, double stamina, Reach weapon, Rules movement = {})
        : from(std::move(start)), budget(stamina), reach(weapon), rules(std::move(movement)) {}
",
    ),
    (
        "Route",
        "
    /// Where there is no route it is false, its lists are empty, and `outcome` says why.
    explicit operator bool() const noexcept { return !cells.empty(); }
",
    ),
    (
        "Terrain",
        "
    Terrain() = default;
    Terrain(std::string called, Optional<double> price, bool is_trap = false)
        : name(std::move(called)), cost(price), trap(is_trap) {}
",
    ),
    (
        "Token",
        "
    Token() = default;
    Token(Cell start) : at(start) {}
    Token(int x, int y, int floor = 0) : at(x, y, floor) {}
",
    ),
    (
        "Viewer",
        "
    Viewer() = default;
    Viewer(Start eye, double distance) : from(std::move(eye)), radius(distance) {}
    static Viewer of_team(std::string name, double distance) {
        Viewer all({}, distance);
        all.team = std::move(name);
        return all;
    }
",
    ),
];

const MORE_READING: &[(&str, &str)] =
    &[("Route", "    it.affordable = c.stamina_left.items != nullptr ? c.stamina_left.count : c.directions.count;\n")];

const WORDS: &[(&str, &str)] = &[("TILEWAY_IMPASSABLE", "impassable")];

pub fn names(data: &Data) -> String {
    let enumerations = each(&data.enumerations, |it| {
        let values = each(&it.values, |value| format!("    {value},\n"));
        format!("{}enum class {} {{\n{values}}};\n\n", comment("/// ", &it.doc), it.name)
    });
    let numbers = each(&data.enumerations, |it| {
        let (name, constant) = (&it.name, it.name.to_shouty_snake_case());
        format!("constexpr TilewayEnum c_enum({name}) {{ return TILEWAY_ENUM_{constant}; }}\n")
    });
    file("<tileway.h>", &enumerations, &(numbers + "\n"))
}

pub fn structs(data: &Data) -> String {
    let records = data.records.iter().filter(|it| !BY_HAND.contains(&&*it.name) && !HIDDEN.contains(&&*it.name));
    let readers = each(records.clone().filter(|it| it.is_answered), |record| reader(record, data));
    let writers = each(records.clone().filter(|it| it.is_given), writer);
    file("\"../pairs.hpp\"\n#include \"names.hpp\"", &each(records, definition), &(readers + &writers))
}

fn file(include: &str, public: &str, detail: &str) -> String {
    format!(
        "// clang-format off\n#pragma once\n\n#include {include}\n\nnamespace tileway {{\n\n{public}\
         namespace detail {{\n\n{detail}}} // namespace detail\n}} // namespace tileway\n"
    )
}

/// Each member's field; and, if that is the first of a pair, the member's type and name.
pub fn members(record: &Record) -> impl Iterator<Item = (&Field, Option<(&str, &str)>)> {
    record.shown().into_iter().filter_map(|field| {
        let pair =
            PAIRS.iter().find(|(names, ..)| names.contains(&&*field.name) && names.iter().all(|it| record.has(it)));
        match pair.filter(|_| !UNPAIRED.contains(&&*record.name)) {
            Some(&(names, ty, name)) => (field.name == names[0]).then_some((field, Some((ty, name)))),
            None => Some((field, None)),
        }
    })
}

fn definition(record: &Record) -> String {
    let has_defaults = record.has_init || DEFAULTS.iter().any(|((name, _), _)| *name == record.name);
    let members = each(members(record), |(field, pair)| {
        let member = match pair {
            Some((ty, name)) => format!("{ty} {name}"),
            None if is_optional(field) => format!("Optional<{}> {}", type_of(&field.kind), field.name),
            None => format!("{} {}", type_of(&field.kind), field.name),
        };
        let default = match lookup(DEFAULTS, (&record.name, &field.name)) {
            Some(value) => format!(" = {value}"),
            None => if has_defaults { "{}" } else { "" }.into(),
        };
        let after = lookup(MEMBERS_AFTER, (&record.name, &field.name)).unwrap_or_default();
        format!("{}    {member}{default};\n{after}", comment("    /// ", &reworded(&field.doc, WORDS)))
    });
    let more = lookup(MORE_MEMBERS, &record.name).unwrap_or_default();
    format!("{}struct {} {{\n{members}{more}}};\n\n", comment("/// ", &record.doc), record.name)
}

/// Text and lists that are none are empty instead.
fn is_optional(field: &Field) -> bool {
    match field.kind {
        Kind::Text | Kind::Team | Kind::List(_) => false,
        Kind::Choice => !SETTLED.contains(&&*field.name),
        Kind::Rows => true,
        _ => field.is_optional,
    }
}

fn type_of(kind: &Kind) -> String {
    match kind {
        Kind::Flag | Kind::Choice => "bool",
        Kind::Whole | Kind::Rows | Kind::Moves | Kind::Private => "int",
        Kind::Id => "std::uint32_t",
        Kind::Size => "std::size_t",
        Kind::Number => "double",
        Kind::LargeWhole => "std::int64_t",
        Kind::Unbounded | Kind::Cost => "Optional<double>",
        Kind::Costs => "Costs",
        Kind::Weights => "Weights",
        Kind::Text | Kind::Team => "std::string",
        Kind::Ids => "std::vector<std::string>",
        Kind::Bytes => "std::vector<std::uint8_t>",
        Kind::Cell => "Cell",
        Kind::Point => "Point",
        Kind::Name(name) | Kind::Record(name) => name,
        Kind::List(item) => return format!("std::vector<{}>", type_of(item)),
    }
    .into()
}

fn reader(record: &Record, data: &Data) -> String {
    let lines = each(members(record), |(field, pair)| {
        let (name, c) = (&field.name, format!("c.{}", field.name));
        match pair {
            Some((ty, name)) => format!("    it.{name} = {}_of(c);\n", ty.to_snake_case()),
            None if is_optional(field) => format!("    it.{name} = {};\n", read_optional(&field.kind, &c, data)),
            None => format!("    it.{name} = {};\n", read(&field.kind, &c)),
        }
    });
    let (name, function) = (&record.name, record.name.to_snake_case());
    let more = lookup(MORE_READING, name).unwrap_or_default();
    let body = format!("    {name} it{{}};\n{lines}{more}    return it;\n");
    format!("inline {name} {function}_of(const Tileway{name}& c) {{\n{body}}}\n\n")
}

fn read(kind: &Kind, c: &str) -> String {
    match kind {
        Kind::Whole | Kind::Rows | Kind::Moves | Kind::Private | Kind::Id | Kind::Size | Kind::Number => c.into(),
        Kind::Choice => format!("{c} == TILEWAY_YES"),
        Kind::Flag => format!("{c} != 0"),
        Kind::LargeWhole | Kind::Name(_) => format!("static_cast<{}>({c})", type_of(kind)),
        Kind::Unbounded | Kind::Cost => format!("number_of({c})"),
        Kind::Text | Kind::Team => format!("text_of({c})"),
        Kind::Bytes => format!("bytes_of({c})"),
        Kind::Costs | Kind::Weights | Kind::Cell | Kind::Point | Kind::Record(_) => {
            format!("{}_of({c})", type_of(kind).to_snake_case())
        }
        Kind::Ids => format!("list_of({c}, text_of)"),
        Kind::List(item) => format!("list_of({c}, [](decltype(*{c}.items) item) {{ return {}; }})", read(item, "item")),
    }
}

fn read_optional(kind: &Kind, c: &str, data: &Data) -> String {
    match kind {
        Kind::Number => format!("number_of({c})"),
        Kind::Choice => format!("choice_of({c})"),
        Kind::Rows => format!("rows_of({c})"),
        Kind::Cell => format!("cell_or_none({c})"),
        Kind::Record(name) => {
            let first = data.record(name).shown()[0];
            let is_there = read_optional(&first.kind, &format!("{c}.{}", first.name), data);
            format!("{is_there} ? {} : Optional<{name}>()", read(kind, c))
        }
        _ => format!("whole_of<{}>({c})", type_of(kind)),
    }
}

fn writer(record: &Record) -> String {
    let lines = each(members(record), |(field, pair)| {
        let (c, it) = (format!("c.value.{}", field.name), format!("it.{}", field.name));
        let statement = match (&field.kind, pair) {
            (_, Some((ty, name))) => format!("put_{}(c, it.{name})", ty.to_snake_case()),
            (Kind::Text | Kind::Team, _) if field.is_optional => format!("{c} = c_text_or_none({it})"),
            (Kind::Cell, _) if field.is_optional => format!("{c} = c_cell_or_none({it})"),
            (Kind::Record(_), _) => format!("{c} = c.keep({})", write(&field.kind, &it)),
            (Kind::Bytes, _) => format!("{c} = {{{it}.data(), {it}.size()}}"),
            (Kind::Costs, _) => format!("c.fill({c}, {it}, c_cost)"),
            (Kind::Weights, _) => format!("c.fill({c}, {it}, c_weight)"),
            (Kind::Ids, _) => format!("c.fill({c}, {it}, c_text)"),
            (Kind::List(item), _) => {
                let fill = if CHOSEN_LISTS.contains(&&*field.name) { "fill_unless_empty" } else { "fill" };
                format!("c.{fill}({c}, {it}, [](const {}& item) {{ return {}; }})", type_of(item), write(item, "item"))
            }
            (kind, _) => format!("{c} = {}", write(kind, &it)),
        };
        format!("    {statement};\n")
    });
    let (name, function) = (&record.name, record.name.to_snake_case());
    let argument = format!("Argument<Tileway{name}>");
    format!("inline {argument} c_{function}(const {name}& it) {{\n    {argument} c;\n{lines}    return c;\n}}\n\n")
}

fn write(kind: &Kind, it: &str) -> String {
    match kind {
        Kind::Whole | Kind::Rows | Kind::Moves | Kind::Name(_) => format!("c_whole({it})"),
        Kind::Choice => format!("c_choice({it})"),
        Kind::Number | Kind::Unbounded | Kind::Cost => format!("c_number({it})"),
        Kind::LargeWhole => format!("static_cast<double>({it})"),
        Kind::Text | Kind::Team => format!("c_text({it})"),
        Kind::Cell | Kind::Point | Kind::Record(_) => format!("c_{}({it})", type_of(kind).to_snake_case()),
        _ => it.into(),
    }
}

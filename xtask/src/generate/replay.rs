//! What the replay programs need in order to pass on any plain option. JavaScript's needs nothing.

use super::model::Data;
use super::{cpp::members, each, lua::table_fields};

/// Fields that a request writes as one.
const BY_HAND: &[&str] = &["size", "rows", "ignore", "ignore_all"];

pub fn cpp(data: &Data) -> String {
    let functions = each(["Rules", "Query"], |name| {
        let plain = members(data.record(name)).filter(|(field, pair)| pair.is_none() && !field.is_flat);
        let plain = plain.filter(|(field, _)| !BY_HAND.contains(&&*field.name));
        let lines = each(plain, |(field, _)| format!("    request.take(\"{0}\", it.{0});\n", field.name));
        format!("\ninline void take_options(Request& request, tileway::{name}& it) {{\n{lines}}}\n")
    });
    format!("// clang-format off\n#pragma once\n\n#include \"../request.hpp\"\n{functions}")
}

pub fn lua(data: &Data) -> String {
    format!(
        "return [[\n{}]]\n",
        each(table_fields(data.record("Rules"), data), |(_, field)| format!("{}\n", field.name))
    )
}

//! Reads the declaration: the `#[repr(C)]` structs of `tileway-ffi`, its table `NAMES` and its `TilewayStatus`.
//!
//! The first paragraph of a doc comment is for every language, and any other for C alone. A last line of tags says
//! what C's types cannot:
//!
//! | Tag | On | Meaning |
//! |---|---|---|
//! | `@optional` | a field | It may be none |
//! | `@required` | a field | A caller must give it. An answer in which it comes first is missing where it is none |
//! | `@flat` | a field | In Lua and JavaScript, this struct's fields stand among those of the one that holds it |
//! | `@as KIND` | a field | It is a [`Kind`]: `moves`, `rows`, `large_whole`, `unbounded`, `cost`, `team` or `ids` |
//! | `@order FIELDS` | a struct | Other languages show these first. C++ programs may rely on it, so it never changes |

use std::collections::BTreeSet;
use std::{fs, path::Path};

use anyhow::{Context, Result, bail, ensure};
use heck::{ToSnakeCase, ToUpperCamelCase};
use syn::{Attribute, Expr, ExprLit, FnArg, GenericArgument, Item, ItemStruct, Lit, Meta, PathArguments, Type};

use super::model::{Data, Enumeration, Field, Kind, Record};

/// Structs that every language has a form of its own for.
const BASIC: &[&str] = &["List", "TilewayCell", "TilewayPoint", "TilewayCost", "TilewayWeight"];

pub fn read(source: &Path) -> Result<Data> {
    let items = items_under(source)?;
    let enumerations = enumerations(&items)?;
    let mut data = Data { enumerations, failures: Vec::new(), records: Vec::new(), listed: BTreeSet::new() };
    let mut unplaced = Vec::new();
    for (is_for_readers, item) in &items {
        match item {
            Item::Struct(item) if is_plain(item) => {
                let record = record(item, &data).with_context(|| item.ident.to_string())?;
                unplaced.push(Record { is_for_readers: *is_for_readers, ..record });
            }
            Item::Enum(item) if item.ident == "TilewayStatus" => {
                data.failures = item.variants.iter().skip(1).map(|it| it.ident.to_string().to_snake_case()).collect();
            }
            _ => {}
        }
    }
    while !unplaced.is_empty() {
        let is_placed = |name: &String| data.records.iter().any(|record| record.name == *name);
        let is_known = |field: &Field| !matches!(field.kind.innermost(), Kind::Record(name) if !is_placed(name));
        let next = unplaced.iter().position(|record| record.fields.iter().all(is_known));
        let next = next.with_context(|| format!("Tileway{} holds what is no plain data", unplaced[0].name))?;
        data.records.push(unplaced.remove(next));
    }
    for (_, item) in &items {
        if let Item::Fn(function) = item {
            note_uses(&function.sig, &mut data);
        }
    }
    Ok(data)
}

/// The top items of every file, each with whether it is among the readers'. `script.rs` is no part of the C interface.
fn items_under(folder: &Path) -> Result<Vec<(bool, Item)>> {
    let paths: BTreeSet<_> = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    let mut items = Vec::new();
    for path in paths {
        if path.is_dir() {
            items.extend(items_under(&path)?);
        } else if path.extension().is_some_and(|ending| ending == "rs") && !path.ends_with("script.rs") {
            let file = syn::parse_file(&fs::read_to_string(&path)?).with_context(|| path.display().to_string())?;
            items.extend(file.items.into_iter().map(|item| (folder.ends_with("formats"), item)));
        }
    }
    Ok(items)
}

fn enumerations(items: &[(bool, Item)]) -> Result<Vec<Enumeration>> {
    let table = items.iter().find_map(|(_, item)| match item {
        Item::Const(item) if item.ident == "NAMES" => Some(texts(&item.expr)),
        _ => None,
    });
    let mut all = Vec::from_iter(table.context("there is no table NAMES")?.chunks_exact(2).map(|row| Enumeration {
        name: row[0].to_upper_camel_case(),
        doc: String::new(),
        values: row[1].split_whitespace().map(String::from).collect(),
    }));
    for index in 0..all.len() {
        let name = format!("Tileway{}", all[index].name);
        let alias = items.iter().find_map(|(_, item)| match item {
            Item::Type(alias) if alias.ident == name => Some(alias),
            _ => None,
        });
        all[index].doc = doc(&alias.with_context(|| format!("there is no type {name}"))?.attrs, &all)?;
    }
    Ok(all)
}

/// The string literals in nested arrays and tuples.
fn texts(expression: &Expr) -> Vec<String> {
    match expression {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => vec![text.value()],
        Expr::Reference(inner) => texts(&inner.expr),
        Expr::Array(array) => array.elems.iter().flat_map(texts).collect(),
        Expr::Tuple(tuple) => tuple.elems.iter().flat_map(texts).collect(),
        _ => Vec::new(),
    }
}

fn is_plain(item: &ItemStruct) -> bool {
    let is_c = |it: &Attribute| it.path().is_ident("repr") && it.parse_args().is_ok_and(|it: syn::Ident| it == "C");
    item.attrs.iter().any(is_c) && !BASIC.iter().any(|name| item.ident == name)
}

fn record(item: &ItemStruct, data: &Data) -> Result<Record> {
    let mut record = Record {
        name: item.ident.to_string().replace("Tileway", ""),
        doc: doc(&item.attrs, &data.enumerations)?,
        fields: item.fields.iter().map(|it| field(it, data)).collect::<Result<_>>()?,
        ..Record::default()
    };
    for tag in tags(&item.attrs) {
        let names = tag.strip_prefix("order ").with_context(|| format!("a struct has no tag @{tag}"))?;
        record.order.extend(names.split(' ').map(String::from));
        ensure!(record.order.iter().all(|name| record.has(name)), "@{tag} names what is no field");
    }
    Ok(record)
}

fn field(item: &syn::Field, data: &Data) -> Result<Field> {
    let name = item.ident.as_ref().context("a field has no name")?.to_string();
    let (doc, kind) = (doc(&item.attrs, &data.enumerations)?, kind(&item.ty, data));
    let mut field = Field { name, doc, kind, is_optional: false, is_required: false, is_flat: false };
    for tag in tags(&item.attrs) {
        match (tag.as_str(), &mut field.kind) {
            ("optional", _) => field.is_optional = true,
            ("required", _) => field.is_required = true,
            ("flat", Kind::Record(_)) => field.is_flat = true,
            ("as moves", kind @ Kind::Whole) => *kind = Kind::Moves,
            ("as rows", kind @ Kind::Whole) => *kind = Kind::Rows,
            ("as large_whole", kind @ Kind::Number) => *kind = Kind::LargeWhole,
            ("as large_whole", Kind::List(item)) => **item = Kind::LargeWhole,
            ("as unbounded", kind @ Kind::Number) => *kind = Kind::Unbounded,
            ("as cost", kind @ Kind::Number) => *kind = Kind::Cost,
            ("as team", kind @ Kind::Text) => *kind = Kind::Team,
            ("as ids", kind @ Kind::List(_)) => *kind = Kind::Ids,
            _ => bail!("the field {} cannot have the tag @{tag}", field.name),
        }
    }
    Ok(field)
}

fn kind(ty: &Type, data: &Data) -> Kind {
    let Some((name, argument)) = parts(ty) else { return Kind::Private };
    match (name.trim_start_matches("Tileway"), argument) {
        ("List", Some(item)) => match kind(item, data) {
            Kind::Record(name) if name == "u8" => Kind::Bytes,
            Kind::Record(name) if name == "Cost" => Kind::Costs,
            Kind::Record(name) if name == "Weight" => Kind::Weights,
            item => Kind::List(Box::new(item)),
        },
        ("Bool", _) => Kind::Flag,
        ("Choice", _) => Kind::Choice,
        ("i32", _) => Kind::Whole,
        ("u32", _) => Kind::Id,
        ("usize", _) => Kind::Size,
        ("f64", _) => Kind::Number,
        ("Text", _) => Kind::Text,
        ("Cell", _) => Kind::Cell,
        ("Point", _) => Kind::Point,
        ("Status", _) => Kind::Private,
        (name, _) if data.enumerations.iter().any(|it| it.name == name) => Kind::Name(name.into()),
        (name, _) => Kind::Record(name.into()),
    }
}

/// A type's name, and its generic argument.
fn parts(ty: &Type) -> Option<(String, Option<&Type>)> {
    let Type::Path(path) = ty else { return None };
    let last = path.path.segments.last()?;
    let argument = match &last.arguments {
        PathArguments::AngleBracketed(list) if let Some(GenericArgument::Type(ty)) = list.args.first() => Some(ty),
        _ => None,
    };
    Some((last.ident.to_string(), argument))
}

/// A function of the C interface takes an `Option<&T>`, and answers in an `Option<&mut T>`.
fn note_uses(function: &syn::Signature, data: &mut Data) {
    for argument in function.inputs.iter().filter(|_| function.abi.is_some()) {
        let FnArg::Typed(argument) = argument else { continue };
        let Some((_, Some(Type::Reference(pointer)))) = parts(&argument.ty) else { continue };
        let kind = kind(&pointer.elem, data);
        let is_init = |record: &&mut Record| function.ident == format!("tileway_{}_init", record.name.to_snake_case());
        match data.records.iter_mut().find(is_init) {
            Some(record) => record.has_init = true,
            None => note_use(&kind, pointer.mutability.is_some(), data),
        }
    }
}

fn note_use(kind: &Kind, is_answer: bool, data: &mut Data) {
    if let (Kind::List(_), Kind::Name(item) | Kind::Record(item)) = (kind, kind.innermost()) {
        data.listed.insert(item.clone());
    }
    if let Kind::Record(name) = kind.innermost()
        && let Some(record) = data.records.iter_mut().find(|record| record.name == *name)
    {
        record.is_answered |= is_answer;
        record.is_given |= !is_answer;
        record.fields.clone().iter().for_each(|field| note_use(&field.kind, is_answer, data));
    }
}

fn doc_lines(attributes: &[Attribute]) -> impl Iterator<Item = String> {
    let lines = attributes.iter().flat_map(|attribute| match &attribute.meta {
        Meta::NameValue(pair) if pair.path.is_ident("doc") => texts(&pair.value),
        _ => Vec::new(),
    });
    lines.map(|line| line.trim().to_owned())
}

fn tags(attributes: &[Attribute]) -> Vec<String> {
    let lines: String = doc_lines(attributes).filter(|line| line.starts_with('@')).collect();
    lines.split('@').skip(1).map(|tag| tag.trim().to_owned()).collect()
}

/// The first paragraph, with C's constants and types under their plain names.
fn doc(attributes: &[Attribute], enumerations: &[Enumeration]) -> Result<String> {
    let lines = doc_lines(attributes).take_while(|line| !line.is_empty() && !line.starts_with('@'));
    let mut doc = Vec::from_iter(lines).join(" ").replace("`Tileway", "`");
    for Enumeration { name, values, .. } in enumerations {
        for value in values {
            let (short, long) = (format!("`{value}`"), format!("`tileway_{}_{value}`", name.to_snake_case()));
            doc = doc.replace(&long.to_uppercase(), &short).replace(&short.to_uppercase(), &short);
        }
    }
    ensure!(!doc.contains("`tileway_"), "only C has these functions, so name them in a second paragraph: {doc}");
    Ok(doc)
}

//! The plain data of the C interface, in no language's terms. Names lack the prefix `Tileway`.

use std::collections::BTreeSet;

pub struct Data {
    /// In the order of their numbers.
    pub enumerations: Vec<Enumeration>,
    /// The names of the statuses after `ok`.
    pub failures: Vec<String>,
    /// Each comes after those that it holds.
    pub records: Vec<Record>,
    /// The enumerations and records of which there are lists.
    pub listed: BTreeSet<String>,
}

pub struct Enumeration {
    pub name: String,
    pub doc: String,
    pub values: Vec<String>,
}

#[derive(Clone, Default)]
pub struct Record {
    pub name: String,
    pub doc: String,
    /// As C lays them out.
    pub fields: Vec<Field>,
    /// The fields that other languages show first.
    pub order: Vec<String>,
    /// Whether a `tileway_..._init` gives its defaults.
    pub has_init: bool,
    /// Whether some function takes it.
    pub is_given: bool,
    /// Whether some function answers with it.
    pub is_answered: bool,
    /// Whether it belongs to the readers of files, which a build may leave out.
    pub is_for_readers: bool,
}

#[derive(Clone)]
pub struct Field {
    pub name: String,
    pub doc: String,
    pub kind: Kind,
    pub is_optional: bool,
    pub is_required: bool,
    pub is_flat: bool,
}

#[derive(Clone, PartialEq)]
pub enum Kind {
    Flag,
    /// A flag that may be left open.
    Choice,
    Whole,
    /// The second side of the `size` beside it. Lua and JavaScript write the two as one.
    Rows,
    /// 4, 6 or 8.
    Moves,
    Id,
    Size,
    Number,
    /// A whole number that needs a `double`.
    LargeWhole,
    /// A number whose none is infinite.
    Unbounded,
    /// A number whose none is a wall.
    Cost,
    /// Costs by terrain name.
    Costs,
    /// Weights by layer name.
    Weights,
    Text,
    /// Text that a caller may also clear.
    Team,
    /// Tile ids, as a list of text.
    Ids,
    Bytes,
    Cell,
    Point,
    /// A handle or a status, which a binding keeps to itself.
    Private,
    Name(String),
    Record(String),
    List(Box<Kind>),
}

impl Data {
    pub fn record(&self, name: &str) -> &Record {
        self.records.iter().find(|record| record.name == name).unwrap_or_else(|| panic!("there is no Tileway{name}"))
    }

    /// What a query and an order share, what only a query has, and what only an order has.
    pub fn trips(&self) -> [Record; 3] {
        let (query, order) = (self.record("Query"), self.record("Order"));
        [
            query.with_only(|field| order.has(&field.name)),
            query.with_only(|field| !order.has(&field.name)),
            order.with_only(|field| !query.has(&field.name)),
        ]
    }

    /// The shown fields, with those of a flat one in its place. Each comes with its path in C.
    pub fn flattened(&self, record: &Record) -> Vec<(String, Field)> {
        let mut all = Vec::new();
        for field in record.shown() {
            match &field.kind {
                Kind::Record(inner) if field.is_flat => {
                    for (place, (path, inner)) in self.flattened(self.record(inner)).into_iter().enumerate() {
                        let doc = if place == 0 { field.doc.clone() } else { inner.doc };
                        all.push((format!("{}.{path}", field.name), Field { doc, is_required: false, ..inner }));
                    }
                }
                _ => all.push((field.name.clone(), field.clone())),
            }
        }
        all
    }
}

impl Record {
    pub fn has(&self, name: &str) -> bool {
        self.fields.iter().any(|field| field.name == name)
    }

    /// The fields that users see, in the order in which they see them.
    pub fn shown(&self) -> Vec<&Field> {
        let mut fields = Vec::from_iter(self.fields.iter().filter(|field| field.kind != Kind::Private));
        fields.sort_by_key(|field| self.order.iter().position(|name| *name == field.name).unwrap_or(usize::MAX));
        fields
    }

    pub fn with_only(&self, keep: impl Fn(&Field) -> bool) -> Self {
        Self { fields: self.fields.iter().filter(|field| keep(field)).cloned().collect(), ..self.clone() }
    }
}

impl Field {
    /// Its name in Lua and, but for the letter case, in JavaScript.
    pub fn key(&self) -> &str {
        if self.name == "outcome" { "status" } else { &self.name }
    }
}

impl Kind {
    /// Itself, or the kind of its items.
    pub fn innermost(&self) -> &Self {
        if let Self::List(item) = self { item.innermost() } else { self }
    }
}

/// The name of a list of these.
pub fn plural(item: &str) -> String {
    match item {
        "Query" => "Queries".into(),
        "Enemy" => "Enemies".into(),
        "Reply" => "Replies".into(),
        "Reached" => "ReachedList".into(),
        _ => format!("{item}s"),
    }
}

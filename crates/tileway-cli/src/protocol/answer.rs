//! Answers, and their form in JSON.

use std::fmt;

use serde::{Serialize, Serializer, ser::SerializeMap};
use tileway::{Cell, Estimate, Node, Outcome};

pub enum Answer {
    Done,
    Route(RouteAnswer),
    Error(String),
}

pub struct RouteAnswer {
    pub outcome: Outcome,
    pub explanation: Option<Explanation>,
}

/// What the plain A* did on its way to an outcome.
pub struct Explanation {
    pub estimate: Estimate,
    pub caveat: Option<&'static str>,
    pub open: Vec<Node>,
    pub closed: Vec<Node>,
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Done => serializer.collect_map([("status", "ok")]),
            Self::Route(answer) => answer.serialize(serializer),
            Self::Error(message) => serializer.collect_map([("status", "error"), ("message", message)]),
        }
    }
}

impl Serialize for RouteAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = serializer.serialize_map(None)?;
        json.serialize_entry("status", self.outcome.name())?;
        if let Some(route) = self.outcome.route() {
            json.serialize_entry("cost", &Number(route.cost))?;
            json.serialize_entry("cells", &List(&route.cells, |&cell| pair(cell)))?;
            json.serialize_entry("directions", &List(&route.directions, |direction| direction.name()))?;
        }
        if let Some(explanation) = &self.explanation {
            json.serialize_entry("estimate", explanation.estimate.name())?;
            if let Some(caveat) = explanation.caveat {
                json.serialize_entry("caveat", caveat)?;
            }
            json.serialize_entry("open", &List(&explanation.open, NodeJson::new))?;
            json.serialize_entry("closed", &List(&explanation.closed, NodeJson::new))?;
        }
        json.end()
    }
}

#[derive(Serialize)]
struct NodeJson {
    cell: [i32; 2],
    g: Number,
    h: Number,
    f: Number,
    parent: Option<[i32; 2]>,
}

impl NodeJson {
    fn new(node: &Node) -> Self {
        let [g, h, f] = [node.g, node.h, node.f].map(Number);
        Self { cell: pair(node.cell), g, h, f, parent: node.parent.map(pair) }
    }
}

fn pair(cell: Cell) -> [i32; 2] {
    [cell.x, cell.y]
}

/// A slice whose items are converted as they are written.
struct List<'a, T, U>(&'a [T], fn(&T) -> U);

impl<T, U: Serialize> Serialize for List<'_, T, U> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(self.1))
    }
}

/// A number as answers give it: to six decimals, and with none if it is whole.
#[derive(Clone, Copy)]
pub struct Number(pub f64);

impl Number {
    fn rounded(self) -> f64 {
        (self.0 * 1e6).round() / 1e6
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.rounded() {
            whole if whole.fract() == 0.0 => serializer.serialize_i64(whole as i64),
            number => serializer.serialize_f64(number),
        }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.rounded(), f)
    }
}

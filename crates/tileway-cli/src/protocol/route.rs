//! The `route` request.

use anyhow::{Result, bail, ensure};
use serde::{Serialize, Serializer, ser::SerializeMap};
use tileway::{Cell, Estimate, Goal, Map, Node, Outcome, Query, Rules, Watch};

use super::{
    Fields, Question,
    ends::{Origin, Target, Weapon},
    json::{CellJson, List, Number, cells, directions},
    movement::Movement,
};
use crate::level::Level;

#[derive(clap::Args)]
pub struct RouteRequest {
    #[command(flatten)]
    origin: Origin,

    #[command(flatten)]
    target: Target,

    /// The stamina in hand: show which steps it pays for
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    budget: Option<f64>,

    /// Movement points a turn: take the fewest turns, and show where each ends
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    per_turn: Option<f64>,

    /// If the goal is blocked or unreachable, go as near to it as possible
    #[arg(long)]
    nearest: bool,

    #[command(flatten)]
    weapon: Weapon,

    /// Among the best routes, take one with the fewest changes of direction
    #[arg(long)]
    fewest_bends: bool,

    /// Add waypoints, between which a mover can go in straight lines
    #[arg(long)]
    smooth: bool,

    /// Search with a plain A*, and show the cells that it opened and closed
    #[arg(long)]
    explain: bool,

    /// That A*'s estimate: manhattan, octile, euclidean or none [default: the one that fits the moves]
    #[arg(long, value_name = "NAME", requires = "explain")]
    estimate: Option<Estimate>,

    #[command(flatten)]
    movement: Movement,
}

pub struct RouteAnswer {
    pub from: Cell,
    pub query: Query,
    pub avoid: Vec<(String, f64)>,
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

impl Question for RouteRequest {
    type Answer = RouteAnswer;

    fn from_fields(fields: &mut Fields) -> Result<Self> {
        Ok(Self {
            origin: Origin::from_fields(fields)?,
            target: Target::from_fields(fields)?,
            movement: Movement::from_fields(fields)?,
            budget: fields.optional("budget")?,
            per_turn: fields.optional("per_turn")?,
            nearest: fields.flag("nearest")?,
            weapon: Weapon::from_fields(fields)?,
            fewest_bends: fields.flag("fewest_bends")?,
            smooth: fields.flag("smooth")?,
            explain: fields.flag("explain")?,
            estimate: fields.named("estimate")?,
        })
    }

    fn ask(&self, level: &mut Level) -> Result<RouteAnswer> {
        let Self { budget, per_turn, nearest, fewest_bends, smooth, .. } = *self;
        let (map, rules) = (&level.map, self.movement.rules(level)?);
        let (from, to) = (self.origin.cell(level)?, self.target.goal(level)?);
        let (start, within) = (self.origin.start(level)?, self.weapon.reach_for(&to)?);
        let query = Query { from: start, to, budget, nearest, within, fewest_bends, per_turn, smooth };
        if self.explain {
            let (outcome, explanation) = watch(map, &query, &rules, self.estimate)?;
            return Ok(RouteAnswer { from, query, avoid: rules.avoid, outcome, explanation: Some(explanation) });
        }
        ensure!(self.estimate.is_none(), "\"estimate\" has no meaning without \"explain\"");
        Ok(RouteAnswer { from, outcome: map.plan(&query, &rules)?, query, avoid: rules.avoid, explanation: None })
    }
}

fn watch(map: &Map, query: &Query, rules: &Rules, estimate: Option<Estimate>) -> Result<(Outcome, Explanation)> {
    let to = match query.to {
        Goal::Cell(to) if *query == Query::new(query.from.clone(), to) => to,
        _ => bail!(
            "\"explain\" shows a plain A*, which takes no to_any, to_unit, budget, per_turn, nearest, within, fewest_bends or smooth"
        ),
    };
    let mut watch = Watch::new(map, query.from.clone(), to, rules, estimate)?;
    let outcome = loop {
        match watch.outcome() {
            Some(outcome) => break outcome.clone(),
            None => watch.step(map)?,
        };
    };
    let (closed, open) = watch.nodes().partition(|node| node.closed);
    Ok((outcome, Explanation { estimate: watch.estimate(), caveat: watch.caveat(), open, closed }))
}

impl Serialize for RouteAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = serializer.serialize_map(None)?;
        json.serialize_entry("status", self.outcome.name())?;
        if let Some(route) = self.outcome.route() {
            json.serialize_entry("cost", &Number(route.cost))?;
            if let Some(penalty) = route.penalty {
                json.serialize_entry("penalty", &Number(penalty))?;
            }
            json.serialize_entry("cells", &cells(&route.cells))?;
            json.serialize_entry("directions", &directions(&route.directions))?;
            if let Some(left) = &route.stamina_left {
                json.serialize_entry("affordable", &route.affordable())?;
                json.serialize_entry("stamina_left", &List(left, |&left| Number(left)))?;
            }
            if let Some(stops) = &route.stops {
                json.serialize_entry("turns", &route.turns())?;
                json.serialize_entry("stops", &cells(stops))?;
            }
            if let Some(waypoints) = &route.waypoints {
                json.serialize_entry("waypoints", &cells(waypoints))?;
            }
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
    cell: CellJson,
    g: Number,
    h: Number,
    f: Number,
    parent: Option<CellJson>,
}

impl NodeJson {
    fn new(node: &Node) -> Self {
        let [g, h, f] = [node.g, node.h, node.f].map(Number);
        Self { cell: CellJson(node.cell), g, h, f, parent: node.parent.map(CellJson) }
    }
}

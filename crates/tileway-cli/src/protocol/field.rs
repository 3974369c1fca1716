//! The `field` request: every cell's way to a goal.

use anyhow::Result;
use serde::{Serialize, Serializer, ser::SerializeMap};
use tileway::{Cell, Direction, Field, Goal, Outcome};

use super::{
    Fields, Question,
    ends::Target,
    json::{CellJson, List, Number},
    movement::{Gait, Manners, Mover},
};
use crate::level::Level;

#[derive(clap::Args)]
pub struct FieldRequest {
    #[command(flatten)]
    target: Target,

    #[command(flatten)]
    mover: Mover,

    #[command(flatten)]
    gait: Gait,
}

pub struct FieldAnswer {
    pub to: Goal,
    pub avoid: Vec<(String, f64)>,
    /// Row by row; none if every goal is blocked.
    pub cells: Vec<Signpost>,
}

/// A cell that has a route.
pub struct Signpost {
    pub cell: Cell,
    pub cost: f64,
    /// A goal has none.
    pub step: Option<(Cell, Direction)>,
}

impl Question for FieldRequest {
    type Answer = FieldAnswer;

    fn from_fields(fields: &mut Fields) -> Result<Self> {
        Ok(Self {
            target: Target::from_fields(fields)?,
            mover: Mover::from_fields(fields)?,
            gait: Gait::from_fields(fields)?,
        })
    }

    fn ask(&self, level: &mut Level) -> Result<FieldAnswer> {
        let (to, rules) = (self.target.goal(level)?, self.mover.rules(&self.gait, &Manners::default(), level)?);
        let (avoid, mut field) = (rules.avoid.clone(), Field::new(to.clone(), rules));
        let flow = field.flow(&level.map)?;
        let signpost = |(cell, cost)| Signpost { cell, cost, step: flow.step(cell) };
        Ok(FieldAnswer { to, avoid, cells: tileway::collected(flow.cells().map(signpost))? })
    }
}

impl Serialize for FieldAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = serializer.serialize_map(None)?;
        if self.cells.is_empty() {
            json.serialize_entry("status", Outcome::GoalBlocked.name())?;
        } else {
            json.serialize_entry("status", "ok")?;
            json.serialize_entry("cells", &List(&self.cells, SignpostJson::new))?;
        }
        json.end()
    }
}

#[derive(Serialize)]
struct SignpostJson {
    cell: CellJson,
    cost: Number,
    next: Option<CellJson>,
}

impl SignpostJson {
    fn new(post: &Signpost) -> Self {
        Self { cell: CellJson(post.cell), cost: Number(post.cost), next: post.step.map(|(next, _)| CellJson(next)) }
    }
}

//! Requests and their answers. A request comes from a line of JSON or from flags, and runs the same either way.

mod board;
mod cut_off;
mod edit;
mod ends;
mod field;
mod fields;
mod json;
mod lines;
mod movement;
mod pixels;
mod place;
mod range;
mod route;
mod sight;
mod whole;

use anyhow::{Result, bail};
use serde::Serialize;

pub use board::{DiceAnswer, DiceRequest, LandingsAnswer, LandingsRequest, OddsAnswer, OddsRequest};
pub use cut_off::{CutOffAnswer, CutOffRequest};
use edit::Edit;
pub use field::{FieldAnswer, FieldRequest};
use fields::Fields;
pub use json::Number;
pub use lines::each_line;
use pixels::{CellAtRequest, CentreRequest};
use place::Place;
pub use range::{RangeAnswer, RangeRequest};
pub use route::{RouteAnswer, RouteRequest};
pub use sight::{SightAnswer, SightRequest};

use crate::{level::Level, output};

const QUESTIONS: &str = "route, range, field, sight, cut_off, dice, odds, landings, cell_at, centre";
const EDITS: &str = "set, resize, place, move, remove, fence, unfence, link, unlink or prepare";

/// A request that leaves the map as it was.
pub trait Question: Sized {
    type Answer: Serialize;

    fn from_fields(fields: &mut Fields) -> Result<Self>;

    fn ask(&self, level: &mut Level) -> Result<Self::Answer>;
}

/// Runs a request in JSON, and gives its answer in JSON.
pub fn answer(line: &[u8], level: &mut Level) -> Result<String> {
    let mut fields = Fields::parse(line)?;
    match fields.required::<String>("op")?.as_str() {
        "route" => ask::<RouteRequest>(fields, level),
        "range" => ask::<RangeRequest>(fields, level),
        "field" => ask::<FieldRequest>(fields, level),
        "sight" => ask::<SightRequest>(fields, level),
        "cut_off" => ask::<CutOffRequest>(fields, level),
        "dice" => ask::<DiceRequest>(fields, level),
        "odds" => ask::<OddsRequest>(fields, level),
        "landings" => ask::<LandingsRequest>(fields, level),
        "cell_at" => ask::<CellAtRequest>(fields, level),
        "centre" => ask::<CentreRequest>(fields, level),
        op => match Edit::from_fields(op, fields, level)? {
            Some(edit) => edit.apply(&mut level.map).map(|()| r#"{"status":"ok"}"#.into()),
            None => bail!("unknown op {op:?}; expected {QUESTIONS}, {EDITS}"),
        },
    }
}

/// Runs a request in JSON that must be an edit.
pub fn edit(line: &[u8], level: &mut Level) -> Result<()> {
    let mut fields = Fields::parse(line)?;
    let op: String = fields.required("op")?;
    match Edit::from_fields(&op, fields, level)? {
        Some(edit) => edit.apply(&mut level.map),
        None => bail!("{op:?} is not an edit; expected {EDITS}"),
    }
}

/// The answer to a request that failed.
pub fn refusal(error: &anyhow::Error) -> String {
    format!(r#"{{"status":"error","message":{}}}"#, serde_json::Value::from(output::escape(&format!("{error:#}"))))
}

fn ask<Q: Question>(mut fields: Fields, level: &mut Level) -> Result<String> {
    let question = Q::from_fields(&mut fields)?;
    fields.finish()?;
    json::text(&question.ask(level)?)
}

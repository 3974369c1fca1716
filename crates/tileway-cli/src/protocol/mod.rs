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
mod movers;
mod pixels;
mod place;
mod places;
mod range;
mod route;
mod sight;
mod snapshots;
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
use places::PlacesRequest;
pub use range::{RangeAnswer, RangeRequest};
pub use route::{RouteAnswer, RouteRequest};
pub use sight::{SightAnswer, SightRequest};

use crate::{level::Level, output};

const QUESTIONS: &str = "route, range, field, sight, cut_off, dice, odds, landings, cell_at, centre, places, hash";
const NAMING: &str = "snapshot, restore, forget, mover";
const EDITS: &str = "set, resize, place, move, remove, fence, unfence, link, unlink, set_places or prepare";
const OK: &str = r#"{"status":"ok"}"#;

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
        "places" => ask::<PlacesRequest>(fields, level),
        "hash" => snapshots::hash(fields, level),
        "snapshot" => snapshots::snapshot(fields, level),
        "restore" => snapshots::restore(fields, level),
        "forget" => snapshots::forget(fields, level),
        "mover" => movers::define(fields, level),
        op => match Edit::from_fields(op, fields, level)? {
            Some(edit) => edit.apply(&mut level.map).map(|()| OK.into()),
            None => bail!("unknown op {op:?}; expected {QUESTIONS}, {NAMING}, {EDITS}"),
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

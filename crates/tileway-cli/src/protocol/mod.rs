//! Requests and their answers. A request comes from a line of JSON or from flags, and runs the same either way.

mod board;
mod cut_off;
mod danger;
mod edit;
mod ends;
mod field;
mod fields;
mod fog;
mod json;
mod lines;
mod movement;
mod movers;
mod party;
mod path;
mod pixels;
mod place;
mod places;
mod range;
mod route;
mod sight;
mod snapshots;
mod traffic;
mod whole;

use anyhow::{Result, bail};
use serde::Serialize;
use tileway::TrafficEvent;

pub use board::{DiceAnswer, DiceRequest, LandingsAnswer, LandingsRequest, OddsAnswer, OddsRequest};
pub use cut_off::{CutOffAnswer, CutOffRequest};
use danger::DangerRequest;
pub use danger::{DangerAnswer, DangerFlags};
use edit::Edit;
pub use field::{FieldAnswer, FieldRequest};
use fields::Fields;
use fog::FogRequest;
pub use fog::{FogAnswer, FogFlags};
pub use json::Number;
pub use lines::each_line;
use path::StepRequest;
pub use path::{PathAnswer, PathRequest};
use pixels::{CellAtRequest, CentreRequest};
use place::Place;
use places::PlacesRequest;
pub use range::{RangeAnswer, RangeRequest};
pub use route::{RouteAnswer, RouteRequest};
pub use sight::{AreaAnswer, AreaRequest, SightAnswer, SightRequest, ViewAnswer, ViewRequest};

use crate::{level::Level, output};

const QUESTIONS: &str = "route, range, field, sight, view, area, fog, danger, can_step, check_path, cut_off, dice, odds, \
                         landings, cell_at, centre, places, hash";
const NAMING: &str = "snapshot, restore, forget, mover";
const TRAFFIC: &str = "join, leave, adjust, go, stop, tick, members";
const EDITS: &str = "set, define, height, penalty, clear_penalties, remove_fog, floors, resize, place, move, remove, \
                     fence, unfence, link, unlink, set_places or prepare";
const OK: &str = r#"{"status":"ok"}"#;

/// A request that has an answer.
pub trait Question: Sized {
    type Answer: Serialize;

    fn from_fields(fields: &mut Fields) -> Result<Self>;

    fn ask(&self, level: &mut Level) -> Result<Self::Answer>;
}

/// A command's flags. Most are their request's own fields; those of a request with a list of objects are not.
pub trait Flags: clap::Args {
    type Request: Question;

    fn request(self, level: &Level) -> Result<Self::Request>;
}

impl<Q: Question + clap::Args> Flags for Q {
    type Request = Q;

    fn request(self, _: &Level) -> Result<Q> {
        Ok(self)
    }
}

/// Runs a request in JSON, and gives its answer in JSON.
pub fn answer(line: &[u8], level: &mut Level) -> Result<String> {
    let mut fields = Fields::parse(line)?;
    match fields.required::<String>("op")?.as_str() {
        "route" => ask::<RouteRequest>(fields, level),
        "range" => ask::<RangeRequest>(fields, level),
        "field" => ask::<FieldRequest>(fields, level),
        "sight" => ask::<SightRequest>(fields, level),
        "view" => ask::<ViewRequest>(fields, level),
        "area" => ask::<AreaRequest>(fields, level),
        "fog" => ask::<FogRequest>(fields, level),
        "danger" => ask::<DangerRequest>(fields, level),
        "can_step" => ask::<StepRequest>(fields, level),
        "check_path" => ask::<PathRequest>(fields, level),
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
        op if traffic::ORDERS.contains(&op) => traffic::order(op, fields, level),
        "tick" => traffic::tick(fields, level),
        "members" => traffic::members(fields, level),
        "mover" => movers::define(fields, level),
        op => match Edit::from_fields(op, fields, level)? {
            Some(edit) => edit.apply(&mut level.map).map(|()| OK.into()),
            None => bail!("unknown op {op:?}; expected {QUESTIONS}, {NAMING}, {TRAFFIC}, {EDITS}"),
        },
    }
}

/// Runs a request in JSON that must change the map.
pub fn edit(line: &[u8], level: &mut Level) -> Result<()> {
    let mut fields = Fields::parse(line)?;
    match fields.required::<String>("op")?.as_str() {
        "fog" if fields.has("viewers") => run::<FogRequest>(fields, level).map(drop),
        "danger" if fields.has("layer") => run::<DangerRequest>(fields, level).map(drop),
        op => match Edit::from_fields(op, fields, level)? {
            Some(edit) => edit.apply(&mut level.map),
            None => bail!("{op:?} is not an edit; expected fog with viewers, danger with a layer, {EDITS}"),
        },
    }
}

/// Runs a request in JSON that is an edit, or an order or a tick of the traffic, whose events it adds to the list.
pub fn order(line: &[u8], level: &mut Level, events: &mut Vec<TrafficEvent>) -> Result<()> {
    let mut fields = Fields::parse(line)?;
    match fields.required::<String>("op")?.as_str() {
        "tick" => traffic::run(fields, &mut level.map).map(|new| events.extend_from_slice(new)),
        op if traffic::ORDERS.contains(&op) => traffic::order(op, fields, level).map(drop),
        _ => edit(line, level),
    }
}

/// The answer to a request that failed.
pub fn refusal(error: &anyhow::Error) -> String {
    format!(r#"{{"status":"error","message":{}}}"#, serde_json::Value::from(output::escape(&format!("{error:#}"))))
}

fn ask<Q: Question>(fields: Fields, level: &mut Level) -> Result<String> {
    json::text(&run::<Q>(fields, level)?)
}

fn run<Q: Question>(mut fields: Fields, level: &mut Level) -> Result<Q::Answer> {
    let question = Q::from_fields(&mut fields)?;
    fields.finish()?;
    question.ask(level)
}

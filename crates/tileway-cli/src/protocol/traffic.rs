//! The requests of the traffic: joining and leaving, orders, and ticks.

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;
use tileway::{Direction, Event, Goal, Joining, Map, MemberState, Reach, Reply, TrafficEvent, TrafficOrder};

use super::ends::{Target, Weapon};
use super::json::{self, CellJson};
use super::movement::Movement;
use super::{Fields, Number, OK, Place};
use crate::level::Level;

pub const ORDERS: [&str; 5] = ["join", "leave", "adjust", "stop", "go"];

/// Runs one of the [`ORDERS`].
pub fn order(op: &str, fields: Fields, level: &mut Level) -> Result<String> {
    match op {
        "join" => join(fields, level),
        "leave" => tell(fields, level, Map::leave),
        "adjust" => adjust(fields, level),
        "stop" => tell(fields, level, Map::stop),
        _ => go(fields, level),
    }
}

fn join(mut fields: Fields, level: &mut Level) -> Result<String> {
    let (unit, movement) = (fields.required::<String>("unit")?, Movement::from_fields(&mut fields)?);
    let usual = Joining::default();
    let (speed, yields) =
        (fields.optional("speed")?.unwrap_or(usual.speed), fields.optional("yields")?.unwrap_or(usual.yields));
    let (slowed, stamina) = (fields.flag("slowed")?, fields.optional("stamina")?);
    fields.finish()?;
    level.map.join(&unit, &Joining { rules: movement.rules(level)?, speed, slowed, yields, stamina })?;
    Ok(OK.into())
}

/// A request that names a member and nothing else.
fn tell(mut fields: Fields, level: &mut Level, call: fn(&mut Map, &str) -> tileway::Result<()>) -> Result<String> {
    let unit = fields.required::<String>("unit")?;
    fields.finish()?;
    Ok(call(&mut level.map, &unit).map(|()| OK.into())?)
}

/// One setting a request, so that a refusal changes nothing.
fn adjust(mut fields: Fields, level: &mut Level) -> Result<String> {
    let (unit, speed) = (fields.required::<String>("unit")?, fields.optional("speed")?);
    let (facing, stamina) = (direction(&mut fields, "facing")?, fields.optional_or_null("stamina")?);
    fields.finish()?;
    match (speed, facing, stamina) {
        (Some(speed), None, None) => level.map.set_speed(&unit, speed)?,
        (None, Some(facing), None) => level.map.set_facing(&unit, facing)?,
        (None, None, Some(stamina)) => level.map.set_stamina(&unit, stamina)?,
        _ => bail!("give one of \"speed\", \"facing\" and \"stamina\", which is a number or null"),
    }
    Ok(OK.into())
}

fn go(mut fields: Fields, level: &mut Level) -> Result<String> {
    let (unit, units) = (fields.optional::<String>("unit")?, fields.optional::<Vec<String>>("units")?);
    let order = errand(fields, level)?;
    match (unit, units) {
        (Some(unit), None) => Ok(format!(r#"{{"status":"{}"}}"#, level.map.go(&unit, order)?.name())),
        (None, Some(units)) => {
            let replies = level.map.go_all(&Vec::from_iter(units.iter().map(String::as_str)), order)?;
            Ok(format!(
                r#"{{"status":"ok","replies":{}}}"#,
                json::text(&Vec::from_iter(replies.into_iter().map(Reply::name)))?
            ))
        }
        (None, None) => bail!("the field \"unit\" is missing; give it or \"units\""),
        (Some(_), Some(_)) => bail!("give \"unit\" or \"units\", not both"),
    }
}

fn errand(mut fields: Fields, level: &Level) -> Result<TrafficOrder> {
    let (target, weapon) = (Target::from_fields(&mut fields)?, Weapon::from_fields(&mut fields)?);
    let (nearest, follow) = (fields.flag("nearest")?, fields.flag("follow")?);
    let (path, patrol) = (fields.optional_places("path")?, fields.optional_places("patrol")?);
    let steer = direction(&mut fields, "steer")?;
    fields.finish()?;
    let goal = target.optional_goal(level)?;
    let within = goal.as_ref().map_or(weapon.reach(), |goal| weapon.reach_for(goal))?;
    ensure!(
        goal.is_some() || within.is_none() && !nearest,
        "\"within\" and \"nearest\" have no meaning without a goal"
    );
    ensure!(!follow || matches!(goal, Some(Goal::Unit(_))), "\"follow\" needs \"to_unit\"");
    Ok(match (goal, path, patrol, steer) {
        (Some(Goal::Unit(unit)), None, None, None) if follow => {
            TrafficOrder::Follow { unit, within: within.unwrap_or(Reach::new(1)), nearest }
        }
        (Some(goal), None, None, None) => TrafficOrder::To { goal, within, nearest },
        (None, Some(path), None, None) => TrafficOrder::Path(Place::cells(&path, level)?),
        (None, None, Some(patrol), None) => TrafficOrder::Patrol(Place::cells(&patrol, level)?),
        (None, None, None, Some(direction)) => TrafficOrder::Steer(direction),
        _ => bail!("give one of \"to\", \"to_any\", \"to_unit\", \"path\", \"patrol\" and \"steer\""),
    })
}

fn direction(fields: &mut Fields, field: &'static str) -> Result<Option<Direction>> {
    let parse = |name: String| {
        tileway::named(&Direction::ALL, Direction::name, &name)
            .with_context(|| format!("field {field:?}: expected a direction, such as up or down_left, not {name:?}"))
    };
    fields.optional(field)?.map(parse).transpose()
}

pub fn run(mut fields: Fields, map: &mut Map) -> Result<&[TrafficEvent]> {
    let seconds = fields.required("seconds")?;
    fields.finish()?;
    Ok(map.tick(seconds)?)
}

pub fn tick(fields: Fields, level: &mut Level) -> Result<String> {
    #[derive(Serialize)]
    struct Answer<'a> {
        status: &'a str,
        events: Vec<EventJson>,
        walking: usize,
    }
    let events = run(fields, &mut level.map)?.iter().map(EventJson::new).collect();
    json::text(&Answer { status: "ok", events, walking: level.map.walking() })
}

pub fn members(fields: Fields, level: &Level) -> Result<String> {
    #[derive(Serialize)]
    struct Answer<'a> {
        status: &'a str,
        time: Number,
        members: Vec<MemberJson<'a>>,
    }
    fields.finish()?;
    let members = level.map.members().map(MemberJson::new).collect();
    json::text(&Answer { status: "ok", time: Number(level.map.traffic_time()), members })
}

#[derive(Serialize)]
struct EventJson {
    event: &'static str,
    unit: String,
    time: Number,
    #[serde(flatten)]
    details: Details,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Details {
    Stepping { from: CellJson, to: CellJson, direction: &'static str, until: Number },
    Stepped { cell: CellJson, direction: &'static str, cost: Number },
    Trap { cell: CellJson },
    Arrived { partial: bool },
    Blocked { reason: &'static str },
    None {},
}

impl EventJson {
    fn new(TrafficEvent { unit, time, event, .. }: &TrafficEvent) -> Self {
        let details = match *event {
            Event::Stepping(step) => Details::Stepping {
                from: CellJson(step.from),
                to: CellJson(step.to),
                direction: step.direction.name(),
                until: Number(time + step.seconds),
            },
            Event::Stepped(step) => Details::Stepped {
                cell: CellJson(step.cell),
                direction: step.direction.name(),
                cost: Number(step.cost),
            },
            Event::EnteredTrap(cell) => Details::Trap { cell: CellJson(cell) },
            Event::Arrived { partial } => Details::Arrived { partial },
            Event::Blocked(reason) => Details::Blocked { reason: reason.name() },
            _ => Details::None {},
        };
        Self { event: event.name(), unit: unit.to_string(), time: Number(*time), details }
    }
}

#[derive(Serialize)]
struct MemberJson<'a> {
    unit: &'a str,
    number: u32,
    from: CellJson,
    to: CellJson,
    fraction: Number,
    facing: &'static str,
    activity: &'static str,
    speed: Number,
    stamina: Option<Number>,
    home: Option<CellJson>,
}

impl<'a> MemberJson<'a> {
    fn new(member: MemberState<'a>) -> Self {
        Self {
            unit: member.unit,
            number: member.number,
            from: CellJson(member.position.from),
            to: CellJson(member.position.to),
            fraction: Number(member.position.fraction),
            facing: member.facing.name(),
            activity: member.activity.name(),
            speed: Number(member.speed),
            stamina: member.stamina.map(Number),
            home: member.home.map(CellJson),
        }
    }
}

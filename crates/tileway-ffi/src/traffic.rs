//! Many units that walk at once.

use std::cell::RefCell;

use tileway::{Event, Goal, Joining, MemberState, Reach, TrafficEvent, TrafficOrder};

use crate::boundary::{Failure, List, Loan, Result, TilewayStatus, TilewayText};
use crate::boundary::{answer, attempt, items, lend, read, required, write};
use crate::map::TilewayMap;
use crate::names::tables::{ACTIVITIES, DIRECTIONS, EVENTS, SPACES};
use crate::names::{TilewayActivity, TilewayDirection, TilewayEventKind, TilewayReply, TilewaySpace};
use crate::names::{decode, decode_optional, encode};
use crate::routes::target_of;
use crate::rules::{TilewayReach, TilewayRules, rules_of};
use crate::values::{
    TILEWAY_NONE, TilewayBool, TilewayCell, TilewayChoice, cells, chosen, number_or_none, optional_number,
};
use crate::walker::{TilewayPosition, encode_reply};

/// How many numbers `tileway_map_poses` gives for each member.
pub const TILEWAY_POSE_SIZE: usize = 5;

/// How a member of the traffic moves, beside its rules.
///
/// Start from `tileway_joining_init`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayJoining {
    /// In cells a second, from 0.001 to 1000. The default is 1.
    /// @optional
    pub speed: f64,
    /// What it has for the steps of its orders. With none, a new member's is unlimited, and any other keeps its own.
    /// @optional
    pub stamina: f64,
    /// A step takes its cost over the speed, so that mud is slow.
    pub slowed: TilewayBool,
    /// At rest, it steps aside for its own team and then goes home again. The default is yes.
    pub yields: TilewayChoice,
}

/// What a member is to do: give one of `to`, `to_any`, `to_unit`, `path`, `patrol` and `steer`.
///
/// Start from `tileway_traffic_order_init`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayTrafficOrder {
    /// Go there, and rest.
    /// @optional
    pub to: TilewayCell,
    /// Go to whichever of these is cheapest to reach.
    /// @optional
    pub to_any: List<TilewayCell>,
    /// Chase the unit of this name. `within` is then 1 by default.
    /// @optional
    pub to_unit: TilewayText,
    /// Go to each of these cells in turn: straight there if it is one step away, and else by a cheapest route.
    /// @optional
    pub path: List<TilewayCell>,
    /// The same, round and round.
    /// @optional
    pub patrol: List<TilewayCell>,
    /// Step this way whenever it can, as while a key is held.
    /// @optional
    pub steer: TilewayDirection,
    /// Stop at the cheapest cell from which the goal is in this reach.
    /// @flat
    pub reach: TilewayReach,
    /// If the goal is blocked or unreachable, go as near to it as possible.
    pub nearest: TilewayBool,
    /// With `to_unit`: keep that unit in reach, until the next order.
    pub follow: TilewayBool,
}

/// Something that happened to a member during a tick. Fields that its kind does not have are none, or 0.
/// @order kind unit number time
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayTrafficEvent {
    /// In seconds since the traffic began.
    pub time: f64,
    /// Of `STEPPING`: when the step will end.
    pub until: f64,
    /// Of `STEPPED`: the stamina that the step took.
    pub cost: f64,
    /// The member's name.
    pub unit: TilewayText,
    /// Its number.
    pub number: i32,
    pub kind: TilewayEventKind,
    /// Of `STEPPING`: the cell that it leaves.
    /// @optional
    pub from: TilewayCell,
    /// Of `STEPPING`, `STEPPED` and `ENTERED_TRAP`: the cell that it enters.
    /// @optional
    pub to: TilewayCell,
    /// Of `STEPPING` and `STEPPED`.
    /// @optional
    pub direction: TilewayDirection,
    /// Of `BLOCKED`: why it cannot go on.
    /// @optional
    pub reason: TilewayReply,
    /// Of `ARRIVED`: whether this is only as near as it can get.
    pub partial: TilewayBool,
}

impl TilewayTrafficEvent {
    #[inline]
    fn new(TrafficEvent { number, time, event, .. }: &TrafficEvent, unit: TilewayText) -> Self {
        let mut it = Self {
            time: *time,
            until: 0.0,
            cost: 0.0,
            unit,
            number: *number as i32,
            kind: encode(&EVENTS, event),
            from: TilewayCell::NONE,
            to: TilewayCell::NONE,
            direction: TILEWAY_NONE,
            reason: TILEWAY_NONE,
            partial: 0,
        };
        match *event {
            Event::Stepping(step) => {
                (it.from, it.to, it.direction, it.until) =
                    (step.from.into(), step.to.into(), step.direction as i32, time + step.seconds);
            }
            Event::Stepped(step) => {
                (it.to, it.direction, it.cost) = (step.cell.into(), step.direction as i32, step.cost)
            }
            Event::EnteredTrap(cell) => it.to = cell.into(),
            Event::Arrived { partial } => it.partial = partial.into(),
            Event::Blocked(reason) => it.reason = encode_reply(tileway::Reply::Refused(reason)),
            _ => {}
        }
        it
    }
}

/// How a member stands, as of the last tick.
/// @order unit number position facing activity
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayMember {
    pub position: TilewayPosition,
    /// In cells a second.
    pub speed: f64,
    /// What is left, with the step under way paid for. None is unlimited.
    /// @as unbounded
    pub stamina: f64,
    /// Its name.
    pub unit: TilewayText,
    /// The least that was free when it joined. It keeps that until it leaves, so a game can index its sprites by it.
    pub number: i32,
    /// The direction of its latest step. A link does not turn it.
    pub facing: TilewayDirection,
    pub activity: TilewayActivity,
    /// The cell that it goes back to after stepping aside. It has none while it has an order.
    /// @optional
    pub home: TilewayCell,
}

impl TilewayMember {
    fn lend(member: MemberState, loan: &mut Loan) -> Self {
        Self {
            position: member.position.into(),
            speed: member.speed,
            stamina: number_or_none(member.stamina),
            unit: loan.text(member.unit),
            number: member.number as i32,
            facing: member.facing as TilewayDirection,
            activity: encode(&ACTIVITIES, &member.activity),
            home: member.home.into(),
        }
    }
}

thread_local! {
    /// What the last tick and the last poses point into. They keep their memory, so that a frame allocates nothing.
    static TICK: RefCell<(Vec<TilewayTrafficEvent>, String)> = const { RefCell::new((Vec::new(), String::new())) };
    static POSES: RefCell<Vec<[f64; TILEWAY_POSE_SIZE]>> = const { RefCell::new(Vec::new()) };
}

fn order_of(order: Option<&TilewayTrafficOrder>) -> Result<TrafficOrder> {
    let order = required(order, "order")?;
    let (path, patrol) = (order.path.optional("path")?, order.patrol.optional("patrol")?);
    let (steer, nearest) = (decode_optional(&DIRECTIONS, order.steer, "steer")?, order.nearest != 0);
    let is_chase = order.to_unit.optional("to_unit")?.is_some();
    let has_goal = is_chase || order.to.optional().is_some() || order.to_any.optional("to_any")?.is_some();
    if order.follow != 0 && !is_chase {
        return Err(Failure::argument("follow needs to_unit"));
    }
    if !has_goal && (nearest || order.reach.against(&Goal::Any(Vec::new()))?.is_some()) {
        return Err(Failure::argument("within and nearest have no meaning without a goal"));
    }
    Ok(match (has_goal, path, patrol, steer) {
        (true, None, None, None) => {
            let goal = target_of(order.to, &order.to_any, &order.to_unit)?;
            match (order.reach.against(&goal)?, goal) {
                (within, Goal::Unit(unit)) if order.follow != 0 => {
                    TrafficOrder::Follow { unit, within: within.unwrap_or(Reach::new(1)), nearest }
                }
                (within, goal) => TrafficOrder::To { goal, within, nearest },
            }
        }
        (false, Some(path), None, None) => TrafficOrder::Path(cells(path)),
        (false, None, Some(patrol), None) => TrafficOrder::Patrol(cells(patrol)),
        (false, None, None, Some(direction)) => TrafficOrder::Steer(direction),
        _ => return Err(Failure::argument("give one of to, to_any, to_unit, path, patrol and steer")),
    })
}

/// Fills in the default settings of a member.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_joining_init(out: Option<&mut TilewayJoining>) -> TilewayStatus {
    answer(out, || {
        Ok(TilewayJoining { speed: number_or_none(None), stamina: number_or_none(None), slowed: 0, yields: 0 })
    })
}

/// Makes a unit a member of the map's traffic, or replaces its settings. Answers with its number.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_join(
    map: *mut TilewayMap,
    unit: TilewayText,
    joining: Option<&TilewayJoining>,
    rules: Option<&TilewayRules>,
    out: Option<&mut i32>,
) -> TilewayStatus {
    answer(out, || {
        let mut all = Joining { rules: rules_of(rules)?, ..Joining::default() };
        if let Some(joining) = joining {
            (all.speed, all.stamina) =
                (optional_number(joining.speed).unwrap_or(all.speed), optional_number(joining.stamina));
            (all.slowed, all.yields) = (joining.slowed != 0, chosen(joining.yields, "yields")?.unwrap_or(all.yields));
        }
        write(map, |map| Ok(map.0.join(unit.get("unit")?, &all)? as i32))
    })
}

/// Makes a member an obstacle again, once the step under way is done.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_leave(map: *mut TilewayMap, unit: TilewayText) -> TilewayStatus {
    attempt(|| write(map, |map| Ok(map.0.leave(unit.get("unit")?)?)))
}

/// Fills in an order in which every field is none or false.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_traffic_order_init(out: Option<&mut TilewayTrafficOrder>) -> TilewayStatus {
    let order = TilewayTrafficOrder {
        to: TilewayCell::NONE,
        to_any: List::NONE,
        to_unit: TilewayText::NONE,
        path: List::NONE,
        patrol: List::NONE,
        steer: TILEWAY_NONE,
        reach: TilewayReach::NONE,
        nearest: 0,
        follow: 0,
    };
    answer(out, || Ok(order))
}

/// Replaces a member's order, unless the map has no way. Other units are never the reason.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_go(
    map: *mut TilewayMap,
    unit: TilewayText,
    order: Option<&TilewayTrafficOrder>,
    out: Option<&mut TilewayReply>,
) -> TilewayStatus {
    answer(out, || write(map, |map| Ok(encode_reply(map.0.go(unit.get("unit")?, order_of(order)?)?))))
}

/// Gives several members one order, and answers with the reply of each. After a failure, none has it.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_go_all(
    map: *mut TilewayMap,
    units: Option<&List<TilewayText>>,
    order: Option<&TilewayTrafficOrder>,
    out: Option<&mut List<TilewayReply>>,
) -> TilewayStatus {
    lend(out, |loan| {
        let units = items(units, "units")?.iter().map(|unit| unit.get("units")).collect::<Result<Vec<_>>>()?;
        let replies = write(map, |map| Ok(map.0.go_all(&units, order_of(order)?)?))?;
        Ok(loan.keep(replies.into_iter().map(encode_reply).collect()))
    })
}

/// Ends a member's order. It rests where the step under way ends.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_stop(map: *mut TilewayMap, unit: TilewayText) -> TilewayStatus {
    attempt(|| write(map, |map| Ok(map.0.stop(unit.get("unit")?)?)))
}

/// Changes a member's speed, from its next step on.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_set_speed(map: *mut TilewayMap, unit: TilewayText, speed: f64) -> TilewayStatus {
    attempt(|| write(map, |map| Ok(map.0.set_speed(unit.get("unit")?, speed)?)))
}

/// Sets what a member has left for the steps of its orders that have not begun. `TILEWAY_NONE` is unlimited.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_set_stamina(map: *mut TilewayMap, unit: TilewayText, stamina: f64) -> TilewayStatus {
    attempt(|| write(map, |map| Ok(map.0.set_stamina(unit.get("unit")?, optional_number(stamina))?)))
}

/// Turns a member, until its next step.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_set_facing(
    map: *mut TilewayMap,
    unit: TilewayText,
    facing: TilewayDirection,
) -> TilewayStatus {
    attempt(|| write(map, |map| Ok(map.0.set_facing(unit.get("unit")?, decode(&DIRECTIONS, facing, "facing")?)?)))
}

/// Moves all members for so many seconds, up to 3600, and answers with what happened, in order.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_tick(
    map: *mut TilewayMap,
    seconds: f64,
    out: Option<&mut List<TilewayTrafficEvent>>,
) -> TilewayStatus {
    let lend = |events: &[TrafficEvent], (list, names): &mut (Vec<_>, String)| {
        list.clear();
        names.clear();
        events.iter().for_each(|event| names.extend([&*event.unit, "\0"]));
        let mut rest = names.as_str();
        for event in events {
            let (name, later) = rest.split_at(event.unit.len() + 1);
            list.push(TilewayTrafficEvent::new(event, TilewayText::terminated(name)));
            rest = later;
        }
        List::of(list)
    };
    answer(out, || write(map, |map| TICK.with_borrow_mut(|kept| Ok(lend(map.0.tick(seconds)?, kept)))))
}

/// The sum of the ticks, in seconds, rounded to a microsecond.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_traffic_time(map: *const TilewayMap, out: Option<&mut f64>) -> TilewayStatus {
    answer(out, || read(map, |map| Ok(map.0.traffic_time())))
}

/// How many members are in a step, or have somewhere to go. At 0, nothing moves until the game does something.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_walking(map: *const TilewayMap, out: Option<&mut i32>) -> TilewayStatus {
    answer(out, || read(map, |map| Ok(map.0.walking() as i32)))
}

/// Every member, in order of number; or with a `unit`, just the member of that name, if there is one.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_members(
    map: *const TilewayMap,
    unit: TilewayText,
    out: Option<&mut List<TilewayMember>>,
) -> TilewayStatus {
    lend(out, |loan| {
        read(map, |TilewayMap(map)| {
            let members: Vec<_> = match unit.optional("unit")? {
                Some(name) => map.member(name).into_iter().collect(),
                None => map.members().collect(),
            };
            Ok(loan.nested(members, TilewayMember::lend))
        })
    })
}

/// All that drawing the members takes, as `TILEWAY_POSE_SIZE` numbers for each number of a member in turn: x, y, floor,
/// facing and activity. x and y are in cells, or with a `space` in its pixels. A number that is not in use has -1 for all.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_poses(
    map: *const TilewayMap,
    space: TilewaySpace,
    out: Option<&mut List<f64>>,
) -> TilewayStatus {
    answer(out, || {
        let space = decode_optional(&SPACES, space, "space")?;
        POSES.with_borrow_mut(|poses| {
            read(map, |map| {
                map.0.poses(space, poses);
                Ok(List::of(poses.as_flattened()))
            })
        })
    })
}

//! Walking a unit in the game's own time.

use std::ffi::c_void;

use tileway::{Event, Map, Order, Outcome, Position, Reply, Step, Stepping, Walker};

use crate::boundary::{Failure, List, Object, Result, Shared, TilewayStatus, TilewayText};
use crate::boundary::{answer, attempt, find, issue, items, lend, read, required, slice, write};
use crate::map::TilewayMap;
use crate::names::tables::{DIRECTIONS, EVENTS, REASONS};
use crate::names::{TilewayDirection, TilewayEventKind, TilewayReply, decode, encode};
use crate::routes::{TilewayRoute, target_of};
use crate::rules::{TilewayReach, TilewayRules, rules_of};
use crate::values::{TILEWAY_NONE, TilewayBool, TilewayCell, cells, number_or_none, optional_number};

/// Walks one unit over a map: it spends stamina, replans round what gets in its way, and reports events. The unit
/// takes a cell, and pays for it, as the step into it begins.
pub struct TilewayWalker {
    walker: Walker,
    map: Shared<TilewayMap>,
}

impl Object for TilewayWalker {
    const KIND: &'static str = "walker";
}

/// Where to send a walker. But for `redirect`, the fields are those of `TilewayQuery`.
///
/// Start from `tileway_order_init`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayOrder {
    /// @optional
    pub to: TilewayCell,
    /// @optional
    pub to_any: List<TilewayCell>,
    /// @flat
    pub reach: TilewayReach,
    pub nearest: TilewayBool,
    pub fewest_bends: TilewayBool,
    /// Replace any walk under way. The step that has begun is finished first, so there is no jump.
    pub redirect: TilewayBool,
    /// @optional
    pub to_unit: TilewayText,
    /// Walk straight between the route's waypoints. The cells must be in plain rows and columns.
    pub smooth: TilewayBool,
}

/// Where to draw a walker or a member of the traffic, as of its last tick.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayPosition {
    /// The cell that it is leaving, or stands on.
    pub from: TilewayCell,
    /// The cell that it is entering, or stands on.
    pub to: TilewayCell,
    /// How much of that step is done, from 0 to 1. On any layout, blend the two cells' pixels by this.
    pub fraction: f64,
    /// The column, with a fraction. Through a link it jumps, half-way. On a smooth walk it keeps to the straight leg.
    pub x: f64,
    /// The row, likewise.
    pub y: f64,
}

impl From<Position> for TilewayPosition {
    fn from(Position { from, to, fraction, x, y, .. }: Position) -> Self {
        Self { from: from.into(), to: to.into(), fraction, x, y }
    }
}

/// How a walker stands.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayWalkerState {
    pub position: TilewayPosition,
    /// In cells a second.
    pub speed: f64,
    /// What is left, with the step under way paid for. None is unlimited.
    /// @as unbounded
    pub stamina: f64,
    /// The direction of its latest step. A link does not turn it.
    pub facing: TilewayDirection,
    /// Whether it has accepted an order, and not yet reported the end of the walk.
    pub walking: TilewayBool,
    /// Whether a step takes its cost over the speed.
    pub slowed: TilewayBool,
    /// Whether it reports each step as it begins.
    pub reports_stepping: TilewayBool,
}

/// One step of a walker.
/// @order cell direction
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayStep {
    /// The stamina that it takes.
    pub cost: f64,
    /// The cell that it enters.
    pub cell: TilewayCell,
    pub direction: TilewayDirection,
}

impl From<Step> for TilewayStep {
    fn from(Step { cell, direction, cost }: Step) -> Self {
        Self { cost, cell: cell.into(), direction: direction as TilewayDirection }
    }
}

/// Something that happened during a tick. Fields that its kind does not have are none, or 0.
/// @order kind cell direction
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayEvent {
    /// Of `STEPPED`: the stamina that the step took.
    pub cost: f64,
    /// Of `STEPPING`, `STEPPED` and `ENTERED_TRAP`: the cell that it enters.
    /// @optional
    pub cell: TilewayCell,
    pub kind: TilewayEventKind,
    /// Of `STEPPING` and `STEPPED`.
    /// @optional
    pub direction: TilewayDirection,
    /// Of `BLOCKED`: why it cannot go on.
    /// @optional
    pub reason: TilewayReply,
    /// Of `ARRIVED`: whether this is only as near as it can get.
    pub partial: TilewayBool,
    /// Of `STEPPING`: the cell that it leaves.
    /// @optional
    pub from: TilewayCell,
    /// Of `STEPPING`: how long the step will take.
    /// @optional
    pub seconds: f64,
}

impl From<Event> for TilewayEvent {
    fn from(event: Event) -> Self {
        let (kind, cell) = (encode(&EVENTS, &event), TilewayCell::NONE);
        let bare = Self {
            cost: 0.0,
            cell,
            kind,
            direction: TILEWAY_NONE,
            reason: TILEWAY_NONE,
            partial: 0,
            from: cell,
            seconds: number_or_none(None),
        };
        match event {
            Event::Stepping(Stepping { from, to, direction, seconds }) => {
                Self { from: from.into(), cell: to.into(), direction: direction as TilewayDirection, seconds, ..bare }
            }
            Event::Stepped(Step { cell, direction, cost }) => {
                Self { cost, cell: cell.into(), direction: direction as TilewayDirection, ..bare }
            }
            Event::EnteredTrap(cell) => Self { cell: cell.into(), ..bare },
            Event::Arrived { partial } => Self { partial: partial.into(), ..bare },
            Event::Blocked(reason) => Self { reason: encode_reply(Reply::Refused(reason)), ..bare },
            _ => bare,
        }
    }
}

pub fn encode_reply(reply: Reply) -> TilewayReply {
    match reply {
        Reply::Accepted => 0,
        Reply::Refused(reason) => 1 + encode(&REASONS, &reason),
    }
}

fn change(walker: *mut TilewayWalker, job: &dyn Fn(&mut Walker)) -> TilewayStatus {
    attempt(|| {
        write(walker, |it| {
            job(&mut it.walker);
            Ok(())
        })
    })
}

fn command(
    walker: *mut TilewayWalker,
    out: Option<&mut TilewayReply>,
    job: impl FnOnce(&mut Walker, &Map) -> Result<Reply>,
) -> TilewayStatus {
    answer(out, || write(walker, |it| it.map.read(|map| job(&mut it.walker, &map.0).map(encode_reply))))
}

/// Makes a walker for the unit of this name: at rest, facing down, with unlimited stamina and a speed of 1.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_walker_new(
    map: *mut TilewayMap,
    unit: TilewayText,
    rules: Option<&TilewayRules>,
    out: Option<&mut *mut TilewayWalker>,
) -> TilewayStatus {
    answer(out, || {
        let map = find(map)?;
        let walker = map.read(|map| Ok(Walker::new(&map.0, unit.get("unit")?, rules_of(rules)?)?))?;
        Ok(issue(TilewayWalker { walker, map }))
    })
}

/// Loads what `tileway_walker_to_bytes` gave. Its unit must be on the map. It goes on as the original does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tileway_walker_from_bytes(
    map: *mut TilewayMap,
    bytes: *const c_void,
    length: usize,
    out: Option<&mut *mut TilewayWalker>,
) -> TilewayStatus {
    answer(out, || {
        let (map, bytes) = (find(map)?, unsafe { slice(bytes.cast(), length, "bytes") }?);
        let walker = map.read(|map| Walker::from_bytes(&map.0, bytes).map_err(Failure::reading))?;
        Ok(issue(TilewayWalker { walker, map }))
    })
}

/// Saves it, even in mid-step. Save its map at the same moment.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_walker_to_bytes(walker: *const TilewayWalker, out: Option<&mut List<u8>>) -> TilewayStatus {
    lend(out, |loan| read(walker, |it| Ok(loan.keep(it.walker.to_bytes()))))
}

/// The name of its unit.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_walker_unit(walker: *const TilewayWalker, out: Option<&mut TilewayText>) -> TilewayStatus {
    lend(out, |loan| read(walker, |it| Ok(loan.text(it.walker.unit()))))
}

/// Its position, speed, stamina and facing.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_walker_state(
    walker: *const TilewayWalker,
    out: Option<&mut TilewayWalkerState>,
) -> TilewayStatus {
    answer(out, || {
        read(walker, |TilewayWalker { walker, .. }| {
            Ok(TilewayWalkerState {
                position: walker.position().into(),
                speed: walker.speed(),
                stamina: number_or_none(walker.stamina()),
                facing: walker.facing() as TilewayDirection,
                walking: walker.is_walking().into(),
                slowed: walker.is_slowed().into(),
                reports_stepping: walker.reports_stepping().into(),
            })
        })
    })
}

/// Sets its speed, in cells a second; 0 pauses it.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_walker_set_speed(walker: *mut TilewayWalker, speed: f64) -> TilewayStatus {
    attempt(|| write(walker, |it| Ok(it.walker.set_speed(speed)?)))
}

/// Sets what is left for the steps that have not begun. `TILEWAY_NONE` is unlimited.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_walker_set_stamina(walker: *mut TilewayWalker, stamina: f64) -> TilewayStatus {
    attempt(|| write(walker, |it| Ok(it.walker.set_stamina(optional_number(stamina))?)))
}

/// Turns it, until its next step.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_walker_set_facing(walker: *mut TilewayWalker, facing: TilewayDirection) -> TilewayStatus {
    attempt(|| write(walker, |it| Ok(it.walker.set_facing(decode(&DIRECTIONS, facing, "facing")?)?)))
}

/// Makes each step from the next on take its cost over the speed, so that mud is slow.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_walker_set_slowed(walker: *mut TilewayWalker, slowed: TilewayBool) -> TilewayStatus {
    change(walker, &|walker| walker.set_slowed(slowed != 0))
}

/// Makes it report each step as it begins, which is when an animation should.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_walker_set_reports_stepping(
    walker: *mut TilewayWalker,
    reports: TilewayBool,
) -> TilewayStatus {
    change(walker, &|walker| walker.set_reports_stepping(reports != 0))
}

/// Fills in an order in which every field is none, 0 or false.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_order_init(out: Option<&mut TilewayOrder>) -> TilewayStatus {
    let (to, reach) = (TilewayCell::NONE, TilewayReach::NONE);
    answer(out, || {
        Ok(TilewayOrder {
            to,
            to_any: List::NONE,
            reach,
            nearest: 0,
            fewest_bends: 0,
            redirect: 0,
            to_unit: TilewayText::NONE,
            smooth: 0,
        })
    })
}

/// Sends it somewhere. It sets out even if its stamina pays for only a part of the way. A refusal changes nothing.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_walker_go(
    walker: *mut TilewayWalker,
    order: Option<&TilewayOrder>,
    out: Option<&mut TilewayReply>,
) -> TilewayStatus {
    command(walker, out, |walker, map| {
        let order = required(order, "order")?;
        let to = target_of(order.to, &order.to_any, &order.to_unit)?;
        let order = Order {
            within: order.reach.against(&to)?,
            to,
            nearest: order.nearest != 0,
            fewest_bends: order.fewest_bends != 0,
            redirect: order.redirect != 0,
            smooth: order.smooth != 0,
        };
        Ok(walker.go(map, order)?)
    })
}

/// Walks exactly these cells, each a step from the one before; the unit's own may come first. It is never replanned.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_walker_go_along(
    walker: *mut TilewayWalker,
    path: Option<&List<TilewayCell>>,
    out: Option<&mut TilewayReply>,
) -> TilewayStatus {
    command(walker, out, |walker, map| Ok(walker.go_along(map, &cells(items(path, "path")?))?))
}

/// Holds a direction: it steps this way whenever it can, until `tileway_walker_stop`. That replaces any walk.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_walker_steer(walker: *mut TilewayWalker, direction: TilewayDirection) -> TilewayStatus {
    attempt(|| write(walker, |it| Ok(it.walker.steer(decode(&DIRECTIONS, direction, "direction")?)?)))
}

/// Takes the open step in this direction. Where several links start, use `tileway_walker_step_to`.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_walker_step(
    walker: *mut TilewayWalker,
    direction: TilewayDirection,
    out: Option<&mut TilewayReply>,
) -> TilewayStatus {
    command(walker, out, |walker, map| Ok(walker.step(map, decode(&DIRECTIONS, direction, "direction")?)?))
}

/// Takes the open step that enters this cell.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_walker_step_to(
    walker: *mut TilewayWalker,
    x: i32,
    y: i32,
    out: Option<&mut TilewayReply>,
) -> TilewayStatus {
    tileway_walker_step_to_on(walker, x, y, 0, out)
}

/// The same on any floor.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_walker_step_to_on(
    walker: *mut TilewayWalker,
    x: i32,
    y: i32,
    floor: i32,
    out: Option<&mut TilewayReply>,
) -> TilewayStatus {
    command(walker, out, |walker, map| Ok(walker.step_to(map, (x, y, floor))?))
}

/// Ends the walk: on the cell of a step that the last tick reported, or else when the step under way is done.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_walker_stop(walker: *mut TilewayWalker) -> TilewayStatus {
    change(walker, &Walker::stop)
}

/// Walks for `elapsed` seconds, and answers with what happened, in order. Infinity finishes the walk. It edits the map.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_walker_tick(
    walker: *mut TilewayWalker,
    elapsed: f64,
    out: Option<&mut List<TilewayEvent>>,
) -> TilewayStatus {
    lend(out, |loan| write(walker, |it| it.map.write(|map| Ok(loan.list(it.walker.tick(&mut map.0, elapsed))))))
}

/// The single steps that are open from the unit's place, whatever its stamina. A trap is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_walker_open_steps(
    walker: *const TilewayWalker,
    out: Option<&mut List<TilewayStep>>,
) -> TilewayStatus {
    lend(out, |loan| read(walker, |it| it.map.read(|map| Ok(loan.list(it.walker.open_steps(&map.0)?)))))
}

/// The steps that have not begun, from the unit's place on the map. At rest, the outcome is none.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_walker_route(walker: *const TilewayWalker, out: Option<&mut TilewayRoute>) -> TilewayStatus {
    lend(out, |loan| read(walker, |it| Ok(TilewayRoute::lend(it.walker.route().map(Outcome::Found), loan))))
}

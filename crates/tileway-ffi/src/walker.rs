//! Walking a unit in the game's own time.

use tileway::{Event, Map, Order, Outcome, Position, Reply, Step, Walker};

use crate::boundary::{List, Object, Result, Shared, TilewayStatus, TilewayText};
use crate::boundary::{answer, attempt, find, issue, lend, read, required, write};
use crate::map::TilewayMap;
use crate::names::tables::{DIRECTIONS, EVENTS, REASONS};
use crate::names::{TilewayDirection, TilewayEventKind, TilewayReply, decode, encode};
use crate::routes::{TilewayRoute, target_of};
use crate::rules::{TilewayReach, TilewayRules, rules_of};
use crate::values::{TILEWAY_NONE, TilewayBool, TilewayCell, number_or_none, optional_number};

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
    /// The column, with a fraction. Through a link it jumps, half-way.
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
    /// Of `STEPPED` and `ENTERED_TRAP`: the cell that it entered.
    /// @optional
    pub cell: TilewayCell,
    pub kind: TilewayEventKind,
    /// Of `STEPPED`.
    /// @optional
    pub direction: TilewayDirection,
    /// Of `BLOCKED`: why it cannot go on.
    /// @optional
    pub reason: TilewayReply,
    /// Of `ARRIVED`: whether this is only as near as it can get.
    pub partial: TilewayBool,
}

impl From<Event> for TilewayEvent {
    fn from(event: Event) -> Self {
        let (kind, cell) = (encode(&EVENTS, &event), TilewayCell::NONE);
        let bare = Self { cost: 0.0, cell, kind, direction: TILEWAY_NONE, reason: TILEWAY_NONE, partial: 0 };
        match event {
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
        };
        Ok(walker.go(map, order)?)
    })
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

/// Ends the walk as soon as the step under way is done.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_walker_stop(walker: *mut TilewayWalker) -> TilewayStatus {
    attempt(|| {
        write(walker, |it| {
            it.walker.stop();
            Ok(())
        })
    })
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

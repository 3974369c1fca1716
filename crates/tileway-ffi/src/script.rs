//! Calls for JavaScript alone, which reads their answers as they lie in the engine's memory, before it makes another call.
//! With no JIT, converting an answer takes as long as a small search. A start is the `unit` of this name, or with none the cell.

use std::cell::RefCell;
use std::sync::Arc;

use tileway::{Answer, Cell, Direction, Map, Mover, Origin, Outcome, Range, Rules, Visit};

use crate::boundary::{Locked, Result, Shared, TilewayStatus, TilewayText, answer, attempt, find, read, slice};
use crate::crowds::{TilewayField, TilewaySignpost, signpost};
use crate::map::TilewayMap;
use crate::movers::TilewayMover;
use crate::names::{encode, tables};
use crate::rules::{TilewayRules, rules_of};
use crate::tactics::{TilewayRange, issue_range};

const MOST_MOVERS: usize = 8;

thread_local! {
    /// What the last route points into, if the engine did not lend it.
    static OUTCOME: RefCell<Outcome> = const { RefCell::new(Outcome::Unreachable) };
    /// For the latest rules that came with a call, and which of them is the oldest.
    static MOVERS: RefCell<([Option<Mover>; MOST_MOVERS], usize)> = const { RefCell::new(([const { None }; _], 0)) };
}

/// Its cost, its penalty or -1, its outcome, how many cells it has, and where they and its directions are.
#[repr(C)]
pub struct Steps(f64, f64, i32, usize, *const Cell, *const Direction);

/// Where a range's visits are, and how many. A blocked start has none.
#[repr(C)]
pub struct Visits(*const Visit, usize);

/// The length of a text that the package has encoded, which follows it.
#[repr(C)]
pub struct Name(usize);

#[inline(always)]
fn origin<'a>(unit: *const Name, cell: Cell) -> Origin<'a> {
    if unit.is_null() {
        return Origin::Cell(cell);
    }
    // SAFETY: the package has written so many bytes of UTF-8 there, and leaves them alone during the call.
    Origin::Unit(unsafe { str::from_utf8_unchecked(std::slice::from_raw_parts(unit.add(1).cast(), (*unit).0)) })
}

/// Where a handle's object lies, until the handle is freed. The calls that take this need not look for it.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_script_mover_address(mover: *const TilewayMover, out: Option<&mut usize>) -> TilewayStatus {
    answer(out, || Ok(Arc::as_ptr(&find(mover)?).expose_provenance()))
}

#[unsafe(no_mangle)]
pub extern "C" fn tileway_script_field_address(field: *const TilewayField, out: Option<&mut usize>) -> TilewayStatus {
    answer(out, || Ok(Arc::as_ptr(&find(field)?).expose_provenance()))
}

#[unsafe(no_mangle)]
pub extern "C" fn tileway_script_field_at(
    field: &Locked<TilewayField>,
    out: &mut TilewaySignpost,
    _unit: *const Name,
    x: i32,
    y: i32,
    floor: i32,
) -> TilewayStatus {
    attempt(|| field.write(|it| it.look(|flow| *out = signpost(flow, Cell { x, y, floor }))))
}

#[unsafe(no_mangle)]
pub extern "C" fn tileway_script_mover_route(
    mover: &Locked<TilewayMover>,
    out: &mut Steps,
    unit: *const Name,
    x: i32,
    y: i32,
    floor: i32,
    to_x: i32,
    to_y: i32,
    to_floor: i32,
) -> TilewayStatus {
    let (from, to) = (origin(unit, Cell { x, y, floor }), Cell { x: to_x, y: to_y, floor: to_floor });
    attempt(|| mover.read(|it| it.map.read(|map| route(&map.0, &it.mover, from, to, out))))
}

#[unsafe(no_mangle)]
pub extern "C" fn tileway_script_map_route(
    map: *const TilewayMap,
    out: &mut Steps,
    unit: *const Name,
    x: i32,
    y: i32,
    floor: i32,
    to_x: i32,
    to_y: i32,
    to_floor: i32,
    rules: Option<&TilewayRules>,
) -> TilewayStatus {
    let (from, to) = (origin(unit, Cell { x, y, floor }), Cell { x: to_x, y: to_y, floor: to_floor });
    attempt(|| read(map, |map| route(&map.0, &mover_for(&map.0, rules)?, from, to, out)))
}

#[inline(always)]
fn route(map: &Map, mover: &Mover, from: Origin, to: Cell, out: &mut Steps) -> Result<()> {
    Ok(mover.lend_route(map, from, to, &mut |answer| match answer {
        Answer::Lent(steps) => *out = found(steps.cost, None, steps.cells, steps.directions),
        Answer::Owned(outcome) => *out = kept(outcome),
    })?)
}

#[inline(always)]
fn found(cost: f64, penalty: Option<f64>, cells: &[Cell], directions: &[Direction]) -> Steps {
    Steps(cost, penalty.unwrap_or(-1.0), 0, cells.len(), cells.as_ptr(), directions.as_ptr())
}

#[inline(never)]
fn kept(outcome: Outcome) -> Steps {
    let steps = match &outcome {
        Outcome::Found(route) => found(route.cost, route.penalty, &route.cells, &route.directions),
        other => Steps(0.0, 0.0, encode(&tables::outcomes(), other), 0, std::ptr::null(), std::ptr::null()),
    };
    OUTCOME.set(outcome);
    steps
}

#[unsafe(no_mangle)]
pub extern "C" fn tileway_script_mover_range(
    mover: &Locked<TilewayMover>,
    out: &mut Visits,
    unit: *const Name,
    x: i32,
    y: i32,
    floor: i32,
    budget: f64,
) -> TilewayStatus {
    let from = origin(unit, Cell { x, y, floor });
    attempt(|| mover.read(|it| it.map.read(|map| range(&map.0, &it.mover, from, budget, out))))
}

#[unsafe(no_mangle)]
pub extern "C" fn tileway_script_map_range(
    map: *const TilewayMap,
    out: &mut Visits,
    unit: *const Name,
    x: i32,
    y: i32,
    floor: i32,
    budget: f64,
    rules: Option<&TilewayRules>,
) -> TilewayStatus {
    let from = origin(unit, Cell { x, y, floor });
    attempt(|| read(map, |map| range(&map.0, &mover_for(&map.0, rules)?, from, budget, out)))
}

#[inline(always)]
fn range(map: &Map, mover: &Mover, from: Origin, budget: f64, out: &mut Visits) -> Result<()> {
    out.1 = 0;
    Ok(mover.lend_range(map, from, budget, &mut |visits| *out = Visits(visits.as_ptr(), visits.len()))?)
}

/// A game that makes no movers still has only a few sets of rules. A mover is good on any map.
fn mover_for(map: &Map, rules: Option<&TilewayRules>) -> Result<Mover> {
    let rules = rules_of(rules)?;
    MOVERS.with_borrow_mut(|(movers, oldest)| {
        if let Some(mover) = movers.iter().flatten().find(|mover| *mover.rules() == rules) {
            return Ok(mover.clone());
        }
        let mover = map.mover(&rules)?;
        (movers[*oldest], *oldest) = (Some(mover.clone()), (*oldest + 1) % MOST_MOVERS);
        Ok(mover)
    })
}

/// A handle for the range that had these visits, to ask it more.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_script_mover_reopen(
    mover: *const TilewayMover,
    unit: TilewayText,
    visits: *const Visit,
    count: usize,
    out: Option<&mut *mut TilewayRange>,
) -> TilewayStatus {
    answer(out, || read(mover, |it| reopen(unit, Visits(visits, count), Arc::clone(&it.rules), it.map.clone())))
}

#[unsafe(no_mangle)]
pub extern "C" fn tileway_script_map_reopen(
    map: *const TilewayMap,
    unit: TilewayText,
    visits: *const Visit,
    count: usize,
    rules: Option<&TilewayRules>,
    out: Option<&mut *mut TilewayRange>,
) -> TilewayStatus {
    answer(out, || reopen(unit, Visits(visits, count), Arc::new(rules_of(rules)?), find(map)?))
}

fn reopen(unit: TilewayText, visits: Visits, rules: Arc<Rules>, map: Shared<TilewayMap>) -> Result<*mut TilewayRange> {
    // SAFETY: the package has just written so many there, and any bits are a visit.
    let visits = unsafe { slice(visits.0, visits.1, "visits") }?;
    Ok(issue_range(Some(Range::of_visits(visits, unit.optional("unit")?)?), rules, map))
}

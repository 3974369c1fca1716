//! Calls for JavaScript alone, which reads their answers as they lie in the engine's memory, before it makes another call.
//! With no JIT, converting an answer takes as long as a small search. A start is the `unit` of this name, or with none the cell.

use std::cell::RefCell;
use std::sync::Arc;

use tileway::{Answer, Cell, Direction, Origin, Outcome, Range, Rules, Visit};

use crate::boundary::{Locked, Result, Shared, TilewayStatus, TilewayText, answer, attempt, find, read, slice};
use crate::crowds::{TilewayField, TilewaySignpost, signpost};
use crate::map::TilewayMap;
use crate::movers::TilewayMover;
use crate::names::{encode, tables};
use crate::rules::{TilewayRules, rules_of};
use crate::tactics::{TilewayRange, issue_range};

thread_local! {
    /// What the last route points into, if the engine did not lend it.
    static OUTCOME: RefCell<Outcome> = const { RefCell::new(Outcome::Unreachable) };
}

/// Its cost, its outcome, how many cells it has, and where they and its directions are.
#[repr(C)]
pub struct Steps(f64, i32, usize, *const Cell, *const Direction);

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
    let lend = &mut |answer: Answer| match answer {
        Answer::Lent(steps) => *out = found(steps.cost, steps.cells, steps.directions),
        Answer::Owned(outcome) => *out = kept(outcome),
    };
    attempt(|| mover.read(|it| it.map.read(|map| Ok(it.mover.lend_route(&map.0, from, to, lend)?))))
}

#[inline(always)]
fn found(cost: f64, cells: &[Cell], directions: &[Direction]) -> Steps {
    Steps(cost, 0, cells.len(), cells.as_ptr(), directions.as_ptr())
}

#[inline(never)]
fn kept(outcome: Outcome) -> Steps {
    let steps = match &outcome {
        Outcome::Found(route) => found(route.cost, &route.cells, &route.directions),
        other => Steps(0.0, encode(&tables::outcomes(), other), 0, std::ptr::null(), std::ptr::null()),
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
    let (from, lend) = (origin(unit, Cell { x, y, floor }), &mut lending(out));
    attempt(|| mover.read(|it| it.map.read(|map| Ok(it.mover.lend_range(&map.0, from, budget, lend)?))))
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
    let (from, lend) = (origin(unit, Cell { x, y, floor }), &mut lending(out));
    attempt(|| read(map, |map| Ok(map.0.lend_range(from, budget, &rules_of(rules)?, lend)?)))
}

#[inline(always)]
fn lending(out: &mut Visits) -> impl FnMut(&[Visit]) {
    out.1 = 0;
    |visits| *out = Visits(visits.as_ptr(), visits.len())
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

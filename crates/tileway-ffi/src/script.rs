//! Calls for JavaScript alone, whose answers it reads as they lie in the engine's memory. With no JIT, converting an
//! answer takes as long as a small search. A start is the `unit` of this name, or with none the cell.

use std::cell::RefCell;
use std::sync::Arc;

use tileway::{Cell, Direction, Outcome, Query, Range, Rules, Start, Visit};

use crate::boundary::{Result, Shared, TilewayStatus, TilewayText, answer, find, read, slice};
use crate::map::TilewayMap;
use crate::movers::TilewayMover;
use crate::names::{encode, tables};
use crate::rules::{TilewayRules, rules_of};
use crate::tactics::{TilewayRange, issue_range};

thread_local! {
    /// What the last answer of each kind points into.
    static OUTCOME: RefCell<Outcome> = const { RefCell::new(Outcome::Unreachable) };
    static RANGE: RefCell<Option<Range>> = const { RefCell::new(None) };
}

/// Its cost, its outcome, how many cells it has, and where they and its directions are.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Steps(f64, i32, usize, *const Cell, *const Direction);

/// Where a range's visits are, and how many. A blocked start has none.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Visits(*const Visit, usize);

#[inline(always)]
fn start_of(unit: TilewayText, cell: Cell) -> Result<Start> {
    Ok(unit.optional("unit")?.map_or(Start::Cell(cell), Start::unit))
}

#[unsafe(no_mangle)]
pub extern "C" fn tileway_script_mover_route(
    mover: *const TilewayMover,
    out: Option<&mut Steps>,
    unit: TilewayText,
    x: i32,
    y: i32,
    floor: i32,
    to_x: i32,
    to_y: i32,
    to_floor: i32,
) -> TilewayStatus {
    answer(out, || {
        let query = Query::new(start_of(unit, Cell { x, y, floor })?, (to_x, to_y, to_floor));
        let outcome = read(mover, |it| it.map.read(|map| Ok(it.mover.plan(&map.0, &query)?)))?;
        let steps = match &outcome {
            Outcome::Found(route) => {
                Steps(route.cost, 0, route.cells.len(), route.cells.as_ptr(), route.directions.as_ptr())
            }
            other => Steps(0.0, encode(&tables::outcomes(), other), 0, std::ptr::null(), std::ptr::null()),
        };
        OUTCOME.with_borrow_mut(|last| *last = outcome);
        Ok(steps)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tileway_script_mover_range(
    mover: *const TilewayMover,
    out: Option<&mut Visits>,
    unit: TilewayText,
    x: i32,
    y: i32,
    floor: i32,
    budget: f64,
) -> TilewayStatus {
    answer(out, || {
        let start = start_of(unit, Cell { x, y, floor })?;
        read(mover, |it| it.map.read(|map| Ok(lend(it.mover.range(&map.0, start, budget)?))))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tileway_script_map_range(
    map: *const TilewayMap,
    out: Option<&mut Visits>,
    unit: TilewayText,
    x: i32,
    y: i32,
    floor: i32,
    budget: f64,
    rules: Option<&TilewayRules>,
) -> TilewayStatus {
    answer(out, || {
        let (rules, start) = (rules_of(rules)?, start_of(unit, Cell { x, y, floor })?);
        read(map, |map| Ok(lend(map.0.range(start, budget, &rules)?)))
    })
}

fn lend(range: Option<Range>) -> Visits {
    let visits = range.as_ref().map_or(&[][..], Range::visits);
    let visits = Visits(visits.as_ptr(), visits.len());
    RANGE.with_borrow_mut(|last| *last = range);
    visits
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

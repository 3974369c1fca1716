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

#[repr(C)]
pub struct PlainRoute {
    cost: f64,
    /// -1 is none.
    penalty: f64,
    outcome: i32,
    /// Of its cells. It has one direction fewer.
    count: usize,
    cells: *const Cell,
    directions: *const Direction,
}

impl PlainRoute {
    #[inline(always)]
    fn found(cost: f64, penalty: Option<f64>, cells: &[Cell], directions: &[Direction]) -> Self {
        let (penalty, count) = (penalty.unwrap_or(-1.0), cells.len());
        Self { cost, penalty, outcome: 0, count, cells: cells.as_ptr(), directions: directions.as_ptr() }
    }

    #[inline(never)]
    fn keeping(outcome: Outcome) -> Self {
        let route = match &outcome {
            Outcome::Found(route) => Self::found(route.cost, route.penalty, &route.cells, &route.directions),
            other => Self { outcome: encode(&tables::outcomes(), other), ..Self::found(0.0, None, &[], &[]) },
        };
        OUTCOME.set(outcome);
        route
    }
}

/// Where a range's visits are, and how many. A blocked start has none.
#[repr(C)]
pub struct Visits(*const Visit, usize);

/// Null, or where a length is, with so many bytes of UTF-8 after it.
#[repr(transparent)]
pub struct Name(*const usize);

#[inline(always)]
fn origin(Name(unit): &Name, cell: Cell) -> Origin<'_> {
    if unit.is_null() {
        return Origin::Cell(cell);
    }
    // SAFETY: only the package makes a name, and it leaves that alone during the call.
    Origin::Unit(unsafe { str::from_utf8_unchecked(std::slice::from_raw_parts(unit.add(1).cast(), **unit)) })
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

/// It takes a start as the others do, but only a cell.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_script_field_at(
    field: &Locked<TilewayField>,
    out: &mut TilewaySignpost,
    _unit: Name,
    x: i32,
    y: i32,
    floor: i32,
) -> TilewayStatus {
    attempt(|| field.write(|it| it.look(|flow| *out = signpost(flow, Cell { x, y, floor }))))
}

#[unsafe(no_mangle)]
pub extern "C" fn tileway_script_mover_route(
    mover: &Locked<TilewayMover>,
    out: &mut PlainRoute,
    unit: Name,
    x: i32,
    y: i32,
    floor: i32,
    to_x: i32,
    to_y: i32,
    to_floor: i32,
) -> TilewayStatus {
    let (from, to) = (origin(&unit, Cell { x, y, floor }), Cell { x: to_x, y: to_y, floor: to_floor });
    attempt(|| mover.read(|it| it.map.read(|map| route(&map.0, &it.mover, from, to, out))))
}

#[unsafe(no_mangle)]
pub extern "C" fn tileway_script_map_route(
    map: *const TilewayMap,
    out: &mut PlainRoute,
    unit: Name,
    x: i32,
    y: i32,
    floor: i32,
    to_x: i32,
    to_y: i32,
    to_floor: i32,
    rules: Option<&TilewayRules>,
) -> TilewayStatus {
    let (from, to) = (origin(&unit, Cell { x, y, floor }), Cell { x: to_x, y: to_y, floor: to_floor });
    attempt(|| read(map, |map| route(&map.0, &mover_for(rules_of(rules)?), from, to, out)))
}

#[inline(always)]
fn route(map: &Map, mover: &Mover, from: Origin, to: Cell, out: &mut PlainRoute) -> Result<()> {
    Ok(mover.lend_route(map, from, to, &mut |answer| match answer {
        Answer::Lent(steps) => *out = PlainRoute::found(steps.cost, None, steps.cells, steps.directions),
        Answer::Owned(outcome) => *out = PlainRoute::keeping(outcome),
    })?)
}

#[unsafe(no_mangle)]
pub extern "C" fn tileway_script_mover_range(
    mover: &Locked<TilewayMover>,
    out: &mut Visits,
    unit: Name,
    x: i32,
    y: i32,
    floor: i32,
    budget: f64,
) -> TilewayStatus {
    let from = origin(&unit, Cell { x, y, floor });
    attempt(|| mover.read(|it| it.map.read(|map| range(&map.0, &it.mover, from, budget, out))))
}

#[unsafe(no_mangle)]
pub extern "C" fn tileway_script_map_range(
    map: *const TilewayMap,
    out: &mut Visits,
    unit: Name,
    x: i32,
    y: i32,
    floor: i32,
    budget: f64,
    rules: Option<&TilewayRules>,
) -> TilewayStatus {
    let from = origin(&unit, Cell { x, y, floor });
    attempt(|| read(map, |map| range(&map.0, &mover_for(rules_of(rules)?), from, budget, out)))
}

#[inline(always)]
fn range(map: &Map, mover: &Mover, from: Origin, budget: f64, out: &mut Visits) -> Result<()> {
    out.1 = 0;
    Ok(mover.lend_range(map, from, budget, &mut |visits| *out = Visits(visits.as_ptr(), visits.len()))?)
}

/// A game that makes no movers still has only a few sets of rules. A mover is good on any map.
fn mover_for(rules: Rules) -> Mover {
    MOVERS.with_borrow_mut(|(movers, oldest)| {
        if let Some(mover) = movers.iter().flatten().find(|mover| *mover.rules() == rules) {
            return mover.clone();
        }
        let mover = Mover::unchecked(rules);
        (movers[*oldest], *oldest) = (Some(mover.clone()), (*oldest + 1) % MOST_MOVERS);
        mover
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

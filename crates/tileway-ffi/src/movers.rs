//! Rules that are checked once.

use std::sync::Arc;

use tileway::{Cell, Mover, Query, Rules};

use crate::boundary::{List, Loan, Object, Result, Shared, TilewayStatus};
use crate::boundary::{answer, find, issue, lend, read, required};
use crate::crowds::{TilewayField, issue_field};
use crate::map::TilewayMap;
use crate::routes::{TilewayQuery, TilewayRoute, TilewayStart, goal_of, query_of, start_of};
use crate::rules::{TilewayRules, rules_of};
use crate::tactics::{TilewayRange, issue_range};
use crate::values::TilewayCell;

/// One kind of mover on one map: rules that have been checked once. It stays good across edits and restores.
pub struct TilewayMover {
    pub(crate) mover: Mover,
    /// Its ranges share them.
    pub(crate) rules: Arc<Rules>,
    pub(crate) map: Shared<TilewayMap>,
}

impl Object for TilewayMover {
    const KIND: &'static str = "mover";
}

/// Checks rules once, for a kind of mover that will ask many times.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_mover_new(
    map: *const TilewayMap,
    rules: Option<&TilewayRules>,
    out: Option<&mut *mut TilewayMover>,
) -> TilewayStatus {
    answer(out, || {
        let (map, rules) = (find(map)?, Arc::new(rules_of(rules)?));
        let mover = map.read(|map| Ok(map.0.mover(&rules)?))?;
        Ok(issue(TilewayMover { mover, rules, map }))
    })
}

/// As `tileway_map_route`.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_mover_route(
    mover: *const TilewayMover,
    from_x: i32,
    from_y: i32,
    to_x: i32,
    to_y: i32,
    out: Option<&mut TilewayRoute>,
) -> TilewayStatus {
    lend(out, |loan| plan(mover, &Query::new((from_x, from_y), (to_x, to_y)), loan))
}

/// As `tileway_map_plan`.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_mover_plan(
    mover: *const TilewayMover,
    query: Option<&TilewayQuery>,
    out: Option<&mut TilewayRoute>,
) -> TilewayStatus {
    lend(out, |loan| plan(mover, &query_of(query)?, loan))
}

fn plan(mover: *const TilewayMover, query: &Query, loan: &mut Loan) -> Result<TilewayRoute> {
    let outcome = read(mover, |it| it.map.read(|map| Ok(it.mover.plan(&map.0, query)?)))?;
    Ok(TilewayRoute::lend(Some(outcome), loan))
}

/// As `tileway_map_range`.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_mover_range(
    mover: *const TilewayMover,
    x: i32,
    y: i32,
    budget: f64,
    out: Option<&mut *mut TilewayRange>,
) -> TilewayStatus {
    tileway_mover_range_from(mover, Some(&Cell::new(x, y).into()), budget, out)
}

/// As `tileway_map_range_from`.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_mover_range_from(
    mover: *const TilewayMover,
    start: Option<&TilewayStart>,
    budget: f64,
    out: Option<&mut *mut TilewayRange>,
) -> TilewayStatus {
    answer(out, || {
        read(mover, |it| {
            let range = it.map.read(|map| Ok(it.mover.range(&map.0, start_of(start)?, budget)?))?;
            Ok(issue_range(range, Arc::clone(&it.rules), it.map.clone()))
        })
    })
}

/// As `tileway_field_new`.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_mover_field(
    mover: *const TilewayMover,
    goals: Option<&List<TilewayCell>>,
    out: Option<&mut *mut TilewayField>,
) -> TilewayStatus {
    answer(out, || {
        let goal = goal_of(TilewayCell::NONE, required(goals, "goals")?)?;
        read(mover, |it| issue_field(it.mover.field(goal), it.map.clone()))
    })
}

//! Ranges, threats, sight and the tower-defence question.

use std::sync::Arc;

use tileway::{Outcome, Range, Reached, Rules};

use crate::boundary::{List, Object, Shared, TilewayStatus, answer, find, issue, lend, read, required, write};
use crate::map::TilewayMap;
use crate::routes::{TilewayRoute, goal_of};
use crate::rules::{TilewayReach, TilewayRules, rules_of};
use crate::values::{TilewayBool, TilewayCell, cells};

/// The cells that a budget pays for, as the map was when it was asked.
pub struct TilewayRange {
    range: Range,
    rules: Arc<Rules>,
    map: Shared<TilewayMap>,
}

impl Object for TilewayRange {
    const KIND: &'static str = "range";
}

/// A cell, and what the cheapest route to it costs.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayReached {
    pub cell: TilewayCell,
    pub cost: f64,
}

impl From<Reached> for TilewayReached {
    fn from(Reached { cell, cost }: Reached) -> Self {
        Self { cell: cell.into(), cost }
    }
}

/// What a range holds, spreading out from the start.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayRangeCells {
    /// Every cell that the mover can stop on, the start and traps included.
    pub cells: List<TilewayReached>,
    /// The cells that it can only cross, because an ally is there.
    pub passes: List<TilewayReached>,
}

/// Finds where a mover can go for `budget`. If its start is blocked, the answer is null.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_range(
    map: *const TilewayMap,
    x: i32,
    y: i32,
    budget: f64,
    rules: Option<&TilewayRules>,
    out: Option<&mut *mut TilewayRange>,
) -> TilewayStatus {
    answer(out, || {
        let (map, rules) = (find(map)?, rules_of(rules)?);
        let range = map.read(|map| Ok(map.0.range((x, y), budget, &rules)?))?;
        Ok(issue_range(range, Arc::new(rules), map))
    })
}

pub fn issue_range(range: Option<Range>, rules: Arc<Rules>, map: Shared<TilewayMap>) -> *mut TilewayRange {
    range.map_or(std::ptr::null_mut(), |range| issue(TilewayRange { range, rules, map }))
}

/// Its cells and their costs.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_range_cells(
    range: *const TilewayRange,
    out: Option<&mut TilewayRangeCells>,
) -> TilewayStatus {
    lend(out, |loan| {
        read(range, |TilewayRange { range, .. }| {
            Ok(TilewayRangeCells {
                cells: loan.long_list(range.cells().map(Into::into))?,
                passes: loan.list(range.passes()),
            })
        })
    })
}

/// A cheapest route to one of its cells, without another search. Any other cell is unreachable.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_range_route_to(
    range: *const TilewayRange,
    x: i32,
    y: i32,
    out: Option<&mut TilewayRoute>,
) -> TilewayStatus {
    lend(out, |loan| {
        let route = read(range, |it| Ok(it.range.route_to((x, y))))?;
        Ok(TilewayRoute::lend(Some(route.map_or(Outcome::Unreachable, Outcome::Found)), loan))
    })
}

/// The cells, row by row, that a weapon of this reach (at most 100) can hit after the move.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_range_threats(
    range: *const TilewayRange,
    reach: Option<&TilewayReach>,
    out: Option<&mut List<TilewayCell>>,
) -> TilewayStatus {
    lend(out, |loan| {
        let reach = required(required(reach, "reach")?.optional()?, "within")?;
        read(range, |it| it.map.read(|map| Ok(loan.list(it.range.threats(&map.0, reach, &it.rules)?))))
    })
}

/// Whether the line between two cells' centres touches no terrain that this mover cannot enter, not even at a corner,
/// and no thin wall. The two cells themselves, units and traps hide nothing.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_in_sight(
    map: *const TilewayMap,
    from_x: i32,
    from_y: i32,
    to_x: i32,
    to_y: i32,
    rules: Option<&TilewayRules>,
    out: Option<&mut TilewayBool>,
) -> TilewayStatus {
    answer(out, || read(map, |map| Ok(map.0.in_sight((from_x, from_y), (to_x, to_y), &rules_of(rules)?)?.into())))
}

/// The `starts` that would have a route to none of the `goals` if `walls` were walls. None means that a tower may be
/// built there. Units are ignored. The map is left as it was, but other threads wait as they do for an edit.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_would_cut_off(
    map: *mut TilewayMap,
    walls: Option<&List<TilewayCell>>,
    starts: Option<&List<TilewayCell>>,
    goals: Option<&List<TilewayCell>>,
    rules: Option<&TilewayRules>,
    out: Option<&mut List<TilewayCell>>,
) -> TilewayStatus {
    lend(out, |loan| {
        let walls = cells(required(walls, "walls")?.get("walls")?);
        let starts = cells(required(starts, "starts")?.get("starts")?);
        let (goal, rules) = (goal_of(TilewayCell::NONE, required(goals, "goals")?)?, rules_of(rules)?);
        write(map, |map| Ok(loan.list(map.0.would_cut_off(&walls, &starts, goal, &rules)?)))
    })
}

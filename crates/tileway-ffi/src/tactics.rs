//! Ranges and what they strike, the game's own paths, and the tower-defence question.

use std::sync::Arc;

use tileway::{Cell, Outcome, Range, Reached, Rules};

use crate::boundary::{
    List, Object, Result, Shared, TilewayStatus, TilewayText, answer, find, issue, lend, read, required, write,
};
use crate::map::TilewayMap;
use crate::routes::{TilewayRoute, TilewayStart, goal_of, start_of, target_of};
use crate::rules::{TilewayReach, TilewayRules, reach_of, rules_of};
use crate::values::{TilewayBool, TilewayCell, cells, lend_names, whole_or_none};

/// The cells that a budget pays for, as the map was when it was asked.
pub struct TilewayRange {
    range: Range,
    rules: Arc<Rules>,
    map: Shared<TilewayMap>,
}

impl Object for TilewayRange {
    const KIND: &'static str = "range";

    fn weight(&self) -> Result<usize> {
        Ok(24 * self.range.cells().count())
    }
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
    tileway_map_range_from(map, Some(&Cell::new(x, y).into()), budget, rules, out)
}

/// The same for a unit, or on any floor.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_range_from(
    map: *const TilewayMap,
    start: Option<&TilewayStart>,
    budget: f64,
    rules: Option<&TilewayRules>,
    out: Option<&mut *mut TilewayRange>,
) -> TilewayStatus {
    answer(out, || {
        let (map, rules) = (find(map)?, rules_of(rules)?);
        let range = map.read(|map| Ok(map.0.range(start_of(start)?, budget, &rules)?))?;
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
    tileway_range_route_to_on(range, x, y, 0, out)
}

/// The same on any floor.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_range_route_to_on(
    range: *const TilewayRange,
    x: i32,
    y: i32,
    floor: i32,
    out: Option<&mut TilewayRoute>,
) -> TilewayStatus {
    lend(out, |loan| {
        let route = read(range, |it| Ok(it.range.route_to((x, y, floor))))?;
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
        let reach = reach_of(reach)?;
        read(range, |it| it.map.read(|map| Ok(loan.list(it.range.threats(&map.0, reach, &it.rules)?))))
    })
}

/// The cells of the range from which a target is in reach. Give either the `cells` to strike, any one of which will do,
/// or a `unit`, against which `within` is 1 by default; the other is null.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_range_strike_from(
    range: *const TilewayRange,
    cells: Option<&List<TilewayCell>>,
    unit: TilewayText,
    reach: Option<&TilewayReach>,
    out: Option<&mut List<TilewayReached>>,
) -> TilewayStatus {
    lend(out, |loan| {
        let target = target_of(TilewayCell::NONE, cells.unwrap_or(&List::NONE), &unit)?;
        let reach = required(required(reach, "reach")?.against(&target)?, "within")?;
        read(range, |it| it.map.read(|map| Ok(loan.list(it.range.strike_from(&map.0, target, reach, &it.rules)?))))
    })
}

/// The names of the other units that are in reach from some cell of the range, allies too, in order.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_range_targets(
    range: *const TilewayRange,
    reach: Option<&TilewayReach>,
    out: Option<&mut List<TilewayText>>,
) -> TilewayStatus {
    lend(out, |loan| {
        let reach = reach_of(reach)?;
        read(range, |it| it.map.read(|map| Ok(lend_names(&it.range.targets(&map.0, reach, &it.rules)?, loan))))
    })
}

/// How much of a path a mover may walk.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayPathCheck {
    /// The start and the steps that are allowed, with their cost.
    pub route: TilewayRoute,
    /// The first step that is not, counted from 0; none if all are.
    /// @optional
    pub refused: i32,
}

/// Prices a path that the game supplies, or finds its first step that is not allowed. `steps` are the cells after the
/// start. A trap or a zone of control ends a path, and the mover must be able to stop on its last cell.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_check_path(
    map: *const TilewayMap,
    start: Option<&TilewayStart>,
    steps: Option<&List<TilewayCell>>,
    rules: Option<&TilewayRules>,
    out: Option<&mut TilewayPathCheck>,
) -> TilewayStatus {
    lend(out, |loan| {
        let steps = cells(required(steps, "steps")?.get("steps")?);
        let check = read(map, |map| Ok(map.0.check_path(start_of(start)?, &steps, &rules_of(rules)?)?))?;
        let refused = whole_or_none(check.refused.map(|step| step as u32));
        Ok(TilewayPathCheck { route: TilewayRoute::lend(Some(Outcome::Found(check.route)), loan), refused })
    })
}

/// Whether a mover may take one step now and stop there. A step into a trap is allowed, and so is a link.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_can_step(
    map: *const TilewayMap,
    start: Option<&TilewayStart>,
    to: Option<&TilewayCell>,
    rules: Option<&TilewayRules>,
    out: Option<&mut TilewayBool>,
) -> TilewayStatus {
    answer(out, || {
        read(map, |map| Ok(map.0.can_step(start_of(start)?, *required(to, "to")?, &rules_of(rules)?)?.into()))
    })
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

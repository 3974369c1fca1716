//! Asking for a route.

use tileway::{Cell, Goal, Outcome, Query, Route, Start};

use crate::boundary::{Failure, List, Loan, Result, TilewayStatus, TilewayText};
use crate::boundary::{answer, attempt, lend, read, required};
use crate::map::TilewayMap;
use crate::names::{TilewayDirection, TilewayOutcome, directions, encode, tables};
use crate::rules::{TilewayReach, TilewayRules, rules_of};
use crate::values::{TILEWAY_NONE, TilewayBool, TilewayCell, cells, number_or_none, optional_number};

/// One trip. Only its start and its goal are needed.
///
/// Start from `tileway_query_init`, and give `from` or `unit`, and `to`, `to_any` or `to_unit`.
/// @order from unit to to_any budget per_turn
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayQuery {
    /// The stamina in hand. The route is the same, and says which of its steps this pays for.
    /// @optional
    pub budget: f64,
    /// Movement points a turn. The route takes the fewest turns, and then the fewest points in the last.
    /// @optional
    pub per_turn: f64,
    /// The start. A unit that stands on it is the mover.
    /// @optional
    pub from: TilewayCell,
    /// The goal.
    /// @optional
    pub to: TilewayCell,
    /// Instead of `to`: whichever of these is cheapest to reach.
    /// @optional
    pub to_any: List<TilewayCell>,
    /// Instead of `from`: where the unit of this name stands.
    /// @optional
    pub unit: TilewayText,
    /// Stop at the cheapest cell from which the goal, which may be blocked, is in this reach.
    /// @flat
    pub reach: TilewayReach,
    /// If the goal is blocked or unreachable, go as near to it as possible.
    pub nearest: TilewayBool,
    /// Among the best routes, take one with the fewest changes of direction.
    pub fewest_bends: TilewayBool,
    /// Add waypoints, for movers that are not tied to the grid. A walker goes straight between them.
    pub smooth: TilewayBool,
    /// Instead of `to`: the whole body of the unit of this name. `within` is then 1 by default.
    /// @optional
    pub to_unit: TilewayText,
}

/// A cell or a unit to start from.
///
/// Give one of the two; the other is none.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayStart {
    /// A solid unit that stands on it is the mover.
    /// @optional
    pub from: TilewayCell,
    /// Instead of `from`: the unit of this name.
    /// @optional
    pub unit: TilewayText,
}

impl From<Cell> for TilewayStart {
    fn from(cell: Cell) -> Self {
        Self { from: cell.into(), unit: TilewayText::NONE }
    }
}

pub fn start_of(start: Option<&TilewayStart>) -> Result<Start> {
    let start = required(start, "start")?;
    match (start.from.optional(), start.unit.optional("unit")?) {
        (Some(_), Some(_)) => Err(Failure::argument("give from or unit, not both")),
        (None, Some(unit)) => Ok(Start::unit(unit)),
        (cell, None) => Ok(Start::Cell(required(cell, "from")?)),
    }
}

pub fn query_of(query: Option<&TilewayQuery>) -> Result<Query> {
    let query = required(query, "query")?;
    let from = start_of(Some(&TilewayStart { from: query.from, unit: query.unit }))?;
    let to = target_of(query.to, &query.to_any, &query.to_unit)?;
    Ok(Query {
        within: query.reach.against(&to)?,
        from,
        to,
        budget: optional_number(query.budget),
        nearest: query.nearest != 0,
        fewest_bends: query.fewest_bends != 0,
        per_turn: optional_number(query.per_turn),
        smooth: query.smooth != 0,
    })
}

pub fn target_of(to: TilewayCell, to_any: &List<TilewayCell>, to_unit: &TilewayText) -> Result<Goal> {
    match to_unit.optional("to_unit")? {
        None => goal_of(to, to_any),
        Some(name) if to.optional().is_none() && to_any.optional("to_any")?.is_none() => Ok(Goal::unit(name)),
        Some(_) => Err(Failure::argument("give to_unit or a cell to go to, not both")),
    }
}

pub fn goal_of(to: TilewayCell, to_any: &List<TilewayCell>) -> Result<Goal> {
    match (to.optional(), to_any.optional("to_any")?) {
        (Some(_), Some(_)) => Err(Failure::argument("give to or to_any, not both")),
        (None, Some(goals)) => Ok(Goal::Any(cells(goals))),
        (cell, None) => Ok(Goal::Cell(required(cell, "to")?)),
    }
}

/// The answer to a query.
///
/// Where there is no route, it has no lists and a cost of 0.
/// @order outcome
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayRoute {
    /// What all the steps cost. The start is free.
    pub cost: f64,
    /// Every cell, the start and the goal included.
    pub cells: List<TilewayCell>,
    /// Direction i leads from cell i to cell i + 1.
    pub directions: List<TilewayDirection>,
    /// With a `budget`: what is left after each step that it pays for, back to the last cell that the mover may stop
    /// on. Its length is the number of affordable steps.
    /// @optional
    pub stamina_left: List<f64>,
    /// With `per_turn`: where each turn ends, the goal included. Its length is the number of turns.
    /// @optional
    pub stops: List<TilewayCell>,
    /// With `smooth`: the ends of straight legs from start to goal, which touch nothing that the route could not cross.
    /// @optional
    pub waypoints: List<TilewayCell>,
    /// How the query came out.
    ///
    /// None only where a function says so.
    pub outcome: TilewayOutcome,
    /// With `avoid`: the weighted sum of the penalties that it meets. It is no part of `cost`.
    /// @optional
    pub penalty: f64,
}

impl TilewayRoute {
    #[inline(never)]
    pub fn lend(outcome: Option<Outcome>, loan: &mut Loan) -> Self {
        let mut answer = Self {
            cost: 0.0,
            penalty: TILEWAY_NONE.into(),
            cells: List::NONE,
            directions: List::NONE,
            stamina_left: List::NONE,
            stops: List::NONE,
            waypoints: List::NONE,
            outcome: outcome.as_ref().map_or(TILEWAY_NONE, |outcome| encode(&tables::outcomes(), outcome)),
        };
        if let Some(route) = outcome.and_then(Outcome::into_route) {
            let Route { cost, cells, stamina_left, stops, waypoints, .. } = route;
            answer.cost = cost;
            answer.penalty = number_or_none(route.penalty);
            answer.directions = directions(route.directions, loan);
            answer.stamina_left = stamina_left.map_or(List::NONE, |left| loan.keep(left));
            [answer.cells, answer.stops, answer.waypoints] =
                [Some(cells), stops, waypoints].map(|cells| cells.map_or(List::NONE, |cells| loan.list(cells)));
        }
        answer
    }
}

/// Fills in a query in which every field is none, 0 or false.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_query_init(out: Option<&mut TilewayQuery>) -> TilewayStatus {
    answer(out, || {
        Ok(TilewayQuery {
            budget: TILEWAY_NONE.into(),
            per_turn: TILEWAY_NONE.into(),
            from: TilewayCell::NONE,
            to: TilewayCell::NONE,
            to_any: List::NONE,
            unit: TilewayText::NONE,
            reach: TilewayReach::NONE,
            nearest: 0,
            fewest_bends: 0,
            smooth: 0,
            to_unit: TilewayText::NONE,
        })
    })
}

/// Finds the cheapest route from one cell of floor 0 to another.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_route(
    map: *const TilewayMap,
    from_x: i32,
    from_y: i32,
    to_x: i32,
    to_y: i32,
    rules: Option<&TilewayRules>,
    out: Option<&mut TilewayRoute>,
) -> TilewayStatus {
    lend(out, |loan| plan(map, &Query::new((from_x, from_y), (to_x, to_y)), rules, loan))
}

/// Answers a query: a route with a budget, turns, a weapon's reach and so on.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_plan(
    map: *const TilewayMap,
    query: Option<&TilewayQuery>,
    rules: Option<&TilewayRules>,
    out: Option<&mut TilewayRoute>,
) -> TilewayStatus {
    lend(out, |loan| plan(map, &query_of(query)?, rules, loan))
}

fn plan(map: *const TilewayMap, query: &Query, rules: Option<&TilewayRules>, loan: &mut Loan) -> Result<TilewayRoute> {
    let outcome = read(map, |map| Ok(map.0.plan(query, &rules_of(rules)?)?))?;
    Ok(TilewayRoute::lend(Some(outcome), loan))
}

/// Builds now, on a loading screen say, the index that the first route under these rules would. It changes no answer.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_warm(map: *const TilewayMap, rules: Option<&TilewayRules>) -> TilewayStatus {
    attempt(|| read(map, |map| Ok(map.0.warm(&rules_of(rules)?)?)))
}

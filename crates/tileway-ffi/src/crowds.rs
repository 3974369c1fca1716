//! Flow fields.

use tileway::{Cell, Field, Flow, Outcome};

use crate::boundary::{
    List, Object, Result, Shared, TilewayStatus, answer, attempt, find, issue, lend, required, write,
};
use crate::map::TilewayMap;
use crate::names::TilewayDirection;
use crate::routes::{TilewayRoute, goal_of};
use crate::rules::{TilewayRules, rules_of};
use crate::values::{TILEWAY_NONE, TilewayCell, number_or_none};

/// A flow field: the way to a goal from every cell, for any number of movers. Units are ignored, since crowds move on.
/// It is never stale: the first look after an edit repairs what that has changed.
pub struct TilewayField {
    field: Field,
    map: Shared<TilewayMap>,
}

impl Object for TilewayField {
    const KIND: &'static str = "field";

    fn weight(&self) -> Result<usize> {
        self.map.read(|map| Ok(9 * map.cell_count()))
    }
}

/// What a field says of a cell. One that is impassable, cut off or outside the map has no route.
/// @order cell
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewaySignpost {
    /// Of the cheapest route from the cell to a goal; none with no route.
    /// @as unbounded
    pub cost: f64,
    pub cell: TilewayCell,
    /// Where to go from it; none on a goal, or with no route.
    /// @optional
    pub next: TilewayCell,
    /// Of the step to `next`; none where that is none.
    /// @optional
    pub direction: TilewayDirection,
}

#[inline(never)]
pub fn signpost(flow: &Flow, cell: Cell) -> TilewaySignpost {
    let (cost, step) = flow.cost_and_step(cell).unzip();
    let (next, direction) = step.flatten().unzip();
    TilewaySignpost {
        cost: number_or_none(cost),
        cell: cell.into(),
        next: next.into(),
        direction: direction.map_or(TILEWAY_NONE, |direction| direction as TilewayDirection),
    }
}

impl TilewayField {
    pub fn look<R>(&mut self, job: impl FnOnce(&Flow) -> R) -> Result<R> {
        self.map.read(|map| Ok(job(&self.field.flow(&map.0)?)))
    }
}

fn look<R>(field: *mut TilewayField, job: impl FnOnce(&Flow) -> R) -> Result<R> {
    write(field, |it| it.look(job))
}

/// Computes a field to whichever of the `goals` is cheapest to reach.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_field_new(
    map: *const TilewayMap,
    goals: Option<&List<TilewayCell>>,
    rules: Option<&TilewayRules>,
    out: Option<&mut *mut TilewayField>,
) -> TilewayStatus {
    answer(out, || {
        let map = find(map)?;
        issue_field(Field::new(goal_of(TilewayCell::NONE, required(goals, "goals")?)?, rules_of(rules)?), map)
    })
}

pub fn issue_field(mut field: Field, map: Shared<TilewayMap>) -> Result<*mut TilewayField> {
    map.read(|map| Ok(field.flow(&map.0).map(drop)?))?;
    Ok(issue(TilewayField { field, map }))
}

/// Computes the field again, by the same rules, to other `goals`. If those are refused, it stays as it was.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_field_set_goal(field: *mut TilewayField, goals: Option<&List<TilewayCell>>) -> TilewayStatus {
    attempt(|| {
        write(field, |it| {
            let mut field = it.field.with_goal(goal_of(TilewayCell::NONE, required(goals, "goals")?)?);
            it.map.read(|map| Ok(field.flow(&map.0).map(drop)?))?;
            it.field = field;
            Ok(())
        })
    })
}

/// Looks up one cell, in the same time on any map.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_field_at(
    field: *mut TilewayField,
    x: i32,
    y: i32,
    out: Option<&mut TilewaySignpost>,
) -> TilewayStatus {
    tileway_field_at_on(field, x, y, 0, out)
}

/// The same on any floor.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_field_at_on(
    field: *mut TilewayField,
    x: i32,
    y: i32,
    floor: i32,
    out: Option<&mut TilewaySignpost>,
) -> TilewayStatus {
    answer(out, || look(field, |flow| signpost(flow, Cell { x, y, floor })))
}

/// Looks up each of these cells, in order: a whole crowd in one call.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_field_at_each(
    field: *mut TilewayField,
    cells: Option<&List<TilewayCell>>,
    out: Option<&mut List<TilewaySignpost>>,
) -> TilewayStatus {
    lend(out, |loan| {
        let cells = required(cells, "cells")?.get("cells")?;
        look(field, |flow| loan.list(cells.iter().map(|&cell| signpost(flow, cell.into()))))
    })
}

/// Every cell that has a route, row by row. There are none only if every goal is impassable.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_field_cells(
    field: *mut TilewayField,
    out: Option<&mut List<TilewaySignpost>>,
) -> TilewayStatus {
    lend(out, |loan| look(field, |flow| loan.long_list(flow.cells().map(|(cell, _)| signpost(flow, cell))))?)
}

/// The cost from every cell of the map, row by row from the top and floor by floor. With no route it is infinite.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_field_costs(field: *mut TilewayField, out: Option<&mut List<f64>>) -> TilewayStatus {
    lend(out, |loan| {
        write(field, |it| {
            it.map.read(|TilewayMap(map)| {
                let (flow, origin) = (it.field.flow(map)?, map.origin());
                let (width, height) = (map.width() as i32, map.height() as i32);
                loan.long_list((0..width * height * map.floors() as i32).map(|number| {
                    let (x, row) = (number % width, number / width);
                    flow.cost((origin.x + x, origin.y + row % height, row / height)).unwrap_or(f64::INFINITY)
                }))
            })
        })
    })
}

/// The route that following the field from this cell takes. With none, for whatever reason, it is unreachable.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_field_route(
    field: *mut TilewayField,
    x: i32,
    y: i32,
    out: Option<&mut TilewayRoute>,
) -> TilewayStatus {
    tileway_field_route_on(field, x, y, 0, out)
}

/// The same on any floor.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_field_route_on(
    field: *mut TilewayField,
    x: i32,
    y: i32,
    floor: i32,
    out: Option<&mut TilewayRoute>,
) -> TilewayStatus {
    lend(out, |loan| {
        let route = look(field, |flow| flow.route((x, y, floor)))?;
        Ok(TilewayRoute::lend(Some(route.map_or(Outcome::Unreachable, Outcome::Found)), loan))
    })
}

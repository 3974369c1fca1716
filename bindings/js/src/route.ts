import { query, route as rawRoute, rules, start } from "./generated/codecs";
import type { Route, Rules, TripOptions } from "./generated/data";
import type { RouteStatus } from "./generated/names";
import { RULE_KEYS, ruleFields } from "./rules";
import { converted, keysOf } from "./runtime/codec";
import type { Engine } from "./runtime/engine";
import { only } from "./runtime/objects";
import { type Cell, type WithMaps, toCell } from "./values";

/** A cell, or the name of a unit. A solid unit that stands on the start is the mover, and never blocks itself. */
export type Start = Cell | string;

/** A cell, or several: then whichever is cheapest to reach. */
export type Goal = Cell | readonly Cell[];

/** A goal, or the name of a unit: then its whole body, with a `within` of 1 by default. */
export type Target = Goal | string;

/** The mover's rules, and what is wanted of this trip. */
export interface RouteOptions extends Rules, TripOptions {}

/** @internal Where there is no route. */
export function noRoute(status: RouteStatus): Route {
  return { status, cost: Infinity, cells: [], directions: [], affordable: 0 };
}

/** @internal Completes a route as it was read. It is `undefined` where a search has not ended. */
export function routeOf(raw: Partial<Route>): Route | undefined {
  const route = raw as Route;
  if (raw.status === undefined) return undefined;
  if (route.cells.length === 0) return noRoute(route.status);
  route.affordable = (route.staminaLeft ?? route.directions).length;
  if (route.stops) route.turns = route.stops.length;
  return route;
}

/** @internal */
export const route = converted(rawRoute, routeOf);

/** @internal */
export const TRIP_KEYS = keysOf(query, ["from", "to", "toAny", "toUnit", "unit"]);
const ROUTE_KEYS = RULE_KEYS.concat(TRIP_KEYS);

/** @internal */
export function isMany(goal: Target): goal is readonly Cell[] {
  return Array.isArray(goal) && typeof goal[0] !== "number";
}

/** @internal The fields of a query or an order that name its goal. */
export function goalOf(goal: Target): { to: Cell } | { toAny: readonly Cell[] } | { toUnit: string } {
  if (typeof goal === "string") return { toUnit: goal };
  return isMany(goal) ? { toAny: goal } : { to: toCell(goal, "to") };
}

/** @internal The field that names a start. */
export function startOf(from: Start): { from: Cell } | { unit: string } {
  return typeof from === "string" ? { unit: from } : { from: toCell(from, "from") };
}

/** @internal The fields of a query. */
export function queryOf(from: Start, to: Target, options: TripOptions): object {
  return Object.assign(startOf(from), goalOf(to), options);
}

/** @internal A query and its rules, as two arguments. */
export function trip(engine: Engine, from: Start, to: Target, options: WithMaps<RouteOptions>): number[] {
  const given = only(options, ROUTE_KEYS);
  return [
    engine.put(query, queryOf(from, to, given), "the options"),
    engine.put(rules, ruleFields(given), "the options"),
  ];
}

/** @internal */
export function putStart(engine: Engine, from: Start): number {
  return engine.put(start, startOf(from), "from");
}

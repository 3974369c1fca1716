import { query, route as rawRoute, rules } from "./generated/codecs";
import type { Route, Rules, TripOptions } from "./generated/data";
import type { RouteStatus } from "./generated/names";
import { converted, keysOf } from "./runtime/codec";
import type { Engine } from "./runtime/engine";
import { only } from "./runtime/objects";
import { type Cell, type WithMaps, xy } from "./values";

/** A cell, or the name of a unit. A unit that stands on the start is the mover, and never blocks itself. */
export type Start = Cell | string;

/** A cell, or several: then whichever is cheapest to reach. */
export type Goal = Cell | readonly Cell[];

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
export const RULE_KEYS = keysOf(rules);

/** @internal */
export const TRIP_KEYS = keysOf(query, ["from", "to", "toAny", "unit"]);
const ROUTE_KEYS = RULE_KEYS.concat(TRIP_KEYS);

/** @internal */
export function isMany(goal: Goal): goal is readonly Cell[] {
  return Array.isArray(goal) && typeof goal[0] !== "number";
}

/** @internal The fields of a query or an order that name its goal. */
export function goalOf(goal: Goal): { to: Cell } | { toAny: readonly Cell[] } {
  return isMany(goal) ? { toAny: goal } : { to: xy(goal, "to") };
}

/** @internal The fields of a query. */
export function queryOf(from: Start, to: Goal, options: TripOptions): object {
  const start = typeof from === "string" ? { unit: from } : { from: xy(from, "from") };
  return Object.assign(start, goalOf(to), options);
}

/** @internal A query and its rules, as two arguments. */
export function trip(engine: Engine, from: Start, to: Goal, options: WithMaps<RouteOptions>): number[] {
  const fields = queryOf(from, to, only(options, ROUTE_KEYS));
  return [engine.put(query, fields, "the options"), engine.put(rules, options, "the options")];
}

/** @internal Rules on their own, as an argument. */
export function putRules(engine: Engine, given: WithMaps<Rules>): number {
  return engine.put(rules, only(given, RULE_KEYS, "the rules"), "the rules");
}

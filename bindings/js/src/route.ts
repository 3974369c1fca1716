import { type Reach, RULE_KEYS, type Rules, reachFields, rules } from "./rules";
import { converted, keysOf, list, optional, struct } from "./runtime/codec";
import type { Engine } from "./runtime/engine";
import { only } from "./runtime/objects";
import { bool, enumeration, float, text } from "./runtime/scalars";
import { type Cell, type Direction, cell, cells, direction, xy, type WithMaps } from "./values";

/** A cell, or the name of a unit. A unit that stands on the start is the mover, and never blocks itself. */
export type Start = Cell | string;

/** A cell, or several: then whichever is cheapest to reach. */
export type Goal = Cell | readonly Cell[];

/** How a trip may end. With `within`, it stops at the cheapest cell that has the goal, even a blocked one, in reach. */
export interface Approach extends Partial<Reach> {
  /** If the goal is blocked or unreachable, go as near to it as possible. */
  readonly nearest?: boolean;
  /** Among the best routes, take one with the fewest changes of direction. */
  readonly fewestBends?: boolean;
}

/** What is wanted of one trip. */
export interface TripOptions extends Approach {
  /** The stamina in hand. The route is the same, and says which of its steps this pays for. */
  readonly budget?: number;
  /** Movement points a turn. The route takes the fewest turns, and then the fewest points in the last. */
  readonly perTurn?: number;
  /** Add `waypoints`, for movers that are not tied to the grid. */
  readonly smooth?: boolean;
}

/** The mover's rules, and what is wanted of this trip. */
export interface RouteOptions extends Rules, TripOptions {}

/** How a query came out. `found` and `partial`, which goes as near as it can, have cells. */
export type RouteStatus = "found" | "partial" | "unreachable" | "start_blocked" | "goal_blocked";

/** The answer to a query: plain data, yours to keep. Where there is no route, it has no cells and costs `Infinity`. */
export interface Route {
  status: RouteStatus;
  /** What all the steps cost. The start is free. */
  cost: number;
  /** Every cell, the start and the goal included. */
  cells: Cell[];
  /** Direction `i` leads from cell `i` to cell `i + 1`. */
  directions: Direction[];
  /** The number of steps that `budget` pays for, back to the last cell that the mover may stop on; with none, all. */
  affordable: number;
  /** With `budget`: what is left after each of those steps. */
  staminaLeft?: number[];
  /** With `perTurn`: the number of turns. */
  turns?: number;
  /** With `perTurn`: where each turn ends, the goal included. */
  stops?: Cell[];
  /** With `smooth`: the ends of straight legs from start to goal, which touch nothing that the route could not. */
  waypoints?: Cell[];
}

/** @internal Where there is no route. */
export function noRoute(status: RouteStatus): Route {
  return { status, cost: Infinity, cells: [], directions: [], affordable: 0 };
}

/** @internal `undefined` where a search has not ended. */
export const route = converted(
  struct("Route", {
    cost: float,
    cells,
    directions: direction.list,
    staminaLeft: optional(list(float)),
    stops: optional(cells),
    waypoints: optional(cells),
    outcome: optional(enumeration<RouteStatus>("outcome")),
  }),
  ({ outcome: status, cost, cells, directions, staminaLeft, stops, waypoints }): Route | undefined => {
    if (status === undefined) return undefined;
    if (cells.length === 0) return noRoute(status);
    const found: Route = { status, cost, cells, directions, affordable: (staminaLeft ?? directions).length };
    if (staminaLeft) found.staminaLeft = staminaLeft;
    if (stops) Object.assign(found, { turns: stops.length, stops });
    if (waypoints) found.waypoints = waypoints;
    return found;
  },
);

/** @internal */
export const query = struct(
  "Query",
  {
    budget: float,
    perTurn: float,
    from: cell,
    to: cell,
    toAny: cells,
    unit: text,
    ...reachFields,
    nearest: bool,
    fewestBends: bool,
    smooth: bool,
  },
  "query_init",
);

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

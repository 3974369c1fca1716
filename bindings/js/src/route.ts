import { direction, outcome, query, route as rawRoute, rules, start } from "./generated/codecs";
import type { Route, Rules, TripOptions } from "./generated/data";
import type { Direction, RouteStatus } from "./generated/names";
import { RULE_KEYS, ruleFields } from "./rules";
import { type Answer, type Codec, keysOf, wordOf } from "./runtime/codec";
import type { Engine } from "./runtime/engine";
import type { Handle } from "./runtime/handle";
import { only } from "./runtime/objects";
import { NONE, toText } from "./runtime/scalars";
import { type Cell, type WithMaps, cell, cells, readCells, toCell } from "./values";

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

const CELLS = wordOf(rawRoute, "cells");
const DIRECTIONS = wordOf(rawRoute, "directions");
const STAMINA_LEFT = wordOf(rawRoute, "staminaLeft");
const STOPS = wordOf(rawRoute, "stops");
const WAYPOINTS = wordOf(rawRoute, "waypoints");
const STATUS = wordOf(rawRoute, "status");
const COST = wordOf(rawRoute, "cost");
const PENALTY = wordOf(rawRoute, "penalty");

/** @internal A route with nothing optional, as most are, is read in one go. */
export const route: Codec<Route | undefined> = {
  ...rawRoute,
  read(engine, at) {
    const { ints, floats } = engine.memory;
    const word = at >>> 2;
    const hasLists = ints[word + STAMINA_LEFT] || ints[word + STOPS] || ints[word + WAYPOINTS];
    if (hasLists || !ints[word + CELLS] || floats[(word + PENALTY) >> 1] !== NONE) {
      return routeOf(rawRoute.read(engine, at));
    }
    // Reading a name may make the memory grow, which empties these views.
    const cost = floats[(word + COST) >> 1] as number;
    const directions = direction.list.read(engine, at + 4 * DIRECTIONS);
    return {
      cost,
      cells: cells.read(engine, at + 4 * CELLS),
      directions,
      status: outcome.read(engine, at + 4 * STATUS),
      affordable: directions.length,
    };
  },
};

/** @internal The engine's own route, for a trip with no options: its cost, penalty, status, count of cells, cells and directions. */
export const steps: Answer<Route> = {
  size: 32,
  read(engine, at) {
    const status = outcome.read(engine, at + 16);
    const names = direction.names(engine);
    // Reading names may make the memory grow, so its views come afterwards.
    const { bytes, ints, floats } = engine.memory;
    const word = at >>> 2;
    const affordable = (ints[word + 5] as number) - 1;
    if (affordable < 0) return noRoute(status);
    const directions = new Array<Direction>(affordable);
    for (let index = 0, first = (ints[word + 7] as number) >>> 0; index < affordable; index++) {
      directions[index] = names[bytes[first + index] as number] as Direction;
    }
    const all = readCells(engine, ints[word + 6] as number, affordable + 1);
    const found: Route = { cost: floats[word >> 1] as number, cells: all, directions, status, affordable };
    const penalty = floats[(word >> 1) + 1] as number;
    if (penalty >= 0) found.penalty = penalty;
    return found;
  },
};

/** A route with no object for a cell. */
export interface RouteArrays {
  status: RouteStatus;
  /** `Infinity` with no route. */
  cost: number;
  /** Three numbers for each cell, the start and the goal included: its x, its y and its floor. */
  cells: Int32Array;
}

/** @internal */
export const routeArrays: Answer<RouteArrays> = {
  size: rawRoute.size,
  read(engine, at) {
    const status = outcome.read(engine, at + 4 * STATUS);
    const { ints, floats } = engine.memory;
    const word = at >>> 2;
    const first = (ints[word + CELLS] as number) >>> 2;
    const all = ints.slice(first, first + 3 * (ints[word + CELLS + 1] as number));
    return { status, cost: all.length > 0 ? (floats[(word + COST) >> 1] as number) : Infinity, cells: all };
  },
};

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

const QUERY_FROM = wordOf(query, "from");
const QUERY_UNIT = wordOf(query, "unit");
const QUERY_TO = wordOf(query, "to");

/** @internal A query, as an argument. The commonest, to one cell with no options, is written directly. */
export function putQuery(engine: Engine, from: Start, to: Target, options?: TripOptions): number {
  if (options || typeof to === "string" || isMany(to)) {
    return engine.put(query, queryOf(from, to, options ?? {}), "the options");
  }
  const at = engine.memory.reserve(query.size);
  engine.run("query_init", [at]);
  if (typeof from === "string") engine.memory.setInt(at + 4 * QUERY_UNIT, toText(engine, from, "unit"));
  else cell.write(engine, at + 4 * QUERY_FROM, from, "from");
  cell.write(engine, at + 4 * QUERY_TO, to, "to");
  return at;
}

/** @internal A query and its rules, as two arguments. */
export function trip(engine: Engine, from: Start, to: Target, options: WithMaps<RouteOptions>): number[] {
  const given = only(options, ROUTE_KEYS);
  return [
    putQuery(engine, from, to, Object.keys(given).some(isTripKey) ? given : undefined),
    engine.put(rules, ruleFields(given), "the options"),
  ];
}

/** @internal The route for some options. The commonest, to one cell by rules alone, is read as the engine has it. */
export function routeOn(map: Handle, from: Start, to: Target, options: WithMaps<RouteOptions> | undefined): Route {
  const given = options === undefined ? undefined : only(options, ROUTE_KEYS);
  if (typeof to === "string" || isMany(to) || (given && Object.keys(given).some(isTripKey))) {
    return map.ask("map_plan", route, (engine) => trip(engine, from, to, given ?? {})) as Route;
  }
  const { engine } = map;
  const id = map.argumentFor(engine);
  const start = toStart(from);
  const goal = toCell(to, "to");
  return engine.scope(() => {
    const own = given ? engine.put(rules, ruleFields(given), "the options") : 0;
    return engine.callFrom("script_map_route", steps, id, start, goal[0], goal[1], goal[2], own);
  });
}

function isTripKey(key: string): boolean {
  return TRIP_KEYS.indexOf(key) >= 0;
}

const START_FROM = wordOf(start, "from");
const START_UNIT = wordOf(start, "unit");

/** @internal */
export function putStart(engine: Engine, from: Start): number {
  const memory = engine.memory;
  const at = memory.reserve(start.size);
  const isUnit = typeof from === "string";
  memory.setInt(at + 4 * START_UNIT, isUnit ? toText(engine, from, "unit") : 0);
  if (isUnit) memory.setInt(at + 4 * START_FROM, NONE);
  else cell.write(engine, at + 4 * START_FROM, from, "from");
  return at;
}

/** @internal */
export function toStart(from: Start): Start {
  return typeof from === "string" ? from : toCell(from, "from");
}

import { Field } from "./field";
import type { Route, TripOptions } from "./generated/data";
import { Range } from "./range";
import {
  type Goal,
  type RouteArrays,
  type Start,
  TRIP_KEYS,
  type Target,
  isMany,
  putQuery,
  route,
  routeArrays,
  toStart,
  steps,
} from "./route";
import { Resource } from "./runtime/handle";
import { only } from "./runtime/objects";
import { toFloat } from "./runtime/scalars";
import { cells, toCell } from "./values";
import { visits } from "./visits";

/**
 * One kind of mover: rules that have crossed to the engine, and been checked, once. It stays good across edits and
 * restores. `grid.mover` makes one.
 */
export class Mover extends Resource {
  /** As `grid.route`. The options are those of the trip alone. */
  route(from: Start, to: Target, options?: TripOptions): Route {
    if (options === undefined && typeof to !== "string" && !isMany(to)) {
      const { handle } = this;
      const start = toStart(from);
      const goal = toCell(to, "to");
      return handle.engine.callFrom("script_mover_route", steps, handle.address(), start, goal[0], goal[1], goal[2]);
    }
    const given = options === undefined ? undefined : only(options, TRIP_KEYS);
    return this.handle.ask("mover_plan", route, (engine) => [putQuery(engine, from, to, given)]) as Route;
  }

  /** As `grid.routeArrays`. */
  routeArrays(from: Start, to: Target, options?: TripOptions): RouteArrays {
    const given = options === undefined ? undefined : only(options, TRIP_KEYS);
    return this.handle.ask("mover_plan", routeArrays, (engine) => [putQuery(engine, from, to, given)]);
  }

  /** As `grid.range`. */
  range(from: Start, budget: number): Range {
    const { handle } = this;
    const start = toStart(from);
    const found = handle.engine.callFrom(
      "script_mover_range",
      visits,
      handle.address(),
      start,
      toFloat(budget, "budget"),
    );
    return new Range(found, this, from);
  }

  /** As `grid.field`. */
  field(to: Goal): Field {
    const handle = this.handle.make("field", "mover_field", (engine) => [
      engine.put(cells, isMany(to) ? to : [to], "to"),
    ]);
    return new Field(handle, this);
  }
}

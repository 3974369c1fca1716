import { Field } from "./field";
import type { Route, TripOptions } from "./generated/data";
import { Range } from "./range";
import { type Goal, type Start, TRIP_KEYS, type Target, isMany, putQuery, putStart, route } from "./route";
import { Resource } from "./runtime/handle";
import { only } from "./runtime/objects";
import { toFloat } from "./runtime/scalars";
import { cells, toCell } from "./values";

/**
 * One kind of mover: rules that have crossed to the engine, and been checked, once. It stays good across edits and
 * restores. `grid.mover` makes one.
 */
export class Mover extends Resource {
  /** As `grid.route`. The options are those of the trip alone. */
  route(from: Start, to: Target, options?: TripOptions): Route {
    // Four numbers are all that the commonest call needs to send.
    if (options === undefined && typeof from !== "string" && typeof to !== "string" && !isMany(to)) {
      const start = toCell(from, "from");
      const goal = toCell(to, "to");
      if (!start[2] && !goal[2]) {
        return this.handle.ask("mover_route", route, () => [start[0], start[1], goal[0], goal[1]]) as Route;
      }
    }
    const given = options === undefined ? undefined : only(options, TRIP_KEYS);
    return this.handle.ask("mover_plan", route, (engine) => [putQuery(engine, from, to, given)]) as Route;
  }

  /** As `grid.range`. */
  range(from: Start, budget: number): Range {
    const handle = this.handle.make("range", "mover_range_from", (engine) => [
      putStart(engine, from),
      toFloat(budget, "budget"),
    ]);
    return new Range(handle, this);
  }

  /** As `grid.field`. */
  field(to: Goal): Field {
    const handle = this.handle.make("field", "mover_field", (engine) => [
      engine.put(cells, isMany(to) ? to : [to], "to"),
    ]);
    return new Field(handle, this);
  }
}

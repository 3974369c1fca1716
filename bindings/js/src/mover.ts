import { Field } from "./field";
import { query } from "./generated/codecs";
import type { Route, TripOptions } from "./generated/data";
import { Range } from "./range";
import { type Goal, type Start, TRIP_KEYS, isMany, queryOf, route } from "./route";
import { Resource } from "./runtime/handle";
import { only } from "./runtime/objects";
import { toFloat, toText } from "./runtime/scalars";
import { type Cell, cell, cells, xy } from "./values";

/**
 * One kind of mover: rules that have crossed to the engine, and been checked, once. It stays good across edits and
 * restores. `grid.mover` makes one.
 */
export class Mover extends Resource {
  /** As `grid.route`. The options are those of the trip alone. */
  route(from: Start, to: Goal, options?: TripOptions): Route {
    // Four numbers are all that the commonest call needs to send.
    if (options === undefined && typeof from !== "string" && !isMany(to)) {
      const start = xy(from, "from");
      const goal = xy(to, "to");
      return this.handle.ask("mover_route", route, () => [start[0], start[1], goal[0], goal[1]]) as Route;
    }
    const fields = queryOf(from, to, options === undefined ? {} : only(options, TRIP_KEYS));
    return this.handle.ask("mover_plan", route, (engine) => [engine.put(query, fields, "the options")]) as Route;
  }

  /** As `grid.range`. */
  range(from: Start, budget: number): Range {
    const start = this.locate(from);
    const handle = this.handle.make("range", "mover_range", () => [start[0], start[1], toFloat(budget, "budget")]);
    return new Range(handle, this);
  }

  /** As `grid.field`. */
  field(to: Goal): Field {
    const handle = this.handle.make("field", "mover_field", (engine) => [
      engine.put(cells, isMany(to) ? to : [to], "to"),
    ]);
    return new Field(handle, this);
  }

  private locate(from: Start): Cell {
    if (typeof from !== "string") return xy(from, "from");
    return this.handle.ask("mover_locate", cell, (engine) => [toText(engine, from, "unit")]);
  }
}

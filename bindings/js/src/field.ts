import { signpost } from "./generated/codecs";
import type { Route, Signpost } from "./generated/data";
import { type Goal, isMany, route } from "./route";
import { list } from "./runtime/codec";
import { Resource } from "./runtime/handle";
import { type Cell, cells, cellWords } from "./values";

const signposts = list(signpost);

/**
 * A flow field: the way to a goal from every cell, for any number of movers. Units are ignored, since crowds move on.
 * It is never stale: the first look after an edit repairs what that has changed. `grid.field` makes one.
 */
export class Field extends Resource {
  /** Computes it again, by the same rules, to another goal. If that is refused, it stays as it was. */
  setGoal(to: Goal): void {
    this.handle.tell("field_set_goal", (engine) => [engine.put(cells, isMany(to) ? to : [to], "to")]);
  }

  /** Looks up one cell, in the same time on any grid. */
  at(from: Cell): Signpost {
    return this.handle.ask("field_at_on", signpost, () => cellWords(from, "from"));
  }

  /** Looks up each of these cells, in order: a whole crowd in one call. */
  atEach(crowd: readonly Cell[]): Signpost[] {
    return this.handle.ask("field_at_each", signposts, (engine) => [engine.put(cells, crowd, "cells")]);
  }

  /** Every cell that has a route, row by row. There are none only if every goal is impassable. */
  cells(): Signpost[] {
    return this.handle.ask("field_cells", signposts);
  }

  /** The route that following it from this cell takes. With none, for whatever reason, that is `unreachable`. */
  route(from: Cell): Route {
    return this.handle.ask("field_route_on", route, () => cellWords(from, "from")) as Route;
  }
}

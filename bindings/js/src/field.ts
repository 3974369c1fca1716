import { direction, signpost as rawSignpost } from "./generated/codecs";
import type { Route, Signpost } from "./generated/data";
import type { Direction } from "./generated/names";
import { type Goal, isMany, route } from "./route";
import { type Codec, list, wordOf } from "./runtime/codec";
import { Resource } from "./runtime/handle";
import { NONE, float } from "./runtime/scalars";
import { type Cell, cellOn, cells, cellWords, toCell } from "./values";

const COST = wordOf(rawSignpost, "cost");
const CELL = wordOf(rawSignpost, "cell");
const NEXT = wordOf(rawSignpost, "next");
const DIRECTION = wordOf(rawSignpost, "direction");

/** A crowd reads many each frame. */
const signpost: Codec<Signpost> = {
  ...rawSignpost,
  read(engine, at) {
    const { ints, floats } = engine.memory;
    const word = at >>> 2;
    const cost = floats[(word + COST) >> 1] as number;
    const here = cellOn(ints[word + CELL] as number, ints[word + CELL + 1] as number, ints[word + CELL + 2]);
    const x = ints[word + NEXT] as number;
    if (x === NONE) return { cost: cost === NONE ? Infinity : cost, cell: here };
    const next = cellOn(x, ints[word + NEXT + 1] as number, ints[word + NEXT + 2]);
    const number = ints[word + DIRECTION] as number;
    return { cost, cell: here, next, direction: direction.names(engine)[number] as Direction };
  },
};

const signposts = list(signpost);
const numbers = list(float, ({ memory }, items, count) => memory.floats.slice(items >>> 3, (items >>> 3) + count));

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
    const { handle } = this;
    return handle.engine.callFrom("script_field_at", signpost, handle.address(), toCell(from, "from"));
  }

  /** Looks up each of these cells, in order: a whole crowd in one call. */
  atEach(crowd: readonly Cell[]): Signpost[] {
    return this.handle.ask("field_at_each", signposts, (engine) => [engine.put(cells, crowd, "cells")]);
  }

  /** Every cell that has a route, row by row. There are none only if every goal is impassable. */
  cells(): Signpost[] {
    return this.handle.ask("field_cells", signposts);
  }

  /**
   * The cost from every cell, in the order of `grid.cells()`, and `Infinity` where there is no route. It is a copy, and
   * makes no object for a cell.
   */
  costs(): Float64Array {
    return this.handle.ask("field_costs", numbers);
  }

  /** The route that following it from this cell takes. With none, for whatever reason, that is `unreachable`. */
  route(from: Cell): Route {
    return this.handle.ask("field_route_on", route, () => cellWords(from, "from")) as Route;
  }
}

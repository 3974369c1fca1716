import { rangeCells, reach, reached } from "./generated/codecs";
import type { Reach, Reached, Route } from "./generated/data";
import { type Target, isMany, noRoute, route } from "./route";
import { type Codec, list, strict, wordOf } from "./runtime/codec";
import { type Handle, Resource } from "./runtime/handle";
import { texts, toText } from "./runtime/scalars";
import { type Cell, cells, cellWords } from "./values";

/** @internal */
export const strictReach = strict(reach);

const CELL = wordOf(reached, "cell");
const COST = wordOf(reached, "cost");

const stops = list(reached, ({ memory: { ints, floats } }, items, count) => {
  const all = new Array<Reached>(count);
  const words = reached.size >> 2;
  const toCost = COST - CELL;
  for (let index = 0, at = (items >>> 2) + CELL; index < count; index++, at += words) {
    const x = ints[at] as number;
    const y = ints[at + 1] as number;
    all[index] = { cell: ints[at + 2] ? [x, y, ints[at + 2]] : [x, y], cost: floats[(at + toCost) >> 1] as number };
  }
  return all;
});

const CELLS = wordOf(rangeCells, "cells");
const PASSES = wordOf(rangeCells, "passes");

const contents: Codec<{ cells: Reached[]; passes: Reached[] }> = {
  ...rangeCells,
  read: (engine, at) => ({ cells: stops.read(engine, at + 4 * CELLS), passes: stops.read(engine, at + 4 * PASSES) }),
};

/** The cells that a budget pays for, as the grid was when it was asked. `grid.range` makes one. */
export class Range extends Resource {
  /** With `start_blocked` it has no cells. */
  readonly status: "ok" | "start_blocked";
  /** Every cell that the mover can stop on, the start and traps included, cheapest first. */
  readonly cells: Reached[];
  /** The cells that it can only cross, because an ally is there. */
  readonly passes: Reached[];

  /** @internal */
  constructor(handle: Handle, grid: Resource) {
    super(handle, grid);
    const found = handle.isNull ? { cells: [], passes: [] } : handle.ask("range_cells", contents);
    this.status = handle.isNull ? "start_blocked" : "ok";
    this.cells = found.cells;
    this.passes = found.passes;
  }

  /** A cheapest route to one of its cells, without another search. Any other cell is `unreachable`. */
  routeTo(to: Cell): Route {
    if (this.status !== "ok") return noRoute(this.status);
    return this.handle.ask("range_route_to_on", route, () => cellWords(to, "to")) as Route;
  }

  /** The cells, row by row, that a weapon of this reach (at most 100) can hit after the move. */
  threats(weapon: Reach): Cell[] {
    if (this.status !== "ok") return [];
    return this.handle.ask("range_threats", cells, (engine) => [engine.put(strictReach, weapon, "the reach")]);
  }

  /** Those of its `cells` from which a target is in reach. Of several cells, any one will do. */
  strikeFrom(target: Target, weapon: Partial<Reach> = {}): Reached[] {
    if (this.status !== "ok") return [];
    return this.handle.ask("range_strike_from", stops, (engine) => [
      ...(typeof target === "string"
        ? [0, toText(engine, target, "target")]
        : [engine.put(cells, isMany(target) ? target : [target], "target"), 0]),
      engine.put(strictReach, weapon, "the reach"),
    ]);
  }

  /** The names of the other units that are in reach from some of its cells, allies too, in order. */
  targets(weapon: Reach): string[] {
    if (this.status !== "ok") return [];
    return this.handle.ask("range_targets", texts, (engine) => [engine.put(strictReach, weapon, "the reach")]);
  }
}

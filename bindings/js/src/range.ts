import { type Route, noRoute, route } from "./route";
import { type Reach, reachFields } from "./rules";
import { list, strict, struct } from "./runtime/codec";
import { type Handle, Resource } from "./runtime/handle";
import { float } from "./runtime/scalars";
import { type Cell, cell, cells, xy } from "./values";

/** A cell, and what the cheapest route to it costs. */
export interface Reached {
  cell: Cell;
  cost: number;
}

const reached = list(struct("Reached", { cell, cost: float }));
const rangeCells = struct("RangeCells", { cells: reached, passes: reached });
const reach = strict(struct("Reach", reachFields));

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
    const found = handle.isNull ? { cells: [], passes: [] } : handle.ask("range_cells", rangeCells);
    this.status = handle.isNull ? "start_blocked" : "ok";
    this.cells = found.cells;
    this.passes = found.passes;
  }

  /** A cheapest route to one of its cells, without another search. Any other cell is `unreachable`. */
  routeTo(to: Cell): Route {
    if (this.status !== "ok") return noRoute(this.status);
    return this.handle.ask("range_route_to", route, () => [...xy(to, "to")]) as Route;
  }

  /** The cells, row by row, that a weapon of this reach (at most 100) can hit after the move. */
  threats(weapon: Reach): Cell[] {
    if (this.status !== "ok") return [];
    return this.handle.ask("range_threats", cells, (engine) => [engine.put(reach, weapon, "the reach")]);
  }
}

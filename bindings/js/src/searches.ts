// Searches that take their time: one spread over frames, and the A* that can be watched.

import { type Route, route } from "./route";
import type { Rules } from "./rules";
import { converted, list, optional, struct } from "./runtime/codec";
import { Resource } from "./runtime/handle";
import { bool, enumeration, float, int, text, toInt } from "./runtime/scalars";
import { type Cell, cell, xy } from "./values";

/** A search that is spread over frames, with the same answer as `grid.route`. `grid.search` makes one. */
export class Search extends Resource {
  /**
   * Looks at up to `work` cells, and answers with the route once that has been enough. After that it searches afresh.
   * Building an index is not counted as work: call `grid.warm` beforehand.
   */
  advance(work: number): Route | undefined {
    return this.handle.ask("search_advance", route, () => [toInt(work, "work")]);
  }

  /** How often an edit has made it start again. Each restart after the first doubles the work of an advance. */
  get restarts(): number {
    return this.handle.ask("search_restarts", int);
  }
}

/** How a watched A* guesses the cost that remains. With `none` it is Dijkstra's search. */
export type Estimate = "manhattan" | "octile" | "euclidean" | "none";

/** The mover's rules, and the estimate. */
export interface WatchOptions extends Rules {
  /** Default: the one that fits the moves. */
  readonly estimate?: Estimate;
}

/** What a watched search knows of a cell. */
export interface WatchNode {
  cell: Cell;
  /** The cost of the best route to it so far. */
  g: number;
  /** The estimate of the cost from it to the goal. */
  h: number;
  /** `g + h`. The open cell with the least is closed next. */
  f: number;
  /** The cell before it on that route. The start has none. */
  parent?: Cell;
  /** Whether its neighbours have been looked at. If not, it is open. */
  closed: boolean;
}

/** @internal */
export const estimate = enumeration<Estimate>("estimate");

const node = converted(
  struct("Node", { g: float, h: float, f: float, cell: optional(cell), parent: optional(cell), closed: bool }),
  (raw) => raw.cell && (raw as WatchNode),
);
const nodes = list(node);
const maybeCell = optional(cell);
const info = struct("WatchInfo", { caveat: optional(text), estimate });

/**
 * The textbook A*, one cell at a time, for teaching and debugging. After an edit it starts again. `grid.watch` makes
 * one.
 */
export class Watch extends Resource {
  /** Closes the most promising open cell, opens its neighbours, and answers with it; at the end, with `undefined`. */
  step(): Cell | undefined {
    return this.handle.ask("watch_step", maybeCell);
  }

  /** The answer, once the search has ended. */
  route(): Route | undefined {
    return this.handle.ask("watch_route", route);
  }

  /** Every open and closed cell, row by row. */
  nodes(): WatchNode[] {
    return this.handle.ask("watch_nodes", nodes) as WatchNode[];
  }

  /** What it knows of one cell, if that has been opened. */
  node(at: Cell): WatchNode | undefined {
    return this.handle.ask("watch_node", node, () => [...xy(at, "at")]);
  }

  /** The estimate in use. */
  get estimate(): Estimate {
    return this.handle.ask("watch_info", info).estimate;
  }

  /** Why that estimate does not assure the cheapest route, if it does not. */
  get caveat(): string | undefined {
    return this.handle.ask("watch_info", info).caveat;
  }
}

// Searches that take their time: one spread over frames, and the A* that can be watched.

import { node, watchInfo } from "./generated/codecs";
import type { Route, Rules, WatchNode } from "./generated/data";
import type { Estimate } from "./generated/names";
import { route } from "./route";
import { converted, list, optional } from "./runtime/codec";
import { Resource } from "./runtime/handle";
import { NONE, int, toInt } from "./runtime/scalars";
import { type Cell, cell, cellWords } from "./values";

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

/** The mover's rules, and the estimate. */
export interface WatchOptions extends Rules {
  /** Default: the one that fits the moves. */
  readonly estimate?: Estimate;
}

const maybeNode = converted(node, (raw): WatchNode | undefined => (raw.cell[0] === NONE ? undefined : raw));
const nodes = list(node);
const maybeCell = optional(cell);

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
    return this.handle.ask("watch_nodes", nodes);
  }

  /** What it knows of one cell, if that has been opened. */
  node(at: Cell): WatchNode | undefined {
    return this.handle.ask("watch_node_on", maybeNode, () => cellWords(at, "at"));
  }

  /** The estimate in use. */
  get estimate(): Estimate {
    return this.handle.ask("watch_info", watchInfo).estimate;
  }

  /** Why that estimate does not assure the cheapest route, if it does not. */
  get caveat(): string | undefined {
    return this.handle.ask("watch_info", watchInfo).caveat;
  }
}

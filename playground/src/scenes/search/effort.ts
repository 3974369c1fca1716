import type { Cell, Grid, Rules } from "tileway";

const BATCHES = 5;
const BATCH_MS = 3;

/** What the engine's own search spends on a query. */
export interface Effort {
  /** For one call of `grid.route`, with the making of its answer. */
  readonly microseconds: number;
  readonly cost: number;
}

export function measure(grid: Grid, start: Cell, goal: Cell, rules: Rules): Effort {
  // A browser's clock is far coarser than one route, and the best batch is the one least disturbed.
  const route = () => grid.route(start, goal, rules);
  const microseconds = Math.min(...Array.from({ length: BATCHES }, () => meanMicroseconds(route)));
  return { microseconds, cost: route().cost };
}

function meanMicroseconds(task: () => unknown): number {
  const began = performance.now();
  let runs = 0;
  do {
    task();
    runs++;
  } while (performance.now() - began < BATCH_MS);
  return ((performance.now() - began) * 1000) / runs;
}

// What a stage knows of its grid's state. The grid holds it, so that it goes with snapshots and clones.

import type { Grid } from "../grid/grid";
import type { Shape } from "../shapes";
import type { Frame } from "./nodes";

/** @internal A shape in the grid's pixels, and how much it grows. */
export interface Figure {
  readonly shape: Shape;
  readonly margin: number;
}

/** @internal */
export interface Staging {
  readonly followed?: ReadonlyMap<unknown, readonly (Figure & { readonly id: number })[]>;
  readonly laidFor?: Frame | undefined;
  /** The names of its actors. */
  readonly cast?: readonly string[];
}

const NOTHING: Staging = {};

/** @internal */
export function stagingOf(grid: Grid): Staging {
  return (grid.known.attachment as Staging | undefined) ?? NOTHING;
}

/** @internal It makes copies, since a snapshot may share the last ones. */
export function note(grid: Grid, change: Staging): void {
  grid.known = { ...grid.known, attachment: { ...stagingOf(grid), ...change } };
}

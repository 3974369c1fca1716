import type { Place } from "./generated/data";
import { type Handle, Resource } from "./runtime/handle";

/** @internal What JavaScript knows of a grid's state. It is never changed, so snapshots and clones share it. */
export interface Known {
  /** The places that the engine holds. */
  readonly places: readonly Place[];
  /** What a layer above keeps about the grid, as a `Stage` does its obstacles' ids. */
  readonly attachment?: unknown;
}

/**
 * All that a grid held at one time, for undo, an AI's what-if or rollback. `grid.snapshot` makes one. Like a clone, it
 * outlasts that grid, and is disposed on its own.
 */
export class Snapshot extends Resource {
  /** With no member of its own, any resource would pass for one in the types. */
  declare protected readonly nominal: never;
  /** @internal */
  readonly known: Known;

  /** @internal */
  constructor(handle: Handle, known: Known) {
    super(handle);
    this.known = known;
  }
}

import { Resource } from "./runtime/handle";
import { bool, float, toInt } from "./runtime/scalars";

/**
 * `grid.prepare`, spread over frames, with the same result. It works on its own copy of the grid, so the game goes on
 * editing and asking. `grid.preparation` makes one, and `grid.adopt` takes it on.
 */
export class Preparation extends Resource {
  /** Does about as much as a search that looks at `work` cells, and answers whether all is done. */
  advance(work: number): boolean {
    return this.handle.ask("preparation_advance", bool, () => [toInt(work, "work")]);
  }

  /** From 0 to 1, for a loading bar. It never falls. */
  get progress(): number {
    return this.handle.ask("preparation_progress", float);
  }
}

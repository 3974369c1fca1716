// What stands on the ground.

import { list, optional, struct } from "./runtime/codec";
import { float, int, text } from "./runtime/scalars";
import { type Cell, cell } from "./values";

/** What a unit is, beside its name and place. One that is on the grid keeps what is left out. */
export interface UnitOptions {
  /** Units of one team are allies. With `null`, as a new unit, it has no team and no allies. */
  readonly team?: string | null;
  /** It holds this many cells along each side, from 1 to 64. A new unit's default is 1. */
  readonly size?: number;
}

/** A piece that stands on the grid and blocks others. */
export interface Unit {
  name: string;
  /** Its cell; the top left one, if it is large. */
  at: Cell;
  team?: string;
  size: number;
}

/** A forbidden step. */
export interface Fence {
  from: Cell;
  to: Cell;
}

/** A one-way portal, stair, snake or ladder. */
export interface Link {
  from: Cell;
  to: Cell;
  /** The whole cost of the step. */
  cost: number;
}

/** @internal */
export const unit = struct("Unit", { name: text, team: optional(text), at: cell, size: int }, "unit_init");

/** @internal */
export const units = list(unit);

/** @internal */
export const fences = list(struct("Fence", { from: cell, to: cell }));

/** @internal */
export const link = struct("Link", { from: cell, to: cell, cost: float });

/** @internal */
export const links = list(link);

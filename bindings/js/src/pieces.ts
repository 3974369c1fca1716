// What stands on the ground.

import type { Size } from "./basics";
import { fence, link, unit } from "./generated/codecs";
import type { Unit } from "./generated/data";
import { sizeOf } from "./rules";
import { converted, list, unlessNone } from "./runtime/codec";
import { text } from "./runtime/scalars";

/** What a unit is, beside its name and place. One that is on the grid keeps what is left out. */
export interface UnitOptions {
  /** Units of one team are allies. With `null`, as a new unit, it has no team and no allies. */
  readonly team?: string | null;
  /** It holds this many cells along each side, or `[width, height]`, from 1 to 64. A new unit's default is 1. */
  readonly size?: Size;
  /**
   * One that is not solid neither blocks units nor is blocked by them, has no zone of control, and may share cells. It
   * is a mover only by name. A new unit is solid.
   */
  readonly solid?: boolean;
}

/** What a link is, beside its ends and its cost. */
export interface LinkOptions {
  /** What `closedLinks` calls it, such as "ladder". */
  readonly kind?: string;
}

const placed = converted(unit, ({ rows, ...fields }) => ({ ...fields, size: sizeOf(fields.size, rows) }) as Unit);

/** @internal */
export const maybeUnit = unlessNone(placed, text);

/** @internal */
export const units = list(placed);

/** @internal */
export const fences = list(fence);

/** @internal */
export const links = list(link);

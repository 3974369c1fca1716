// What stands on the ground.

import { fence, link, unit } from "./generated/codecs";
import { list } from "./runtime/codec";

/** What a unit is, beside its name and place. One that is on the grid keeps what is left out. */
export interface UnitOptions {
  /** Units of one team are allies. With `null`, as a new unit, it has no team and no allies. */
  readonly team?: string | null;
  /** It holds this many cells along each side, from 1 to 64. A new unit's default is 1. */
  readonly size?: number;
}

/** @internal */
export const units = list(unit);

/** @internal */
export const fences = list(fence);

/** @internal */
export const links = list(link);

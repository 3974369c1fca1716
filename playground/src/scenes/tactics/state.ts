import * as v from "valibot";
import { between, cell } from "../../shell/schemas";
import { FULL_STAMINA, GOBLINS } from "./level";

export const NAMES = ["knight", "archer", "mage"] as const;
export type Name = (typeof NAMES)[number];

/** Every cell of the level. */
const LONGEST_TRAIL = 22 * 14;

const hero = (x: number, y: number) =>
  v.optional(v.object({ at: cell, stamina: between(0, FULL_STAMINA) }), { at: [x, y], stamina: FULL_STAMINA });

export const State = v.object({
  layout: v.optional(v.picklist(["square", "isometric", "hexagons"]), "square"),
  heroes: v.optional(v.object({ knight: hero(2, 7), archer: hero(6, 2), mage: hero(8, 11) }), {}),
  selected: v.optional(v.picklist(NAMES), "knight"),
  slain: v.optional(v.array(v.picklist(Object.keys(GOBLINS))), []),
  /** Where heroes have stood, and so what the fog remembers. */
  trail: v.optional(v.pipe(v.array(cell), v.maxLength(LONGEST_TRAIL)), []),
  /** At first it lies out of reach, which shows both kinds of arrow. */
  aim: v.optional(v.nullable(cell), [19, 2]),
});

export type State = v.InferOutput<typeof State>;

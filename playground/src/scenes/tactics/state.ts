import * as v from "valibot";
import { between, cell } from "../../shell/schemas";
import { FULL_STAMINA } from "./level";

export const NAMES = ["knight", "archer", "mage"] as const;
export type Name = (typeof NAMES)[number];

const hero = (x: number, y: number) =>
  v.optional(v.object({ at: cell, stamina: between(0, FULL_STAMINA) }), { at: [x, y], stamina: FULL_STAMINA });

export const State = v.object({
  layout: v.optional(v.picklist(["square", "isometric", "hexagons"]), "square"),
  heroes: v.optional(v.object({ knight: hero(2, 7), archer: hero(6, 2), mage: hero(8, 11) }), {}),
  selected: v.optional(v.picklist(NAMES), "knight"),
  /** At first it lies out of reach, which shows both kinds of arrow. */
  aim: v.optional(v.nullable(cell), [19, 2]),
});

export type State = v.InferOutput<typeof State>;

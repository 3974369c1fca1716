import * as v from "valibot";
import { cell } from "../../shell/schemas";

export const TRACK = `
.............
.#######.###.
.#######.###.
.#######.###.
.###.........
.###.#######.
.###.#######.
.###.#######.
.............`;

export const START = [0, 8] as const;

const token = v.optional(v.object({ at: cell, cameFrom: v.optional(cell) }), { at: START, cameFrom: [0, 7] });

export const State = v.object({
  tokens: v.optional(v.strictTuple([token, token]), [undefined, undefined]),
  turn: v.optional(v.picklist([0, 1]), 0),
  dice: v.optional(v.picklist([1, 2]), 2),
  forks: v.optional(v.picklist(["chance", "ask"]), "chance"),
});

export type State = v.InferOutput<typeof State>;

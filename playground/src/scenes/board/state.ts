import * as v from "valibot";
import { cell, whole } from "../../shell/schemas";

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

export const WAYS = ["up", "left", "right", "down"] as const;

const Roll = v.object({
  faces: v.pipe(v.array(whole(1, 6)), v.minLength(1), v.maxLength(2)),
  /** For the forks that are left to chance. */
  seed: whole(0, Number.MAX_SAFE_INTEGER),
  /** The ways chosen so far, if the player is asked. */
  ways: v.optional(v.array(v.picklist(WAYS))),
});

export const State = v.object({
  tokens: v.optional(v.strictTuple([token, token]), [undefined, undefined]),
  turn: v.optional(v.picklist([0, 1]), 0),
  dice: v.optional(v.picklist([1, 2]), 2),
  forks: v.optional(v.picklist(["chance", "ask"]), "chance"),
  /** One that has not been walked to its end. */
  roll: v.optional(Roll),
});

export type Way = (typeof WAYS)[number];
export type Roll = v.InferOutput<typeof Roll>;
export type State = v.InferOutput<typeof State>;

// What the scenes' states are checked with, since a link can hold anything.

import type { Cell } from "tileway";
import * as v from "valibot";

export function between(least: number, most: number) {
  return v.pipe(v.number(), v.minValue(least), v.maxValue(most));
}

export function whole(least: number, most: number) {
  return v.pipe(between(least, most), v.integer());
}

/** Whether it is on the grid is for the engine to say. */
export const cell = v.pipe(
  v.union([v.strictTuple([v.number(), v.number()]), v.strictTuple([v.number(), v.number(), v.number()])]),
  v.transform((given): Cell => given),
);

/** A text map of this size, in these characters. */
export function textMap(width: number, height: number, characters: string) {
  return v.pipe(v.string(), v.regex(new RegExp(`^([${characters}]{${width}}\n){${height}}$`)));
}

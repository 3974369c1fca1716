// The small values that every part shares.

import type { Cell } from "./basics";
import { type Codec, list, struct } from "./runtime/codec";
import { mismatch } from "./runtime/error";
import { NONE, float, isWhole } from "./runtime/scalars";

export type { Bytes, Cell, Point } from "./basics";

/** Values by key: an object such as `{ "~": 3 }`, or a `Map`. */
export type Table<Key extends string | number, Value> = Readonly<Record<Key, Value>> | ReadonlyMap<Key, Value>;

/** These options as a call takes them: their `costs` or `files` may also be a `Map`. */
export type WithMaps<Options> = {
  [Key in keyof Options]: Key extends "costs" | "files" ? OrMap<NonNullable<Options[Key]>> : Options[Key];
};

type OrMap<Fields> = Table<string | number, Fields[keyof Fields]>;

/** @internal A cell as two arguments. */
export function xy(value: unknown, name: string): Cell {
  if (!Array.isArray(value) || value.length !== 2 || !isWhole(value[0]) || !isWhole(value[1])) {
    throw mismatch(name, "a cell: [x, y], in whole numbers", value);
  }
  return value as unknown as Cell;
}

/** @internal */
export const cell: Required<Codec<Cell>> = {
  size: 8,
  align: 4,
  read: ({ memory }, at) => [memory.int(at), memory.int(at + 4)],
  write({ memory }, at, value, name) {
    const given = xy(value, name);
    memory.setInt(at, given[0]);
    memory.setInt(at + 4, given[1]);
  },
  isNone: ({ memory }, at) => memory.int(at) === NONE,
  writeNone: ({ memory }, at) => memory.setInt(at, NONE),
};

/** @internal */
export const cells = list(cell, ({ memory: { ints } }, items, count) => {
  const all = new Array<Cell>(count);
  for (let index = 0, at = items >>> 2; index < count; index++, at += 2) {
    all[index] = [ints[at] as number, ints[at + 1] as number];
  }
  return all;
});

/** @internal */
export const point = struct("Point", { x: float, y: float });

/** @internal */
export const points = list(point);

// The small values that every part shares.

import type { Cell } from "./basics";
import { type Codec, list, struct } from "./runtime/codec";
import type { Engine } from "./runtime/engine";
import { mismatch } from "./runtime/error";
import { NONE, float, isWhole } from "./runtime/scalars";

export type { Bytes, Cell, Point } from "./basics";

/** Values by key: an object such as `{ "~": 3 }`, or a `Map`. */
export type Table<Key extends string | number, Value> = Readonly<Record<Key, Value>> | ReadonlyMap<Key, Value>;

/** These options as a call takes them: their `costs`, `avoid` or `files` may also be a `Map`. */
export type WithMaps<Options> = {
  [Key in keyof Options]: Key extends "costs" | "avoid" | "files" ? OrMap<NonNullable<Options[Key]>> : Options[Key];
};

type OrMap<Fields> = Table<string | number, Fields[keyof Fields]>;

/** @internal */
export function toCell(value: unknown, name: string): Cell {
  if (Array.isArray(value) && isWhole(value[0]) && isWhole(value[1])) {
    const hasFloor = value.length === 3 && (value[2] === undefined || isWhole(value[2]));
    if (value.length === 2 || hasFloor) return value as unknown as Cell;
  }
  throw mismatch(name, "a cell: [x, y] or [x, y, floor], in whole numbers", value);
}

/** @internal A cell as three arguments. */
export function cellWords(value: unknown, name: string): number[] {
  const given = toCell(value, name);
  return [given[0], given[1], given[2] ?? 0];
}

/** @internal A cell as answers give it. */
export function cellOn(x: number, y: number, floor = 0): Cell {
  return floor === 0 ? [x, y] : [x, y, floor];
}

/** @internal */
export const cell: Required<Codec<Cell>> = {
  size: 12,
  align: 4,
  read: ({ memory: { ints } }, at) =>
    cellOn(ints[at >>> 2] as number, ints[(at >>> 2) + 1] as number, ints[(at >>> 2) + 2]),
  write({ memory: { ints } }, at, value, name) {
    const given = toCell(value, name);
    ints[at >>> 2] = given[0];
    ints[(at >>> 2) + 1] = given[1];
    ints[(at >>> 2) + 2] = given[2] ?? 0;
  },
  isNone: ({ memory }, at) => memory.int(at) === NONE,
  writeNone: ({ memory }, at) => memory.setInt(at, NONE),
};

/** @internal */
export function readCells({ memory: { ints } }: Engine, items: number, count: number): Cell[] {
  const all = new Array<Cell>(count);
  // With no JIT, a call to `cellOn` for each would show.
  for (let index = 0, at = items >>> 2; index < count; index++, at += 3) {
    all[index] = ints[at + 2]
      ? [ints[at] as number, ints[at + 1] as number, ints[at + 2]]
      : [ints[at] as number, ints[at + 1] as number];
  }
  return all;
}

/** @internal */
export const cells = list(cell, readCells);

/** @internal */
export const point = struct("Point", { x: float, y: float });

/** @internal */
export const points = list(point);

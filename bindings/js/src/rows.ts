// Two-dimensional arrays, as other pathfinders take them.

import type { Cost } from "./basics";
import { toCost } from "./costs";
import type { Terrain } from "./generated/data";
import { badArgument, mismatch } from "./runtime/error";
import { mapTable, only } from "./runtime/objects";
import { isWhole } from "./runtime/scalars";
import type { Table } from "./values";

/** Tile numbers, as `rows[y][x]`. `false` and `true` count as 0 and 1. */
export type Rows = ArrayLike<ArrayLike<number | boolean>>;

/**
 * What tile numbers mean. Each number that is listed becomes a terrain of that name, such as `"2"`, and every other
 * is the wall `#`.
 */
export interface TileOptions {
  /** The tiles that are ground, at a cost of 1 unless `costs` has them. Without this, 0 is the ground `.`. */
  readonly walkable?: readonly number[];
  /** What tiles cost. One that has a cost is walkable. */
  readonly costs?: Readonly<Record<number, Cost>>;
  /** The tiles that are traps. */
  readonly traps?: readonly number[];
}

/** `TileOptions` as a call takes them: with any iterable for a list, and a `Map` or an object for the costs. */
export interface AnyTileOptions {
  readonly walkable?: Iterable<number>;
  readonly costs?: Table<number, Cost>;
  readonly traps?: Iterable<number>;
}

/** @internal */
export interface Flattened {
  readonly width: number;
  readonly height: number;
  readonly cells: Uint8Array;
  readonly palette: readonly Terrain[];
}

/** The tiles whose names are also those of standard terrains. */
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @internal */
export function flatten(rows: Rows, options: AnyTileOptions): Flattened {
  const byTile = terrainsOf(only(options, ["walkable", "costs", "traps"]));
  // The wall comes first, so that it is every cell's default.
  const palette: Terrain[] = [{ name: "#", cost: null }];
  const indexes = new Map<number, number>();
  byTile.forEach((terrain, tile) => indexes.set(tile, palette.push(terrain) - 1));
  // Otherwise setting a cell to such a tile would make open ground of a wall.
  for (const tile of DIGITS) if (!byTile.has(tile)) palette.push({ name: String(tile), cost: null });

  const height = lengthOf(rows, "rows");
  const width = height === 0 ? 0 : lengthOf(rows[0], "row 0");
  const cells = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const row = rows[y] as ArrayLike<unknown>;
    const length = lengthOf(row, `row ${y}`);
    if (length !== width) throw badArgument(`row ${y} has ${length} cells, but row 0 has ${width}`);
    for (let x = 0; x < width; x++) {
      const tile = row[x];
      if (!isTile(tile) && typeof tile !== "boolean") throw mismatch(`rows[${y}][${x}]`, "a number", tile);
      cells[y * width + x] = indexes.get(Number(tile)) ?? 0;
    }
  }
  return { width, height, cells, palette };
}

function terrainsOf({ walkable, costs = {}, traps = [] }: AnyTileOptions): Map<number, Terrain> {
  const byTile = new Map<number, Terrain>();
  const define = (tile: number, cost: Cost, trap = false): void => {
    byTile.set(tile, { name: String(tile), cost, trap });
  };
  if (walkable === undefined) byTile.set(0, { name: ".", cost: 1 });
  else for (const tile of tiles(walkable, "walkable")) define(tile, 1);
  const priced = mapTable(costs, "costs", (key, cost) => {
    const tile = Number(key);
    if (!isTile(tile) || String(tile) !== key) throw mismatch("a key of costs", "a tile's number", key);
    return { tile, cost: toCost(cost, key, "costs") };
  });
  for (const { tile, cost } of priced) define(tile, cost);
  for (const tile of tiles(traps, "traps")) define(tile, (byTile.get(tile) ?? { cost: 1 }).cost, true);
  return byTile;
}

function isTile(value: unknown): value is number {
  return typeof value === "number" && !Number.isNaN(value);
}

function tiles(value: unknown, name: string): number[] {
  const isIterable = typeof value === "object" && value !== null && Symbol.iterator in value;
  if (!isIterable) throw mismatch(name, "a list of numbers", value);
  return Array.from(value as Iterable<unknown>, (tile, index) => {
    if (!isTile(tile)) throw mismatch(`${name}[${index}]`, "a number", tile);
    return tile;
  });
}

function lengthOf(value: unknown, name: string): number {
  const length = typeof value === "object" && value !== null && "length" in value ? value.length : undefined;
  if (!isWhole(length) || length < 0) throw mismatch(name, "a list", value);
  return length;
}

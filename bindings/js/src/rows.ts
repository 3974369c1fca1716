// Two-dimensional arrays, as other pathfinders take them.

import { only, record } from "./runtime/codec";
import { badArgument, mismatch } from "./runtime/error";
import type { Cost, Terrain } from "./terrain";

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

/** @internal */
export interface Flattened {
  readonly width: number;
  readonly height: number;
  readonly cells: Uint8Array;
  readonly palette: readonly Terrain[];
}

/** @internal */
export function flatten(rows: Rows, options: TileOptions): Flattened {
  const byTile = terrainsOf(only(options, ["walkable", "costs", "traps"]));
  // The wall comes first, so that it is every cell's default.
  const palette: Terrain[] = [{ name: "#", cost: null }];
  const indexes = new Map<number, number>();
  byTile.forEach((terrain, tile) => indexes.set(tile, palette.push(terrain) - 1));

  const height = lengthOf(rows, "rows");
  const width = height === 0 ? 0 : lengthOf(rows[0], "row 0");
  const cells = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const row = rows[y] as ArrayLike<unknown>;
    const length = lengthOf(row, `row ${y}`);
    if (length !== width) throw badArgument(`row ${y} has ${length} cells, but row 0 has ${width}`);
    for (let x = 0; x < width; x++) {
      const tile = row[x];
      if (typeof tile !== "number" && typeof tile !== "boolean") throw mismatch(`rows[${y}][${x}]`, "a number", tile);
      cells[y * width + x] = indexes.get(Number(tile)) ?? 0;
    }
  }
  return { width, height, cells, palette };
}

function terrainsOf({ walkable, costs = {}, traps = [] }: TileOptions): Map<number, Terrain> {
  const byTile = new Map<number, Terrain>();
  const define = (tile: number, cost: Cost, trap = false): void => {
    byTile.set(tile, { name: String(tile), cost, trap });
  };
  if (walkable === undefined) byTile.set(0, { name: ".", cost: 1 });
  else for (const tile of tiles(walkable, "walkable")) define(tile, 1);
  for (const key of Object.keys(record(costs, "costs"))) {
    if (String(Number(key)) !== key) throw mismatch("a key of costs", "a tile's number", key);
    define(Number(key), costs[Number(key)] as Cost);
  }
  for (const tile of tiles(traps, "traps")) define(tile, tile in costs ? (costs[tile] as Cost) : 1, true);
  return byTile;
}

function tiles(value: unknown, name: string): number[] {
  if (!Array.isArray(value) || !value.every((tile) => typeof tile === "number")) {
    throw mismatch(name, "a list of numbers", value);
  }
  return value;
}

function lengthOf(value: unknown, name: string): number {
  if (!Array.isArray(value) && !ArrayBuffer.isView(value)) throw mismatch(name, "a list", value);
  return (value as ArrayLike<unknown>).length;
}

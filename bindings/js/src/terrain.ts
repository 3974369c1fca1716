import { converted, list, orElse, strict, struct } from "./runtime/codec";
import { mismatch } from "./runtime/error";
import { mapTable, only } from "./runtime/objects";
import { bool, float, text } from "./runtime/scalars";
import { type Cell, cell } from "./values";

/** What a straight step into a cell costs: from 0.01 to 10,000, with up to two decimals. `null` is impassable. */
export type Cost = number | null;

/**
 * A kind of ground. Every grid knows `.` (costs 1), `#` (a wall), `^` (a trap that costs 1) and `1` to `9` (cost that
 * much), in this order, and has room for 256 in all.
 */
export interface Terrain {
  /** What edits and cost tables call it. In a text map it is the cell's character. */
  readonly name: string;
  readonly cost: Cost;
  /** A planned route may start or end on a trap, but never crosses one. */
  readonly trap?: boolean;
}

/** Terrains by name, such as `{ "~": 3, "T": null, "*": { cost: 2, trap: true } }`. */
export type Legend = Readonly<Record<string, Cost | Omit<Terrain, "name">>>;

/** A named cell, such as an editor's spawn point. A name may occur more than once. */
export interface Place {
  readonly name: string;
  readonly cell: Cell;
}

/** @internal */
export const cost = orElse(float, null);

/** @internal What a table gives as the cost of a terrain. */
export function toCost(value: unknown, terrain: string, table: string): Cost {
  if (value === null || (typeof value === "number" && !Number.isNaN(value))) return value;
  throw mismatch(`the cost of ${JSON.stringify(terrain)} in ${table}`, "a number, or null for a wall", value);
}

/** @internal */
export const terrain = strict(struct("Terrain", { name: text, trap: bool, cost }));

/** @internal */
export const terrains = list(terrain);

/** @internal */
export const legend = converted(
  terrains,
  (raw) => raw,
  (table, what) =>
    mapTable(table, what, (name, entry) => {
      const isTerrain = typeof entry === "object" && entry !== null;
      const fields = isTerrain
        ? only(entry as Partial<Terrain>, ["cost", "trap"], `the terrain "${name}"`)
        : { cost: entry };
      return { ...fields, name, cost: toCost(fields.cost, name, what) };
    }),
);

/** @internal */
export const places = list(struct("Place", { name: text, cell }));

import { converted, list, only, orElse, record, strict, struct } from "./runtime/codec";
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

/** @internal */
export const terrain = strict(struct("Terrain", { name: text, trap: bool, cost }));

/** @internal */
export const terrains = list(terrain);

/** @internal */
export const legend = converted(
  terrains,
  (raw) => raw,
  (value, what) => {
    const table = record(value, what) as Legend;
    return Object.keys(table).map((name) => {
      const entry = table[name];
      const isTerrain = typeof entry === "object" && entry !== null;
      return isTerrain ? { name, ...only(entry, ["cost", "trap"], `the terrain "${name}"`) } : { name, cost: entry };
    });
  },
);

/** @internal */
export const places = list(struct("Place", { name: text, cell }));

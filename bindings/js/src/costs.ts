// Costs, and tables of them.

import type { Cost } from "./basics";
import { converted, list, orElse, struct } from "./runtime/codec";
import { mismatch } from "./runtime/error";
import { mapTable } from "./runtime/objects";
import { float, text } from "./runtime/scalars";

/** @internal */
export const cost = orElse(float, null);

/** @internal What a table gives as the cost of a terrain. */
export function toCost(value: unknown, terrain: string, table: string): Cost {
  if (value === null || (typeof value === "number" && !Number.isNaN(value))) return value;
  throw mismatch(`the cost of ${JSON.stringify(terrain)} in ${table}`, "a number, or null for a wall", value);
}

/** @internal */
export const costs = converted(
  list(struct("Cost", { cost, terrain: text })),
  (entries) => entries.reduce<Record<string, Cost>>((table, entry) => ({ ...table, [entry.terrain]: entry.cost }), {}),
  (table, name) => mapTable(table, name, (terrain, value) => ({ terrain, cost: toCost(value, terrain, name) })),
);

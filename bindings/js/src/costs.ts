// Costs, and tables of costs and weights.

import type { Cost } from "./basics";
import { converted, list, orElse, struct } from "./runtime/codec";
import { mismatch } from "./runtime/error";
import { mapTable } from "./runtime/objects";
import { float, text, toFloat } from "./runtime/scalars";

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

/** @internal */
export const weights = converted(
  list(struct("Weight", { weight: float, layer: text })),
  (entries) =>
    entries.reduce<Record<string, number>>((table, { layer, weight }) => ({ ...table, [layer]: weight }), {}),
  (table, name) =>
    mapTable(table, name, (layer, value) => ({ layer, weight: toFloat(value, `the weight of "${layer}" in ${name}`) })),
);

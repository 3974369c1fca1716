import type { Cost } from "./basics";
import { toCost } from "./costs";
import { place, terrain as rawTerrain } from "./generated/codecs";
import type { Terrain } from "./generated/data";
import { converted, keysOf, list, strict } from "./runtime/codec";
import { mapTable, only } from "./runtime/objects";

/** Terrains by name, such as `{ "~": 3, "T": null, "*": { cost: 2, trap: true } }`. */
export type Legend = Readonly<Record<string, Cost | Omit<Terrain, "name">>>;

/** @internal */
export const terrain = strict(rawTerrain);

/** @internal */
export const terrains = list(terrain);

const TERRAIN_KEYS = keysOf(rawTerrain, ["name"]);

/** @internal */
export const legend = converted(
  terrains,
  (raw) => raw,
  (table, what) =>
    mapTable(table, what, (name, entry) => {
      const isTerrain = typeof entry === "object" && entry !== null;
      const fields = isTerrain
        ? only(entry as Partial<Terrain>, TERRAIN_KEYS, `the terrain "${name}"`)
        : { cost: entry };
      return { ...fields, name, cost: toCost(fields.cost, name, what) };
    }),
);

/** @internal */
export const places = list(place);

// Rules and sizes, between the forms that users write and the fields of the C interface.

import type { Size } from "./basics";
import { rules as rawRules } from "./generated/codecs";
import type { Rules } from "./generated/data";
import { converted, keysOf } from "./runtime/codec";
import type { Engine } from "./runtime/engine";
import { mismatch } from "./runtime/error";
import { mapTable, only, record } from "./runtime/objects";
import { isWhole } from "./runtime/scalars";
import type { WithMaps } from "./values";

/** @internal */
export const RULE_KEYS = keysOf(rawRules, ["rows", "ignoreAll"]);

/** @internal */
export function sizeFields(size: unknown): { size: unknown; rows?: number } {
  if (!Array.isArray(size)) return { size };
  const isSide = (side: unknown): boolean => isWhole(side) && side > 0;
  if (size.length !== 2 || !size.every(isSide))
    throw mismatch("size", "a whole number or [width, height], from 1", size);
  return { size: size[0], rows: size[1] as number };
}

/** @internal */
export function sizeOf(columns: number, rows: number | undefined): Size {
  return rows && rows !== columns ? [columns, rows] : columns;
}

/** @internal `given` has been through `only`. Most rules need no copy. */
export function ruleFields(given: WithMaps<Rules>): object {
  const { size, ignore } = given;
  if (typeof size !== "object" && typeof ignore !== "string") return given;
  if (typeof ignore === "string" && (ignore as string) !== "all") throw mismatch("ignore", 'a list, or "all"', ignore);
  return { ...given, ...sizeFields(size), ...(ignore === "all" && { ignore: undefined, ignoreAll: true }) };
}

/** @internal The rules among some options, as an argument. */
export function putRules(engine: Engine, given: WithMaps<Rules>, keys = RULE_KEYS, name = "the rules"): number {
  return engine.put(rawRules, ruleFields(only(given, keys, name)), name);
}

/** @internal Rules that the engine has accepted, out of reach of later changes to them. */
export function copyOfRules(given: WithMaps<Rules>): WithMaps<Rules> {
  const fields = record(given, "the rules");
  const copy: Record<string, unknown> = {};
  for (const key of Object.keys(fields)) {
    const value = fields[key];
    if (typeof value !== "object" || value === null) copy[key] = value;
    else copy[key] = Array.isArray(value) ? value.slice() : new Map(mapTable(value, key, (name, cost) => [name, cost]));
  }
  return copy;
}

/** @internal Rules as an answer. Empty lists are left out. */
export const statedRules = converted(rawRules, ({ size, rows, avoid, ignore, ignoreAll, closedLinks, ...plain }) => ({
  ...plain,
  ...(size !== undefined && { size: sizeOf(size, rows) }),
  ...(Object.keys(avoid).length > 0 && { avoid }),
  ...(ignoreAll ? { ignore: "all" } : ignore.length > 0 && { ignore }),
  ...(closedLinks.length > 0 && { closedLinks }),
}));

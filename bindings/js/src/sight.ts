// Those who look, and those who threaten.

import { enemy, viewer } from "./generated/codecs";
import type { Reach, Rules } from "./generated/data";
import { type Start, startOf } from "./route";
import { RULE_KEYS, ruleFields } from "./rules";
import { converted, list } from "./runtime/codec";
import { only } from "./runtime/objects";

/** Who lifts a fog, and how far it sees: an eye on a cell, a unit, or every unit of a team. */
export type Viewer = ({ readonly from: Start } | { readonly team: string }) & { readonly radius: number };

/** What a fog says of a cell: 0 if it was never seen, 1 if it was seen before, and 2 if it is in view. */
export type Seen = 0 | 1 | 2;

/** One that may move by its rules, and then strike within its reach of at most 100. */
export interface Enemy extends Rules, Reach {
  readonly from: Start;
  /** How far it can move. */
  readonly budget: number;
}

/** The mover's size and moves, and its weapon's reach. */
export interface AreaOptions extends Rules, Reach {}

/** @internal */
export const AREA_KEYS = RULE_KEYS.concat("within", "atLeast", "inSight");
const ENEMY_KEYS = AREA_KEYS.concat("from", "budget");

/** @internal */
export const viewers = list(
  converted(
    viewer,
    (raw) => raw,
    (value, name) => {
      const { from, ...fields } = only(value as { from?: Start }, ["from", "team", "radius"], name);
      return from === undefined ? fields : { ...fields, ...startOf(from) };
    },
  ),
);

/** @internal */
export const enemies = list(
  converted(
    enemy,
    (raw) => raw,
    (value, name) => {
      const { from, ...fields } = only(value as Enemy, ENEMY_KEYS, name);
      return { ...fields, ...startOf(from), rules: ruleFields(fields) };
    },
  ),
);

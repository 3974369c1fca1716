import { converted, keysOf, list, optional, struct } from "./runtime/codec";
import { mapTable } from "./runtime/objects";
import { bool, enumeration, float, int, text } from "./runtime/scalars";
import { type Cost, cost, toCost } from "./terrain";

/** How many neighbours a cell has. 6 is for hexagonal grids. */
export type Moves = 4 | 6 | 8;

/** When a diagonal step may cut the corner of a wall: never, if one of the two cells beside it is open, or always. */
export type Corners = "never" | "one_side" | "always";

/** How one kind of mover moves. Keep one for each kind, and spread it into options: `{ ...knight, budget: 10 }`. */
export interface Rules {
  /** Default: the grid's `defaultMoves`. */
  readonly moves?: Moves;
  /** What a diagonal step costs, as a multiple of a straight one: from 1 to 2. Default: √2. */
  readonly diagonalCost?: number;
  /** Default: `never`. */
  readonly corners?: Corners;
  /** This mover's own costs, by terrain name. Other terrains cost what the grid says. */
  readonly costs?: Readonly<Record<string, Cost>>;
  /**
   * The mover covers this many cells along each side, is placed by its top left one, and pays for the dearest terrain
   * under it. Default: the moving unit's size, or 1.
   */
  readonly size?: number;
  /** It may cross units of its own team, but not stop on them. Otherwise every other unit blocks. */
  readonly passAllies?: boolean;
  /** Entering a cell that shares a side with a unit that is no ally ends the move. */
  readonly zoneOfControl?: boolean;
}

/** The distances at which a weapon works, in steps over open ground: Manhattan with 4 moves, Chebyshev with 8. */
export interface Reach {
  /** The greatest distance. */
  readonly within: number;
  /** The least, as for a bow that is useless at close quarters. */
  readonly atLeast?: number;
  /** It needs a line of sight. Otherwise it goes through walls. */
  readonly inSight?: boolean;
}

/** @internal */
export const costs = converted(
  list(struct("Cost", { cost, terrain: text })),
  (entries) => entries.reduce<Record<string, Cost>>((table, entry) => ({ ...table, [entry.terrain]: entry.cost }), {}),
  (table, name) => mapTable(table, name, (terrain, value) => ({ terrain, cost: toCost(value, terrain, name) })),
);

/** @internal */
export const rules = struct(
  "Rules",
  {
    diagonalCost: optional(float),
    costs,
    moves: optional(int),
    corners: optional(enumeration<Corners>("corners")),
    size: optional(int),
    passAllies: bool,
    zoneOfControl: bool,
  },
  "rules_init",
);

/** @internal */
export const RULE_KEYS = keysOf(rules);

/** @internal Options take a reach's fields in among their own, which is also how C lays them out. */
export const reachFields = { within: optional(int), atLeast: optional(int), inSight: bool };

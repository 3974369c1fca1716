// Dice boards.

import { type Link, link } from "./pieces";
import { builds } from "./runtime/builds";
import { converted, list, optional, strict, struct, unlessNone } from "./runtime/codec";
import type { Engine } from "./runtime/engine";
import { mismatch } from "./runtime/error";
import { Resource } from "./runtime/handle";
import { enumeration, float, int, toInt, toText } from "./runtime/scalars";
import { type Cell, type Direction, cell, cells, direction, xy } from "./values";

/** A token never steps straight back, unless that is the only way on; or it enters no cell twice in a roll. */
export type DiceRule = "no_reverse" | "no_revisit";

/** A player's piece. It is not on the grid, so tokens never block each other. */
export interface Token {
  readonly at: Cell;
  /** The cell that it arrived from, which must share a side with `at`. With none it may set out any way. */
  readonly cameFrom?: Cell;
  /** Default: `no_reverse`. */
  readonly rule?: DiceRule;
}

/** A number of steps, or dice such as `"2d6"`, `"d20"` or `"2d6+1"`. */
export type Dice = number | string;

/**
 * The same seed gives the same roll and the same walk, in every language and release. It is a whole number from 0 to
 * `Number.MAX_SAFE_INTEGER`, or any 64 bits as two halves.
 */
export type Seed = number | readonly [low: number, high: number];

/** Where a roll took a token. */
export interface DiceWalk {
  /** It ends early at a `dead_end`. With `start_blocked` it has no cells. */
  status: "found" | "dead_end" | "start_blocked";
  /** From the start to the landing cell. */
  cells: Cell[];
  /** One for each step. */
  directions: Direction[];
  /** The token for the next roll. */
  token: Token;
  /** A snake or a ladder on the landing cell, for the game to follow. */
  link?: Link;
  /** The token for the next roll, once it has followed any `link`. */
  tokenAfterLink: Token;
}

/** A walk that waits for the player to choose. */
export interface Fork {
  status: "fork";
  /** From the start to the fork. */
  cells: Cell[];
  /** The ways to choose from, clockwise from the right. */
  choices: Direction[];
  stepsLeft: number;
}

/** A cell that a roll can end on, and the chance of that. */
export interface Landing {
  cell: Cell;
  p: number;
}

const token = struct(
  "Token",
  { at: cell, cameFrom: optional(cell), rule: enumeration<DiceRule>("dice_rule") },
  "token_init",
);
const strictToken = strict(token);

/** @internal */
export const diceWalk = converted(
  struct("DiceWalk", {
    link: unlessNone(link, cell),
    cells,
    directions: direction.list,
    choices: direction.list,
    outcome: enumeration<(DiceWalk | Fork)["status"]>("walk_outcome"),
    stepsLeft: int,
    token,
    tokenAfterLink: token,
  }),
  ({ outcome: status, choices, stepsLeft, ...walk }): DiceWalk | Fork =>
    status === "fork" ? { status, cells: walk.cells, choices, stepsLeft } : { status, ...walk },
);

/** @internal */
export const landings = optional(list(struct("Landing", { cell, p: float })));

/** @internal */
export function putToken(engine: Engine, given: Token | Cell): number {
  return engine.put(strictToken, Array.isArray(given) ? { at: xy(given, "the token") } : given, "the token");
}

/** @internal */
export function putDice(engine: Engine, dice: Dice): number {
  return toText(engine, typeof dice === "number" ? String(toInt(dice, "dice")) : dice, "dice");
}

/** @internal */
export function halves(seed: unknown): number[] {
  const isHalf = (half: unknown): half is number => typeof half === "number" && half >>> 0 === half;
  if (Array.isArray(seed) && seed.length === 2 && isHalf(seed[0]) && isHalf(seed[1])) return [seed[0], seed[1]];
  if (typeof seed === "number" && Number.isSafeInteger(seed) && seed >= 0) {
    return [seed >>> 0, Math.floor(seed / 2 ** 32)];
  }
  throw mismatch("seed", "a whole number from 0 to 2^53 - 1, or two halves of 32 bits", seed);
}

/** @internal */
export function anySeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** Rolls dice. The total is independent of the forks that the same seed takes. With no seed, it takes a random one. */
export function roll(dice: Dice, seed: Seed = anySeed()): number {
  return builds.engine().ask("roll", int, (engine) => [putDice(engine, dice), ...halves(seed)]);
}

/** A dice walk that pauses at each fork. The grid may be edited in between. `grid.diceMove` makes one. */
export class DiceMove extends Resource {
  /** Walks on to the next fork or the end. */
  resume(): DiceWalk | Fork {
    return this.handle.ask("dice_move_resume", diceWalk);
  }

  /** Takes one of a fork's `choices`, and walks on to the next fork or the end. */
  choose(way: Direction): DiceWalk | Fork {
    this.handle.tell("dice_move_choose", (engine) => [direction.number(engine, way, "direction")]);
    return this.resume();
  }
}

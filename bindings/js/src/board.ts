// Dice boards.

import { diceWalk as rawWalk, direction, landing, token } from "./generated/codecs";
import type { Link, Token } from "./generated/data";
import type { Direction } from "./generated/names";
import { builds } from "./runtime/builds";
import { converted, list, optional, strict } from "./runtime/codec";
import type { Engine } from "./runtime/engine";
import { mismatch } from "./runtime/error";
import { Resource } from "./runtime/handle";
import { int, toInt, toText } from "./runtime/scalars";
import { type Cell, toCell } from "./values";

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

const strictToken = strict(token);

/** @internal */
export const diceWalk = converted(rawWalk, ({ status, choices, stepsLeft, ...walk }): DiceWalk | Fork =>
  status === "fork" ? { status, cells: walk.cells, choices, stepsLeft } : { status, ...walk },
);

/** @internal */
export const landings = optional(list(landing));

/** @internal */
export function putToken(engine: Engine, given: Token | Cell): number {
  return engine.put(strictToken, Array.isArray(given) ? { at: toCell(given, "the token") } : given, "the token");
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

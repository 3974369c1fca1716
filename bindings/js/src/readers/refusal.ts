// Why a map file was refused, as data.

import { list, struct, unlessNone } from "../runtime/codec";
import type { Engine } from "../runtime/engine";
import type { TilewayError } from "../runtime/error";
import { float, int, text } from "../runtime/scalars";
import { type ReadOptions, names, readOptions } from "./options";

/** The names in a file that options can refer to. */
export interface Contents {
  /** For `blocked`, `walkable` and `layers`. */
  layers: string[];
  /** The names of properties, whether or not anything on the map has them. */
  properties: string[];
  /** For `properties`: what holds somewhere on the map, as `NAME` where it is true and else as `NAME=VALUE`. */
  values: string[];
  /** For `objects`. */
  objects: string[];
  /** For `blockedIds` and `walkableIds`, in order. */
  ids: number[];
  /** For `level`. */
  levels: string[];
  /** For `groups`. */
  groups: string[];
}

/** One way to read the walls of a file whose marks disagree. */
export interface Reading {
  /** How many cells it blocks. A thin wall between two others counts as one. */
  walls: number;
  /** What it takes for walls, in words for people. */
  rule: string;
  /** The options that were given, and those that select it. Read the file again with these. */
  options: ReadOptions;
}

const contents = struct("Contents", {
  layers: names,
  properties: names,
  values: names,
  objects: names,
  ids: list(float),
  levels: names,
  groups: names,
});
const refusal = struct("Refusal", {
  readings: list(struct("Reading", { options: readOptions, rule: text, walls: int })),
  contents: unlessNone(contents, names),
  missing: names,
});

/** @internal Adds to the error of the latest read what the readers know of it. `files` are those that it was given. */
export function explained(error: TilewayError, engine: Engine, files: ReadOptions["files"]): TilewayError {
  const { readings, ...rest } = engine.ask("read_refusal", refusal);
  return Object.assign(error, rest, {
    readings: readings.map((reading) => ({ ...reading, options: withoutDefaults({ ...reading.options, files }) })),
  });
}

function withoutDefaults(options: Readonly<Record<string, unknown>>): ReadOptions {
  const set: Record<string, unknown> = {};
  for (const key of Object.keys(options)) {
    const value = options[key];
    const isEmpty = typeof value === "object" && value !== null && Object.keys(value).length === 0;
    if (value !== false && !isEmpty) set[key] = value;
  }
  return set;
}

// Why a map file was refused, as data.

import type { ReadOptions } from "../generated/data";
import { refusal } from "../generated/readers";
import type { Engine } from "../runtime/engine";
import type { TilewayError } from "../runtime/error";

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

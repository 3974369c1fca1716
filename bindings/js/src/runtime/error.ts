import type { Contents, Reading } from "../generated/data";
import { type ErrorCode, FAILURES } from "../generated/names";

/** A call that has no meaning. It has changed nothing. "There is no route" is not an error, but a `status`. */
export class TilewayError extends Error {
  /** The kind of failure, for programs. `message` is for people. */
  readonly code: ErrorCode;
  /** Where `readMap` refuses a file: the ways to read it, if its marks disagree. */
  declare readonly readings?: Reading[];
  /** The names to choose from, if its walls are not known. */
  declare readonly contents?: Contents;
  /** The paths of its missing files, if `withoutTilesets` would do without them. */
  declare readonly missing?: string[];

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.name = "TilewayError";
    this.code = code;
  }
}

/** @internal What a status of the C interface is thrown as. */
export function failure(status: number, message: string): TilewayError {
  return new TilewayError(FAILURES[status - 1] ?? "internal_error", message);
}

/** @internal */
export function badArgument(message: string): TilewayError {
  return new TilewayError("bad_argument", message);
}

/** @internal */
export function mismatch(name: string, expected: string, found: unknown): TilewayError {
  return badArgument(
    found === undefined ? `${name} is missing` : `${name} must be ${expected}, not ${describe(found, 1)}`,
  );
}

function describe(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) {
    if (depth === 0 || value.length > 4) return `a list of ${value.length}`;
    return `[${value.map((item) => describe(item, depth - 1)).join(", ")}]`;
  }
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  const tag = tagOf(value);
  return tag === "Object" ? "an object" : `${/^[AEIO]/.test(tag) ? "an" : "a"} ${tag}`;
}

/** @internal The name of a built-in class, such as `Map`, in any realm. Other objects are `Object`. */
export function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

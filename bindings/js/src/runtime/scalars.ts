// Numbers, text, bytes and names. Each has a function for an argument, and a codec for a field or an answer.

import { type Codec, list, span } from "./codec";
import type { Engine } from "./engine";
import { mismatch, tagOf } from "./error";

/** The C interface's `TILEWAY_NONE`. A user's number must never be taken for it. */
export const NONE = -0x80000000;

export function isWhole(value: unknown): value is number {
  return typeof value === "number" && (value | 0) === value && value !== NONE;
}

export function toInt(value: unknown, name: string): number {
  if (!isWhole(value)) throw mismatch(name, "a whole number of at most 31 bits", value);
  return value;
}

export function toFloat(value: unknown, name: string): number {
  if (typeof value !== "number" || Number.isNaN(value)) throw mismatch(name, "a number", value);
  if (value === NONE) throw mismatch(name, "in range", value);
  return value;
}

export function toText({ memory }: Engine, value: unknown, name: string): number {
  return memory.putText(value, name);
}

/** A pointer and a length. */
export function toBytes({ memory }: Engine, value: unknown, name: string): [number, number] {
  let view: Uint8Array;
  if (ArrayBuffer.isView(value)) view = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  // A mini game's file system answers with buffers of another realm, which `instanceof` would not know.
  else if (tagOf(value) === "ArrayBuffer") view = new Uint8Array(value as ArrayBuffer);
  else throw mismatch(name, "a Uint8Array or an ArrayBuffer", value);
  return [memory.putBytes(view), view.length];
}

/** A type that is one 32-bit word. */
function word<T>(
  from: (engine: Engine, word: number) => T,
  to: (engine: Engine, value: unknown, name: string) => number,
  none = NONE,
): Required<Codec<T>> {
  return {
    size: 4,
    align: 4,
    read: (engine, at) => from(engine, engine.memory.int(at)),
    write: (engine, at, value, name) => engine.memory.setInt(at, to(engine, value, name)),
    isNone: ({ memory }, at) => memory.int(at) === none,
    writeNone: ({ memory }, at) => memory.setInt(at, none),
  };
}

export const int = word(
  (_, value) => value,
  (_, value, name) => toInt(value, name),
);

export const bool = word(
  (_, value) => value !== 0,
  (_, value, name) => (toFlag(value, name) ? 1 : 0),
);

/** A flag that may be left open: 1, -1 or 0. */
export const choice = word(
  (_, value) => (value === 0 ? undefined : value > 0),
  (_, value, name) => (toFlag(value, name) ? 1 : value === undefined ? 0 : -1),
  0,
);

export function toFlag(value: unknown, name: string): boolean | undefined {
  if (value !== undefined && typeof value !== "boolean") throw mismatch(name, "true or false", value);
  return value;
}

export const text = word(({ memory }, address) => memory.text(address), toText, 0);

export const texts = list(text);

export const float: Required<Codec<number>> = {
  size: 8,
  align: 8,
  read: ({ memory }, at) => memory.floats[at >>> 3] as number,
  write({ memory }, at, value, name) {
    memory.floats[at >>> 3] = toFloat(value, name);
  },
  isNone: ({ memory }, at) => memory.floats[at >>> 3] === NONE,
  writeNone({ memory }, at) {
    memory.floats[at >>> 3] = NONE;
  },
};

export const bytes = span<Uint8Array>(({ memory }, items, count) => memory.bytes.slice(items, items + count), toBytes);

/** Only answers hold them. */
export const uints = list(
  int,
  ({ memory }, items, count) => new Uint32Array(memory.bytes.slice(items, items + 4 * count).buffer),
);

export interface Enumeration<T> extends Required<Codec<T>> {
  /** The number of a name, for an argument. */
  number(engine: Engine, value: unknown, name: string): number;
  /** By their numbers. */
  names(engine: Engine): readonly string[];
  readonly list: Required<Codec<T[]>>;
}

/** Values that are numbers in C, and the engine's names for them here. `id` is a `TilewayEnum`. */
export function enumeration<T extends string>(id: number): Enumeration<T> {
  const number = (engine: Engine, value: unknown, name: string): number => {
    const known = engine.names(id).indexOf(value as string);
    return known >= 0 ? known : engine.ask("parse", int, () => [id, toText(engine, value, name)]);
  };
  const one = word((engine, value) => engine.names(id)[value] as T, number);
  const all = list(one, (engine, items, count) => {
    const names = engine.names(id);
    const ints = engine.memory.ints;
    const values = new Array<T>(count);
    for (let index = 0, at = items >>> 2; index < count; index++) values[index] = names[ints[at++] as number] as T;
    return values;
  });
  return { ...one, number, names: (engine) => engine.names(id), list: all };
}

// Lists and structs of the C interface, laid out by C's rules for a 32-bit machine.

import type { Engine } from "./engine";
import { mismatch } from "./error";
import { anyObject, only, record } from "./objects";

export { only, record } from "./objects";

/** How one C type is read and written. What is written comes from the user, so it is checked; `name` is for errors. */
export interface Codec<T> {
  readonly size: number;
  readonly align: number;
  read(engine: Engine, at: number): T;
  write(engine: Engine, at: number, value: unknown, name: string): void;
  /** Whether the value here is the C interface's "none". */
  isNone?(engine: Engine, at: number): boolean;
  writeNone?(engine: Engine, at: number): void;
}

/** All that a call needs to know of the type of its answer. */
export type Answer<T> = Pick<Codec<T>, "size" | "read">;

type Nullable<T> = Required<Codec<T>>;

/** The same type, with `none` standing for the C interface's none. */
export function orElse<T, const N>(codec: Nullable<T>, none: N): Codec<T | N> {
  return {
    size: codec.size,
    align: codec.align,
    read: (engine, at) => (codec.isNone(engine, at) ? none : codec.read(engine, at)),
    write(engine, at, value, name) {
      if (value === none) codec.writeNone(engine, at);
      else codec.write(engine, at, value, name);
    },
  };
}

export function optional<T>(codec: Nullable<T>): Codec<T | undefined> {
  return orElse(codec, undefined);
}

/** An answer that is missing where its `first` field is none. */
export function unlessNone<T>(codec: Codec<T>, first: Nullable<unknown>): Codec<T | undefined> {
  return { ...codec, read: (engine, at) => (first.isNone(engine, at) ? undefined : codec.read(engine, at)) };
}

/** The same type, in another form. */
export function converted<Raw, T>(
  codec: Codec<Raw>,
  from: (raw: Raw) => T,
  to: (value: unknown, name: string) => unknown = (value) => value,
): Codec<T> {
  return {
    size: codec.size,
    align: codec.align,
    read: (engine, at) => from(codec.read(engine, at)),
    write: (engine, at, value, name) => codec.write(engine, at, to(value, name), name),
  };
}

/** A pointer and a count. */
export function span<T>(
  read: (engine: Engine, items: number, count: number) => T,
  put: (engine: Engine, value: unknown, name: string) => readonly [items: number, count: number],
): Nullable<T> {
  const set = ({ memory }: Engine, at: number, [items, count]: readonly [number, number]): void => {
    memory.setInt(at, items);
    memory.setInt(at + 4, count);
  };
  return {
    size: 8,
    align: 4,
    read: (engine, at) => read(engine, engine.memory.address(at), engine.memory.int(at + 4)),
    write: (engine, at, value, name) => set(engine, at, put(engine, value, name)),
    isNone: ({ memory }, at) => memory.int(at) === 0,
    writeNone: (engine, at) => set(engine, at, [0, 0]),
  };
}

type ReadAll<All> = (engine: Engine, items: number, count: number) => All;

/** `readAll` is for long lists, where a call for each item would take longer than the search did. */
export function list<T>(item: Codec<T>): Nullable<T[]>;
export function list<All>(item: Codec<unknown>, readAll: ReadAll<All>): Nullable<All>;
export function list<T>(item: Codec<T>, readAll?: ReadAll<unknown>): Nullable<unknown> {
  const readEach: ReadAll<T[]> = (engine, items, count) => {
    const values: T[] = [];
    for (let index = 0; index < count; index++) values.push(item.read(engine, items + index * item.size));
    return values;
  };
  return span(readAll ?? readEach, (engine, values, name) => {
    if (!Array.isArray(values)) throw mismatch(name, "a list", values);
    const items = engine.memory.reserve(values.length * item.size);
    for (let index = 0; index < values.length; index++) {
      item.write(engine, items + index * item.size, values[index], `${name}[${index}]`);
    }
    return [items, values.length];
  });
}

type Fields = Readonly<Record<string, Codec<unknown>>>;
type Values<F extends Fields> = { [Key in keyof F]: F[Key] extends Codec<infer T> ? T : never };

export interface Struct<T> extends Codec<T> {
  readonly fields: readonly { readonly key: string; readonly offset: number; readonly codec: Codec<unknown> }[];
}

/** Every struct, by its name in the header without `Tileway`. A test holds them against the header. */
export const structs = new Map<string, Struct<unknown>>();

/**
 * A struct with these fields, in this order. It ignores other keys, and leaves out what it reads as `undefined`.
 * With `init`, that function gives the defaults of the fields that are left out.
 */
export function struct<F extends Fields>(name: string, declared: F, init?: string): Struct<Values<F>> {
  let [size, align] = [0, 1];
  const fields = Object.keys(declared).map((key) => {
    const codec = declared[key] as Codec<unknown>;
    const offset = roundUp(size, codec.align);
    size = offset + codec.size;
    align = Math.max(align, codec.align);
    return { key, offset, codec };
  });
  const byKey = new Map(fields.map((field) => [field.key, field]));
  const made: Struct<Values<F>> = {
    size: roundUp(size, align),
    align,
    fields,
    read(engine, at) {
      const values: Record<string, unknown> = {};
      for (const { key, offset, codec } of fields) {
        const value = codec.read(engine, at + offset);
        if (value !== undefined) values[key] = value;
      }
      return values as Values<F>;
    },
    write(engine, at, value, what) {
      if (init === undefined) {
        const values = anyObject(value, what);
        for (const { key, offset, codec } of fields) codec.write(engine, at + offset, values[key], key);
        return;
      }
      const values = record(value, what);
      engine.run(init, [at]);
      // By the keys that are given, so that a field that is left out costs nothing.
      const keys = Object.keys(values);
      for (let index = 0; index < keys.length; index++) {
        const key = keys[index] as string;
        const field = byKey.get(key);
        const given = field && values[key];
        if (given !== undefined) field?.codec.write(engine, at + field.offset, given, key);
      }
    },
  };
  structs.set(name, made);
  return made;
}

function roundUp(size: number, align: number): number {
  return Math.ceil(size / align) * align;
}

/** Where a field lies in its struct, in words of 4 bytes: for code that is too hot to go through the struct's codec. */
export function wordOf<T>({ fields }: Struct<T>, key: keyof T): number {
  return (fields.find((field) => field.key === key)?.offset as number) / 4;
}

export function keysOf({ fields }: Struct<unknown>, except: readonly string[] = []): string[] {
  return fields.map(({ key }) => key).filter((key) => except.indexOf(key) < 0);
}

/** The same struct, refusing other keys. */
export function strict<T>(codec: Struct<T>): Codec<T> {
  const known = keysOf(codec);
  return converted(
    codec,
    (raw) => raw,
    (value, name) => only(value, known, name),
  );
}

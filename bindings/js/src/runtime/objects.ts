// The user's objects: options and tables. `Object.keys` alone would take a `Map`, or a class's getters, for nothing.

import { badArgument, mismatch, tagOf } from "./error";

type Fields = Readonly<Record<string, unknown>>;

/** Any object, for reading fields that it must have. A point may be a `DOMPoint`, or a mouse event. */
export function anyObject(value: unknown, name: string): Fields {
  if (typeof value !== "object" || value === null || Array.isArray(value)) throw mismatch(name, "an object", value);
  return value as Fields;
}

/** An object's fields, getters and inherited ones included, as a plain object. One that hides its content is refused. */
export function record(value: unknown, name: string): Fields {
  const given = anyObject(value, name);
  if (Object.getPrototypeOf(given) === Object.prototype) return given;
  if (!/^(Object|Module)$/.test(tagOf(given)) || Symbol.iterator in given) {
    throw mismatch(name, "an object of named fields", given);
  }
  const fields = Object.create(null) as Record<string, unknown>;
  for (const key of Object.keys(given).concat(inheritedKeys(given))) fields[key] = given[key];
  return fields;
}

function inheritedKeys(heir: object): string[] {
  const parent = Object.getPrototypeOf(heir) as object | null;
  // This knows the `Object.prototype` of every realm.
  if (parent === null || Object.prototype.hasOwnProperty.call(parent, "isPrototypeOf")) return [];
  const isField = (key: string): boolean => {
    const property = Object.getOwnPropertyDescriptor(parent, key) as PropertyDescriptor;
    return "get" in property || (property.enumerable === true && typeof property.value !== "function");
  };
  return Object.getOwnPropertyNames(parent).filter(isField).concat(inheritedKeys(parent));
}

/** The `record` of some options. It refuses a key that is not `known`, so that a misspelt option is never ignored. */
export function only<T>(value: T, known: readonly string[], name = "the options"): T {
  const fields = record(value, name);
  for (const key of Object.keys(fields)) {
    if (known.indexOf(key) < 0) {
      throw badArgument(`there is no ${JSON.stringify(key)} in ${name}; the choices are ${known.join(", ")}`);
    }
  }
  return fields as T;
}

/** Converts each entry of a `Map` or an object. As in an object, a key that is a number stands for its digits. */
export function mapTable<T>(table: unknown, name: string, convert: (key: string, value: unknown) => T): T[] {
  if (!isMap(table)) {
    const fields = record(table, name);
    return Object.keys(fields).map((key) => convert(key, fields[key]));
  }
  return Array.from(table, ([key, value]) => {
    if (typeof key !== "string" && typeof key !== "number") throw mismatch(`a key of ${name}`, "a string", key);
    return convert(String(key), value);
  });
}

/** By its methods, since `instanceof` knows neither another realm's `Map` nor a library's. */
function isMap(value: unknown): value is ReadonlyMap<unknown, unknown> {
  const map = value as Partial<ReadonlyMap<unknown, unknown>> | null | undefined;
  return typeof map?.get === "function" && typeof map[Symbol.iterator] === "function";
}

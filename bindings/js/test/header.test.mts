// The package works out where each field of the C interface lies. This holds that against the header.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { functions } from "../build/exports.mjs";

const SOURCE = join(import.meta.dirname, "../src");
const header = readFileSync(join(SOURCE, "../../../crates/tileway-ffi/include/tileway.h"), "utf8").replace(
  /\/\/.*/g,
  "",
);

// By path, because the source is checked against other declarations than the tests are.
const load = async <T,>(path: string) => (await import(join(SOURCE, path))) as T;
await Promise.all([load("api.ts"), load("formats.ts")]);
const { structs } = await load<{
  structs: Map<string, { size: number; fields: { key: string; offset: number; codec: { size: number } }[] }>;
}>("runtime/codec.ts");

const roundUp = (size: number, align: number) => Math.ceil(size / align) * align;

/** A type of the header on wasm32. Each field is its name, offset and size. */
function layoutOf(type: string): { size: number; align: number; fields: [string, number, number][] } {
  const body = new RegExp(`typedef struct ${type} {([^}]*)}`).exec(header)?.[1];
  if (body === undefined) return { size: type === "double" ? 8 : 4, align: type === "double" ? 8 : 4, fields: [] };
  const layout = { size: 0, align: 1, fields: [] as [string, number, number][] };
  for (const [, inner = "", pointer, name = ""] of body.matchAll(/(\w+) (\*?)(\w+);/g)) {
    const { size, align, fields } = layoutOf(pointer ? "pointer" : inner);
    const offset = roundUp(layout.size, align);
    const key = (name === "outcome" ? "status" : name).replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
    if (inner !== "TilewayReach") layout.fields.push([key, offset, size]);
    else for (const field of fields) layout.fields.push([field[0], offset + field[1], field[2]]);
    layout.size = offset + size;
    layout.align = Math.max(layout.align, align);
  }
  return { ...layout, size: roundUp(layout.size, layout.align) };
}

test.each([...structs])("the struct %s is laid out as in C", (name, { size, fields }) => {
  const own = { size, fields: fields.map(({ key, offset, codec }) => [key, offset, codec.size]) };
  expect(layoutOf(`Tileway${name}`)).toMatchObject(own);
});

test("every function is wrapped", () => {
  const { called, unused } = functions();
  const hasTwin = (name: string) => called.includes(`${name}_on`) || called.includes(`${name}_from`);
  // `map_plan` does what `map_route` does, and `map_adopt` what `preparation_finish` does on one thread. WebAssembly
  // has no files, and JavaScript searches a list of places itself. A layout has no field that `layout_init` must fill.
  // A grid's places come with the bytes, clone or snapshot that it takes on. `map_add_link` makes any link.
  // JavaScript's collector cannot be told a weight. A range is kept outside the engine, and plain routes and a
  // field's cells are read from the engine's memory, by calls that only WebAssembly has.
  const needless = [
    "field_at",
    "field_at_on",
    "layout_init",
    "map_link",
    "map_places",
    "map_range",
    "map_range_from",
    "map_route",
    "mover_range",
    "mover_range_from",
    "mover_route",
    "open_map",
    "place_named",
    "preparation_finish",
    "range_cells",
    "weight",
  ];
  expect(unused.filter((name) => !hasTwin(name))).toEqual(needless);
});

// A TiledMap must give the grid that its file does.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { buildSync } from "esbuild";
import type { Grid, TilewayError } from "tileway";
import { type TiledMapData, type WallOptions, gridFromTiledMap } from "tileway/cocos";
import { readMap } from "tileway/formats";
import "tileway/tmx";
import { expect, test, vi } from "vitest";

const property = (name: string, value: unknown = true) =>
  `<properties><property name="${name}" value="${String(value)}"/></properties>`;

const TILESET = `<tileset tilewidth="32" tileheight="32">
  <tile id="1">${property("collides")}</tile>
  <tile id="2">${property("cost", 2.5)}</tile>
  <tile id="3">${property("kind", "water")}</tile>
  <tile id="4"><objectgroup><object x="32" width="0" height="32"/></objectgroup></tile>
  <tile id="5">${property("ge_collide_left")}</tile>
</tileset>`;
const FLIPPED = 0x80000000;

const layer = (name: string, tiles: number[]) =>
  `<layer name="${name}" width="5" height="1"><data encoding="csv">\n${tiles.join()}\n</data></layer>`;
const ground = (...tiles: number[]) => layer("Ground", tiles);
const GRASS = ground(1, 1, 1, 1, 1);
const objects = (name: string, attributes: string) =>
  `<objectgroup name="${name}"><object x="64" y="0" width="32" height="32" ${attributes}/></objectgroup>`;
const tmx = (body: string, attributes = "") =>
  `<map width="5" height="1" tilewidth="32" tileheight="32" ${attributes}>
  <tileset firstgid="1" source="../sets/land.tsx"/>${body}</map>`;

function tilesOf(text: string): Uint32Array[] {
  return Array.from(text.matchAll(/"csv">([^<]*)/g), ([, csv = ""]) => Uint32Array.from(csv.split(","), Number));
}

/** As Creator 3.x holds it. */
function tiledMap(tmxXmlStr: string, layers = tilesOf(tmxXmlStr), tileset = TILESET): TiledMapData {
  return {
    tmxAsset: { name: "farm", tmxXmlStr, tsxFileNames: ["../sets/land.tsx"], tsxFiles: [{ text: tileset }] },
    getLayers: () => layers.map((tiles) => ({ tiles })),
  };
}

function picture(grid: Grid): string {
  return Array.from(grid.cells(), (index) => grid.terrains()[index]?.name).join("");
}

function refusal(read: () => unknown): TilewayError {
  try {
    read();
  } catch (error) {
    return error as TilewayError;
  }
  throw new Error("it was not refused");
}

test.each([
  ["object-collides", [1, 1, null, 1, null]],
  ["object-collides-only", [1, 1, null, 1, 1]],
  ["layer-collides-gate", [1, null, 1, 1, null]],
  ["object-cost", [1, 3, 5, 1, null]],
])("the properties of objects count in %s", (name, costs) => {
  const grid = gridFromTiledMap(tiledMap(readFileSync(join(import.meta.dirname, `maps/${name}.tmx`), "utf8")));
  expect(costs.map((_, x) => grid.terrain([x, 0])?.cost)).toEqual(costs);
});

const MARKS: [string, string, WallOptions][] = [
  ["a usual layer", GRASS + layer("障碍", [0, 1, 0, 0, 0]), {}],
  ["a usual property, and a cost", ground(1, 2, 3, 1, 1), {}],
  ["blocked", GRASS + layer("Rocks 1", [0, 1, 0, 0, 0]), { blocked: ["rocks*"] }],
  ["walkable", GRASS + layer("Road", [0, 1, 1, 0, 0]), { walkable: ["Road"] }],
  ["a property's value", ground(1, 4, 2, 1, 1), { properties: ["kind=water"] }],
  ["objects", GRASS + objects("Things", 'name="rock"'), { objects: ["rock"] }],
  ["flipped tile shapes", ground(1, 5, 1, FLIPPED + 5, 1), { tileShapes: true }],
  ["blocked ids", ground(1, 2, 3, 4, 1), { blockedIds: ["3-4"] }],
  ["walkable ids", ground(1, 2, 3, 4, 1), { walkableIds: ["1", "2"] }],
  ["layers", ground(1, 2, 1, 1, 1) + layer("Roof", [0, 0, 0, 2, 0]), { properties: ["collides"], layers: ["Ground"] }],
  [
    "the top tile",
    ground(1, 2, 2, 1, 1) + layer("Bridge", [0, 1, 0, 0, 0]),
    { properties: ["collides"], topTile: true },
  ],
  ["a one-way tile", ground(1, 6, 1, 2, 1), {}],
  ["ignored properties", ground(1, 2, 3, 1, 1), { ignoredProperties: ["cost"] }],
  ["a void cell", ground(1, 0, 1, 1, 1), { open: true }],
  ["a margin", GRASS + objects("Walls", ""), { margin: 4 }],
];

test.each(MARKS)("%s: the grid is readMap's", (_, body, options) => {
  const text = tmx(body);
  const { grid } = readMap("farm", text, { ...options, files: { "../sets/land.tsx": TILESET } });
  expect(gridFromTiledMap(tiledMap(text), options).toBytes()).toEqual(grid.toBytes());
});

test.each(['orientation="isometric"', 'orientation="hexagonal" staggeraxis="x" hexsidelength="16"'])(
  "%s keeps its layout and places",
  (attributes) => {
    const text = tmx(ground(1, 2, 1, 1, 1) + objects("Things", 'name="well"'), attributes);
    const { grid, places } = readMap("farm", text, { files: { "land.tsx": TILESET } });
    const own = gridFromTiledMap(tiledMap(text));
    expect([own.layout, picture(own), own.places]).toEqual([grid.layout, picture(grid), places]);
    expect(own.places).toMatchObject([{ name: "well" }]);
  },
);

test("the present tiles count, however the file packs its own", () => {
  const tiles = Uint32Array.of(1, 2, 1, 1, 1);
  const data = `<data encoding="base64" compression="zlib">${deflateSync(tiles).toString("base64")}</data>`;
  const map = tiledMap(tmx(`<!-- ${GRASS} --><layer name="Ground">${data}</layer>`), [tiles]);
  expect(picture(gridFromTiledMap(map))).toBe(".#...");
  tiles.set([1, 1, 1, 2]);
  expect(picture(gridFromTiledMap(map))).toBe("...#.");
  expect(picture(gridFromTiledMap({ ...map, getLayers: () => [{ _tiles: tiles }] }))).toBe("...#.");
});

test("a margin with no shape to grow is accepted", () => {
  const map = tiledMap(tmx(ground(1, 2, 1, 1, 1)));
  expect(picture(gridFromTiledMap(map, { margin: 8 }))).toBe(".#...");
  expect(() => gridFromTiledMap(map, { margin: -1 })).toThrow("margin must be 0 or more");
});

test("classes take their defaults from the project, whose lack is told", () => {
  const map = tiledMap(
    tmx(ground(1, 2, 1, 7, 1)),
    undefined,
    TILESET.replace("<tile ", '<tile id="6" type="Rock"/>$&'),
  );
  const project = { propertyTypes: [{ name: "Rock", members: [{ name: "collides", value: true }] }] };
  const warn = vi.spyOn(console, "warn").mockImplementation(() => undefined);
  expect(picture(gridFromTiledMap(map, { project }))).toBe(".#.#.");
  expect(picture(gridFromTiledMap(map, { project: JSON.stringify(project) }))).toBe(".#.#.");
  expect(picture(gridFromTiledMap(map, { project: {} }))).toBe(".#...");
  expect(warn).not.toHaveBeenCalled();
  gridFromTiledMap(map);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/^farm: it uses classes/)]]);
  warn.mockRestore();
});

test("the reader's notes are handed on", () => {
  const onNote = vi.fn();
  gridFromTiledMap(tiledMap(tmx(ground(1, 2, 1, 1, 1) + objects("Things", ""))), { onNote });
  expect(onNote.mock.calls).toEqual([[expect.stringMatching(/^farm: .*"Things" may hold walls too/)]]);
});

test("a refusal names the function's options, and each of its readings can be given back", () => {
  const map = tiledMap(tmx(ground(1, 2, 1, 1, 1) + layer("Walls", [0, 0, 0, 1, 0])));
  const { message, readings = [] } = refusal(() => gridFromTiledMap(map));
  expect(message).toContain('blocked: ["Walls"]');
  expect(message).not.toContain("--");
  const pictures = readings.map(({ options }) => picture(gridFromTiledMap(map, options)));
  expect(pictures).toEqual(expect.arrayContaining(["...#.", ".#..."]));
  expect(() => gridFromTiledMap(tiledMap(tmx(GRASS)))).toThrow(/^farm: nothing says what blocks.*`blockedIds`/);
  expect(() => gridFromTiledMap(map, { level: "1" } as WallOptions)).toThrow('there is no "level"');
});

test("a fault has its line in the file", () => {
  const map = tiledMap(tmx(`${GRASS}<!--\n-->${objects("Walls", 'rotation="left"')}`));
  expect(() => gridFromTiledMap(map)).toThrow("farm: line 5: rotation");
});

test("missing tilesets and templates must be done without in so many words", () => {
  const text = tmx(GRASS + layer("Walls", [0, 1, 0, 0, 0]));
  const bare = { ...tiledMap(text), tmxAsset: { tmxXmlStr: text } };
  const templated = tiledMap(text.replace("</map>", `${objects("Things", 'template="a.tx"')}$&`));
  for (const map of [bare, templated]) {
    expect(() => gridFromTiledMap(map, { blocked: ["Walls"] })).toThrow("withoutTilesets: true");
    expect(picture(gridFromTiledMap(map, { blocked: ["Walls"], withoutTilesets: true }))).toBe(".#...");
  }
});

test("what Creator has not built is refused", () => {
  const kinds = ['infinite="1"', 'orientation="staggered"', 'orientation="hexagonal"'];
  for (const text of [tmx(`<group>${GRASS}</group>`), ...kinds.map((kind) => tmx(GRASS, kind))]) {
    expect(() => gridFromTiledMap(tiledMap(text), { open: true })).toThrow("tileway bake");
  }
  expect(() => gridFromTiledMap(tiledMap(tmx(GRASS), []))).toThrow("has built 0 of its 1 tile layers");
  expect(() => gridFromTiledMap({ tmxAsset: null, getLayers: () => [] })).toThrow("has no map");
});

test("a bundle that makes no grid of a TiledMap leaves the reader out", () => {
  const stdin = { contents: 'export { Actor, Stage } from "tileway/cocos";', resolveDir: import.meta.dirname };
  const { outputFiles } = buildSync({ stdin, bundle: true, format: "esm", write: false });
  expect(outputFiles[0]?.text.length).toBeLessThan(100_000);
});

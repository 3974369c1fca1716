import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Grid, type Legend, type TileOptions, TilewayError } from "tileway";
import { readMap, readRules } from "tileway/formats";
import { expect, test } from "vitest";

const example = (path: string) => readFileSync(join(import.meta.dirname, "../../../examples", path));

test("a Tiled map becomes a grid, with how it was read", () => {
  const { grid, format, rule, layers, places } = readMap("harbour.tmx", example("harbour.tmx"));
  expect(grid).toBeInstanceOf(Grid);
  expect(format).toContain("Tiled");
  expect(layers.some((layer) => rule?.includes(layer))).toBe(true);
  expect(places).not.toEqual([]);
  expect(grid.places).toEqual(places);
  expect(readMap("harbour.tmx", example("harbour.tmx").toString()).grid.toBytes()).toEqual(grid.toBytes());
});

test("a map finds the files beside it", () => {
  const files = {
    "HeroData.json": example("tactics/HeroData.json"),
    "TileData.json": example("tactics/TileData.json"),
  };
  const { grid, tiles } = readMap("MapData.json", example("tactics/MapData.json"), { files });
  expect(grid.unit("1")).toBeDefined();
  expect(tiles[0]?.image).toBeTypeOf("string");
});

test("a scene is baked, and its shapes are kept", () => {
  const files = Object.fromEntries(
    ["crate.prefab", "crate.prefab.meta"].map((name) => [name, example(`cocos/assets/${name}`)]),
  );
  const { grid, shapes, space } = readMap("yard.scene", example("cocos/assets/yard.scene"), { files, cell: 16 });
  expect([space, grid.layout.tileWidth]).toEqual(["creator", 16]);
  expect(shapes[0]?.length).toBeGreaterThan(2);
});

test("options and rules files reach the reader", () => {
  expect(readMap("pond.txt", ".~", { costs: { "~": 3 } }).grid.route([0, 0], [1, 0]).cost).toBe(3);
  const json = '{"movers":{"boat":{"moves":8,"costs":{"#":2,".":null}}}}';
  expect(readRules(json, "boat")).toMatchObject({ moves: 8, costs: { "#": 2, ".": null } });
});

test("a bad file is named, with the cause", () => {
  expect(() => readMap("broken.tmx", "<map><layer")).toThrow(/broken\.tmx/);
  expect(() => readMap("harbour.tmx", example("harbour.tmx"), { blocked: ["nowhere"] })).toThrow(/nowhere/);
});

const HARBOUR = example("harbour.tmx").toString();
const [TILESET = ""] = /<tileset[^]*<\/tileset>/.exec(HARBOUR) ?? [];
const withTilesets = (...paths: string[]) =>
  HARBOUR.replace(TILESET, paths.map((path, at) => `<tileset firstgid="${1 + 3 * at}" source="${path}"/>`).join(""));

function refusalOf(...given: Parameters<typeof readMap>): TilewayError {
  try {
    readMap(...given);
  } catch (error) {
    if (error instanceof TilewayError) return error;
  }
  throw new Error("it was not refused");
}

test.each([["3,17-18"], [[3, 17, 18]], [[3, "17-18"]]])("tile ids are given as %j", (ids) => {
  const blocked = readMap("ids.csv", "2,3,17,18", { blockedIds: ids });
  expect(blocked.ids).toEqual([2, 3, 17, 18]);
  expect([0, 1, 2, 3].map((x) => blocked.grid.terrain([x, 0])?.cost)).toEqual([1, null, null, null]);
  expect(readMap("ids.csv", "2,3,17,18", { walkableIds: ids }).grid.terrain([0, 0])?.cost).toBe(null);
});

test("what is no id is refused", () => {
  expect(() => readMap("ids.csv", "2,3", { blockedIds: [2.5] })).toThrow("blockedIds[0] must be a whole number");
  expect(() => readMap("ids.csv", "2,3", { walkableIds: "3-2" })).toThrow('the walkable ids: "3-2"');
});

test("a refusal has the file's names, and its message has JavaScript's options", () => {
  const { message, contents, readings } = refusalOf("ids.csv", "2,3");
  expect([contents?.ids, readings]).toEqual([[2, 3], []]);
  expect(message).toContain("blockedIds");
  expect(refusalOf("broken.tmx", "<map><layer").contents).toBeUndefined();
});

test("each reading's options can be passed back, with those that were given", () => {
  const files = new Map([["tiles.tsx", TILESET.replace('"cost" type="float" value="3"', '"solid" value="true"')]]);
  const map = withTilesets("tiles.tsx");
  const { readings = [] } = refusalOf("quay.tmx", map, { files, costs: new Map([[".", 2]]), rules: "{}" });
  const given = { files: Object.fromEntries(files), costs: { ".": 2 }, rules: "{}" };
  expect(readings.map(({ options }) => options)).toEqual([
    { ...given, blocked: ["Walls", "Obstacles"] },
    { ...given, properties: ["solid"] },
  ]);
  expect(readings[1]?.walls).toBe(14);
  for (const { options, rule } of readings) expect(readMap("quay.tmx", map, options).rule).toContain(rule);
});

test("objects, top tiles and ignored properties reach the reader", () => {
  const read = (options: Parameters<typeof readMap>[2]) => readMap("harbour.tmx", HARBOUR, options);
  expect(read({}).objects).toContain("crane");
  expect(read({ objects: ["crane"] }).grid.terrain([3, 0])?.cost).toBe(1);
  expect(read({ blockedIds: [1], topTile: true }).grid.terrain([3, 0])?.cost).toBe(1);
  expect(read({ ignoredProperties: ["cost"] }).grid.terrain([0, 5])?.cost).toBe(1);
});

test("a file's name alone finds it, but never in silence, for two paths, or from another folder", () => {
  const map = withTilesets("../sets/tiles.tsx");
  expect(readMap("quay.tmx", map, { files: { "./../Sets\\tiles.tsx": TILESET } }).notes).toEqual([]);
  const files = { "tiles.tsx": TILESET };
  expect(readMap("quay.tmx", map, { files }).notes).toEqual(['the file "tiles.tsx" was taken for "../sets/tiles.tsx"']);
  expect(() => readMap("quay.tmx", withTilesets("a/tiles.tsx", "b/tiles.tsx"), { files })).toThrow("could be this or");
  expect(refusalOf("quay.tmx", map, { files: { "old/tiles.tsx": TILESET } }).missing).toEqual(["../sets/tiles.tsx"]);
  expect(readMap("quay.tmx", map, { withoutTilesets: true }).grid.terrain([0, 5])?.cost).toBe(1);
});

test.each(["game.tiled-project", "../game.tiled-project"])("%s gives the defaults of classes", (path) => {
  const stone = { name: "stone", members: [{ name: "solid", type: "bool", value: true }] };
  const files = { [path]: JSON.stringify({ propertyTypes: [stone] }) };
  const { grid, values } = readMap("harbour.tmx", HARBOUR, { files, properties: ["solid"] });
  expect(grid.terrain([3, 0])?.cost).toBe(null);
  expect(values).toContain("solid");
});

test("the tables of the exported types can be indexed", () => {
  const rules = readRules('{"movers":{"boat":{"costs":{"#":2}}}}', "boat");
  const [legend, tiles]: [Legend, TileOptions] = [{ "~": 3 }, { walkable: [5], costs: { 5: 4 } }];
  expect([rules.costs?.["#"], legend["~"], tiles.costs?.[5], tiles.walkable?.[0]]).toEqual([2, 3, 4, 5]);
});

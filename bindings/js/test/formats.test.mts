import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Grid } from "tileway";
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

// A map that Creator has parsed must give the grid that the reader of Tiled's files does.

import type { Grid } from "tileway";
import { type TiledMapData, type WallOptions, gridFromTiledMap } from "tileway/cocos";
import { readMap } from "tileway/formats";
import { expect, test } from "vitest";

type Properties = Record<string, string | number | boolean>;
type Form = (typeof FORMS)[number];

interface Layer {
  name: string;
  properties: Properties;
  offset: { x: number; y: number };
  tiles?: number[];
  objects?: { form: Form; x: number; y: number; rotation: number; properties: Properties }[];
}

/** In the order of Creator's numbers. */
const FORMS = ["rectangle", "ellipse", "polygon", "polyline", "image"] as const;
const ORIENTATIONS = ["orthogonal", "hexagonal", "isometric"];
const [WIDTH, HEIGHT] = [7, 5];
const TILES: Properties[] = [{}, { cost: 2.5 }, { Solid: "true" }, { solid: false, cost: 1 }, { deep: 1 }];
const CORNERS = [
  { x: 0, y: 0 },
  { x: 70, y: 10 },
  { x: 20, y: 45 },
];

function tmx(orientation: number, stagger: number, layers: Layer[]): string {
  const properties = (all: Properties) =>
    `<properties>${Object.entries(all)
      .map(([name, value]) => `<property name="${name}" value="${String(value)}"/>`)
      .join("")}</properties>`;
  const inside = (form: Form) =>
    form.startsWith("poly")
      ? `<${form} points="${CORNERS.map(({ x, y }) => `${x},${y}`).join(" ")}"/>`
      : form === "ellipse"
        ? "<ellipse/>"
        : "";
  const body = layers.map(({ name, offset, tiles, objects = [], ...layer }) => {
    const head = `name="${name}" offsetx="${offset.x}" offsety="${offset.y}"`;
    const own = properties(layer.properties);
    if (tiles)
      return `<layer ${head} width="${WIDTH}" height="${HEIGHT}">${own}<data encoding="csv">${tiles.join()}</data></layer>`;
    const each = objects.map(
      ({ form, x, y, rotation, ...object }) => `<object x="${x}" y="${y}" width="50" height="30" rotation="${rotation}"
        ${form === "image" ? 'gid="3"' : ""}>${properties(object.properties)}${inside(form)}</object>`,
    );
    return `<objectgroup ${head}>${own}${each.join("")}</objectgroup>`;
  });
  const tileset = TILES.map((tile, id) => `<tile id="${id}">${properties(tile)}</tile>`).join("");
  return `<map orientation="${ORIENTATIONS[orientation] ?? ""}" width="${WIDTH}" height="${HEIGHT}" tilewidth="64" tileheight="32"
    staggeraxis="${stagger & 1 ? "y" : "x"}" staggerindex="${stagger & 2 ? "even" : "odd"}" hexsidelength="16">
    <tileset firstgid="1" tilewidth="64" tileheight="32">${tileset}</tileset>${body.join("")}</map>`;
}

/** The same map, with the habits of Creator's parser. */
function parsed(orientation: number, stagger: number, layers: Layer[]): TiledMapData {
  const flipped = CORNERS.map(({ x, y }) => ({ x, y: -y }));
  const extras = { polygon: { points: flipped }, polyline: { polylinePoints: flipped }, image: { gid: 3 } };
  const tileLayers = layers.filter(({ tiles }) => tiles);
  return {
    tmxAsset: { tmxXmlStr: tmx(orientation, stagger, layers) },
    _mapInfo: {
      getStaggerAxis: () => stagger & 1,
      getStaggerIndex: () => stagger >> 1,
      getHexSideLength: () => 16,
      getLayers: () => tileLayers,
    },
    getMapSize: () => ({ width: WIDTH, height: HEIGHT }),
    getTileSize: () => ({ width: 64, height: 32 }),
    getMapOrientation: () => orientation,
    getPropertiesForGID: (gid) => TILES[gid - 1],
    getLayers: () =>
      tileLayers.map(({ name, properties, tiles }) => ({
        getLayerName: () => name,
        getProperties: () => properties,
        getTileGIDAt: (x, y) => tiles?.[y * WIDTH + x] ?? 0,
      })),
    getObjectGroups: () =>
      layers.flatMap(({ name, properties, offset, objects }) =>
        objects
          ? {
              getGroupName: () => name,
              getProperties: () => objects.reduce((all, object) => ({ ...all, ...object.properties }), properties),
              getPositionOffset: () => ({ x: offset.x || NaN, y: offset.y || NaN }),
              getObjects: () =>
                objects.map(({ form, x, y, rotation, properties }) => ({
                  ...{ type: FORMS.indexOf(form), width: 50, height: 30, offset: { x, y }, rotation },
                  ...properties,
                  ...extras[form as keyof typeof extras],
                })),
            }
          : [],
      ),
  };
}

function contents(grid: Grid): unknown {
  const terrains = grid.terrains();
  return [grid.layout, grid.defaultMoves, Array.from(grid.cells(), (index) => terrains[index]), grid.fences()];
}

test("random maps give the same grid", () => {
  let state = 1;
  const below = (limit: number) => (state = (state * 48271) % 0x7fffffff) % limit;
  const pick = <T,>(...choices: T[]) => choices[below(choices.length)] as T;
  const layer = (name: string): Layer => ({
    name,
    properties: pick<Properties>({}, {}, { cost: 4 }),
    offset: { x: pick(0, 0, 45), y: pick(0, 0, -21) },
  });
  for (let round = 0; round < 300; round++) {
    const tiles = (name: string) => ({
      ...layer(name),
      tiles: Array.from({ length: WIDTH * HEIGHT }, (_, at) => (at < 6 ? at : below(2) * below(6))),
    });
    const objects = Array.from({ length: 3 }, () => ({
      form: pick(...FORMS),
      x: below(200),
      y: below(120),
      rotation: pick(0, below(360)),
      properties: pick<Properties>({}, { solid: true }, { solid: false }),
    }));
    const layers = [
      tiles("Ground"),
      tiles(pick("Deco", "WAY", " Walls")),
      { ...layer(pick("Things", "障碍")), objects },
    ];
    const named = { blocked: [layers[2]?.name ?? ""], walkable: ["ground"] };
    const options = pick<WallOptions>({}, {}, named, { ...named, margin: 9 }, { properties: ["deep"] });
    const map = parsed(below(3), below(4), layers);
    const text = map.tmxAsset?.tmxXmlStr ?? "";
    expect(contents(gridFromTiledMap(map, options)), text).toEqual(contents(readMap("map", text, options).grid));
  }
});

test("a map whose walls would be a guess is refused", () => {
  const tiles = Array.from({ length: WIDTH * HEIGHT }, () => 1);
  const map = parsed(0, 0, [{ name: "Ground", properties: {}, offset: { x: 0, y: 0 }, tiles }]);
  expect(() => gridFromTiledMap(map)).toThrow('its layers are "Ground"');
  expect(() => gridFromTiledMap(map, { blocked: ["rocks"] })).toThrow('no layer "rocks"');
  expect(() => gridFromTiledMap(map, { properties: ["solid"] })).toThrow("true of nothing");
  expect(gridFromTiledMap(map, { open: true }).route([0, 0], [6, 4]).cost).toBe(10);
  const unread = ['<group id="1">', '<object template="a.tx"/>', '<map infinite="1">', '<map orientation="hexagonal">'];
  for (const tmxXmlStr of unread) {
    expect(() => gridFromTiledMap({ ...map, tmxAsset: { tmxXmlStr } }, { open: true })).toThrow("tileway bake");
  }
});

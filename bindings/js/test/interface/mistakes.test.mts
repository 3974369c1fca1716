import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { type ErrorCode, Grid, TilewayError, engineInfo, outlineOf, roll, transformOf } from "tileway";
import { expect, test, vi } from "vitest";

/** What a caller without types might pass. */
const untyped = (value: unknown) => value as never;

const TILED = { space: "tiled" } as const;
const withCosts = (costs: unknown) => (grid: Grid) => grid.route("a", [1, 0], { costs: untyped(costs) });
const withOptions = (options: unknown) => (grid: Grid) => grid.route("a", [1, 0], untyped(options));
const withTiles = (options: unknown) => () => Grid.fromRows([[0]], untyped(options));
const withShape = (shape: unknown) => (grid: Grid) => grid.addObstacle(untyped(shape), TILED);
const withLayout = (layout: unknown) => (grid: Grid) => (grid.layout = untyped(layout));

const MISTAKES: [ErrorCode, string, (grid: Grid) => unknown][] = [
  ["outside", "Are x and y swapped?", (grid) => grid.route([0, 0], [0, 2])],
  ["occupied", 'held by the unit "a"', (grid) => grid.place("b", [0, 0])],
  ["bad_file", "line 2", () => Grid.fromText("..\n.")],
  ["bad_file", "not a saved map", () => Grid.fromBytes(new Uint8Array(40))],
  ["bad_argument", "not [0.5, 0]", (grid) => grid.set([0.5, 0], "#")],
  ["bad_argument", "not [4294967297, 0]", (grid) => grid.set([2 ** 32 + 1, 0], "#")],
  ["bad_argument", "from must be a cell", (grid) => grid.route(untyped({ x: 0, y: 0 }), [1, 0])],
  ["bad_argument", "to is missing", (grid) => grid.route([0, 0], untyped(undefined))],
  ["bad_argument", 'no "movs"', (grid) => grid.route([0, 0], [1, 0], untyped({ movs: 8 }))],
  ["bad_argument", 'no "to"', (grid) => grid.route([0, 0], [1, 0], untyped({ to: [2, 0] }))],
  ["bad_argument", 'no "budget"', (grid) => grid.range([0, 0], 1, untyped({ budget: 2 }))],
  ["bad_argument", "never, one_side, always", (grid) => grid.warm({ moves: 8, corners: untyped("sometimes") })],
  ["bad_argument", "nearest must be true or false", (grid) => grid.route("a", [1, 0], { nearest: untyped("no") })],
  ["bad_argument", "budget must be a number", (grid) => grid.route("a", [1, 0], { budget: untyped("3") })],
  ["bad_argument", "NaN", (grid) => grid.route("a", [1, 0], { budget: NaN })],
  ["bad_argument", "in range", (grid) => grid.define({ name: ".", cost: -(2 ** 31) })],
  ["bad_argument", "cost is missing", (grid) => grid.define(untyped({ name: "." }))],
  ["bad_argument", "zero characters", (grid) => grid.remove("a\0b")],
  ["bad_argument", "well-formed", (grid) => grid.place("\uD800", [1, 0])],
  ["bad_argument", 'no unit "b"', (grid) => grid.range("b", 1)],
  ["bad_argument", "speed", (grid) => grid.walker("a", { speed: -1 })],
  ["bad_argument", "space is missing", (grid) => grid.centre([0, 0], untyped(undefined))],
  ["bad_argument", "seed must be", () => roll("d6", 0.5)],
  ["bad_argument", "height is missing", () => new Grid(3, untyped(undefined))],
  ["bad_argument", "from 1 to 8192", () => Grid.fromRows([])],
  ["bad_argument", "row 1 has 1 cells", () => Grid.fromRows([[0, 0], [0]])],
  ["bad_argument", 'rows[0][1] must be a number, not "0"', () => Grid.fromRows([[0, untyped("0")]])],
  ["bad_argument", "256 terrains", () => Grid.fromRows([[0]], { walkable: Array.from(Array(300).keys()) })],
  ["bad_argument", "Uint8Array", () => Grid.fromCells(2, 1, untyped(new Uint16Array(1)))],

  // What could be taken for empty, or for something else.
  ["bad_argument", "the options must be an object of named fields, not a Map", withOptions(new Map([["moves", 8]]))],
  ["bad_argument", "not a Promise", withOptions(Promise.resolve({ moves: 8 }))],
  ["bad_argument", 'no "movs"', withOptions(Object.create({ movs: 8 }))],
  ["bad_argument", "the rules must be an object of named fields", (grid) => grid.warm(untyped(new Map()))],
  ["bad_argument", "the pose must be an object of named fields", () => transformOf(untyped(new Map([["x", 1]])))],
  ["bad_argument", "not a Map", (grid) => grid.place("b", [1, 0], untyped(new Map([["team", "red"]])))],
  ["bad_argument", "costs must be an object of named fields, not a Set", withCosts(new Set(["."]))],
  ["bad_argument", "not an Int8Array", withCosts(Int8Array.of(1, 1))],
  ["bad_argument", "not a WeakMap", withCosts(new WeakMap())],
  ["bad_argument", "costs must be an object of named fields", withCosts({ ".": 1, __proto__: [] })],
  ["bad_argument", "costs must be an object, not [", withCosts([[".", null]])],
  ["bad_argument", "a key of costs must be a string", withCosts(new Map([[{ name: "." }, 2]]))],
  ["bad_argument", 'the cost of "." in costs must be a number, or null for a wall, not NaN', withCosts({ ".": NaN })],
  ["bad_argument", 'the cost of "." in costs is missing', withCosts(new Map([[".", undefined]]))],
  ["bad_argument", "terrains must be an object of named fields", () => Grid.fromText(".", untyped(new Set("#")))],
  ["bad_argument", 'walkable must be a list of numbers, not ""', withTiles({ walkable: "" })],
  ["bad_argument", "traps[1] must be a number, not NaN", withTiles({ traps: [1, NaN] })],
  ["bad_argument", "a tile's number", withTiles({ costs: new Map([[NaN, 1]]) })],
  ["bad_argument", "rows[0][0] must be a number, not NaN", () => Grid.fromRows([[NaN]])],
  ["bad_argument", "row 0 must be a list", () => Grid.fromRows([untyped(new DataView(new ArrayBuffer(1)))])],
  ["bad_argument", "use Grid.fromRows", () => Reflect.construct(Grid, [1, 1, [[1]]]) as unknown],
  ["bad_argument", "walls must be a list, not a Set", (grid) => grid.wouldCutOff(untyped(new Set()), [], [0, 0])],
  ["bad_argument", "degrees must be a number, not NaN", () => transformOf({ degrees: NaN })],
  ["bad_argument", "seed must be", () => roll("d6", untyped(new Array(2)))],

  // What is required.
  ["bad_argument", "the shape has no width, which every rectangle needs", withShape({ kind: "rectangle" })],
  ["bad_argument", "has no height", withShape({ kind: "ellipse", width: 40 })],
  ["bad_argument", "has no points", withShape({ kind: "polygon" })],
  ["bad_argument", "the kind of the shape is missing", withShape({ width: 40, height: 40 })],
  ["bad_argument", 'polygon, polyline, not "circle"', withShape({ kind: "circle", radius: 9 })],
  ["bad_argument", 'no "anchor"', withShape({ kind: "polygon", points: [], anchor: { x: 0, y: 0 } })],
  ["bad_argument", "y is missing", withShape({ kind: "ellipse", width: 9, height: 9, offset: { x: 1 } })],
  ["bad_argument", "shapes[0] has no points", (grid) => grid.bake([untyped({ kind: "polyline" })], TILED)],
  ["bad_argument", "has no width", () => outlineOf(untyped({ kind: "ellipse" }))],
  ["bad_argument", "tileHeight is missing", withLayout({ orientation: "isometric", tileWidth: 64 })],
  ["bad_argument", "orientation is missing", withLayout({ tileWidth: 64, tileHeight: 32 })],
  ["bad_argument", "hex_side", withLayout({ orientation: "hexagonal", tileWidth: 32, tileHeight: 32 })],
  ["bad_argument", "at is missing", (grid) => grid.dice(untyped({}), 1)],
  ["bad_argument", "from is missing", (grid) => grid.routes([untyped({ to: [1, 0] })])],
  ["bad_argument", "at least one goal", (grid) => grid.field([])],
];

test.each(MISTAKES)("%s, saying %s, changes nothing and leaks nothing", (code, words, mistake) => {
  const grid = Grid.fromText("...");
  grid.place("a", [0, 0]);
  const [bytes, live] = [grid.toBytes(), engineInfo().liveObjects];
  expect(() => mistake(grid)).toThrow(TilewayError);
  expect(() => mistake(grid)).toThrow(words);
  expect(() => mistake(grid)).toThrow(expect.objectContaining({ code }) as Error);
  expect([grid.toBytes(), engineInfo().liveObjects]).toEqual([bytes, live]);
});

test("disposing a grid frees what was made from it, once", () => {
  const live = engineInfo().liveObjects;
  const grid = new Grid(3, 3);
  const [range, search] = [grid.range([0, 0], 2), grid.search([0, 0], [2, 2])];
  search.dispose();
  range.routeTo([1, 0]);
  expect(engineInfo().liveObjects).toBe(live + 2);
  grid.dispose();
  grid.dispose();
  range.dispose();
  expect([engineInfo().liveObjects, range.disposed, range.cells.length]).toEqual([live, true, 6]);
  expect(() => grid.width).toThrow("this grid has been disposed");
  expect(() => range.routeTo([1, 0])).toThrow("this range has been disposed");
});

test("what is forgotten is freed, but not a grid that a walker still uses", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc") as () => void;
  const walker = (() => {
    for (let count = 0; count < 100; count++) new Grid(8, 8).range([0, 0], 3);
    const grid = new Grid(2, 1);
    grid.place("a", [0, 0]);
    return grid.walker("a");
  })();
  await vi.waitFor(() => {
    collect();
    expect(engineInfo().liveObjects).toBe(2);
  }, 60_000);
  expect(walker.go([1, 0])).toBe("accepted");
});

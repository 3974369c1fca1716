import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { type ErrorCode, Grid, TilewayError, engineInfo, roll } from "tileway";
import { expect, test, vi } from "vitest";

/** What a caller without types might pass. */
const untyped = (value: unknown) => value as never;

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

// Arguments that are not plain objects and arrays mean what those would.

import { runInNewContext } from "node:vm";
import { type Cost, Grid, type Rules } from "tileway";
import { expect, test } from "vitest";

/** The way across the water costs 2, and the way round it 4. */
const lake = () => Grid.fromText(".~.\n...", { "~": 1 });

class Prices {
  get "~"() {
    return null;
  }
}

const DRY: [string, unknown][] = [
  ["a Map", new Map([["~", null]])],
  ["a Map of another realm", runInNewContext('new Map([["~", null]])')],
  ["an object of another realm", runInNewContext('({ "~": null })')],
  ["an object with no prototype", Object.assign(Object.create(null), { "~": null })],
  ["an object that inherits them", Object.create({ "~": null })],
  ["a class with getters", new Prices()],
];

test.each(DRY)("costs may be %s", (_, costs) => {
  const [grid, rules] = [lake(), { costs } as Rules];
  expect(grid.route([0, 0], [2, 0], rules).cost).toBe(4);
  expect(grid.routes([{ from: [0, 0], to: [2, 0] }], rules)).toMatchObject([{ cost: 4 }]);
  expect(grid.field([2, 0], rules).at([0, 0]).cost).toBe(4);
  expect(grid.range([0, 0], 1, rules).cells).toHaveLength(2);
  expect(grid.canStep([0, 0], [1, 0], rules)).toBe(false);
});

test("a number in a Map names the terrain of its digits", () => {
  expect(Grid.fromText(".2").route([0, 0], [1, 0], { costs: new Map([[2, 7]]) }).cost).toBe(7);
});

test("a legend may be a Map", () => {
  const legend = new Map<string, Cost | { cost: Cost; trap: boolean }>([["1", null]]);
  const grid = Grid.fromText("1~", legend.set("~", { cost: 3, trap: true }));
  expect([grid.terrain([0, 0])?.cost, grid.terrain([1, 0])]).toEqual([null, { name: "~", cost: 3, trap: true }]);
});

test("tiles may be listed in a Set or a typed array, and priced in a Map", () => {
  const options = { walkable: new Set([0, 1]), costs: new Map([[1, 5]]), traps: Uint8Array.of(1) };
  const grid = Grid.fromRows([[0, 1, 2]], options);
  expect([0, 1, 2].map((x) => grid.terrain([x, 0]))).toEqual([
    { name: "0", cost: 1, trap: false },
    { name: "1", cost: 5, trap: true },
    { name: "#", cost: null, trap: false },
  ]);
});

test("a row may be anything like an array", () => {
  expect(Array.from(Grid.fromRows([{ length: 2, 0: 0, 1: 1 }]).cells())).toEqual([0, 1]);
});

test("options may be the getters of a class, which may have methods too", () => {
  class Archer {
    get within() {
      return 2;
    }
    shout() {
      return "ho";
    }
  }
  const grid = new Grid(4, 1);
  grid.place("a", [0, 0]);
  expect(grid.route("a", [3, 0], new Archer()).cost).toBe(1);
  const walker = grid.walker("a");
  walker.go([3, 0], new Archer());
  expect(walker.route()?.cost).toBe(1);
});

test("options may be inherited", () => {
  const heir = <T extends object>(fields: T) => Object.create(fields) as T;
  const grid = Grid.fromText("..~", { "~": heir({ cost: 2, trap: true }) });
  grid.place("a", [0, 0], heir({ team: "red" }));
  expect([grid.terrain([2, 0])?.trap, grid.unit("a")?.team]).toEqual([true, "red"]);
  expect(grid.route("a", [2, 0], heir({ budget: 1 })).affordable).toBe(1);
  expect(grid.routes([heir({ from: "a", to: [2, 0] as const, budget: 1 })])).toMatchObject([{ affordable: 1 }]);
});

test("a point may be of a built-in class, with other fields", () => {
  const click = { x: 40, y: 10, button: 0, [Symbol.toStringTag]: "MouseEvent" };
  const grid = new Grid(2, 1);
  expect(grid.cellAt(click, "tiled")).toEqual([1, 0]);
  expect(grid.cellsUnder({ kind: "ellipse", width: 2, height: 2, offset: click }, { space: "tiled" })).toEqual([
    [1, 0],
  ]);
});

import { Grid, type Route } from "tileway";
import { expect, test } from "vitest";

const POND = "....\n.#9.\n....";

test("a route is plain data", () => {
  expect(new Grid(3, 1).route([0, 0], [2, 0])).toStrictEqual({
    status: "found",
    cost: 2,
    cells: [
      [0, 0],
      [1, 0],
      [2, 0],
    ],
    directions: ["right", "right"],
    affordable: 2,
  });
});

test("no route has a name, no cells, and a cost that no budget pays", () => {
  const grid = Grid.fromText(".#.");
  const none = { cost: Infinity, cells: [], directions: [], affordable: 0 };
  expect(grid.route([0, 0], [2, 0])).toStrictEqual({ status: "unreachable", ...none });
  expect(grid.route([0, 0], [1, 0]).status).toBe("goal_blocked");
  expect(grid.route([1, 0], [0, 0]).status).toBe("start_blocked");
  expect(grid.route([0, 0], [2, 0], { nearest: true })).toMatchObject({ status: "partial", cells: [[0, 0]] });
});

test("every rule reaches the engine", () => {
  const grid = Grid.fromText(".#\n..");
  expect(grid.route([0, 0], [1, 1], { moves: 8 }).cost).toBe(2);
  expect(grid.route([0, 0], [1, 1], { moves: 8, corners: "one_side", diagonalCost: 1.5 }).cost).toBe(1.5);
  expect(grid.route([0, 0], [1, 0], { costs: { "#": 0.25 } }).cost).toBe(0.25);
  expect(grid.route([0, 0], [0, 1], { costs: { ".": null } }).status).toBe("start_blocked");
  expect(grid.route([0, 0], [0, 0], { size: 2 }).status).toBe("start_blocked");

  const lane = Grid.fromText("....\n##.#");
  lane.place("a", [0, 0], { team: "red" });
  lane.place("b", [1, 0], { team: "red" });
  lane.place("c", [2, 1], { team: "blue" });
  expect(lane.route("a", [3, 0]).status).toBe("unreachable");
  expect(lane.route("a", [3, 0], { passAllies: true }).status).toBe("found");
  expect(lane.route("a", [3, 0], { passAllies: true, zoneOfControl: true }).status).toBe("unreachable");
});

test("every option of a trip reaches the engine", () => {
  const grid = new Grid(6, 3);
  expect(grid.route([0, 0], [5, 0], { budget: 2.5 })).toMatchObject({ affordable: 2, staminaLeft: [1.5, 0.5] });
  expect(grid.route([0, 0], [5, 0], { budget: 0 })).toMatchObject({ affordable: 0, staminaLeft: [] });
  expect(grid.route([0, 0], [5, 0], { perTurn: 3 })).toMatchObject({
    turns: 2,
    stops: [
      [3, 0],
      [5, 0],
    ],
  });
  expect(grid.route([0, 0], [5, 2], { smooth: true }).waypoints).toEqual([
    [0, 0],
    [5, 2],
  ]);
  expect(
    grid
      .route(
        [0, 0],
        [
          [5, 0],
          [0, 2],
        ],
      )
      .cells.at(-1),
  ).toEqual([0, 2]);
  expect(grid.route([0, 0], [5, 0], { within: 2 }).cost).toBe(3);
  expect(grid.route([0, 0], [1, 0], { within: 3, atLeast: 2, inSight: true }).cost).toBe(1);
  const { directions } = grid.route([0, 0], [5, 2], { fewestBends: true });
  expect(directions.filter((way, index) => index > 0 && way !== directions[index - 1])).toHaveLength(1);
});

test("an option may be a getter that calls the engine", () => {
  const grid = Grid.fromText(POND);
  const options = {
    get budget() {
      return grid.route([3, 2], [3, 0], { costs: { "9": 1 } }).cost;
    },
  };
  expect(grid.route([0, 0], [3, 0], options).affordable).toBe(2);
});

test("a range has costs, routes and threats", () => {
  const grid = Grid.fromText("....#");
  grid.place("a", [0, 0], { team: "red" });
  grid.place("b", [1, 0], { team: "red" });
  const range = grid.range("a", 2, { passAllies: true });
  expect(range.cells).toEqual([
    { cell: [0, 0], cost: 0 },
    { cell: [2, 0], cost: 2 },
  ]);
  expect(range.passes).toEqual([{ cell: [1, 0], cost: 1 }]);
  expect([range.routeTo([2, 0]).cost, range.routeTo([3, 0]).status]).toEqual([2, "unreachable"]);
  expect(range.threats({ within: 1, atLeast: 1 })).toEqual([
    [1, 0],
    [3, 0],
  ]);

  const blocked = grid.range([4, 0], 2);
  expect([blocked.status, blocked.cells, blocked.routeTo([3, 0]).status]).toEqual([
    "start_blocked",
    [],
    "start_blocked",
  ]);
  blocked.dispose();
});

test("sight, and what a tower would cut off", () => {
  const grid = Grid.fromText(POND);
  expect([grid.inSight([0, 0], [3, 0]), grid.inSight([0, 1], [3, 1])]).toEqual([true, false]);
  expect(grid.wouldCutOff([[1, 0]], [[0, 0]], [3, 0])).toEqual([]);
  expect(
    grid.wouldCutOff(
      [
        [1, 0],
        [1, 2],
      ],
      [
        [0, 0],
        [2, 0],
      ],
      [[3, 0]],
    ),
  ).toEqual([[0, 0]]);
});

test("a search in slices gives the same route, and starts again after an edit", () => {
  const grid = Grid.fromText(POND);
  grid.warm();
  const search = grid.search([0, 0], [3, 2]);
  expect(search.advance(1)).toBeUndefined();
  grid.set([3, 1], "#");
  let route: Route | undefined;
  while (!route) route = search.advance(1);
  expect([route, search.restarts]).toEqual([grid.route([0, 0], [3, 2]), 1]);
});

test("a watch shows each node", () => {
  const watch = Grid.fromText("...").watch([0, 0], [2, 0], { estimate: "none" });
  expect([watch.estimate, watch.caveat, watch.step(), watch.route()]).toEqual(["none", undefined, [0, 0], undefined]);
  expect(watch.nodes()).toStrictEqual([
    { cell: [0, 0], g: 0, h: 0, f: 0, closed: true },
    { cell: [1, 0], g: 1, h: 0, f: 1, parent: [0, 0], closed: false },
  ]);
  expect([watch.node([1, 0])?.g, watch.node([2, 0])]).toEqual([1, undefined]);
  while (watch.step());
  expect(watch.route()?.cost).toBe(2);
  expect(new Grid(3, 3).watch([0, 0], [2, 2], { moves: 8, estimate: "manhattan" }).caveat).toBeTypeOf("string");
});

test("every way to ask gives the whole route, under more sets of rules than the engine keeps, on grids in turn", () => {
  const grids = [Grid.fromText(".~.\n...", { "~": 2 }), Grid.fromText("m~.\n...", { m: 1, "~": 3 })];
  for (const grid of grids) grid.setPenalty("fire", [1, 1], 1);
  const kinds = Array.from({ length: 24 }, (_, number) => ({
    costs: { "~": 1 + (number % 12) },
    ...(number % 3 === 0 && { avoid: { fire: 2 } }),
  }));
  for (const rules of kinds) {
    for (const grid of grids) {
      // A list of goals takes the general way.
      const whole = grid.route([0, 0], [[2, 0]], rules);
      expect([whole.status, "penalty" in whole]).toEqual(["found", "avoid" in rules]);
      expect(grid.route([0, 0], [2, 0], rules)).toStrictEqual(whole);
      expect(grid.mover(rules).route([0, 0], [2, 0])).toStrictEqual(whole);
    }
  }
  grids[1]?.route([0, 0], [2, 0], { costs: { m: 2 } });
  expect(() => grids[0]?.route([0, 0], [2, 0], { costs: { m: 2 } })).toThrow('there is no terrain "m"');
  expect(() => grids[0]?.route([9, 9], [2, 0], { costs: { new: 2 } })).toThrow("outside the map");
  for (const grid of grids) grid.dispose();
});

import { type Cell, Grid, engineInfo } from "tileway";
import { expect, test } from "vitest";

const flat = (cells: Cell[]) => cells.flatMap(([x, y, floor = 0]) => [x, y, floor]);

test("ranges that are never disposed take nothing of the engine's, and each still answers", () => {
  const grid = new Grid(40, 40);
  const [mover, live] = [grid.mover(), engineInfo().liveObjects];
  const ranges = Array.from({ length: 79 }, (_, budget) => (budget % 2 ? mover : grid).range([0, 0], budget));
  expect(engineInfo().liveObjects).toBe(live);
  grid.set([1, 0], "#");
  grid.set([0, 1], "#");
  ranges.forEach((range, budget) => {
    const far: Cell = [Math.ceil(budget / 2), Math.floor(budget / 2)];
    expect([range.routeTo(far).cost, range.cells.at(-1)?.cost]).toEqual([budget, budget]);
  });
  expect(ranges[1]?.routeTo([1, 0]).directions).toEqual(["right"]);
  expect(engineInfo().liveObjects).toBe(live + 1);
  grid.dispose();
});

test("a range keeps its rules and its cells, whatever the game does to its own copies", () => {
  const grid = Grid.fromText("...\n...");
  const rules: { moves: 4 | 8; costs: Record<string, number> } = { moves: 8, costs: { ".": 2 } };
  const range = grid.range([0, 0], 0, rules);
  rules.moves = 4;
  rules.costs.nothing = 1;
  range.cells.pop();
  expect(range.threats({ within: 1 })).toContainEqual([1, 1]);
  expect([range.cells, range.routeTo([0, 0]).status]).toEqual([[], "found"]);
});

test("the range of a unit that is not solid does not target that unit", () => {
  const grid = new Grid(3, 1);
  grid.place("ghost", [0, 0], { solid: false });
  grid.place("guard", [2, 0]);
  expect(grid.mover().range("ghost", 1).targets({ within: 1 })).toEqual(["guard"]);
});

test("typed arrays hold the same cells and costs", () => {
  const grid = Grid.fromText("..2.\n.#..");
  grid.floors = 2;
  grid.set([3, 0, 1], ".");
  grid.link([3, 0], [3, 0, 1], 1.5);
  grid.place("hero", [0, 0], { team: "red" });
  grid.place("ally", [1, 0], { team: "red" });
  const [rules, top] = [{ passAllies: true }, [3, 0, 1] as Cell];
  const [mover, route] = [grid.mover(rules), grid.route("hero", top, rules)];
  const arrays = { status: "found", cost: 5.5, cells: Int32Array.from(flat(route.cells)) };
  expect([grid.routeArrays("hero", top, rules), mover.routeArrays("hero", top)]).toEqual([arrays, arrays]);
  expect(mover.route("hero", top)).toEqual(route);
  expect(mover.routeArrays("hero", [1, 1])).toEqual({
    status: "goal_blocked",
    cost: Infinity,
    cells: new Int32Array(),
  });

  const range = mover.range("hero", 6);
  expect(range.passes).toEqual([{ cell: [1, 0], cost: 1 }]);
  expect(range.routeTo(top)).toEqual(route);
  expect(range.arrays()).toEqual({
    cells: Int32Array.from(flat(range.cells.map(({ cell }) => cell))),
    costs: Float64Array.from(range.cells, ({ cost }) => cost),
  });
});

test("more names than the package keeps encoded, and one longer than its room, each find their own unit", () => {
  const grid = new Grid(60, 60);
  const names = Array.from({ length: 3000 }, (_, number) => (number === 7 ? "长".repeat(9000) : `村民 ${number}`));
  const cellOf = (number: number): Cell => [number % 60, Math.floor(number / 60)];
  names.forEach((name, number) => grid.place(name, cellOf(number)));
  const mover = grid.mover();
  const starts = () => names.map((name) => mover.range(name, 0).cells[0]?.cell);
  for (const found of [starts(), starts()]) expect(found).toEqual(names.map((_, number) => cellOf(number)));
  expect(() => mover.range("村民\0", 0)).toThrow("zero characters");
  grid.dispose();
  expect(() => mover.range("村民 1", 0)).toThrow("has been disposed");
});

import { type Cell, Grid, TilewayError, type Trip } from "tileway";
import { expect, test } from "vitest";

/** Scattered walls, the same each time. */
function scattered(side: number): Grid {
  const wall = (x: number, y: number) => x + y > 0 && (x * x * 31 + y * y * 17 + x * y * 7) % 23 < 4;
  return Grid.fromRows(Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => wall(x, y))));
}

const corners = (side: number): Trip[] =>
  Array.from({ length: side }, (_, index) => ({ from: [0, 0], to: [index, side - 1] }));

test("a field points the way, and follows edits", () => {
  const grid = Grid.fromText(".3.\n...");
  const field = grid.field([2, 0], { costs: { "3": 2 } });
  expect(field.at([0, 0])).toEqual({ cell: [0, 0], cost: 3, next: [1, 0], direction: "right" });
  grid.set([1, 0], "#");
  expect(field.route([0, 0])).toMatchObject({ cost: 4, directions: ["down", "right", "right", "up"] });
  const crowd: Cell[] = [
    [2, 0],
    [1, 0],
    [9, 9],
  ];
  expect(field.atEach(crowd)).toStrictEqual([0, Infinity, Infinity].map((cost, at) => ({ cost, cell: crowd[at] })));
  expect(field.cells()).toHaveLength(5);
  expect(
    grid
      .field([
        [0, 0],
        [2, 0],
      ])
      .at([0, 1]).next,
  ).toEqual([0, 0]);
  expect(() => grid.field([5, 5])).toThrow(TilewayError);
});

test("a field takes a new goal, and keeps its rules", () => {
  const field = Grid.fromText(".#...").field([4, 0], { costs: { "#": 5 } });
  field.setGoal([0, 0]);
  expect(field.at([2, 0]).cost).toBe(6);
  expect(() => field.setGoal([5, 0])).toThrow(/outside/);
  expect(field.at([2, 0]).cost).toBe(6);
});

test("a batch answers as single routes do, and a refusal spoils only its own answer", () => {
  const grid = scattered(12);
  grid.place("hero", [0, 0]);
  const trips: Trip[] = [
    ...corners(12),
    {
      from: "hero",
      to: [
        [5, 5],
        [11, 0],
      ],
      budget: 3,
    },
  ];
  const singly = trips.map(({ from, to, ...options }) => grid.route(from, to, { moves: 8, ...options }));
  const [refusal, ...answers] = grid.routes([{ from: [0, 0], to: [12, 0] }, ...trips], { moves: 8 });
  expect(answers).toEqual(singly);
  expect(refusal).toBeInstanceOf(TilewayError);
  expect(refusal).toMatchObject({ code: "outside" });
  expect(() => grid.routes([{ from: [0, 0], to: [1, 1], moves: 8 } as Trip])).toThrow('no "moves" in trips[0]');
});

test("preparing gives the same grid whole and in slices, and routes cost what they did", () => {
  const whole = scattered(48);
  const sliced = whole.clone();
  const costs = (grid: Grid) => corners(48).map(({ from, to }) => grid.route(from, to).cost);
  const before = costs(whole);
  whole.prepare();

  const preparation = sliced.preparation();
  const progress: number[] = [];
  while (!preparation.advance(2000)) progress.push(preparation.progress);
  expect(progress.length).toBeGreaterThan(3);
  expect(progress).toEqual([...progress].sort((a, b) => a - b));
  expect([preparation.progress, sliced.isPrepared()]).toEqual([1, false]);
  sliced.adopt(preparation);

  expect(sliced.toBytes()).toEqual(whole.toBytes());
  expect(before.filter(Number.isFinite).length).toBeGreaterThan(20);
  expect(costs(sliced)).toEqual(before);
  expect([Grid.fromBytes(sliced.toBytes()).isPrepared(), sliced.isPrepared({ moves: 8 })]).toEqual([true, false]);
  sliced.unprepare();
  expect(sliced.isPrepared()).toBe(false);
  expect(() => sliced.adopt(preparation)).toThrow("disposed");
  expect(() => sliced.adopt(undefined as never)).toThrow("preparation is missing");
});

test("a field's costs are those of its cells, and follow edits", () => {
  const grid = Grid.fromText(".#.\n.3.");
  grid.origin = [-5, 7];
  const field = grid.field([-5, 7]);
  const before = field.costs();
  grid.set([-4, 7], ".");
  expect(before).toEqual(Float64Array.of(0, Infinity, 6, 1, 2, 5));
  expect(field.costs()).toEqual(Float64Array.of(0, 1, 2, 1, 2, 3));
});

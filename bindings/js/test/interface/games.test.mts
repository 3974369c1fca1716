import { Grid, type Shape, outlineOf, roll, transformOf } from "tileway";
import { expect, test } from "vitest";

function hero(text: string): Grid {
  const grid = Grid.fromText(text);
  grid.place("hero", [0, 0]);
  return grid;
}

test("a walker is steered, saved and given a path", () => {
  const grid = hero(".2..\n....");
  const first = grid.walker("hero", { slowed: true, reportsStepping: true });
  first.steer("right");
  expect(first.tick(1)).toStrictEqual([
    { kind: "stepping", from: [0, 0], cell: [1, 0], direction: "right", seconds: 2 },
  ]);
  const walker = grid.walkerFromBytes(first.toBytes());
  expect([walker.unit, walker.slowed, walker.reportsStepping, walker.position.x]).toEqual(["hero", true, true, 0.5]);
  expect(() => grid.walkerFromBytes(first.toBytes().slice(0, 20))).toThrow("the saved walker cannot be read");
  walker.stop();
  walker.tick(9);
  walker.facing = "up";
  expect([walker.facing, walker.goAlong([[1, 1]])]).toEqual(["up", "accepted"]);
});

test("a smooth walker is drawn on its straight leg", () => {
  const walker = hero(".....\n.....\n.....\n.....").walker("hero");
  walker.go([4, 3], { smooth: true });
  walker.tick(1.25);
  const { x, y } = walker.centre("tiled");
  expect(x).toBeCloseTo(16 + 32);
  expect(y).toBeCloseTo(16 + 24);
});

test("a walker spends stamina, and is drawn between cells", () => {
  const grid = hero("....");
  const walker = grid.walker("hero", { speed: 2, stamina: 10, costs: { ".": 5 } });
  expect([walker.go([3, 0]), walker.go([2, 0]), walker.walking]).toEqual(["accepted", "busy", true]);
  expect(walker.tick(0.25)).toEqual([]);
  expect(walker.position).toEqual({ from: [0, 0], to: [1, 0], fraction: 0.5, x: 0.5, y: 0 });
  expect([walker.centre("tiled"), walker.facing, walker.stamina]).toEqual([{ x: 32, y: 16 }, "right", 5]);
  expect(walker.route()).toMatchObject({
    cells: [
      [1, 0],
      [2, 0],
      [3, 0],
    ],
    affordable: 1,
  });
  expect(walker.tick(Infinity)).toStrictEqual([
    { kind: "stepped", cell: [1, 0], direction: "right", cost: 5 },
    { kind: "stepped", cell: [2, 0], direction: "right", cost: 5 },
    { kind: "out_of_stamina" },
  ]);
  expect([grid.unit("hero")?.at, walker.route()]).toEqual([[2, 0], undefined]);
  walker.stamina = Infinity;
  expect([walker.stamina, walker.speed, walker.go([3, 0])]).toEqual([Infinity, 2, "accepted"]);
});

test("a walker reports every way that a walk can end", () => {
  const grid = hero("...\n^#.");
  const walker = grid.walker("hero");
  expect(walker.openSteps().map(({ direction }) => direction)).toEqual(["right", "down"]);
  expect([walker.step("up"), walker.step("down")]).toEqual(["closed", "accepted"]);
  expect(walker.tick(1).slice(1)).toStrictEqual([
    { kind: "entered_trap", cell: [0, 1] },
    { kind: "arrived", partial: false },
  ]);
  walker.step([0, 0]);
  walker.go([2, 1], { redirect: true });
  walker.tick(0.5);
  walker.stop();
  expect(walker.tick(9).at(-1)).toStrictEqual({ kind: "stopped" });
  walker.go([2, 1]);
  grid.set([2, 0], "#");
  expect(walker.tick(9).at(-1)).toStrictEqual({ kind: "blocked", reason: "unreachable" });
});

test("through a link a walker is drawn at one end or the other", () => {
  const grid = hero(".#.");
  grid.link([0, 0], [2, 0], 1);
  const walker = grid.walker("hero");
  walker.go([2, 0]);
  const drawn = [0.25, 0.5].map((seconds) => (walker.tick(seconds), walker.centre("tiled").x));
  expect(drawn).toEqual([16, 80]);
});

test("a token walks on from its last roll, and is told of a ladder", () => {
  const grid = Grid.fromText(".....");
  grid.link([2, 0], [4, 0], 1);
  const walk = grid.dice([0, 0], 2, 1);
  expect(walk).toMatchObject({ status: "found", steps: 2, link: { to: [4, 0] }, tokenAfterLink: { at: [4, 0] } });
  expect(walk.token).toEqual({ at: [2, 0], cameFrom: [1, 0], rule: "no_reverse" });
  expect(grid.dice(walk.token, 1).cells).toEqual([
    [2, 0],
    [3, 0],
  ]);
  expect(grid.dice({ at: [3, 0], cameFrom: [2, 0], rule: "no_revisit" }, 3).status).toBe("dead_end");
  expect(grid.dice([0, 0], "2d6", 7).steps).toBe(roll("2d6", 7));
});

test("all 64 bits of a seed count", () => {
  const rolls = (seed: (n: number) => Parameters<typeof roll>[1]) => [1, 2, 3].map((n) => roll("d100", seed(n)));
  expect(rolls((n) => n * 2 ** 32 + 5)).toEqual(rolls((n) => [5, n]));
  expect(rolls((n) => [5, n])).not.toEqual(rolls((n) => [5, n + 2 ** 31]));
});

test("odds, landings and a choice at a fork", () => {
  const grid = Grid.fromText("...\n#.#");
  expect(grid.odds([0, 0], 2)).toEqual({
    status: "ok",
    landings: [
      { cell: [2, 0], p: 0.5 },
      { cell: [1, 1], p: 0.5 },
    ],
  });
  expect(grid.landings([0, 0], 2).cells).toEqual([
    [2, 0],
    [1, 1],
  ]);
  const answers = [grid.odds([0, 1], "d6"), grid.landings([0, 1], 1), grid.dice([0, 1], 1)];
  expect(answers.map(({ status }) => status)).toEqual(Array(3).fill("start_blocked"));
  const move = grid.diceMove([0, 0], 2);
  expect(move.resume()).toEqual({
    status: "fork",
    cells: [
      [0, 0],
      [1, 0],
    ],
    choices: ["right", "down"],
    stepsLeft: 1,
  });
  expect(move.choose("down")).toMatchObject({ status: "found", token: { at: [1, 1] } });
});

test("a layout decides neighbours and pixels", () => {
  const grid = new Grid(4, 4);
  expect(grid.layout).toStrictEqual({ orientation: "orthogonal", tileWidth: 32, tileHeight: 32 });
  expect([grid.centre([0, 0], "creator"), grid.cellAt({ x: 40, y: 10 }, "creator")]).toEqual([
    { x: 16, y: 112 },
    [1, 3],
  ]);
  grid.layout = { orientation: "hexagonal", tileWidth: 32, tileHeight: 32, hexSide: 16, staggerIndex: "even" };
  expect(grid.layout).toMatchObject({ staggerAxis: "y", staggerIndex: "even", hexSide: 16 });
  expect([grid.defaultMoves, grid.sides().length, grid.outline([0, 0], "tiled").length]).toEqual([6, 6, 6]);
  expect([grid.neighbour([0, 0], "down_right"), grid.neighbour([0, 0], "left")]).toEqual([[1, 1], undefined]);
});

test("shapes block cells, for good or until they move", () => {
  const grid = Grid.forScene(960, 640);
  expect([grid.width, grid.height, grid.layout.tileWidth]).toEqual([30, 20, 32]);
  const crate = (x: number): Shape => ({ kind: "rectangle", width: 32, height: 32, offset: { x, y: 16 } });
  const space = { space: "creator" } as const;
  expect(grid.cellsUnder(crate(16), { ...space, margin: 1 })).toHaveLength(4);
  const tall: Shape = { kind: "rectangle", width: 32, height: 36, offset: { x: 80, y: 48 } };
  expect(grid.cellsUnder(tall, space).join(" ")).toBe("2,17 2,18 2,19");
  grid.bake(
    [
      {
        kind: "polygon",
        points: [
          { x: 900, y: 1 },
          { x: 910, y: 1 },
          { x: 905, y: 9 },
        ],
      },
    ],
    space,
  );
  const id = grid.addObstacle(crate(16), space);
  grid.moveObstacle(id, crate(48));
  const costs = () => [0, 1, 28].map((x) => grid.terrain([x, 19])?.cost);
  expect([costs(), grid.obstacles()]).toEqual([[1, null, null], [{ id, outline: outlineOf(crate(48)) }]]);
  grid.removeObstacle(id);
  expect(costs()).toEqual([1, 1, null]);
  expect(() => grid.resizeScene(100, 50, { cell: 10 })).toThrow("add the shapes as obstacles");
  const bare = Grid.forScene(960, 640, { minCell: 40 });
  expect(bare.width).toBe(24);
  bare.resizeScene(100, 50, { cell: 10 });
  expect([bare.width, bare.height]).toEqual([10, 5]);
});

test("a transform scales, turns, moves, and then does what its parent does", () => {
  const transform = transformOf({ x: 10, degrees: 90, scaleX: 2 }, transformOf({ y: 5, scaleY: 3 }));
  const line: Shape = {
    kind: "polyline",
    points: [
      { x: 0, y: 0 },
      { x: 1, y: 0 },
    ],
    transform,
  };
  expect(outlineOf(line)).toEqual([
    { x: 10, y: 5 },
    { x: 10, y: 11 },
  ]);
});

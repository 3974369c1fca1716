import { type Cell, Grid, type Rules, engineInfo } from "tileway";
import { expect, test } from "vitest";

const CRATE = { kind: "rectangle", width: 20, height: 20, offset: { x: 48, y: 16 } } as const;
const stateOf = (grid: Grid) =>
  JSON.stringify([grid.width, grid.layout, grid.terrains(), grid.cells(), grid.units(), grid.obstacles(), grid.places]);

test("snapshots are restored in any order, again, and on any grid", () => {
  const grid = Grid.fromRows([[0, 2, 0]], { costs: { 2: 4 } });
  const changes = [
    () => grid.places.push({ name: "exit", cell: [2, 0] }),
    () => grid.addObstacle(CRATE, { space: "tiled" }),
    () => grid.place("hero", [0, 0]),
    () => grid.define({ name: "2", cost: 7 }),
    () => Object.assign(grid.places[0] as object, { name: "door" }),
    () => (grid.layout = { orientation: "isometric", tileWidth: 64, tileHeight: 32 }),
    () => grid.resize(5, 2),
  ];
  const history = changes.map((change) => {
    change();
    return { snapshot: grid.snapshot(), state: stateOf(grid), hash: grid.hash() };
  });
  expect(new Set(history.map(({ hash }) => hash)).size).toBe(changes.length);
  for (const target of [grid, new Grid(1, 1)]) {
    for (const { snapshot, state, hash } of [...history, ...history.slice().reverse()]) {
      target.places.push({ name: "stray", cell: [0, 0] });
      target.restore(snapshot);
      expect([stateOf(target), target.hash()]).toEqual([state, hash]);
    }
    target.dispose();
  }
});

test("clones and saved grids have places of their own, and obstacles under their old ids", () => {
  const grid = new Grid(3, 1);
  grid.places = [{ name: "exit", cell: [2, 0] }];
  grid.removeObstacle(grid.addObstacle(CRATE, { space: "tiled" }));
  const id = grid.addObstacle(CRATE, { space: "tiled" });
  const hash = grid.hash();
  for (const copy of [grid.clone(), Grid.fromBytes(grid.toBytes())]) {
    expect([stateOf(copy), copy.hash()]).toEqual([stateOf(grid), hash]);
    copy.moveObstacle(id, { ...CRATE, offset: { x: 80, y: 16 } });
    expect(copy.route([0, 0], [2, 0]).status).toBe("goal_blocked");
    copy.removeObstacle(id);
    copy.places.pop();
    expect(copy.hash()).toBe(new Grid(3, 1).hash());
  }
  expect(grid.hash()).toBe(hash);
});

test("a bad snapshot or place is refused, and changes nothing", () => {
  const grid = new Grid(2, 1);
  const before = engineInfo().liveObjects;
  const snapshot = grid.snapshot();
  snapshot.dispose();
  grid.places.push({ name: "exit", cell: [1, 0] });
  const hash = grid.hash();
  expect(() => grid.restore(snapshot)).toThrow("this snapshot has been disposed");
  expect(() => grid.restore(grid as never)).toThrow("must be a Snapshot");
  expect(grid.hash()).toBe(hash);
  grid.places = [null as never];
  expect(() => grid.snapshot()).toThrow("places[0]");
  expect(engineInfo().liveObjects).toBe(before);
});

test("a mover answers as the grid does, across edits and restores", () => {
  const grid = Grid.fromText("..~.\n.#..", { "~": 3 });
  const rules: Rules = { moves: 8, costs: { "~": 1.5 } };
  const mover = grid.mover(rules);
  const other = Grid.fromText(".=~.\n....", { "=": 2, "~": 9 });
  const goals: Cell[] = [
    [3, 0],
    [3, 1],
  ];
  for (const change of [() => grid.set([2, 1], "~"), () => grid.restore(other.snapshot())]) {
    change();
    grid.place("hero", [0, 0]);
    expect(mover.route([0, 0], [3, 0])).toEqual(grid.route([0, 0], [3, 0], rules));
    expect(mover.route("hero", goals, { budget: 2 })).toEqual(grid.route("hero", goals, { ...rules, budget: 2 }));
    const [range, expected] = [mover.range("hero", 2), grid.range("hero", 2, rules)];
    expect([range.cells, range.threats({ within: 1 })]).toEqual([expected.cells, expected.threats({ within: 1 })]);
    expect(mover.field(goals).cells()).toEqual(grid.field(goals, rules).cells());
  }
});

test("a mover takes its rules once, and goes with its grid", () => {
  const grid = Grid.fromText(".#.");
  expect(() => grid.mover({ costs: { lava: 1 } })).toThrow("lava");
  const costs = { "#": 2 };
  const ghost = grid.mover({ costs });
  costs["#"] = 9;
  expect(ghost.route([0, 0], [2, 0]).cost).toBe(3);
  expect(() => ghost.route([0, 0], [2, 0], { moves: 8 } as never)).toThrow('there is no "moves"');
  expect(() => ghost.range("nobody", 1)).toThrow("nobody");
  grid.dispose();
  expect(() => ghost.route([0, 0], [2, 0])).toThrow("this mover has been disposed");
});

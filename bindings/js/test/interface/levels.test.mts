import { type Cell, type Enemy, Grid, TilewayError, type Viewer } from "tileway";
import { expect, test } from "vitest";

const EYES: Viewer[] = [{ team: "red", radius: 2 }];
const ORC: Enemy = { from: "orc", budget: 1, within: 1 };

/** A river down column 3, with a ford at the bottom, where an orc waits, and a bridge over the top. */
function valley(): Grid {
  const grid = Grid.fromText("...~...\n...~...\n...~...\n...~...\n.......", { "~": { cost: null, opaque: false } });
  grid.floors = 2;
  for (const x of [2, 3, 4]) grid.set([x, 0, 1], ".");
  grid.link([1, 0], [2, 0, 1], 1, { kind: "ramp" });
  grid.link([4, 0, 1], [5, 0], 1);
  grid.place("hero", [0, 3], { team: "red" });
  grid.place("orc", [5, 3], { team: "blue" });
  return grid;
}

test("a hero shuns the danger zone, takes the bridge, and lifts the fog as it walks", () => {
  const grid = valley();
  expect(grid.route("hero", [6, 2]).cells).toContainEqual([3, 4]);
  grid.place("orc", [4, 4], { solid: false });
  grid.setDanger("foes", [ORC], 10);
  expect(grid.danger([ORC, { ...ORC, budget: 0 }])).toContainEqual({ cell: [3, 4], enemies: [0, 1] });
  expect([grid.penaltyLayers(), grid.penalty("foes", [3, 4])]).toEqual([["foes"], 10]);

  const texture = new Uint8Array(grid.width * grid.height * grid.floors);
  const walker = grid.walker("hero", { avoid: { foes: 1 }, speed: 4 });
  const trail: Cell[] = [];
  for (walker.go([6, 2]); walker.walking;) {
    for (const event of walker.tick(0.1)) if (event.kind === "stepped") trail.push(event.cell);
    const { cells, values } = grid.updateFog("red", EYES);
    cells.forEach((pixel, index) => (texture[pixel] = values[index] ?? 0));
    expect(texture).toEqual(grid.fog("red"));
  }
  expect(trail).toContainEqual([3, 0, 1]);
  expect(grid.unit("hero")?.at).toStrictEqual([6, 2]);
  const asked: Cell[] = [
    [6, 2],
    [3, 0, 1],
    [3, 4],
  ];
  expect(asked.map((cell) => grid.seen("red", cell))).toEqual([2, 1, 0]);
  expect(grid.updateFog("red", EYES)).toEqual({ cells: new Uint32Array(), values: new Uint8Array() });
});

test("every call that takes a cell honours its floor", () => {
  const grid = valley();
  const [west, deck, east] = [
    [2, 0, 1],
    [3, 0, 1],
    [4, 0, 1],
  ] as const;
  const across = [west, deck, east];
  expect([grid.terrain(deck)?.name, grid.terrain([3, 0, 0])?.name, grid.contains([3, 0, 2])]).toEqual([
    ".",
    "~",
    false,
  ]);
  expect([grid.neighbour(west, "right"), grid.centre(deck, "tiled")]).toEqual([deck, grid.centre([3, 0], "tiled")]);
  expect([grid.inSight(west, east), grid.inSight([2, 0], east)]).toEqual([true, false]);
  const [field, watch] = [grid.field(east), grid.watch(west, east)];
  while (watch.step());
  const routes = [
    grid.mover().route(west, east),
    field.route(west),
    grid.mover().range(west, 2).routeTo(east),
    watch.route(),
  ];
  expect(routes.map((route) => route?.cells)).toEqual([across, across, across, across]);
  expect([field.at(west).next, watch.node(deck)?.parent, grid.dice(west, 2, 1).cells]).toEqual([deck, west, across]);
  grid.move("hero", west);
  expect([grid.unitAt(west)?.name, grid.unitAt([2, 0]), grid.walker("hero").step(deck)]).toEqual([
    "hero",
    undefined,
    "accepted",
  ]);
  grid.fence(deck, east);
  expect([grid.fences(), grid.canStep(deck, east)]).toEqual([[{ from: deck, to: east }], false]);
  grid.unfence(deck, east);
  grid.unlink(east, [5, 0]);
  expect([grid.canStep(deck, east), grid.links()]).toEqual([true, [{ from: [1, 0], to: west, cost: 1, kind: "ramp" }]]);

  const crate = { kind: "rectangle", width: 8, height: 8, offset: grid.centre(east, "tiled") } as const;
  const upstairs = { space: "tiled", floor: 1 } as const;
  const id = grid.addObstacle(crate, upstairs);
  expect([grid.cellsUnder(crate, upstairs), grid.terrain(east)?.cost, grid.terrain([4, 0])?.cost]).toEqual([
    [east],
    null,
    1,
  ]);
  grid.removeObstacle(id);
  grid.bake([crate], upstairs);
  expect([grid.terrain(east)?.cost, grid.terrain([4, 0])?.cost]).toEqual([null, 1]);
});

test("bodies, and units that are not solid or are ignored", () => {
  const grid = new Grid(6, 1);
  grid.place("ogre", [0, 0], { size: [2, 1] });
  grid.place("rat", [3, 0]);
  grid.place("wisp", [3, 0], { solid: false });
  expect([grid.unit("ogre")?.size, grid.unit("rat")?.solid, grid.unit("wisp")?.solid]).toEqual([[2, 1], true, false]);
  expect([grid.route("ogre", "rat").cost, grid.walker("wisp").go("ogre")]).toEqual([1, "accepted"]);
  const costs = [[], ["rat"], "all" as const].map((ignore) => grid.route("ogre", [4, 0], { ignore }).cost);
  expect(costs).toEqual([Infinity, 4, 4]);
  expect([grid.range("rat", 9).cells.length, grid.range("wisp", 9).cells.length]).toEqual([4, 6]);
  expect(grid.area("ogre", { within: 2, atLeast: 2 })).toEqual({ cells: [[3, 0]], units: ["rat", "wisp"] });
  const range = grid.range("ogre", 1);
  expect([range.strikeFrom("rat"), range.targets({ within: 1 })]).toEqual([
    [{ cell: [1, 0], cost: 1 }],
    ["rat", "wisp"],
  ]);
  expect(range.strikeFrom([5, 0], { within: 3 })).toEqual([{ cell: [1, 0], cost: 1 }]);
});

test("heights and penalties bear on a path that the game supplies", () => {
  const grid = new Grid(3, 1);
  const steps: Cell[] = [
    [1, 0],
    [2, 0],
  ];
  grid.setHeight([2, 0], 3);
  grid.setPenalty("fire", [1, 0], 2.5);
  expect([grid.heightAt([2, 0]), grid.heightAt([3, 0])]).toEqual([3, undefined]);
  expect(grid.checkPath([0, 0], steps, { climb: 2 })).toMatchObject({ refused: 1, route: { cost: 1, affordable: 1 } });
  expect(grid.checkPath([0, 0], steps, { avoid: new Map([["fire", 2]]) }).route.penalty).toBe(5);
  grid.clearPenalties("fire");
  expect(grid.penaltyLayers()).toEqual([]);
});

test("saved maps, clones and snapshots keep it all", () => {
  const grid = valley();
  grid.place("orc", [5, 3], { size: [1, 2], solid: false });
  grid.setHeight([0, 0], 2);
  grid.setDanger("foes", [ORC], 1.5);
  grid.updateFog("red", EYES);
  grid.places = [{ name: "toll", cell: [3, 0, 1] }];
  const stateOf = (it: Grid) => [
    it.hash(),
    it.cells(),
    it.terrains(),
    it.units(),
    it.links(),
    it.fog("red"),
    structuredClone(it.places),
  ];
  const [state, snapshot, copies] = [stateOf(grid), grid.snapshot(), [grid.clone(), Grid.fromBytes(grid.toBytes())]];
  grid.places = [{ name: "toll", cell: [3, 0] }];
  expect(grid.hash()).not.toBe(state[0]);
  grid.removeFog("red");
  grid.floors = 1;
  expect([grid.fogs(), grid.links()]).toEqual([[], []]);
  grid.restore(snapshot);
  for (const copy of [grid, ...copies]) expect(stateOf(copy)).toEqual(state);
});

test.each<[string, (grid: Grid) => unknown]>([
  ["floor", (grid) => grid.set([0, 0, 2], ".")],
  ["must be a cell", (grid) => grid.move("hero", [0, 0, 0.5])],
  ["must be a cell", (grid) => grid.view([0, 0, 0, 0] as never, 1)],
  ["on floor 0", (grid) => (grid.origin = [0, 0, 1])],
  ["255", (grid) => grid.setHeight([0, 0], 256)],
  ["-1", (grid) => grid.setPenalty("fire", [0, 0], -1)],
  ["[width, height]", (grid) => grid.place("hero", [0, 0], { size: [2, 0] })],
  ['"orc"', (grid) => grid.place("hero", [5, 2], { size: [1, 2] })],
  ["true or false", (grid) => grid.define({ name: "~", cost: 1, opaque: 0 as never })],
  ['a list, or "all"', (grid) => grid.route("hero", [1, 1], { ignore: "orc" as never })],
  ['no "rows"', (grid) => grid.route("hero", [1, 1], { rows: 2 } as never)],
  ['the weight of "fire"', (grid) => grid.mover({ avoid: { fire: null as never } })],
  ["nobody", (grid) => grid.route("hero", "nobody")],
  ["nobody", (grid) => grid.updateFog("red", [...EYES, { from: "nobody", radius: 1 }])],
  ["not both", (grid) => grid.updateFog("red", [{ from: "hero", team: "red", radius: 1 }])],
  ['no "range" in enemies[0]', (grid) => grid.setDanger("foes", [{ ...ORC, range: 2 } as Enemy], 1)],
  ["opaque", (grid) => grid.inSight([0, 0], [1, 0], { costs: { "#": 1 } })],
])("a mistake is refused with %j, and changes nothing", (words, mistake) => {
  const grid = valley();
  const hash = grid.hash();
  expect(() => mistake(grid)).toThrow(TilewayError);
  expect(() => mistake(grid)).toThrow(words);
  expect(grid.hash()).toBe(hash);
});

import { Grid, engineInfo } from "tileway";
import { expect, test } from "vitest";

function picture(grid: Grid): string[] {
  const [names, cells, width] = [grid.terrains().map(({ name }) => name), Array.from(grid.cells()), grid.width];
  return Array.from({ length: grid.height }, (_, y) =>
    cells
      .slice(y * width, (y + 1) * width)
      .map((index) => names[index])
      .join(""),
  );
}

test("the build under test is the one that runs", () => {
  expect(engineInfo().build).toBe(process.env.BUILD);
});

test("a text map takes a legend, in any script", () => {
  const grid = Grid.fromText("\uFEFF.水T\r\n🌲#.\r\n", { 水: 2.5, T: null, "🌲": { cost: 3, trap: true } });
  expect(picture(grid)).toEqual([".水T", "🌲#."]);
  expect(grid.terrain([0, 1])).toEqual({ name: "🌲", cost: 3, trap: true });
  expect(grid.terrain([2, 0])).toEqual({ name: "T", cost: null, trap: false });
  expect([grid.terrain([3, 0]), grid.contains([3, 0]), grid.contains([2, 1])]).toEqual([undefined, false, true]);
});

test("rows are walls where they are not 0", () => {
  expect(picture(Grid.fromRows([[0, 1, 7], [false, true, -1], new Uint16Array([0, 256, 0])]))).toEqual([
    ".##",
    ".##",
    ".#.",
  ]);
});

test("tiles that are listed become terrains of their own", () => {
  const grid = Grid.fromRows([[0, 1, 2, 3, 4, 5]], { walkable: [0, 2], costs: { 2: 7, 3: 0.5, 5: null }, traps: [4] });
  expect(picture(grid)).toEqual(["0#2345"]);
  expect([0, 2, 3, 4, 5].map((x) => grid.terrain([x, 0])?.cost)).toEqual([1, 7, 0.5, 1, null]);
  expect(grid.terrain([4, 0])?.trap).toBe(true);
  expect(picture(Grid.fromRows([[0, 1]], { walkable: [1] }))).toEqual(["#1"]);
});

test.each([{}, { walkable: [0] }, { costs: { 12: 3 } }])(
  "with %j, a tile that is not listed never opens",
  (options) => {
    const grid = Grid.fromRows([[0, 1, 0]], options);
    for (const tile of "123456789") {
      grid.set([1, 0], tile);
      expect(grid.route([0, 0], [2, 0]).status).toBe("unreachable");
    }
    expect(() => grid.set([1, 0], "10")).toThrow('there is no terrain "10"');
  },
);

test("a tile that is listed can be set, though the rows lack it", () => {
  const grid = Grid.fromRows([[0, 0, 0]], { walkable: [0, 5], costs: { 12: 3 } });
  grid.set([1, 0], "5");
  grid.set([2, 0], "12");
  expect(grid.route([0, 0], [2, 0]).cost).toBe(4);
});

test("cells and terrains make the same grid again", () => {
  const grid = Grid.fromText(".~#\n^3.", { "~": 4 });
  expect(picture(Grid.fromCells(3, 2, grid.cells(), grid.terrains()))).toEqual([".~#", "^3."]);
});

test("edits show, and a clone has its own", () => {
  const grid = new Grid(2, 1);
  const copy = grid.clone();
  grid.define({ name: "~", cost: 2 });
  grid.set([1, 0], "~");
  grid.resize(3, 2);
  grid.origin = [-5, 7];
  grid.defaultMoves = 8;
  expect([picture(grid), picture(copy)]).toEqual([[".~.", "..."], [".."]]);
  expect([grid.origin, grid.defaultMoves, grid.terrain([-4, 7])?.name]).toEqual([[-5, 7], 8, "~"]);
});

test("units, fences and links come back as they were given", () => {
  const grid = new Grid(5, 5);
  grid.place("龙", [1, 1], { team: "red", size: 2 });
  grid.place("a", [0, 0]);
  grid.move("a", [4, 4]);
  grid.fence([0, 0], [1, 0]);
  grid.link([0, 0], [4, 0], 1.5);
  const dragon = { name: "龙", at: [1, 1], team: "red", size: 2, solid: true };
  expect(grid.units()).toStrictEqual([{ name: "a", at: [4, 4], size: 1, solid: true }, dragon]);
  expect([grid.unitAt([2, 2]), grid.unit("龙"), grid.unitAt([0, 0])]).toEqual([dragon, dragon, undefined]);
  expect(grid.fences()).toEqual([{ from: [0, 0], to: [1, 0] }]);
  expect(grid.links()).toEqual([{ from: [0, 0], to: [4, 0], cost: 1.5 }]);
  grid.remove("a");
  grid.unfence([0, 0], [1, 0]);
  grid.unlink([0, 0], [4, 0]);
  expect([grid.unit("a"), grid.fences(), grid.links()]).toEqual([undefined, [], []]);
});

test("a saved grid keeps its places, from a buffer or a view into a larger one", () => {
  const grid = Grid.fromText(".#\n.5");
  grid.places.push({ name: "spawn", cell: [0, 1] });
  const bytes = grid.toBytes();
  for (const file of [bytes, bytes.slice().buffer, Uint8Array.of(9, ...bytes, 9).subarray(1, -1)]) {
    const loaded = Grid.fromBytes(file);
    expect([picture(loaded), loaded.places]).toEqual([[".#", ".5"], [{ name: "spawn", cell: [0, 1] }]]);
  }
});

test("answers outlive the growth of the engine's memory", () => {
  const small = Grid.fromText("..");
  const [cells, route] = [small.cells(), small.route([0, 0], [1, 0])];
  const large = Grid.fromText(`${".".repeat(1500)}\n`.repeat(1500));
  expect(large.route([0, 0], [1499, 1499]).cells).toHaveLength(2999);
  expect(large.indexBytes).toBeGreaterThan(0);
  expect([Array.from(cells), route]).toEqual([[0, 0], small.route([0, 0], [1, 0])]);
  large.dispose();
});

test("placing a unit again keeps what is left out", () => {
  const grid = Grid.fromText("...\n...");
  grid.place("a", [0, 0], { team: "red", size: 2 });
  grid.place("a", [1, 0]);
  expect(grid.unit("a")).toEqual({ name: "a", at: [1, 0], team: "red", size: 2, solid: true });
  grid.place("a", [0, 0], { team: null });
  expect(grid.unit("a")).toEqual({ name: "a", at: [0, 0], size: 2, solid: true });
});

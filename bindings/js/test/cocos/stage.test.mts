import { type Cell, Grid, type Point, type Shape, type TrafficOrder, transformOf } from "tileway";
import { Actor, type Pen, Stage, Taps, boxShape, colliderShape, gridTransform } from "tileway/cocos";
import { drawCells, drawLines, drawPieces, drawRoute, groundColours } from "tileway/cocos";
import { describe, expect, test, vi } from "vitest";

const FRAME = { width: 160, height: 96, anchorX: 0.5, anchorY: 0.5 };
const CRATE = { width: 32, height: 32, anchorX: 0, anchorY: 0 };

/** 5×3 cells of 32 pixels, whose node lies at `world`. */
function stageAt(world = transformOf({ x: 80, y: 48 }), text = ".....\n.....\n....."): Stage {
  const stage = new Stage(Grid.fromText(text));
  stage.locate(gridTransform(FRAME, world));
  return stage;
}

function picture({ grid }: Stage): string[] {
  return (
    Array.from(grid.cells(), (terrain) => grid.terrains()[terrain]?.name)
      .join("")
      .match(/.{5}/g) ?? []
  );
}

describe("a stage", () => {
  test("finds cells through its node's anchor, scale and angle", () => {
    const stage = stageAt(transformOf({ x: 1000, y: 500, degrees: 90, scaleX: 2, scaleY: 2 }));
    expect(stage.centre([4, 0])).toEqual({ x: 936, y: 628 });
    expect(stage.cellAt({ x: 930, y: 640 })).toEqual([4, 0]);
    expect(stage.cellAt({ x: 1000, y: 661 })).toBeUndefined();
  });

  test("follows obstacles that come, move, change and go", () => {
    const stage = stageAt(undefined, "3....\n.....\n.....");
    const crate = (x: number, y: number) => new Map([["crate", boxShape(CRATE, transformOf({ x, y }))]]);
    stage.follow(crate(0, 64));
    expect(picture(stage)).toEqual(["#....", ".....", "....."]);
    stage.follow(crate(48, 0));
    expect(picture(stage)).toEqual(["3....", ".....", ".##.."]);

    const corner = { x: 20, y: 20 };
    const collider = { offset: { x: 0, y: 0 }, points: [{ x: 0, y: 0 }, { x: 20, y: 0 }, corner] };
    const wedge = () => new Map([[collider, colliderShape(collider, transformOf({ x: 128 }))]]);
    stage.follow(wedge());
    expect(picture(stage)).toEqual(["3....", ".....", "....#"]);
    corner.y = 40;
    stage.follow(wedge());
    expect(picture(stage)).toEqual(["3....", "....#", "....#"]);
  });

  test("leaves its obstacles alone while it scrolls, and while its scale is 0", () => {
    const stage = stageAt();
    const move = vi.spyOn(stage.grid, "moveObstacle");
    for (let frame = 20; frame >= 0; frame--) {
      const world = transformOf({ x: frame * 71.3, degrees: frame, scaleX: frame / 7, scaleY: frame / 7 });
      stage.locate(gridTransform(FRAME, world));
      stage.follow(new Map([["crate", boxShape(CRATE, transformOf({ x: -16, y: -16 }, world))]]));
    }
    expect([stage.collapsed, stage.cellAt({ x: 0, y: 0 })]).toEqual([true, undefined]);
    expect(move).not.toHaveBeenCalled();
    expect(picture(stage)).toEqual([".....", "..#..", "....."]);
  });

  test.each(["orthogonal", "isometric", "hexagonal"] as const)("a footprint is whole %s cells", (orientation) => {
    const stage = new Stage(new Grid(5, 3), 20);
    const sides = orientation === "hexagonal" ? ({ hexSide: 16, staggerAxis: "y", staggerIndex: "odd" } as const) : {};
    stage.grid.layout = { orientation, tileWidth: 64, tileHeight: 32, ...sides };
    const lay = (columns: number) =>
      stage.follow(new Map([["hut", { kind: "footprint", at: stage.centre([2, 1]), columns, rows: 3 }]]));
    lay(3);
    expect(() => lay(1.5)).toThrow("whole cells");
    expect(picture(stage)).toEqual([".###.", ".###.", ".###."]);
  });

  test.each([
    ["footprint", { kind: "footprint", at: { x: 0, y: 0 }, columns: 2, rows: 0 }],
    ["shape", boxShape(CRATE, transformOf({ x: 1e20 }))],
  ] as const)("a bad %s is an error, and the other obstacles block all the same", (word, bad) => {
    const stage = stageAt();
    const shapes = [boxShape(CRATE, transformOf({ x: 0 })), bad, boxShape(CRATE, transformOf({ x: 128 }))];
    expect(() => stage.follow(new Map(shapes.entries()))).toThrow(word);
    expect(picture(stage)[2]).toBe("#...#");
  });

  test("a circle stays round on a stretched node, and a box is centred on its offset", () => {
    const under = (shape: Shape) => stageAt().grid.cellsUnder(shape, { space: "creator" });
    const world = transformOf({ x: 48, y: 48, scaleX: 2, scaleY: 9 });
    const offset = { x: 16, y: 0 };
    expect(under(colliderShape({ offset, radius: 8 }, world))).toEqual([[2, 1]]);
    expect(under(colliderShape({ offset, size: { width: 16, height: 4 } }, world)).join(" ")).toBe("2,0 2,1 2,2");
  });
});

describe("an actor", () => {
  test("walks in the world, and takes its unit away with it", () => {
    const stage = stageAt(transformOf({ x: 160, y: 96, scaleX: 2, scaleY: 2 }));
    const actor = new Actor(stage, "hero", { x: 10, y: 10 }, { speed: 2, stamina: 2, team: "red" });
    expect(stage.grid.unit("hero")).toMatchObject({ at: [0, 2], team: "red" });
    actor.go([4, 2]);
    stage.tick(0.25);
    expect(actor.position).toEqual({ x: 64, y: 32 });
    expect(stage.tick(9).at(-1)).toMatchObject({ kind: "out_of_stamina" });
    actor.dispose();
    expect([stage.grid.units(), stage.actors.size]).toEqual([[], 0]);
  });

  test("starts on the nearest cell that it can stand on", () => {
    const stage = stageAt(undefined, ".....\n.##..\n.....");
    const start = (name: string, at: Point, options = {}): Cell =>
      new Actor(stage, name, at, options).member.position.to;
    expect(start("beside", { x: 90, y: 48 })).toEqual([3, 1]);
    expect(start("second", { x: 110, y: 60 })).toEqual([3, 0]);
    expect(start("ghost", { x: 90, y: 48 }, { costs: { "#": 1 } })).toEqual([2, 1]);
    expect(start("outside", { x: -500, y: -500 })).toEqual([0, 2]);
    expect(() => start("giant", { x: 0, y: 0 }, { size: 3 })).toThrow("no free cell for giant");
    expect(() => start("ghost", { x: 0, y: 0 })).toThrow("already");
    expect(() => start("backwards", { x: 0, y: 90 }, { speed: -1 })).toThrow("speed");
    expect(stage.grid.units()).toHaveLength(4);
  });

  test("goes on along a path from where a wall held it up", () => {
    const stage = stageAt();
    const actor = new Actor(stage, "hero", stage.centre([0, 0]));
    actor.go({
      path: [
        [1, 0],
        [2, 0],
        [4, 0],
      ],
    });
    stage.tick(1.5);
    stage.grid.set([4, 0], "#");
    expect(stage.tick(1).at(-1)?.kind).toBe("waiting");
    stage.grid.set([4, 0], ".");
    stage.tick(0);
    expect(stage.tick(2).at(-1)?.kind).toBe("arrived");
  });

  const along = (...columns: number[]) => columns.map((x): Cell => [x, 0]);

  /** The columns that it steps to, once a wall has stood for a moment in its way. */
  function goesOn(stage: Stage, order: TrafficOrder, seconds: number, wall: Cell): number[] {
    new Actor(stage, "hero", stage.centre([0, 0])).go(order);
    stage.tick(seconds);
    stage.grid.set(wall, "#");
    expect(stage.tick(0.6).at(-1)?.kind).toBe("waiting");
    stage.grid.set(wall, ".");
    stage.tick(0);
    return stage.tick(2.1).flatMap((event) => (event.kind === "stepped" ? event.cell[0] : []));
  }

  test("does not go back to the start of a path, nor to a cell that it skipped", () => {
    expect(goesOn(stageAt(), { path: along(0, 1, 2, 4) }, 1.5, [4, 0])).toEqual([3, 4]);
    const stage = stageAt();
    stage.grid.place("cow", [1, 0]);
    const go = vi.spyOn(stage.grid, "go");
    expect(goesOn(stage, { path: along(1, 2, 4) }, 4.5, [4, 0])).toEqual([4]);
    expect(go).toHaveBeenLastCalledWith("hero", { path: along(4) });
  });

  test("goes on with its patrol's round", () => {
    expect(goesOn(stageAt(), { patrol: along(1, 4, 0) }, 1.5, [4, 0])).toEqual([3, 4]);
  });

  test("is stopped by a restore to before its order", () => {
    const stage = stageAt();
    const actor = new Actor(stage, "hero", stage.centre([0, 0]));
    const snapshot = stage.grid.snapshot();
    actor.go([4, 0]);
    stage.tick(1.5);
    stage.grid.restore(snapshot);
    expect([stage.tick(0.1).map(({ kind }) => kind), actor.walking]).toEqual([["stopped"], false]);
  });

  test("walks again after a restore to the middle of a walk that has ended", () => {
    const stage = stageAt();
    const actor = new Actor(stage, "hero", stage.centre([0, 0]));
    actor.go([4, 0]);
    stage.tick(1.5);
    const snapshot = stage.grid.snapshot();
    const toTheEnd = () => [actor.walking, stage.tick(9).pop()?.kind, actor.walking];
    expect(toTheEnd()).toEqual([true, "arrived", false]);
    stage.grid.restore(snapshot);
    expect(toTheEnd()).toEqual([true, "arrived", false]);
  });

  test("a large one is drawn at the middle of its cells", () => {
    const actor = new Actor(stageAt(), "ogre", { x: 66, y: 60 }, { size: 2 });
    expect([actor.member.position.to, actor.position]).toEqual([[1, 0], { x: 64, y: 64 }]);
  });
});

test("a drag of 10 pixels or more, or a second finger, is no tap", () => {
  const taps = new Taps();
  const touch = (...path: [x: number, y: number][]): boolean => {
    taps.down(0, { x: 0, y: 0 });
    for (const [x, y] of path.slice(0, -1)) taps.move({ x, y });
    const [x, y] = path.at(-1) ?? [0, 0];
    return taps.up(0, { x, y });
  };
  expect([touch([6, 7.9]), touch([6, 8]), touch([10, 0], [0, 0]), touch()]).toEqual([true, false, false, true]);
  taps.down(1, { x: 0, y: 0 });
  expect([touch(), taps.up(1, { x: 0, y: 0 }), touch()]).toEqual([false, false, true]);
});

test("the overlay shows cells, terrain, fences and what is left of routes", () => {
  const drawn = (draw: (pen: Pen) => void): string[] => {
    const figures: string[] = [];
    const add = (points: readonly Point[]) => void figures.push(points.map(({ x, y }) => `${x},${y}`).join(" "));
    draw({ line: add, polygon: add });
    return figures;
  };
  const stage = stageAt(undefined, "#....\n.....\n.....");
  stage.grid.fence([1, 0], [2, 0]);
  const hero = new Actor(stage, "hero", { x: 0, y: 0 }, { stamina: 1 });
  hero.go([3, 2]);
  const ground = (grid: Grid) => drawn((pen) => drawCells(pen, grid, grid.cells(), groundColours(grid)));
  expect(ground(stage.grid)).toEqual(["0,96 32,96 32,64 0,64"]);
  expect(drawn((pen) => drawPieces(pen, stage.grid))).toEqual(["64,96 64,64"]);
  expect(drawn((pen) => drawRoute(pen, hero))).toEqual(["16,16 16,16 48,16", "48,16 112,16"]);

  const wall = Grid.fromText("##\n#.");
  wall.layout = { orientation: "isometric", tileWidth: 64, tileHeight: 32 };
  expect(ground(wall)).toEqual(["64,64 128,32 96,16 32,48", "32,48 64,32 32,16 0,32"]);

  const diamond = new Grid(1, 1);
  diamond.layout = { orientation: "isometric", tileWidth: 64, tileHeight: 32 };
  expect(drawn((pen) => drawLines(pen, diamond))).toEqual(["32,32 0,16", "64,16 32,0", "32,32 64,16", "0,16 32,0"]);
});

test("an actor's options may be getters, and a Map of them is refused", () => {
  class Large {
    readonly #side = 2;
    get size(): number {
      return this.#side;
    }
  }
  const stage = stageAt();
  new Actor(stage, "ogre", { x: 32, y: 64 }, new Large());
  expect(stage.grid.unit("ogre")?.size).toBe(2);
  expect(() => new Actor(stage, "elf", { x: 0, y: 0 }, new Map([["size", 2]]))).toThrow("not a Map");
});

test("an actor keeps to its floor, where it may be long, and share cells if it is not solid", () => {
  const stage = stageAt();
  const { grid } = stage;
  grid.floors = 2;
  for (const x of [3, 4]) grid.set([x, 1, 1], ".");
  const cart = new Actor(stage, "cart", stage.centre([0, 0]), { floor: 1, size: [2, 1] });
  const wisp = new Actor(stage, "wisp", stage.centre([4, 1]), { floor: 1, solid: false });
  cart.jumpTo(stage.centre([0, 2]));
  expect([grid.unit("cart")?.at, cart.position]).toEqual([[3, 1, 1], { x: 128, y: 48 }]);
  expect(stage.cellAt(wisp.position, wisp.floor)).toEqual([4, 1, 1]);
  cart.jumpTo(cart.position, 0);
  expect(grid.unit("cart")?.at).toEqual([3, 1]);
  expect(() => cart.jumpTo(cart.position, 2)).toThrow("no floor 2");
});

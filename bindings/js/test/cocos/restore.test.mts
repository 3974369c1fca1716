import { Grid, transformOf } from "tileway";
import { Stage, boxShape } from "tileway/cocos";
import { expect, test } from "vitest";

const CRATE = { width: 32, height: 32, anchorX: 0, anchorY: 0 };

/** Follows crates in these columns, and answers with the row. */
function follow(stage: Stage, columns: Record<string, number>): string {
  const crates = Object.entries(columns).map(([key, x]) => [key, boxShape(CRATE, transformOf({ x: 32 * x }))] as const);
  stage.follow(new Map(crates));
  return Array.from(stage.grid.cells(), (terrain) => ".#"[terrain]).join("");
}

test("after a restore, the obstacles are again those of the scene", () => {
  const stage = new Stage(new Grid(5, 1));
  follow(stage, { moved: 0, gone: 1 });
  const snapshot = stage.grid.snapshot();
  expect(follow(stage, { moved: 2, come: 4 })).toBe("..#.#");
  for (const restored of [stage, new Stage(new Grid(1, 1))]) {
    restored.grid.restore(snapshot);
    expect(follow(restored, { moved: 2, come: 4 })).toBe("..#.#");
  }
  expect(follow(new Stage(stage.grid.clone()), { come: 3 })).toBe("...#.");
  expect(follow(stage, { moved: 2 })).toBe("..#..");
});

test("a restore brings back the frame that the ground was laid for", () => {
  const stage = new Stage(Grid.forScene(32, 32));
  stage.laidFor = CRATE;
  const snapshot = stage.grid.snapshot();
  stage.laidFor = { ...CRATE, width: 64 };
  stage.grid.restore(snapshot);
  expect(stage.laidFor).toEqual(CRATE);
});

import { Grid } from "tileway";
import { expect } from "vitest";
import { Crowd } from "../src/scenes/defence/crowd";
import { CASTLE, RULES } from "../src/scenes/defence/state";
import { HANDS } from "./support/hands";
import { linkTo } from "./support/link";
import { exportReport } from "./support/report";
import { test } from "./support/test";

/** Open ground, but for a wall down column 12 with gaps in the rows 8 and 17. */
const MAP = Array.from({ length: 18 }, (_, row) => `${".".repeat(12)}${row % 9 === 8 ? "." : "#"}${".".repeat(13)}\n`);
const TWO_GAPS = linkTo("defence", { map: MAP.join(""), arrows: false });

test("a wall turns the crowd, and one that would seal the way is refused", async ({ player }) => {
  await player.visit(TWO_GAPS);
  expect(await player.number("Creeps")).toBe(1000);
  const direct = await player.number("Shortest way");
  const isCrowded = async () => (await player.colour([12, 17])) !== "#00000000";
  expect(await isCrowded()).toBe(false);

  await player.click([12, 8]);
  expect(await player.number("Shortest way")).toBeGreaterThan(direct + 3);
  await expect.poll(isCrowded).toBe(true);

  // The last gap, a gate and the castle.
  for (const cell of [
    [12, 17],
    [0, 3],
    [23, 8],
  ] as const) {
    await player.click(cell);
    expect(await player.toast()).toContain("seal the way");
    expect(await player.terrain(cell)).toBe(".");
  }
  const arrivals = await player.number("Got through");
  await expect.poll(() => player.number("Got through")).toBeGreaterThan(arrivals);

  await player.click([12, 8]);
  expect(await player.number("Shortest way")).toBe(direct);
});

test("a drag builds a line of walls, all but the last gap", async ({ player }) => {
  await player.visit(TWO_GAPS);
  await player.press("Pause");
  await player.drag([18, 0], [18, 17]);
  const column = await Promise.all(MAP.map((_, row) => player.terrain([18, row])));
  expect(column.join("")).toBe(`${"#".repeat(17)}.`);
});

test("no creep is left in a new wall, or stepping past its corner", () => {
  const grid = Grid.fromText(MAP.join(""));
  const crowd = new Crowd(grid, grid.field(CASTLE, RULES));
  const astray = () =>
    crowd.creeps.filter(({ from, to }) =>
      [from[0], to[0]].some((x) => [from[1], to[1]].some((y) => grid.terrain([x, y])?.name === "#")),
    );
  for (const x of [10, 11, 12, 13]) {
    grid.set([x, 8], "#");
    expect(astray()).not.toEqual([]);
    crowd.settle();
    expect(astray()).toEqual([]);
  }
});

test.for(HANDS)(
  "$name builds a wall that no creep shows in, and takes it by its top",
  async (hand, { player, phone }) => {
    const user = hand.of({ player, phone });
    await user.visit(TWO_GAPS);
    await user.press("Pause");
    await hand.tap(user, [15, 8]);
    const top = [-8, 0, 8].flatMap((right) => [-8, -4, 0].map((down) => ({ x: 496 + right, y: 272 + down })));
    expect(new Set(await Promise.all(top.map((point) => user.colour(point))))).toEqual(new Set(["#b9c1d1ff"]));

    await hand.tap(user, { x: 500, y: 252 });
    expect([await user.terrain([15, 7]), await user.terrain([15, 8])]).toEqual([".", "."]);
  },
);

test("the code and the export show the wall that was refused, though the stroke went on", async ({ player }) => {
  await player.visit(TWO_GAPS);
  await player.press("Pause");
  await player.click([12, 17]);
  await player.drag([10, 8], [15, 8]);
  expect(await player.toast()).toContain("seal the way");
  expect(await player.terrain([15, 8])).toBe("#");
  expect(await player.code()).toMatch(/wall = \[11, 8\][^]*sealed; \/\/ => \[\[0, 3\], \[0, 9\], \[0, 14\]\]/);
  expect((await exportReport(player)).requests).toContain(`"walls":[[11,8]]`);
});

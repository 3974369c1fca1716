import { expect } from "vitest";
import { linkTo } from "./support/link";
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

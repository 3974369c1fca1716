import { expect } from "vitest";
import type { State } from "../src/scenes/search/state";
import { linkTo } from "./support/link";
import type { Player } from "./support/player";
import { exportReport, replay } from "./support/report";
import { test } from "./support/test";

const PAUSED = linkTo("search", { playing: false });

async function results(player: Player, search: string): Promise<{ work: number; cost: number; time: number }> {
  const cells = await player.page.getByRole("row", { name: search }).getByRole("cell").allInnerTexts();
  const [work = NaN, cost = NaN, time = NaN] = cells.map(parseFloat);
  return { work, cost, time };
}

test("A* is stepped, played and paused, and ends at the engine's cost", async ({ player }) => {
  await player.visit(PAUSED);
  await player.press("Step");
  await player.hover([4, 8]);
  const figures = await Promise.all(["g", "h", "f", "Parent"].map((name) => player.figure(name)));
  expect(figures).toEqual(["1.0", "18.0", "19.0", "3, 8"]);
  expect((await results(player, "Textbook")).work).toBe(1);

  await player.slide("Speed", 5);
  await player.press("Play");
  await expect.poll(async () => (await results(player, "Textbook")).work).toBeGreaterThan(2);
  await player.press("Pause");
  expect((await player.state<State>()).playing).toBe(false);

  await player.press("Finish");
  const [textbook, engine] = [await results(player, "Textbook"), await results(player, "Tileway")];
  expect(textbook.cost).toBe(engine.cost);
  expect(engine.time).toBeGreaterThan(0);
});

test("painting, dragging the ends and changing the rules ask again", async ({ player }) => {
  await player.visit(PAUSED);
  await player.press("Finish");
  const cost = async () => (await results(player, "Textbook")).cost;
  await player.drag([22, 8], [9, 8]);
  expect(await cost()).toBe(6);

  await player.press("Cost 3");
  await player.drag([6, 4], [6, 12]);
  expect(await cost()).toBe(8);
  await player.press("Wall");
  await player.drag([6, 7], [6, 9]);
  await player.press("4 ways");
  expect(await cost()).toBe(12);
  await expect.poll(async () => (await results(player, "Tileway")).cost).toBe(12);

  await player.press("8 ways");
  await player.press("Manhattan");
  expect(await player.page.locator(".warning").innerText()).toContain("too high");
});

test("a finger's tap shows a cell's figures, which add up, and paints nothing", async ({ phone }) => {
  await phone.visit(linkTo("search", { playing: false, closed: 200 }));
  const before = await phone.state();
  // The second has 4.24 + 17.24 = 21.49.
  for (const cell of [1, 3]) {
    await phone.touch({ x: (3 + cell) * 32 + 22, y: (8 + cell) * 32 + 10 });
    const [g, h, f] = [await phone.number("g"), await phone.number("h"), await phone.number("f")];
    expect(g).toBeCloseTo(cell * Math.SQRT2, 1);
    expect(g + h).toBeCloseTo(f, 5);
  }
  expect(await phone.state()).toEqual(before);
});

test("the report searches with the estimate on screen, and closes as many cells", async ({ player }) => {
  await player.visit(linkTo("search", { playing: false, estimate: "manhattan" }));
  await player.press("Finish");
  const [answer] = replay(await exportReport(player));
  expect(answer?.estimate).toBe("manhattan");
  expect(answer?.closed).toHaveLength((await results(player, "Textbook")).work);
});

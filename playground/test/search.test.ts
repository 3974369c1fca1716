import { expect } from "vitest";
import type { State } from "../src/scenes/search/state";
import { linkTo } from "./support/link";
import type { Player } from "./support/player";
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
  expect(engine.work).toBeGreaterThan(0);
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

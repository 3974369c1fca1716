import { expect } from "vitest";
import { linkTo } from "./support/link";
import type { Player } from "./support/player";
import { test } from "./support/test";

const PAUSED = linkTo("search", { playing: false });

test("work after a link or Share outlasts another scene, Back and a reload", async ({ player }) => {
  await player.visit(PAUSED);
  await player.drag([1, 1], [1, 3]);
  await player.share();
  await player.drag([2, 1], [2, 3]);
  const painted = await player.state();

  await player.open("Board");
  await player.page.goBack();
  await player.button("Finish").waitFor();
  expect(await player.state()).toEqual(painted);

  await player.open("Board");
  await player.reload();
  await player.open("Search");
  expect(await player.state()).toEqual(painted);
});

test("Undo takes back a whole stroke, Start over and a link, one at a time", async ({ player }) => {
  await player.visit(PAUSED);
  const states = [await player.state()];
  await player.drag([1, 1], [1, 5]);
  states.push(await player.state());
  await player.press("4 ways");
  states.push(await player.state());
  await player.page.evaluate((link) => (location.hash = link), linkTo("search", { playing: false, goal: [9, 9] }));
  await expect.poll(() => player.state()).toMatchObject({ goal: [9, 9] });
  states.push(await player.state());
  await player.press("Start over");

  for (const state of states.reverse()) {
    await player.page.keyboard.press("Control+z");
    expect(await player.state()).toEqual(state);
  }
});

const CHANGES: Record<string, (phone: Player) => Promise<void>> = {
  tactics: (phone) => phone.touch([3, 7]),
  defence: (phone) => phone.touch([12, 7]),
  board: (phone) => phone.button("Ask me").tap(),
  bake: (phone) => phone.button("Wall").tap(),
  "your-map": (phone) => phone.button("1024²").tap(),
};

test.for(Object.entries(CHANGES))("%s: a finger undoes what it did", async ([scene, change], { phone }) => {
  await phone.visit(`#${scene}`);
  const before = await phone.state();
  expect(await phone.button("Undo").isDisabled()).toBe(true);
  await change(phone);
  await expect.poll(() => phone.state()).not.toEqual(before);
  await phone.button("Undo").tap();
  await expect.poll(() => phone.state()).toEqual(before);
});

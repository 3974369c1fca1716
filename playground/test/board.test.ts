import { Grid } from "tileway";
import { expect } from "vitest";
import { type State, TRACK } from "../src/scenes/board/state";
import { linkTo } from "./support/link";
import type { Player } from "./support/player";
import { test } from "./support/test";

const state = (player: Player) => player.state<State>();
const rolled = async (player: Player) => Number(await player.page.locator("[aria-label=Rolled] b").innerText());

test("a roll moves the token exactly that many cells, and the players take turns", async ({ player }) => {
  await player.visit("#board");
  for (const mover of [0, 1, 0] as const) {
    const before = await state(player);
    await player.press("Go");
    await expect.poll(async () => (await state(player)).turn).not.toBe(mover);

    const { tokens } = await state(player);
    const { cells } = Grid.fromText(TRACK).landings(before.tokens[mover], await rolled(player));
    expect(cells).toContainEqual(tokens[mover].at);
    expect(tokens[1 - mover]).toEqual(before.tokens[1 - mover]);
  }
});

test("at a fork it asks, and takes the way that is tapped", async ({ player }) => {
  await player.visit(
    linkTo("board", { forks: "ask", dice: 1, tokens: [{ at: [4, 8], cameFrom: [3, 8] }, { at: [0, 0] }] }),
  );
  await player.press("Go");
  await player.button("→ Right").waitFor();
  await player.click([9, 8]);
  expect(await player.toast()).toContain("Which way?");

  await player.click([4, 7]);
  await expect.poll(async () => (await state(player)).turn).toBe(1);
  const steps = await rolled(player);
  expect((await state(player)).tokens[0].at).toEqual(steps <= 4 ? [4, 8 - steps] : [steps, 4]);
});

test("the heat map covers the cells that the next roll can end on", async ({ player }) => {
  await player.visit("#board");
  const isHot = async (column: number) => (await player.colour({ x: column * 64 + 32, y: 8 * 64 + 54 })).endsWith("ff");
  expect(await Promise.all([1, 2, 12].map(isHot))).toEqual([false, true, true]);
  await player.press("One die");
  expect(await Promise.all([1, 6, 7].map(isHot))).toEqual([true, true, false]);
});

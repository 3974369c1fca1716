import { Grid } from "tileway";
import { expect } from "vitest";
import { type State, TRACK } from "../src/scenes/board/state";
import { linkTo } from "./support/link";
import type { Player } from "./support/player";
import { exportReport, replay } from "./support/report";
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

const FORK = { forks: "ask", dice: 1, tokens: [{ at: [4, 8], cameFrom: [3, 8] }, { at: [0, 0] }] };
const DIE = { x: 4 * 64 + 52, y: 2 * 64 + 14 };

test("a double tap on Go only rolls, and the ways lie as they point", async ({ phone }) => {
  await phone.visit(linkTo("board", FORK));
  const box = async (name: string) => (await phone.button(name).boundingBox()) ?? { x: NaN, y: NaN };
  const go = await box("Go");
  for (const aside of [5, 5]) await phone.page.touchscreen.tap(go.x + aside, go.y + 20);
  await phone.page.getByText("Which way?").waitFor();
  expect((await state(phone)).roll?.ways).toEqual([]);
  expect((await box("↑ Up")).y).toBeLessThan(go.y);
  expect((await box("→ Right")).x).toBeGreaterThan(go.x);

  // The pawn's head stands in the cell of the arrow above it.
  await phone.touch({ x: 4 * 64 + 19, y: 8 * 64 - 3 });
  expect((await state(phone)).roll?.ways).toEqual([]);
  await phone.touch({ x: 4 * 64 + 48, y: 7 * 64 + 18 });
  await expect.poll(async () => (await state(phone)).turn).toBe(1);
  const steps = await rolled(phone);
  expect((await state(phone)).tokens[0].at).toEqual(steps <= 4 ? [4, 8 - steps] : [steps, 4]);
  expect(await phone.page.getByText("Which way?").count()).toBe(0);
});

test("the dice roll, and the margin and the track do not", async ({ player }) => {
  await player.visit(linkTo("board", FORK));
  await player.click({ x: -20, y: 200 });
  await player.click([9, 8]);
  expect((await state(player)).roll).toBeUndefined();
  await player.click(DIE);
  expect((await state(player)).roll?.faces).toHaveLength(1);
});

test("a link keeps a roll at its fork, the report holds the chosen walk, and Undo asks again", async ({ player }) => {
  await player.visit(linkTo("board", { ...FORK, roll: { faces: [2], seed: 1, ways: [] } }));
  await player.visit(await player.share());
  expect(await player.page.locator(".warning").innerText()).toBe("Which way? 2 steps are left.");
  await player.press("↑ Up");
  await expect.poll(async () => (await state(player)).turn).toBe(1);

  const report = await exportReport(player);
  expect(report.requests).toContain('"from":[4,8],"steps":[[4,7],[4,6]]');
  expect(replay(report)[0]).toMatchObject({ cost: 2, refused: null });
  await player.press("Undo");
  expect(await state(player)).toMatchObject({ turn: 0, roll: { faces: [2], ways: [] } });
});

test("Go keeps the keyboard's focus from roll to roll", async ({ player }) => {
  await player.visit(linkTo("board", { dice: 1 }));
  await player.button("Go").focus();
  for (const next of [1, 0]) {
    await player.page.keyboard.press("Enter");
    await expect.poll(async () => (await state(player)).turn).toBe(next);
    await player.nextFrame();
  }
});

test("the heat map covers the cells that the next roll can end on", async ({ player }) => {
  await player.visit("#board");
  const isHot = async (column: number) => (await player.colour({ x: column * 64 + 32, y: 8 * 64 + 54 })).endsWith("ff");
  expect(await Promise.all([1, 2, 12].map(isHot))).toEqual([false, true, true]);
  await player.press("One die");
  expect(await Promise.all([1, 6, 7].map(isHot))).toEqual([true, true, false]);
});

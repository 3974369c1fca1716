import { expect } from "vitest";
import type { State } from "../src/scenes/tactics/state";
import type { Player } from "./support/player";
import { test } from "./support/test";

const [GREEN, WHITE, GOLD] = ["#0c9463ff", "#fffaf0ff", "#ffc857ff"];
const knight = async (player: Player) => (await player.state<State>()).heroes.knight;

test("the hero stops after 20 steps of a longer route, and goes on in the next turn", async ({ player }) => {
  await player.visit("#tactics");
  const { cells } = await player.page.evaluate(() => window.playground.scene.grid.route("knight", [15, 2]));
  const colours = (from: number, to: number) => Promise.all(cells.slice(from, to).map((cell) => player.colour(cell)));
  await player.hover([15, 2]);
  expect(await colours(19, 23)).toEqual([GREEN, GREEN, WHITE, WHITE]);

  await player.click([15, 2]);
  await expect.poll(() => player.toast()).toContain("out of stamina");
  expect(await knight(player)).toEqual({ at: cells[20], stamina: 0 });
  expect(await colours(2, 18)).not.toContain(GREEN);

  await player.press("End turn");
  await player.click([15, 2]);
  await expect.poll(() => knight(player)).toEqual({ at: [15, 2], stamina: 100 - 5 * (cells.length - 21) });
});

test("a tap that does nothing says why, and a drag is no tap", async ({ player }) => {
  await player.visit("#tactics");
  for (const [cell, reason] of [
    [[3, 3], "wall"],
    [[10, 0], "river"],
    [[2, 7], "already there"],
    [[6, 2], "Archer stands there"],
  ] as const) {
    await player.click(cell);
    expect(await player.toast()).toContain(reason);
  }
  await player.drag([5, 5], [8, 6]);
  expect(await knight(player)).toEqual({ at: [2, 7], stamina: 100 });

  await player.click([6, 2]);
  expect(await player.button(/Archer/).getAttribute("aria-pressed")).toBe("true");
  await player.click([16, 12]);
  await player.click([1, 3]);
  expect(await player.toast()).toContain("still walking");
});

test("buttons take single steps, where a step is open", async ({ player }) => {
  await player.visit("#tactics");
  await player.press(/Archer/);
  await player.click([5, 2]);
  const archer = async () => (await player.state<State>()).heroes.archer;
  expect(await archer()).toEqual({ at: [5, 2], stamina: 95 });
  // Beside each button's chevron. To the left is a wall.
  await expect.poll(() => player.colour({ x: 6.5 * 48 - 7, y: 2.5 * 48 })).toBe(GOLD);
  expect(await player.colour({ x: 4.5 * 48 + 7, y: 2.5 * 48 })).not.toBe(GOLD);
});

test.for([
  ["Isometric", 3],
  ["Hexagons", 2],
] as const)("the same scene is played on %s tiles", async ([layout, steps], { player }) => {
  await player.visit("#tactics");
  await player.press(layout);
  await player.click([3, 5]);
  await expect.poll(() => knight(player)).toEqual({ at: [3, 5], stamina: 100 - 5 * steps });
});

test("it is played with the keyboard alone", async ({ player }) => {
  await player.visit("#tactics");
  await player.page.getByRole("application").focus();
  const keys = [...Array<string>(13).fill("ArrowLeft"), "Enter"];
  for (const key of keys) await player.page.keyboard.press(key);
  await expect.poll(() => knight(player)).toEqual({ at: [0, 7], stamina: 90 });
});

test("on a phone a finger taps, and two fingers zoom", async ({ phone }) => {
  await phone.visit("#tactics");
  const { x, y } = await phone.locate([5, 7]);
  await phone.page.touchscreen.tap(x, y);
  await expect.poll(() => knight(phone)).toEqual({ at: [5, 7], stamina: 85 });

  const zoom = () => phone.page.evaluate(() => window.playground.stage.camera.zoom);
  const before = await zoom();
  const screen = await phone.page.context().newCDPSession(phone.page);
  const fingers = (apart: number) => [-apart, apart].map((offset, id) => ({ x: x + offset, y, id }));
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(30) });
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(60) });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(zoom).toBeCloseTo(2 * before);
  expect(await knight(phone)).toEqual({ at: [5, 7], stamina: 85 });
});

import { expect } from "vitest";
import type { State } from "../src/scenes/tactics/state";
import { HANDS } from "./support/hands";
import { linkTo } from "./support/link";
import type { Player } from "./support/player";
import { test } from "./support/test";

const [GREEN, WHITE, GOLD, GREY] = ["#0c9463ff", "#fffaf0ff", "#ffc857ff", "#69738aff"];
const knight = async (player: Player) => (await player.state<State>()).heroes.knight;

test("the hero stops after 20 steps of a longer route, and goes on in the next turn", async ({ player }) => {
  await player.visit("#tactics");
  const { cells } = await player.page.evaluate(() =>
    window.playground.scene.grid.route("knight", [15, 2], { climb: 1, drop: 1 }),
  );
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

/** A point so far right of and below a square's centre. */
const near = (x: number, y: number, right: number, down: number) => ({
  x: (x + 0.5) * 48 + right,
  y: (y + 0.5) * 48 + down,
});

test.for(HANDS)("$name picks what is drawn, and not the tile behind it", async (hand, { player, phone }) => {
  const user = hand.of({ player, phone });
  await user.visit("#tactics");
  for (const [point, reason] of [
    [near(4, 2, 10, -30), "wall"],
    [near(1, 9, 0, -28), "tree"],
    [near(8, 11, 2, -29), "Mage stands there"],
  ] as const) {
    await hand.tap(user, point);
    expect(await user.toast()).toContain(reason);
  }
  expect(await knight(user)).toEqual({ at: [2, 7], stamina: 100 });

  await hand.tap(user, near(8, 11, 2, -29));
  expect([(await user.state<State>()).selected, await user.toast()]).toEqual(["mage", ""]);
  // The top of the hill, where it hides the plain.
  await hand.tap(user, near(9, 4, 10, -32));
  expect((await user.state<State>()).aim).toEqual([9, 4]);
});

test.for(["square", "isometric", "hexagons"])(
  "on a phone the buttons keep to their %s tiles",
  async (layout, { phone }) => {
    await phone.visit(linkTo("tactics", { layout, aim: null }));
    await phone.nextFrame();
    const strays = await phone.page.evaluate(() => {
      const { scene, stage } = window.playground;
      const { tiles, grid } = scene;
      const steps = grid.sides().map((way) => String(grid.neighbour([2, 7], way)));
      const points = tiles
        .cells([0, 5], [4, 9])
        .flatMap((cell) => tiles.corners(cell, 0.5).concat(tiles.corners(cell, 0.9)));
      return points.filter((point) => {
        const picked = String(scene.pick?.(point, 1 / stage.camera.zoom));
        return steps.includes(picked) && picked !== String(tiles.cellAt(point));
      });
    });
    expect(strays).toEqual([]);
  },
);

test("on a phone a pad takes steps at a finger's size, and nothing is lit without stamina", async ({ phone }) => {
  await phone.visit(linkTo("tactics", { aim: null, heroes: { knight: { at: [2, 7], stamina: 5 } } }));
  const right = phone.button("Right");
  const { width = 0, height = 0 } = (await right.boundingBox()) ?? {};
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  await right.tap();
  await expect.poll(() => knight(phone)).toEqual({ at: [3, 7], stamina: 0 });
  const lights = async () => [await phone.colour(near(4, 7, -11, 0)), await right.getAttribute("aria-disabled")];
  await expect.poll(lights).toEqual([GREY, "true"]);
  await phone.press("End turn");
  expect(await lights()).toEqual([GOLD, "false"]);
});

test("the archer shoots over the river, and the goblin's danger zone ends with it", async ({ player }) => {
  await player.visit("#tactics");
  await player.press(/Archer/);
  const threatened = await player.colour([13, 1]);
  await player.click(near(12, 2, 0, -25));
  expect(await player.state()).toMatchObject({ slain: ["grub"], heroes: { archer: { at: [6, 2], stamina: 80 } } });
  expect(await player.colour([13, 1])).not.toBe(threatened);
  await player.press("Undo");
  expect(await player.state()).toMatchObject({ slain: [] });
});

test("the knight walks up to a goblin, and gets no rest beside it", async ({ player }) => {
  await player.visit(linkTo("tactics", { heroes: { knight: { at: [10, 3], stamina: 100 } } }));
  await player.click([12, 2]);
  await expect.poll(() => knight(player)).toEqual({ at: [12, 3], stamina: 90 });
  await expect.poll(() => player.page.evaluate(() => window.playground.scene.isBusy?.())).toBe(false);
  await player.press("End turn");
  expect(await knight(player)).toEqual({ at: [12, 3], stamina: 50 });
});

test("the fog lifts where a hero goes, and a reload remembers it", async ({ player }) => {
  await player.visit(linkTo("tactics", { heroes: { knight: { at: [14, 9], stamina: 100 } } }));
  const seen = () => player.page.evaluate(() => window.playground.scene.grid.seen("heroes", [17, 2]));
  expect(await seen()).toBe(0);
  await player.click([17, 7]);
  await expect.poll(seen).toBe(2);
  await player.reload();
  await player.click([14, 9]);
  await expect.poll(seen).toBe(1);
  await player.reload();
  expect(await seen()).toBe(1);
});

test("the hill is climbed by its one step", async ({ player }) => {
  await player.visit(linkTo("tactics", { heroes: { knight: { at: [8, 7], stamina: 100 } } }));
  await player.click([8, 6]);
  await expect.poll(() => knight(player)).toEqual({ at: [8, 6], stamina: 75 });
});

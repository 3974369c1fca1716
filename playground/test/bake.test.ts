import { expect } from "vitest";
import type { State } from "../src/scenes/bake/state";
import { HANDS } from "./support/hands";
import { linkTo } from "./support/link";
import { test } from "./support/test";

/** On the canvas, where y points down, it covers the four cells round (640, 96). */
const CRATE = { kind: "crate", x: 640, y: 544, width: 64, height: 64, degrees: 0 };
const ONE_CRATE = linkTo("bake", { obstacles: [CRATE] });

test("a dragged obstacle reroutes the walker", async ({ player }) => {
  await player.visit(ONE_CRATE);
  expect([await player.number("Blocked"), await player.number("Replans")]).toEqual([4, 0]);
  const [aside, inTheWay] = [
    { x: 640, y: 96 },
    { x: 848, y: 336 },
  ];
  await player.drag(aside, inTheWay);
  expect([await player.terrain([19, 2]), await player.terrain([26, 10])]).toEqual([".", "#"]);
  // On a slow machine the walker may have passed already. It comes by again.
  while ((await player.number("Replans")) === 0) {
    await player.drag(inTheWay, aside);
    await player.drag(aside, inTheWay);
  }

  // It turns back only once it has arrived.
  const order = async () => /scout\.go.*/.exec(await player.code())?.[0];
  await expect.poll(order).not.toBe(await order());
});

test("obstacles are stretched, turned, added and removed", async ({ player }) => {
  await player.visit(ONE_CRATE);
  await player.drag({ x: 672, y: 128 }, { x: 730, y: 120 });
  expect(await player.number("Blocked")).toBe(6 * 2);
  await player.drag({ x: 640, y: 96 - 24 - 36 }, { x: 800, y: 96 });
  expect((await player.state<State>()).obstacles[0]?.degrees).toBe(-90);
  expect([await player.terrain([19, 5]), await player.terrain([22, 2])]).toEqual(["#", "."]);

  await player.press("Remove");
  expect(await player.number("Blocked")).toBe(0);
  await player.press("Boulder");
  expect(await player.terrain([15, 10])).toBe("#");
});

test("the cell size comes out as 32, follows the scene, or is set by hand", async ({ player }) => {
  await player.visit("#bake");
  const measures = async () => [await player.number("Cell size"), await player.figure("Grid")];
  expect(await measures()).toEqual([32, "30×20"]);
  await player.slide("Width", 1000);
  expect(await measures()).toEqual([40, "25×16"]);
  await player.press("By hand");
  await player.slide("Size", 20);
  expect(await measures()).toEqual([20, "50×32"]);
});

test.for(HANDS)("$name picks a shape by its outline, and moves it by its edge", async (hand, { player, phone }) => {
  const user = hand.of({ player, phone });
  // The crate lies in the crook of the wall, and so inside its box.
  const wall = { kind: "wall", x: 600, y: 480, width: 300, height: 300, degrees: 0 };
  await user.visit(linkTo("bake", { obstacles: [CRATE, wall] }));
  await hand.tap(user, { x: 650, y: 105 });
  expect(await user.code()).toContain("rectangle");

  await hand.drag(user, { x: 658, y: 114 }, { x: 858, y: 314 });
  const [crate, unmoved] = (await user.state<State>()).obstacles;
  expect([crate?.width, crate?.height, unmoved]).toEqual([64, 64, wall]);
  expect(crate?.x).toBeCloseTo(840, -1);

  await hand.tap(user, { x: 650, y: 105 });
  expect(await user.button("Remove").isDisabled()).toBe(true);
});

import { expect } from "vitest";
import type { State } from "../src/scenes/town/state";
import { HANDS } from "./support/hands";
import { linkTo } from "./support/link";
import type { Player } from "./support/player";
import { test } from "./support/test";

/** No villagers, and the guards at rest: two apart, and the others round the cell where they muster. */
const QUIET = { villagers: 0, posts: { "guard 0": [16, 10], "guard 1": [25, 19] } };

/** Lets time pass faster than the screen would. */
function wait(player: Player, seconds: number): Promise<void> {
  return player.page.evaluate((seconds) => {
    for (let frame = 0; frame < seconds * 10; frame++) window.playground.scene.tick?.(0.1);
  }, seconds);
}

/** The names of the units inside the yard's walls. */
function inYard(player: Player): Promise<string[]> {
  return player.page.evaluate(() =>
    window.playground.scene.grid.units().flatMap(({ name, at: [x, y] }) => (x > 28 && y > 9 && y < 22 ? [name] : [])),
  );
}

test("the guards march through the crowd into the yard, and the villagers keep busy", async ({ player }) => {
  await player.visit("#town");
  const guardsInYard = async () => {
    await wait(player, 30);
    return (await inYard(player)).filter((name) => name.startsWith("guard"));
  };
  await expect.poll(guardsInYard).toHaveLength(8);
  await player.nextFrame();
  expect(await player.number("Arrivals")).toBeGreaterThan(240);
  expect(await player.figure("Frame cost")).toMatch(/^\d+\.\d\d ms$/);

  const members = () => player.page.evaluate(() => window.playground.scene.grid.members().length);
  await player.page.getByRole("slider").focus();
  await player.page.keyboard.press("Home");
  await wait(player, 1);
  expect(await members()).toBe(9);
  await player.press("Undo");
  await wait(player, 1);
  expect(await members()).toBe(249);
});

test.for(HANDS)(
  "$name selects guards, shuts a door and sends them onto the bridge",
  async (hand, { player, phone }) => {
    const user = hand.of({ player, phone });
    await user.visit(linkTo("town", QUIET));
    const state = () => user.state<State>();
    // A helmet, over the tile behind the guard.
    await hand.tap(user, { x: 25.5 * 32, y: 19 * 32 - 4 });
    expect((await state()).selected).toEqual(["guard 1"]);
    await hand.drag(user, [14, 8], [26, 11]);
    expect((await state()).selected).toEqual(["guard 0"]);

    await hand.tap(user, [33, 9]);
    expect((await state()).shut).toEqual(["north"]);
    await hand.tap(user, { x: 34.5 * 32, y: 9 * 32 - 5 });
    expect((await state()).shut).toEqual([]);

    await hand.tap(user, [21, 15]);
    await wait(user, 20);
    expect(await user.page.evaluate(() => window.playground.scene.grid.unit("guard 0")?.at)).toEqual([21, 15, 1]);
  },
);

test("shut doors keep the guards out, and the dog follows them through an open one", async ({ player }) => {
  await player.visit(linkTo("town", { ...QUIET, shut: ["north", "west", "south"] }));
  await player.click([35, 16]);
  expect(await player.toast()).toContain("Open a door");
  await player.click([33, 22]);
  await player.click([35, 16]);
  await wait(player, 60);
  expect(await inYard(player)).toHaveLength(9);

  await player.press("Undo");
  expect(await inYard(player)).toEqual([]);
});

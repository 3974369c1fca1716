import axe from "axe-core";
import { expect } from "vitest";
import { linkTo } from "./support/link";
import type { Player } from "./support/player";
import { test } from "./support/test";

async function violations({ page }: Player): Promise<string[]> {
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

test("every scene, and a refusal, pass the accessibility check", async ({ player }) => {
  const { page } = player;
  await player.visit(linkTo("board", { forks: "ask" }));
  await page.evaluate(axe.source);
  for (const title of await page.getByRole("link").allInnerTexts()) {
    await player.open(title);
    expect.soft(await violations(player), title).toEqual([]);
  }
  await player.open("Your map");
  await player.press("Unclear");
  await page.getByRole("alert").waitFor();
  expect(await violations(player)).toEqual([]);
});

test("on the smallest phone, a scene's main button needs no scroll", async ({ phone }) => {
  await phone.page.setViewportSize({ width: 320, height: 568 });
  for (const address of ["#tactics", "?lang=zh#board", linkTo("board", { forks: "ask" })]) {
    await phone.visit(address);
    const { y = NaN, height = NaN } = (await phone.page.locator(".primary").first().boundingBox()) ?? {};
    expect(y + height, address).toBeLessThanOrEqual(568);
    expect(await phone.page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  }
});

test("the keyboard's cursor has a dark rim, which shows on pale ground", async ({ player }) => {
  await player.visit("#your-map");
  await player.press("Tiled");
  await player.page.getByRole("heading", { name: "harbour.tmx" }).waitFor();
  await player.page.getByRole("application").press("ArrowUp");
  const rim = await player.page.evaluate(() => {
    const { scene, stage } = window.playground;
    const [corner = { x: 0, y: 0 }] = scene.tiles.corners(stage.hoveredCell ?? [0, 0]);
    return { x: corner.x + scene.tiles.size / 4, y: corner.y, pixel: 1 / stage.camera.zoom };
  });
  const across = [-2, -1, 1, 2].map((pixels) => player.colour({ x: rim.x, y: rim.y + pixels * rim.pixel }));
  expect((await Promise.all(across)).some((colour) => /^#[0-7].[0-7].[0-7].[c-f]/.test(colour))).toBe(true);
});

test("a message ends with the next gesture", async ({ phone }) => {
  await phone.visit("#nowhere");
  expect(await phone.toast()).toContain("damaged");
  await phone.button("中文").tap();
  await expect.poll(() => phone.toast()).toBe("");
});

import { expect } from "vitest";
import { linkTo } from "./support/link";
import type { Player } from "./support/player";
import { exportReport, replay } from "./support/report";
import { runSnippet } from "./support/snippet";
import { test } from "./support/test";

/** For each scene, something that changes its state and then leaves it at rest. */
const MOVES: Record<string, (player: Player) => Promise<void>> = {
  town: (player) => player.page.getByLabel("Shut north").check(),
  tactics: (player) => player.press("Hexagons"),
  defence: async (player) => {
    await player.press("Pause");
    await player.click([12, 7]);
  },
  board: (player) => player.press("Ask me"),
  search: async (player) => {
    await player.drag([1, 1], [1, 5]);
    if ((await player.state<{ playing: boolean }>()).playing)
      await player.page.getByText("Finish").click({ force: true });
  },
  bake: (player) => player.press("Wall"),
  "your-map": (player) => player.press("A range"),
};

test.for(Object.entries(MOVES))("%s: its link, its code and its bug report hold", async ([scene, move], { player }) => {
  await player.visit(`#${scene}`);
  const fresh = await player.state();
  await move(player);
  const [link, changed] = [await player.share(), await player.state()];
  expect(changed).not.toEqual(fresh);
  await player.visit(link);
  expect(await player.state()).toEqual(changed);

  const report = await exportReport(player);
  for (const { status } of replay(report)) expect(["ok", "found"]).toContain(status);
  runSnippet(await player.code(), report.map);

  await player.reload();
  expect(await player.state()).toEqual(changed);
});

test("a damaged or oversized link is refused, and the scene stays as it was", async ({ player }) => {
  await player.visit("#tactics");
  await player.press(/Mage/);
  const before = await player.state();
  const good = linkTo("tactics", { layout: "hexagons" });
  for (const [link, message] of [
    [good.slice(0, -3), "damaged"],
    [linkTo("tactics", { padding: " ".repeat(1e7) }), "too large"],
    ["#tactics/%zz", "damaged"],
    [`#tactics/${"A".repeat(70_000)}`, "too large"],
    [linkTo("tactics", { heroes: { mage: { at: [99, 0], stamina: 5 } } }), "damaged"],
    [linkTo("board", { turn: 7 }), "damaged"],
    ["#nowhere", "damaged"],
  ] as const) {
    await player.page.evaluate((link) => (location.hash = link), link);
    await player.nextFrame();
    await expect.poll(() => player.toast()).toContain(message);
    expect(await player.state()).toEqual(before);
    expect(new URL(player.page.url()).hash).toBe("#tactics");
  }
});

test("the wheel zooms about the pointer, a drag pans, and a button shows the whole map again", async ({ player }) => {
  await player.visit("#tactics");
  const [held, far] = [await player.locate([5, 5]), await player.locate([9, 5])];
  await player.hover([5, 5]);
  await player.page.mouse.wheel(0, -200);
  await expect.poll(async () => (await player.locate([9, 5])).x).toBeGreaterThan(far.x + 40);
  expect((await player.locate([5, 5])).x).toBeCloseTo(held.x, -0.5);

  await player.drag([5, 5], [3, 5]);
  expect((await player.locate([7, 5])).x).toBeCloseTo(held.x, -0.5);
  await player.press("Show the whole map");
  expect(await player.locate([9, 5])).toEqual(far);
});

test("every scene fits a phone, in both languages, and is drawn at its density", async ({ phone }) => {
  const { page } = phone;
  await phone.visit("#tactics");
  for (const [title, other] of [
    ["Town", "中文"],
    ["小镇", "English"],
  ] as const) {
    expect(await page.getByRole("link").first().innerText()).toBe(title);
    for (const tab of await page.getByRole("link").all()) {
      await tab.tap();
      await expect.poll(() => tab.getAttribute("aria-current")).toBe("true");
      const widths = await page.locator("html, aside").evaluateAll((all) => all.map((each) => each.scrollWidth));
      expect(widths).toEqual([390, 390]);
    }
    await phone.press(other);
  }
  expect(await page.getByRole("application").getAttribute("width")).toBe("780");
});

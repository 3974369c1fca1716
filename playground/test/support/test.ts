import type { Browser, BrowserContextOptions } from "playwright-core";
import { test as base, expect, inject } from "vitest";
import { launch } from "../../../bindings/js/test/browser.mjs";
import { Player } from "./player";

const DESKTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** Every test also fails on an error in the console, and on a request that goes anywhere but to the page's own site. */
async function play(browser: Browser, device: BrowserContextOptions, use: (player: Player) => Promise<void>) {
  const context = await browser.newContext({ ...device, permissions: ["clipboard-read", "clipboard-write"] });
  const [page, site] = [await context.newPage(), inject("site")];
  const faults: string[] = [];
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(site) || faults.push(request.url()));
  await use(new Player(page, site));
  await context.close();
  expect(faults).toEqual([]);
}

export const test = base.extend<{ browser: Browser; player: Player; phone: Player }>({
  browser: [
    // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
    async ({}, use) => {
      const browser = await launch();
      await use(browser);
      await browser.close();
    },
    { scope: "file" },
  ],
  player: ({ browser }, use) => play(browser, DESKTOP, use),
  phone: ({ browser }, use) => play(browser, PHONE, use),
});

// Plays the main paths in Firefox or WebKit.

import assert from "node:assert/strict";
import type { Cell, Point } from "tileway";
import { BROWSERS, Driver, until } from "./support/driver";
import { linkTo } from "./support/link";
import { serve } from "./support/site";

const name = process.argv[2];
if (name !== "firefox" && name !== "webkit") throw new Error("name a browser: firefox or webkit");
const site = await serve();
const driver = await Driver.start(BROWSERS[name]);

const see = <Value>(expression: string) => until(expression, () => driver.evaluate<Value>(expression));
const state = () => driver.evaluate<string>("JSON.stringify(playground.scene.save())");
const shows = (text: string) => see(`document.body.textContent.includes(${JSON.stringify(text)})`);

async function go(address: string): Promise<void> {
  await driver.send("url", { url: `${site.address}?lang=en${address}` });
  await see(`document.querySelector('[aria-current=true][href="${address.replace(/\/.*/, "")}"]')`);
}

async function press(label: string): Promise<void> {
  const button = await see<object>(`[...document.querySelectorAll("button:not([aria-disabled=true])")]
    .find((button) => (button.title + button.textContent).includes("${label}"))`);
  await driver.send(`element/${String(Object.values(button)[0])}/click`);
}

async function stroke(...cells: Cell[]): Promise<void> {
  const points = await driver.evaluate<Point[]>(`${JSON.stringify(cells)}.map((cell) => {
    const { x, y } = playground.stage.camera.toScreen(playground.scene.tiles.centre(cell));
    const { left, top } = document.querySelector("canvas").getBoundingClientRect();
    return { x: left + x, y: top + y };
  })`);
  await driver.stroke(...points);
}

const PATHS: Record<string, () => Promise<unknown>> = {
  async "every scene is drawn"() {
    await go("#board");
    await driver.evaluate(`(window.faults = [], addEventListener("error", ({ message }) => faults.push(message)))`);
    for (const id of await driver.evaluate<string[]>("playground.kinds.map(({ id }) => id)")) {
      await go(`#${id}`);
      await see(`((canvas) => canvas.getContext("2d").getImageData(0, canvas.height / 2, canvas.width, 1)
        .data.some(Boolean))(document.querySelector("canvas"))`);
    }
    assert.deepEqual(await driver.evaluate("faults"), []);
  },
  async "a hero walks"() {
    await go("#tactics");
    await stroke([3, 7]);
    await see(`playground.scene.grid.unitAt([3, 7])`);
  },
  async "a link opens at a fork, and a way is taken"() {
    const tokens = [{ at: [4, 8], cameFrom: [3, 8] }, { at: [0, 0] }];
    await go(linkTo("board", { tokens, roll: { faces: [2], seed: 1, ways: [] } }));
    await shows("Which way?");
    await stroke([4, 7]);
    await see(`String(playground.scene.save().tokens[0].at) === "4,6"`);
  },
  async "painting is undone, shared and kept over a reload"() {
    await go(linkTo("search", { playing: false }));
    const blank = await state();
    await stroke([1, 1], [1, 5]);
    const painted = await state();
    assert.notEqual(painted, blank);
    await stroke([2, 1], [2, 5]);
    await press("Undo");
    await until("Undo", async () => (await state()) === painted);
    await press("Share");
    await shows("link to this scene");
    await driver.send("refresh");
    await shows("Textbook");
    assert.equal(await state(), painted);
  },
  async "an unclear file is read, and a reading picked"() {
    await go("#your-map");
    await press("Unclear");
    await press("5 walls");
    await shows("6×3");
  },
};

try {
  await driver.send("window/rect", { width: 1280, height: 900 });
  console.log(await driver.evaluate("navigator.userAgent"));
  for (const [path, play] of Object.entries(PATHS)) {
    await play();
    console.log(`ok: ${path}`);
  }
} finally {
  await driver.close();
  await site.close();
}

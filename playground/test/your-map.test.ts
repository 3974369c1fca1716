import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Grid } from "tileway";
import { expect } from "vitest";
import type { Player } from "./support/player";
import { runSnippet } from "./support/snippet";
import { test } from "./support/test";

const EXAMPLES = join(import.meta.dirname, "../../examples");
const HARBOUR = readFileSync(join(EXAMPLES, "harbour.tmx"), "utf8");

const shown = (player: Player) => player.page.locator(".summary").innerText();
const complaint = (player: Player) => player.page.getByRole("alert").innerText();

async function drop(player: Player, files: Record<string, string>): Promise<void> {
  const dataTransfer = await player.page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await player.page.dispatchEvent(".stage", "drop", { dataTransfer });
}

test("a map that is dropped on any scene is routed on, under a rule that can be changed", async ({ player }) => {
  await player.visit("#tactics");
  await drop(player, { "harbour.tmx": HARBOUR });
  await expect.poll(() => shown(player)).toContain('layers "Walls", "Obstacles"');
  await player.press("The start");
  await player.click([2, 0]);
  await player.press("The goal");
  await player.click([4, 0]);
  expect(await player.number("Steps")).toBe(10);

  await player.page.getByRole("group", { name: "Obstacles" }).getByRole("button", { name: "Walls" }).click();
  await expect.poll(() => player.number("Steps")).toBe(2);
  await player.press("A range");
  await player.slide("Budget", 1);
  expect(await player.number("Cells in range")).toBe(4);
  runSnippet(await player.code(), Buffer.from(HARBOUR));

  const { name, bytes } = await player.download("Download as .tway");
  expect([name, Grid.fromBytes(bytes).route([2, 0], [4, 0]).cost]).toEqual(["harbour.tway", 2]);
});

test("a bad file gets the reader's message, and leaves the map alone", async ({ player }) => {
  await player.visit("#your-map");
  const before = await player.state();
  await drop(player, { "<img src=x>.tmx": "<map><layer" });
  expect(await complaint(player)).toContain("<img src=x>.tmx");
  expect(await player.state()).toEqual(before);
});

test("a map in which nothing says what blocks offers its layers, as text", async ({ player }) => {
  await player.visit("#your-map");
  await drop(player, { "quay.tmx": HARBOUR.replace('"Walls"', '"&lt;b>Rock"').replace('"Obstacles"', '"Cranes"') });
  expect(await complaint(player)).toContain("nothing says what blocks");
  expect(await shown(player)).toContain("caves");

  await player.page.getByRole("group", { name: "<b>Rock" }).getByRole("button", { name: "Walls" }).click();
  await expect.poll(() => shown(player)).toContain("quay.tmx");
  expect(await player.terrain([3, 0])).toBe("#");
});

test("a tileset may follow its map", async ({ player }) => {
  const [tileset = ""] = /<tileset[^]*<\/tileset>/.exec(HARBOUR) ?? [];
  await player.visit("#your-map");
  await drop(player, { "quay.tmx": HARBOUR.replace(tileset, '<tileset firstgid="1" source="../sets/stone.tsx"/>') });
  await expect.poll(() => player.page.locator("aside").innerText()).toContain("stone.tsx");
  await drop(player, { "stone.tsx": tileset });
  await expect.poll(() => shown(player)).toContain("Cost 3");
  expect(await shown(player)).toContain('Note: the file "stone.tsx" was taken for "../sets/stone.tsx"');
});

test("readings that differ are buttons, and no flag is shown", async ({ player }) => {
  await player.visit("#your-map");
  await drop(player, { "quay.tmx": HARBOUR.replace('"cost" type="float" value="3"', '"solid" value="true"') });
  expect(await complaint(player)).toContain("different walls");
  expect(await player.page.locator("aside").innerText()).not.toMatch(/--\w/);
  await player.page.getByRole("button", { name: "14 walls" }).click();
  await expect.poll(() => shown(player)).toContain('marked "solid"');
  expect(await player.terrain([0, 5])).toBe("#");
});

test("a map is read without its tileset, and with objects for walls", async ({ player }) => {
  const map = HARBOUR.replace(/<tileset[^]*<\/tileset>/, '<tileset firstgid="1" source="sets/stone.tsx"/>');
  await player.visit("#your-map");
  await drop(player, { "quay.tmx": map });
  await player.press("Read it without tilesets");
  await expect.poll(() => shown(player)).toContain("read without the missing");
  await player.page.getByLabel("The objects called crane").check();
  await expect.poll(() => shown(player)).toContain('the objects called "crane"');
});

test("a CSV file offers its tile ids", async ({ player }) => {
  await player.visit("#your-map");
  await drop(player, { "ids.csv": "2,2,2\n2,7,2\n2,2,2\n", "readme.txt": "A level" });
  await player.page.getByLabel("The tile 7").check();
  await expect.poll(() => shown(player)).toContain("ids.csv");
});

test("a project's folder is picked, or dropped, with its prefabs and settings", async ({ player }) => {
  const folder = join(EXAMPLES, "cocos");
  await player.visit("#your-map");
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.press("Choose a folder")]);
  await chooser.setFiles(folder);
  await expect.poll(() => shown(player)).toContain("yard.scene");
  const picked = await player.state();

  await player.visit("#your-map");
  const mouse = await player.page.context().newCDPSession(player.page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await mouse.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
  await expect.poll(() => player.state()).toEqual(picked);
});

test("a 1024×1024 map is routed on, and is too large only for a link", async ({ player }) => {
  await player.visit("#your-map");
  const noise = createHash("shake256", { outputLength: 1024 * 1024 }).digest();
  const cells = Array.from(noise, (byte) => (byte < 40 ? "#" : ".")).join("");
  await drop(player, { "noise.txt": cells.replace(/.{1024}/g, "$&\n") });
  await expect.poll(() => shown(player)).toContain("1024×1024");
  expect(await player.number("Steps")).toBeGreaterThan(100);
  await player.press("Share");
  await expect.poll(() => player.toast()).toContain("too large for a link");
});

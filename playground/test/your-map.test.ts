import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Route } from "playwright-core";
import { Grid } from "tileway";
import { expect } from "vitest";
import type { Player } from "./support/player";
import { runSnippet } from "./support/snippet";
import { test } from "./support/test";

const EXAMPLES = join(import.meta.dirname, "../../examples");
const HARBOUR = readFileSync(join(EXAMPLES, "harbour.tmx"), "utf8");

const shown = (player: Player) => player.page.locator(".summary").innerText();
const complaint = (player: Player) => player.page.getByRole("alert").innerText();

const cast = (player: Player, layer: string, name: string) =>
  player.page.getByRole("group", { name: layer, exact: true }).getByRole("button", { name }).click();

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

  await cast(player, "Walls", "Neither");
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

  await cast(player, "<b>Rock", "Walls");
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
  await player.page.getByLabel("The objects called crane").click();
  await expect.poll(() => shown(player)).toContain('the objects called "crane"');
});

test("a CSV file offers its tile ids", async ({ player }) => {
  await player.visit("#your-map");
  await drop(player, { "ids.csv": "2,2,2\n2,7,2\n2,2,2\n", "readme.txt": "A level" });
  await player.page.getByLabel("The tile 7").click();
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

test("one more mark keeps the walls that were found, and the moves", async ({ player }) => {
  await player.visit("#your-map");
  await drop(player, { "harbour.tmx": HARBOUR });
  await expect.poll(() => shown(player)).toContain("harbour.tmx");
  await player.press("8 ways");
  await player.page.getByLabel("The objects called crane").click();
  await expect.poll(() => shown(player)).toMatch(/layers "Walls", "Obstacles", and the objects called "crane"/);
  expect(await player.button("8 ways").getAttribute("aria-pressed")).toBe("true");

  await drop(player, { "MapData.json": '{"map":"1,3,6#1,1,1"}' });
  await player.page.getByLabel("The tile 6").click();
  await expect.poll(() => player.terrain([2, 0])).toBe("#");
  expect(await player.terrain([1, 0])).toBe("#");
});

test("a scene's group adds to its colliders, which can be unticked", async ({ player }) => {
  const { page } = player;
  await player.visit("#your-map");
  await player.press("Cocos");
  await page.getByLabel("The group water").click();
  await expect.poll(() => shown(player)).toContain('dynamic bodies, and the nodes of the group "water"');
  const fenceAndPond = () => Promise.all([player.terrain([4, 2]), player.terrain([11, 4])]);
  expect(await fenceAndPond()).toEqual(["#", "#"]);
  await page.getByLabel("The solid colliders").click();
  await expect.poll(fenceAndPond).toEqual([".", "#"]);
});

test("a rare refusal is in Chinese, and the names in it are the user's", async ({ player }) => {
  const map = HARBOUR.replace(/name="Walls"( width=)"12"/, 'name="&lt;i>the file is empty"$1"13"');
  await player.visit("?lang=zh#your-map");
  await drop(player, { "line 3.tmx": map });
  expect(await complaint(player)).toBe('line 3.tmx: 图层 "<i>the file is empty"：它有 13×6 格，而地图只有 12×6 格');
});

test("a JSON tileset is no map, whether it comes before, after or again", async ({ player }) => {
  const map = HARBOUR.replace(/<tileset[^]*<\/tileset>/, '<tileset firstgid="1" source="stone.json"/>');
  const tileset = (value: number) => {
    const tiles = [0, 1, 2, 3].map((id) => ({ id, properties: [{ name: "cost", type: "float", value }] }));
    return { "stone.json": JSON.stringify({ name: "stone", tilecount: 4, tilewidth: 32, tileheight: 32, tiles }) };
  };
  await player.visit("#your-map");
  await drop(player, tileset(5));
  expect(await complaint(player)).toContain("Drop the map too");
  await drop(player, { "quay.tmx": map });
  await expect.poll(() => shown(player)).toContain("Cost 5");
  await drop(player, tileset(7));
  await expect.poll(() => shown(player)).toContain("Cost 7");
});

test("the code gives the screen's cost under a rules file", async ({ player }) => {
  const [map, rules] = ["[[2,2,2],[2,3,2]]", '{"terrains":{"mud":{"cost":4}},"tiles":{"2":"mud","3":"#"}}'];
  await player.visit("#your-map");
  await drop(player, { "level.json": map, "rules.json": rules });
  await expect.poll(() => shown(player)).toContain("grid of numbers");
  expect(await player.code()).toContain(`route.cost; // => ${await player.number("Cost")}`);
  runSnippet(await player.code(), Buffer.from(map), rules);
});

test("on a Chinese phone an unclear file shows progress, then its readings in view", async ({ phone }) => {
  const { page } = phone;
  await phone.visit("?lang=zh#your-map");
  const readers = new Promise<Route>((hold) => void page.route("**/worker*", hold));
  await phone.button("有歧义").tap();
  await page.getByRole("progressbar", { name: "正在读取" }).waitFor();
  await (await readers).continue();

  expect(await complaint(phone)).toBe("inn.tmx: 它有几种读法，得到的墙各不相同。");
  const { y = NaN, height = NaN } = (await page.getByRole("alert").boundingBox()) ?? {};
  expect(y).toBeGreaterThanOrEqual((await page.locator("aside").boundingBox())?.y ?? NaN);
  expect(y + height).toBeLessThanOrEqual(page.viewportSize()?.height ?? NaN);
  const pictures = page.locator(".readings canvas");
  const drawn = await pictures.evaluateAll((all: HTMLCanvasElement[]) => all.map((each) => each.toDataURL()));
  expect(new Set(drawn).size).toBe(2);

  await pictures.last().tap();
  await expect.poll(() => shown(phone)).toContain('墙的来源：带有标记 "collides"');
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("small hexagons are drawn where they lie", async ({ player }) => {
  const [width, height] = [80, 70];
  const data = Array.from({ length: width * height }, (_, at) => Number(at === 31 * width + 40));
  const shape = `orientation="hexagonal" hexsidelength="16" staggeraxis="y" staggerindex="odd"`;
  const size = `width="${width}" height="${height}"`;
  const map = `<map ${shape} ${size} tilewidth="32" tileheight="32"><tileset firstgid="1" tilecount="1"/>
    <layer name="Walls" ${size}><data encoding="csv">${data.join()}</data></layer></map>`;
  await player.visit("#your-map");
  await drop(player, { "comb.tmx": map });
  await expect.poll(() => shown(player)).toContain("comb.tmx");
  // The wall's middle is at 1312, 760.
  for (const x of [1303, 1321]) expect(await player.colour({ x, y: 760 }, "ground")).toBe("#475470ff");
});

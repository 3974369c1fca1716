// docs/cocos-creator.md, followed with the package as it is built.

import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { EventEmitter } from "node:events";
import { createRequire } from "node:module";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import type { Point } from "tileway";
import type { TiledMapData } from "tileway/cocos";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "../../../..");
const require = createRequire(join(ROOT, "bindings/js/dist/"));
const page = readFileSync(join(ROOT, "docs/cocos-creator.md"), "utf8");
const snippet = (language: string) => new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "m").exec(page)?.[1] ?? "";

test("the script and the example project compile beside the copied components", () => {
  const assets = join(ROOT, "node_modules/.cache/tileway/assets");
  rmSync(assets, { recursive: true, force: true });
  cpSync(join(ROOT, "bindings/js/dist/components"), join(assets, "tileway"), { recursive: true });
  writeFileSync(join(assets, "Hero.ts"), snippet("ts"));
  cpSync(join(ROOT, "examples/cocos-village/assets/Village.ts"), join(assets, "Village.ts"));
  const files = ["Hero.ts", "Village.ts", join(ROOT, "bindings/cocos/env.d.ts")];
  const config = { extends: join(ROOT, "bindings/cocos/tsconfig.json"), include: [], files };
  writeFileSync(join(assets, "tsconfig.json"), JSON.stringify(config));
  const tsc = spawnSync(process.execPath, [require.resolve("typescript/bin/tsc"), "-p", assets], { encoding: "utf8" });
  expect(snippet("ts")).toContain("TilewayAgent");
  expect([tsc.stdout, tsc.status]).toEqual(["", 0]);
});

test("the recipe for 2.4 walks the hero round a wall to a tap", () => {
  const tiledMap: TiledMapData = {
    tmxAsset: {
      tmxXmlStr: `<map width="3" height="2" tilewidth="32" tileheight="32">
        <layer name="Ground"><data></data></layer><layer name="Walls"><data></data></layer></map>`,
    },
    getLayers: () => [{ _tiles: [1, 1, 1, 1, 1, 1] }, { _tiles: [0, 1, 0, 0, 0, 0] }],
  };
  const same = (point: Point) => point;
  const frame = { width: 96, height: 64, anchorX: 0.5, anchorY: 0.5 };
  const node = Object.assign(new EventEmitter(), frame, { convertToNodeSpaceAR: same });
  const hero = Object.assign(
    new EventEmitter(),
    { x: -32, y: 16 },
    {
      setPosition: (x: number, y: number): unknown => Object.assign(hero, { x, y }),
    },
  );
  const own = { node, hero, getComponent: () => tiledMap };
  const cc = {
    Class: (members: object) => ({ ...members, ...own }),
    Camera: { findCamera: () => ({ getScreenToWorldPoint: same }) },
  };
  const script = runInNewContext(snippet("js"), { cc, require }) as { start(): void; update(seconds: number): void };

  const steps: string[] = [];
  hero.on("stepped", ({ direction }: { direction: string }) => steps.push(direction));
  script.start();
  for (const type of ["touchstart", "touchend"])
    node.emit(type, { getID: () => 0, getLocation: () => ({ x: 40, y: 9 }) });
  script.update(5);
  expect([steps, hero.x, hero.y]).toEqual([["down", "right", "right", "up"], 32, 16]);
});

test("the example's scene names its script as Creator does: five hex digits, and the rest in base 64", () => {
  const read = (name: string) => readFileSync(join(ROOT, "examples/cocos-village/assets", name), "utf8");
  const digits = (JSON.parse(read("Village.ts.meta")) as { uuid: string }).uuid.replaceAll("-", "");
  const rest = Buffer.from(`${digits.slice(5)}0`, "hex").toString("base64");
  expect(read("village.scene")).toContain(`"__type__": "${digits.slice(0, 5)}${rest.slice(0, 18)}"`);
});

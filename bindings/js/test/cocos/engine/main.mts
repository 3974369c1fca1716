// Runs the components on the real engine, in Chromium with WebGL, and writes what they did to recorded.json.
//
//   npx tsx bindings/js/test/cocos/engine/main.mts ENGINE [--picture FILE.png] [--time] [--jitless]
//
// ENGINE is a checkout of cocos/cocos-engine. `--picture` also plays the example project. `--time` only times a crowd.

import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { type Plugin, build } from "esbuild";
import { launch } from "../../browser.mjs";
import { AS_CREATOR, buildEngine } from "./source.mjs";

const ROOT = join(import.meta.dirname, "../../../../..");
const { values, positionals } = parseArgs({
  options: { picture: { type: "string" }, time: { type: "boolean" }, jitless: { type: "boolean" } },
  allowPositionals: true,
});
if (positionals.length !== 1) throw new Error("usage: main.mts ENGINE [--picture FILE.png] [--time] [--jitless]");

/** So many warm up, and as many are timed. */
const FRAMES = values.jitless ? 60 : 240;

const inPage: Plugin = {
  name: "in page",
  setup(build) {
    build.onResolve({ filter: /^cc$/ }, ({ path }) => ({ path, namespace: "global" }));
    build.onLoad({ filter: /./, namespace: "global" }, () => ({ contents: "module.exports = { ...CC };" }));
    build.onResolve({ filter: /^cc\/env$/ }, () => ({ path: join(import.meta.dirname, "../standin/env.mts") }));
    build.onResolve({ filter: /^\.\/tileway\// }, ({ path }) => ({
      path: join(ROOT, `bindings/cocos/components/${path.slice("./tileway/".length)}.ts`),
    }));
  },
};
const entry = ["scenarios", "real", "crowd"].map((name) => `export * from "./bindings/cocos/test/${name}";`);
// Some scenarios read a TiledMap, or take a snapshot.
entry.push('import "tileway/tmx"; import "tileway";');
const game = await build({
  stdin: { contents: `${entry.join("")} export * from "./examples/cocos-village/assets/Village";`, resolveDir: ROOT },
  bundle: true,
  globalName: "game",
  tsconfigRaw: AS_CREATOR,
  plugins: [inPage],
  write: false,
});

const flags = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
const browser = await launch(values.jitless ? [...flags, "--js-flags=--jitless"] : flags);
try {
  const page = await browser.newPage({ viewport: { width: 960, height: 640 } });
  const complain = (message: string): void => {
    console.error(message);
    process.exitCode = 1;
  };
  page.on("pageerror", (error) => complain(error.stack ?? error.message));
  page.on("console", (message) => /^(error|warning)$/.test(message.type()) && complain(message.text()));
  await page.setContent(`<body style="margin: 0"><div id="GameDiv" style="width: 960px; height: 640px">
    <div id="Cocos3dGameContainer"><canvas id="GameCanvas" width="960" height="640"></canvas></div></div>`);
  await page.addScriptTag({ content: await buildEngine(resolve(positionals[0] ?? "")) });
  await page.evaluate("CC.boot()");
  await page.addScriptTag({ content: game.outputFiles[0]?.text });
  await page.evaluate("void (window.host = game.realHost())");

  if (values.time) {
    // Drawing and physics are Cocos's own work.
    await page.evaluate("CC.director.root.frameMove = () => {}; CC.PhysicsSystem2D.instance.enable = false");
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable");
    const seconds = async () =>
      (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN;
    for (const hasOverlay of [false, true]) {
      await page.evaluate(`(window.play = game.crowd(host, ${String(hasOverlay)}))(${FRAMES})`);
      const start = await seconds();
      await page.evaluate(`play(${FRAMES})`);
      const each = (1000 * ((await seconds()) - start)) / FRAMES;
      console.log(`${each.toFixed(2)} ms of processor time a frame${hasOverlay ? ", with the overlay" : ""}`);
    }
  } else {
    const logs: Record<string, string> = {};
    for (const name of await page.evaluate<string[]>("game.names")) {
      try {
        logs[name] = await page.evaluate(`game.play(${JSON.stringify(name)}, host)`);
      } catch (error) {
        complain(`${name}: ${(error as Error).message}`);
      }
    }
    const recording = { engine: await page.evaluate("CC.VERSION"), logs };
    if (!process.exitCode)
      writeFileSync(join(import.meta.dirname, "../recorded.json"), `${JSON.stringify(recording, null, 2)}\n`);
  }

  if (values.picture) {
    // The editor gives a script the id by which scenes know it.
    const scene = readFileSync(join(ROOT, "examples/cocos-village/assets/village.scene"), "utf8");
    const picture = await page.evaluate<string>(`{
      const objects = ${scene};
      objects.at(-1).__type__ = "Village";
      CC.director.runSceneImmediate(CC.deserialize(objects).scene);
      host.frames(10);
      host.tap(CC.find("Canvas/Village/Chest").worldPosition);
      host.frames(120);
      document.querySelector("canvas").toDataURL();
    }`);
    writeFileSync(values.picture, Buffer.from(picture.split(",")[1] ?? "", "base64"));
  }
} finally {
  await browser.close();
}

// What a game carries, in KB. The lean build has budgets; the other limits are there so that growth is noticed.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { brotliDecompressSync, gzipSync } from "node:zlib";
import { buildSync, transformSync } from "esbuild";
import { rollup } from "rollup";
import type * as Lean from "tileway/lean";
import { expect, test } from "vitest";

const DIST = join(import.meta.dirname, "../dist");
const read = (name: string) => readFileSync(join(DIST, name));

test.each([
  ["tileway-lean.wasm", 220],
  ["tileway.wasm", 352],
  ["engine-plain.mjs", 512],
  ["tmx-plain.mjs", 268],
])("%s is under %d KB gzipped", (name, limit) => {
  expect(gzipSync(read(name), { level: 9 }).length / 1000).toBeLessThan(limit);
});

test.each([
  ["tileway-lean.min.js", 1000],
  ["tmx-plain.mjs", 780],
])("%s is under %d KB", (name, limit) => {
  expect(read(name).length / 1000).toBeLessThan(limit);
});

/** All the components as one minified script. Creator too bundles with Rollup, and makes `cc/env` of constants. */
async function gameFor(platform: string): Promise<string> {
  const components = readdirSync(join(DIST, "components")).map((name) => `export * from "./components/${name}";`);
  const { outputFiles } = buildSync({
    stdin: { contents: `${components.join("")} export { Grid, engineInfo } from "tileway/lean";`, resolveDir: DIST },
    bundle: true,
    format: "esm",
    target: "es2015",
    external: ["cc"],
    tsconfigRaw: { compilerOptions: { experimentalDecorators: true, useDefineForClassFields: false } },
    write: false,
  });
  const constants = ["HTML5", "ANDROID", "WECHAT"].map((name) => `export const ${name} = ${name === platform};`);
  const modules: Record<string, string | undefined> = { game: outputFiles[0]?.text, "cc/env": constants.join("") };
  const plugins = [{ name: "game", resolveId: (id: string) => id, load: (id: string) => modules[id] }];
  const bundle = await rollup({ input: "game", external: ["cc"], plugins });
  const { output } = await bundle.generate({ format: "iife", name: "game", globals: { cc: "cc" } });
  return transformSync(output[0].code, { minify: true, target: "es2015" }).code;
}

/** Starts a game as Creator does, as far as its first scene, and tells which build runs. */
async function start(script: string, globals: object = {}): Promise<string> {
  const waits: (() => Promise<void>)[] = [];
  const game = { onPostProjectInitDelegate: { add: (wait: () => Promise<void>) => waits.push(wait) } };
  // Classes and decorators need only exist.
  const anything: object = new Proxy(function () {}, {
    get: (_, key) => (key === "game" ? game : key === Symbol.toPrimitive ? () => 0 : anything),
    apply: () => anything,
    defineProperty: () => true,
  });
  const api = runInNewContext(`${script}; game`, { cc: anything, console, ...globals }) as typeof Lean;
  await Promise.all(waits.map((wait) => wait()));
  expect(api.Grid.fromText(".#.\n...").route([0, 0], [2, 0]).cost).toBe(4);
  return api.engineInfo().build;
}

/** The start of any WebAssembly, in base64. */
const WASM = "AGFzbQ";

test("a game for the web carries only WebAssembly", async () => {
  const script = await gameFor("HTML5");
  expect(script.length - read("lean-wasm.mjs").length).toBeLessThan(150_000);
  expect(await start(script)).toBe("wasm");
});

test("one for WeChat carries only plain JavaScript, under 1 MB, and runs WebAssembly if it has the file", async () => {
  const script = await gameFor("WECHAT");
  const WXWebAssembly = { instantiate: (path: string) => WebAssembly.instantiate(brotliDecompressSync(read(path))) };
  const on = (accessSync: (path: string) => unknown) =>
    start(script, { WXWebAssembly, WebAssembly: WXWebAssembly, wx: { getFileSystemManager: () => ({ accessSync }) } });
  expect(script.length / 1000).toBeLessThan(1000);
  expect([script.includes(WASM), await on(() => read("missing")), await on(read)]).toEqual([false, "plain", "wasm"]);
});

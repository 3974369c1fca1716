// The package as users get it: packed, and installed in an empty folder.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { runInNewContext } from "node:vm";
import type * as Tileway from "tileway";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { launch } from "./browser.mjs";

const folder = mkdtempSync(join(tmpdir(), "tileway-"));
const dist = join(folder, "node_modules/tileway/dist");
const read = (name: string) => readFileSync(join(dist, name));
const run = (program: string, ...words: string[]) =>
  execFileSync(program, words, { cwd: folder, encoding: "utf8", stdio: "pipe" }).trim();

/** An expression over `Tileway`: which build runs, and what a route costs. */
const PLAY = 'Tileway.engineInfo().build + " " + Tileway.Grid.fromText(".#.\\n...").route([0, 0], [2, 0]).cost';

beforeAll(() => {
  const tarball = run("npm", "pack", "--silent", join(import.meta.dirname, ".."));
  writeFileSync(join(folder, "package.json"), "{}");
  run("npm", "install", "--offline", "--no-audit", "--no-fund", `./${tarball}`);
});
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ["wasm", 'import * as Tileway from "tileway"', "--input-type=module"],
  ["wasm", 'const Tileway = require("tileway")', "--input-type=commonjs"],
  ["plain", 'import Tileway from "tileway"', "--input-type=module --jitless"],
  ["plain", 'const Tileway = require("tileway")', "--jitless"],
  ["wasm", 'const Tileway = require("tileway/wasm")', "--input-type=commonjs"],
  ["plain", 'const Tileway = require("tileway/plain")', "--input-type=commonjs"],
  ["wasm", 'const Tileway = require("tileway/tileway.min.js")', "--input-type=commonjs"],
  ["plain", 'const Tileway = require("tileway/tileway-lean.min.js")', "--input-type=commonjs"],
  ["wasm", 'import * as Tileway from "tileway/lean"; Tileway.carryWasm()', "--input-type=module"],
  ["plain", 'const Tileway = require("tileway/lean"); Tileway.carryPlain()', "--input-type=commonjs"],
])("Node runs %s after %s, with %s", (build, line, flags) => {
  expect(run("node", ...flags.split(" "), "-e", `${line}; console.log(${PLAY})`)).toBe(`${build} 4`);
});

test("the readers give the same map in both builds", () => {
  const file = JSON.stringify(join(import.meta.dirname, "../../../examples/harbour.tmx"));
  const script = `console.log(require("tileway/formats").readMap("map", fs.readFileSync(${file})).grid.toBytes().join())`;
  expect(run("node", "--jitless", "-e", script)).toBe(run("node", "-e", script));
});

test.each(["node16", "node10"])("its types are found with the module resolution %s", (resolution) => {
  const files = resolution === "node16" ? ["game.cts", "game.mts"] : ["game.ts"];
  const source = `import Tileway, { Grid } from "tileway"; import { readMap } from "tileway/formats";
    const grid: Grid = Tileway.roll("d2") > 1 ? new Grid(1, 1) : readMap("map", ".").grid;
    // @ts-expect-error: pixels are not cells
    grid.route(grid.centre([0, 0], "tiled"), [0, 0]);`;
  for (const file of files) writeFileSync(join(folder, file), source);
  const module = resolution === "node16" ? "node16" : "es2015";
  const options = `--noEmit --strict --target es2015 --lib es2015 --module ${module} --moduleResolution ${resolution}`;
  expect(
    run("node", createRequire(import.meta.url).resolve("typescript/bin/tsc"), ...options.split(" "), ...files),
  ).toBe("");
});

test("it has the engine's version", () => {
  const script = 'require("tileway").engineInfo().version === require("tileway/package.json").version';
  expect(run("node", "-p", script)).toBe("true");
});

test("no script uses what mini games lack", () => {
  const scripts = readdirSync(dist).filter((name) => /\.m?js$/.test(name) && !name.includes("-wasm."));
  const lacking = /\b(TextDecoder|TextEncoder|BigInt|atob|await)\b[ (.]|import\.meta|\beval\(|new Function/;
  expect(scripts).toContain("tileway.min.js");
  expect(scripts.filter((name) => lacking.test(read(name).toString()))).toEqual([]);
});

describe("in a mini game, whose loader takes only a path", () => {
  function start(edit = (exports: WebAssembly.Exports) => exports) {
    const loader = {
      async instantiate(path: unknown, imports: WebAssembly.Imports) {
        if (typeof path !== "string") throw new TypeError("only a path is accepted");
        const { instance } = await WebAssembly.instantiate(read(path), imports);
        return { instance: { exports: edit(instance.exports) } };
      },
    };
    const context = { WebAssembly: loader, WXWebAssembly: loader, BigInt: undefined, FinalizationRegistry: undefined };
    const api = runInNewContext(`${read("tileway.min.js").toString()}; Tileway`, context) as typeof Tileway;
    return { api, play: () => runInNewContext(PLAY, context) as string };
  }

  test("it runs at once, and faster after loadWasm", async () => {
    const { api, play } = start();
    const earlier = new api.Grid(3, 1);
    await expect(api.loadWasm("missing.wasm")).rejects.toThrow("missing.wasm");
    expect(play()).toBe("plain 4");
    await api.loadWasm("tileway.wasm");
    expect([play(), earlier.route([0, 0], [2, 0]).cost]).toEqual(["wasm 4", 2]);
  });

  test("a file of another version is refused", async () => {
    const { api, play } = start((exports) => ({
      ...exports,
      tileway_version: exports.tileway_last_error as () => number,
    }));
    await expect(api.loadWasm("tileway.wasm")).rejects.toThrow("version");
    expect(play()).toBe("plain 4");
  });

  test("after a trap the old grids refuse, and new ones work", async () => {
    const trap = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
    const { api, play } = start((exports) => ({ ...exports, tileway_map_warm: trap }));
    await api.loadWasm("tileway.wasm");
    const grid = new api.Grid(1, 1);
    expect(() => grid.warm()).toThrow("must be made again");
    expect(() => grid.width).toThrow("must be made again");
    grid.dispose();
    expect(play()).toBe("plain 4");
  });

  test("it exports no globals, which WeChat lacks on iOS", () => {
    const kinds = WebAssembly.Module.exports(new WebAssembly.Module(read("tileway.wasm"))).map(({ kind }) => kind);
    expect(new Set(kinds)).toEqual(new Set(["memory", "function"]));
  });
});

test("Chromium runs it from a script tag, as a module, and under a policy that forbids WebAssembly", async () => {
  const tag = `<script src="tileway.min.js"></script><script>document.title = ${PLAY}</script>`;
  const pages: Record<string, string> = {
    tag,
    module: `<script type="module">import * as Tileway from "./index.mjs"; document.title = ${PLAY}</script>`,
    policy: `<meta http-equiv="Content-Security-Policy" content="script-src 'self' 'unsafe-inline'">${tag}`,
  };
  const server = createServer(({ url = "" }, response) => {
    const name = basename(url);
    const isScript = /\.m?js$/.test(name);
    response
      .setHeader("Content-Type", isScript ? "text/javascript" : "text/html")
      .end(isScript ? read(name) : pages[name]);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const browser = await launch();
  try {
    const page = await browser.newPage();
    const titles = [];
    for (const name of Object.keys(pages)) {
      await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/${name}`);
      titles.push(await page.title());
    }
    expect(titles).toEqual(["wasm 4", "wasm 4", "plain 4"]);
  } finally {
    await browser.close();
    server.close();
  }
});

// Builds dist/ from src/ and the libraries that `cargo xtask dist js` compiles. The arguments are a linker and their paths.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { type BuildOptions, type Plugin, build, transformSync } from "esbuild";
import { functions } from "./exports.mjs";
import { withCommonJsPaths, withOldHelpers } from "./javascript.mjs";
import { convert } from "./library.mjs";
import { link } from "./link.mjs";

const [linker, enginePath, formatsPath, leanArchive, tmxArchive] = process.argv.slice(2);
if (!linker || !enginePath || !formatsPath || !leanArchive || !tmxArchive) {
  throw new Error("run `cargo xtask dist js` instead");
}

const SCRIPT_CALLS =
  "field_address field_at map_range map_reopen map_route mover_address mover_range mover_reopen mover_route".split(" ");
const CALLS = ["alloc", "dealloc", ...SCRIPT_CALLS.map((name) => `script_${name}`), ...functions().called];
const READER_CALLS = "read_map read_options_init read_refusal map_to_bytes free alloc dealloc name last_error";
/** The engine's feature `lean` takes out the rest: what a route or a saved map may lead to. */
const LEAN_LACKS = [
  /prepar|map_adopt/,
  /watch_|search_|map_plan_all/,
  /walker_/,
  /dice|map_odds|map_landings/,
  /danger/,
  /map_(snapshot|restore|clone|hash|to_bytes)/,
];

const ofEngine = [...new Set(CALLS)].filter((name) => !name.startsWith("read_"));
const ofLean = ofEngine.filter((name) => !LEAN_LACKS.some((lack) => lack.test(name)));
// Each is translated by a process of its own, while the next is lowered.
const [formats, engine, lean, tmx] = await Promise.all([
  convert(formatsPath, /^tileway_(read_.*|map_to_bytes|free|(de)?alloc|name|last_error)$/),
  convert(enginePath, new RegExp(`^tileway_(${ofEngine.join("|")})$`)),
  convert(link(linker, leanArchive, ofLean, "lean.wasm"), /^tileway_/),
  convert(link(linker, tmxArchive, READER_CALLS.split(" "), "reader.wasm"), /^tileway_/),
]);

/** What each module of src/runtime/host.d.ts exports. */
const GENERATED: Record<string, string> = {
  "wasm:engine": base64(engine.wasm),
  "plain:engine": engine.plain,
  "wasm:lean": base64(lean.wasm),
  "plain:lean": lean.plain,
  "wasm:formats": base64(formats.wasm),
  "plain:formats": formats.plain,
  "plain:tmx": tmx.plain,
};
const ENGINES = ["index", "wasm", "plain"];
const ENTRIES = [...ENGINES, "lean", "formats", "cocos", "tmx"];
const { version } = JSON.parse(readFileSync("package.json", "utf8")) as { version: string };
const COMMON = {
  bundle: true,
  target: "es2015",
  define: { VERSION: JSON.stringify(version) },
  // In ES2015 each field would be set by `Object.defineProperty`, which is slow.
  tsconfigRaw: { compilerOptions: { useDefineForClassFields: false, strict: true } },
} satisfies BuildOptions;

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
writeFileSync("dist/tileway.wasm", engine.wasm);
writeFileSync("dist/tileway-lean.wasm", lean.wasm);
writeFileSync("dist/tileway-lean.wasm.br", brotliCompressSync(lean.wasm));
await writeModules();
await writeScript("tileway", 'export * from "./index.mjs"; import "./tmx.mjs";');
await writeScript(
  "tileway-lean",
  `export { ${await namesOfApi()} } from "./lean.mjs"; import { carryPlain } from "./lean.mjs"; carryPlain();`,
);
writeTypes();
// Creator takes components only as source files among a project's assets.
cpSync("../cocos/components", "dist/components", { recursive: true });

function base64(bytes: Buffer): string {
  return JSON.stringify(bytes.toString("base64").replace(/=+$/, ""));
}

function stem(generated: string): string {
  return generated.replace(/(\w+):(\w+)/, "$2-$1");
}

/** ES modules, and the same as CommonJS. The entry points share one copy of the interface. */
async function writeModules(): Promise<void> {
  for (const [name, value] of Object.entries(GENERATED)) {
    writeFileSync(`dist/${stem(name)}.mjs`, `export default ${value};\n`);
    writeFileSync(`dist/${stem(name)}.js`, `module.exports = ${value};\n`);
  }
  const beside: Plugin = {
    name: "beside",
    setup(build) {
      build.onResolve({ filter: /^(wasm|plain):/ }, ({ path }) => ({ path: `./${stem(path)}.mjs`, external: true }));
    },
  };
  const { outputFiles } = await build({
    ...COMMON,
    entryPoints: ENTRIES.map((name) => `src/entries/${name}.ts`),
    format: "esm",
    splitting: true,
    outdir: "dist",
    outExtension: { ".js": ".mjs" },
    plugins: [beside],
    write: false,
  });
  for (const { path, text: modern } of outputFiles) {
    const text = withOldHelpers(modern);
    writeFileSync(path, text);
    const { code } = transformSync(withCommonJsPaths(text), { format: "cjs", target: COMMON.target });
    writeFileSync(`dist/${basename(path, ".mjs")}.js`, `"use strict";\n${code}`);
  }
}

/** One file: the global `Tileway` from a script tag, and a CommonJS module where there is no npm. */
async function writeScript(name: string, engine: string): Promise<void> {
  const global = "(typeof globalThis === 'object' ? globalThis : window).Tileway = Tileway;";
  await build({
    ...COMMON,
    stdin: { contents: `${engine} export * as cocos from "./cocos.mjs";`, resolveDir: "dist" },
    outfile: `dist/${name}.min.js`,
    format: "iife",
    globalName: "Tileway",
    minify: true,
    banner: { js: `/*! Tileway ${version} | MIT OR Apache-2.0 */` },
    footer: { js: `if (typeof module === 'object') module.exports = Tileway; else ${global}` },
  });
}

/** Exporting all of "tileway/lean" would keep both of its builds. */
async function namesOfApi(): Promise<string> {
  const { metafile } = await build({ entryPoints: ["src/api.ts"], format: "esm", metafile: true, write: false });
  return Object.values(metafile.outputs)
    .flatMap(({ exports }) => exports)
    .join(", ");
}

function writeTypes(): void {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "--project", "src"], { stdio: "inherit" });
  // Checkers of packages do not follow `export *`, and would take the default for the only export.
  const asDefault =
    'import * as api from "./types/api.js";\nexport { Grid } from "./types/api.js";\nexport default api;\n';
  for (const name of ENTRIES) {
    const named = `export * from "./types/entries/${name}.js";\n`;
    const whole = ENGINES.includes(name) ? asDefault : "";
    for (const extension of ["d.ts", "d.mts"]) writeFileSync(`dist/${name}.${extension}`, named + whole);
  }
}

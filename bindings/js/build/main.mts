// Builds dist/ from src/ and the three libraries that `cargo xtask dist js` compiles, whose paths are the arguments.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { type BuildOptions, type Plugin, build, transformSync } from "esbuild";
import { functions } from "./exports.mjs";
import { withCommonJsPaths } from "./javascript.mjs";
import { convert } from "./library.mjs";

const [enginePath, formatsPath, tmxPath] = process.argv.slice(2);
if (!enginePath || !formatsPath || !tmxPath) throw new Error("run `cargo xtask dist js` instead");

const engine = await convert(
  enginePath,
  new RegExp(`^tileway_((de)?alloc|script_.*|${functions().called.join("|")})$`),
);
const formats = await convert(formatsPath, /^tileway_(read_.*|map_to_bytes|free|(de)?alloc|name|last_error)$/);
const tmx = await convert(tmxPath, /^tileway_/);

/** What each module of src/runtime/host.d.ts exports. */
const GENERATED: Record<string, string> = {
  "wasm:engine": base64(engine.wasm),
  "plain:engine": engine.plain,
  "wasm:formats": base64(formats.wasm),
  "plain:formats": formats.plain,
  "plain:tmx": tmx.plain,
};
const ENGINES = ["index", "wasm", "plain"];
const ENTRIES = [...ENGINES, "formats", "cocos"];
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
await writeModules();
await writeScript();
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
  for (const { path, text } of outputFiles) {
    writeFileSync(path, text);
    const { code } = transformSync(withCommonJsPaths(text), { format: "cjs", target: COMMON.target });
    writeFileSync(`dist/${basename(path, ".mjs")}.js`, `"use strict";\n${code}`);
  }
}

/** One file: the global `Tileway` from a script tag, and a CommonJS module where there is no npm. */
async function writeScript(): Promise<void> {
  const global = "(typeof globalThis === 'object' ? globalThis : window).Tileway = Tileway;";
  await build({
    ...COMMON,
    stdin: { contents: 'export * from "./index.mjs"; export * as cocos from "./cocos.mjs";', resolveDir: "dist" },
    outfile: "dist/tileway.min.js",
    format: "iife",
    globalName: "Tileway",
    minify: true,
    banner: { js: `/*! Tileway ${version} | MIT OR Apache-2.0 */` },
    footer: { js: `if (typeof module === 'object') module.exports = Tileway; else ${global}` },
  });
}

function writeTypes(): void {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "--project", "src"], { stdio: "inherit" });
  for (const name of ENTRIES) {
    const named = `export * from "./types/entries/${name}.js";\n`;
    const whole = ENGINES.includes(name) ? 'import * as api from "./types/api.js";\nexport default api;\n' : "";
    for (const extension of ["d.ts", "d.mts"]) writeFileSync(`dist/${name}.${extension}`, named + whole);
  }
}

// From Rust's WebAssembly to the two builds that ship: WebAssembly 1.0, and plain JavaScript.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { transformSync } from "esbuild";
import { withoutBulkMemory, withoutPanics, withoutSaturation } from "./rewrite.mjs";

export interface Library {
  wasm: Buffer;
  /** An expression: a function that starts a new copy, and answers with its exports. */
  plain: string;
}

const require = createRequire(import.meta.url);

/** Converts a library, or takes the result of doing so from beside it. `keep` says which exports stay. */
export async function convert(input: string, keep: RegExp): Promise<Library> {
  const hash = createHash("sha256").update(readFileSync(input)).update(keep.source);
  for (const tool of ["./library.mts", "./rewrite.mts", "binaryen/package.json"])
    hash.update(readFileSync(require.resolve(tool)));
  const cache = join(dirname(input), "converted");
  const folder = join(cache, hash.digest("hex"));
  const [wasm, plain] = [join(folder, "library.wasm"), join(folder, "library.js")];
  if (!existsSync(plain)) {
    rmSync(cache, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    const { oldest, bulk } = await lower(readFileSync(input), keep);
    writeFileSync(wasm, oldest);
    writeFileSync(join(folder, "bulk.wasm"), bulk);
    writeFileSync(plain, toPlain(join(folder, "bulk.wasm")));
  }
  return { wasm: readFileSync(wasm), plain: readFileSync(plain, "utf8") };
}

/**
 * Rust's prebuilt standard library brings in features of later WebAssembly, whatever the target CPU. `oldest` has none
 * of them. `bulk` still copies and fills memory in one step, as JavaScript can.
 */
async function lower(input: Uint8Array, keep: RegExp): Promise<{ oldest: Uint8Array; bulk: Uint8Array }> {
  const { default: binaryen } = await import("binaryen");
  const { MVP, BulkMemory, BulkMemoryOpt, SignExt } = binaryen.Features;
  const module = binaryen.parseText(withoutSaturation(withoutPanics(binaryen.readBinary(input).emitText())));
  // That includes the globals, which WeChat cannot export on iOS.
  for (let index = module.getNumExports() - 1; index >= 0; index--) {
    const { name } = binaryen.getExportInfo(module.getExportByIndex(index));
    if (name !== "memory" && !keep.test(name)) module.removeExport(name);
  }
  module.setFeatures(BulkMemory | BulkMemoryOpt | SignExt);
  module.runPasses(["signext-lowering"]);
  module.setFeatures(BulkMemory | BulkMemoryOpt);
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  module.optimize();
  const bulk = module.emitBinary();
  const oldest = binaryen.parseText(withoutBulkMemory(module.emitText()));
  oldest.setFeatures(MVP);
  if (!oldest.validate()) throw new Error("the library is not WebAssembly 1.0");
  return { oldest: oldest.emitBinary(), bulk };
}

function toPlain(wasm: string): string {
  const command = [
    require.resolve("binaryen/bin/wasm2js"),
    "-O",
    "--mvp-features",
    "--enable-bulk-memory",
    "--enable-bulk-memory-opt",
    wasm,
  ];
  let source = execFileSync(process.execPath, command, { encoding: "utf8", maxBuffer: 1 << 28 });
  for (const [pattern, replacement] of PATCHES) {
    if (!pattern.test(source)) throw new Error(`wasm2js no longer writes ${pattern.source}`);
    source = source.replace(pattern, replacement);
  }
  const { code } = transformSync(`start = function () { "use strict"; ${source} }`, { minify: true, target: "es2015" });
  return code.replace(/^start=|;\s*$/g, "");
}

const PATCHES: readonly (readonly [RegExp, string])[] = [
  // A module that starts when it is imported becomes a function, which costs nothing where WebAssembly runs.
  [/var retasmFunc = asmFunc\([^]*$/, "return asmFunc({});"],
  // It copies the whole memory each time that grows by a page. Keep room to spare, and report a lack of it.
  [
    /function __wasm_memory_size\(\) {[^}]*}/,
    "var pages = buffer.byteLength >> 16; function __wasm_memory_size() { return pages; }",
  ],
  [
    /if \(\(oldPages < newPages\) && \(newPages < 65536\)\) {\s*var newBuffer = new ArrayBuffer\(newPages << 16\);/,
    `if (newPages < oldPages || newPages > 32767) return -1;
     pages = newPages;
     if (newPages << 16 > buffer.byteLength) {
       var newBuffer = new ArrayBuffer(Math.min(newPages + (newPages >> 2), 32767) << 16);`,
  ],
];

// From WebAssembly to plain JavaScript.

import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { transformSync } from "esbuild";

/** Translates a file. `inlined` is the size up to which a function joins its only caller. */
export function toPlain(wasm: string, inlined: number): string {
  const command = [
    createRequire(import.meta.url).resolve("binaryen/bin/wasm2js"),
    "-O",
    `--one-caller-inline-max-function-size=${inlined}`,
    "--mvp-features",
    "--enable-bulk-memory",
    "--enable-bulk-memory-opt",
    wasm,
  ];
  let source = execFileSync(process.execPath, command, { encoding: "utf8", maxBuffer: 1 << 28 });
  for (const [pattern, replacement] of PATCHES) {
    if (source.search(pattern) < 0) throw new Error(`wasm2js no longer writes ${pattern.source}`);
    source = source.replace(pattern, replacement);
  }
  const { code } = transformSync(`start = function () { "use strict"; ${source} }`, { minify: true, target: "es2015" });
  return code.replace(/^start=|;\s*$/g, "");
}

const PATCHES: readonly (readonly [RegExp, string])[] = [
  // A module that starts when it is imported becomes a function, which costs nothing where WebAssembly runs.
  [/var retasmFunc = asmFunc\([^]*$/, "return asmFunc({});"],
  // A variable holds a 32-bit integer or a boolean, and those compare alike with no conversion.
  [/(?<=[ (])\((\$\w+) \| 0\)(?= ([=!]=|[<>]=?) )/g, "$1"],
  [/(?<= ([=!]=|[<>]=?) )\((\$\w+) \| 0\)/g, "$2"],
  // It copies the whole memory each time that grows by a page. Keep room to spare, and report a lack of it.
  [
    /function __wasm_memory_size\(\) {[^}]*}/,
    "var pages = buffer.byteLength >> 16; function __wasm_memory_size() { return pages; }",
  ],
  [
    /if \(\(oldPages < newPages\) && \(newPages < 65536\)\) {\s*var newBuffer = new ArrayBuffer\(newPages << 16\);/,
    `if (newPages < oldPages || newPages > 32767) return -1;
     var newBuffer;
     try {
       if (newPages << 16 > buffer.byteLength) {
         newBuffer = new ArrayBuffer(Math.min(newPages + (newPages >> 2), 32767) << 16);
       }
     } catch (lack) {
       return -1;
     }
     pages = newPages;
     if (newBuffer) {`,
  ],
];

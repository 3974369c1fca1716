// From WebAssembly to plain JavaScript.

import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { promisify } from "node:util";
import type { AnyNode, FunctionDeclaration } from "acorn";
import { full } from "acorn-walk";
import { transformSync } from "esbuild";
import { MOST_PAGES } from "./addresses.mjs";
import type { Bounds } from "./bounds.mjs";
import { Script } from "../javascript.mjs";
import { branchEarly, dropConversions, keepSigned } from "./operators.mjs";
import { dropArithmetic } from "./numbers.mjs";
import { fail } from "../text.mjs";
import { copyViews } from "./views.mjs";

/** Translates a file. `inlined` is the size up to which a function joins its only caller. */
export async function toPlain(wasm: string, inlined: number): Promise<string> {
  const command = [
    createRequire(import.meta.url).resolve("binaryen/bin/wasm2js"),
    "-O",
    `--one-caller-inline-max-function-size=${inlined}`,
    "--mvp-features",
    "--enable-bulk-memory",
    "--enable-bulk-memory-opt",
    wasm,
  ];
  const { stdout } = await promisify(execFile)(process.execPath, command, { maxBuffer: 1 << 28 });
  return fromWasm2js(stdout);
}

/** An expression: a function that starts a new copy of the module that wasm2js wrote. */
export function fromWasm2js(source: string): string {
  // Edits must not overlap, so each pass reads what the last one wrote.
  const script = new Script(PASSES.reduce(rewritten, source));
  startOnDemand(script);
  multiplyWideNumbersDirectly(script);
  growWithRoomToSpare(script);
  // The assignment keeps the minifier from dropping the function.
  const whole = `start = function () { "use strict"; ${script.toString()} }`;
  const { code } = transformSync(whole, { minify: true, target: "es2015" });
  const [before, after] = ["start=", ";\n"];
  if (!code.startsWith(before) || !code.endsWith(after)) fail("more than an assignment once it is minified");
  return code.slice(before.length, -after.length);
}

type Pass = (script: Script, functions: FunctionDeclaration[]) => void;

const PASSES: Pass[] = [
  (script, functions) => functions.forEach((code) => keepSigned(script, code)),
  (script, functions) => {
    const globals = stackOf(script);
    functions.forEach((code) => dropArithmetic(script, code, globals));
  },
  (script, functions) => functions.forEach((code) => dropConversions(script, code)),
  (script, functions) => functions.forEach((code) => branchEarly(script, code)),
  copyViews,
];

const STACK_SIZE = 2 ** 20;

/** Rust's stack is the first megabyte of memory, and its frames are multiples of 16 bytes. */
function stackOf(script: Script): Map<string, Bounds> {
  const globals = new Map<string, Bounds>();
  full(script.tree, (node) => {
    if (node.type !== "VariableDeclarator" || node.init?.type !== "Literal" || node.init.value !== STACK_SIZE) return;
    globals.set(script.text(node.id), { low: 0, high: STACK_SIZE, zeros: 4 });
  });
  return globals.size > 1 ? fail("two stack pointers") : globals;
}

/** Runs a pass over the functions that were translated from WebAssembly. */
function rewritten(source: string, pass: Pass): string {
  const script = new Script(source);
  const isFunction = (node: AnyNode): node is FunctionDeclaration => node.type === "FunctionDeclaration";
  const module = script.tree.body.filter(isFunction).find(({ id }) => id.name === "asmFunc") ?? fail("no asmFunc");
  const functions = module.body.body.filter(isFunction).filter(({ id }) => !id.name.startsWith("__wasm_memory_"));
  pass(script, functions);
  return script.toString();
}

/** A module that starts when it is imported becomes a function, which costs nothing where WebAssembly runs. */
function startOnDemand(script: Script): void {
  const { body } = script.tree;
  const exports = body.filter(({ type }) => type === "ExportNamedDeclaration");
  const start = body.at(-exports.length - 1) ?? fail("nothing but exports");
  script.expect(start, "var retasmFunc = asmFunc({});");
  script.replace(start, "return asmFunc({});");
  for (const node of exports) script.replace(node, "");
}

/** Most products of 64 bits are exact in floating point too. A module that has none lacks the function. */
function multiplyWideNumbersDirectly(script: Script): void {
  full(script.tree, (node) => {
    if (node.type !== "FunctionDeclaration" || node.id?.name !== "__wasm_i64_mul") return;
    const [low, high, otherLow, otherHigh] = node.params.map((name) => script.text(name));
    const shortcut = `{ if (!(${high} | ${otherHigh}) && (${low} | ${otherLow}) >= 0) {
      var product = ${low} * ${otherLow};
      if (product < ${2 ** 53}) {
        i64toi32_i32$HIGH_BITS = product < ${2 ** 30} ? 0 : product / ${2 ** 32} | 0;
        return product | 0;
      }
    }`;
    script.replace({ start: node.body.start, end: node.body.start + 1 }, shortcut);
  });
}

/** It copies the whole memory each time that grows by a page. Keep room to spare, and report a lack of it. */
function growWithRoomToSpare(script: Script): void {
  const swap = (name: string, expected: string, wanted: string) => {
    const declares = (node: AnyNode) => (node.type === "FunctionDeclaration" && node.id?.name === name ? [node] : []);
    for (const node of script.all(`function ${name}`, declares)) {
      script.expect(node, expected);
      script.replace(node, wanted);
    }
  };
  swap(
    "__wasm_memory_size",
    "function __wasm_memory_size() { return buffer.byteLength >> 16; }",
    "var pages = buffer.byteLength >> 16; function __wasm_memory_size() { return pages; }",
  );
  swap(
    "__wasm_memory_grow",
    growing("if ((oldPages < newPages) && (newPages < 65536)) { var newBuffer = new ArrayBuffer(newPages << 16);"),
    growing(`if (newPages < oldPages || newPages > ${MOST_PAGES}) return -1;
      var newBuffer;
      try {
        if (newPages << 16 > buffer.byteLength) {
          newBuffer = new ArrayBuffer(Math.min(newPages + (newPages >> 2), ${MOST_PAGES}) << 16);
        }
      } catch (lack) {
        return -1;
      }
      pages = newPages;
      if (newBuffer) {`),
  );
}

/** The function that grows memory. `allocate` opens a block, in which there is a `newBuffer`. */
const growing = (allocate: string) => `function __wasm_memory_grow(pagesToAdd) {
  pagesToAdd = pagesToAdd | 0;
  var oldPages = __wasm_memory_size() | 0;
  var newPages = oldPages + pagesToAdd | 0;
  ${allocate}
    var newHEAP8 = new Int8Array(newBuffer);
    newHEAP8.set(HEAP8);
    HEAP8 = new Int8Array(newBuffer);
    HEAP16 = new Int16Array(newBuffer);
    HEAP32 = new Int32Array(newBuffer);
    HEAPU8 = new Uint8Array(newBuffer);
    HEAPU16 = new Uint16Array(newBuffer);
    HEAPU32 = new Uint32Array(newBuffer);
    HEAPF32 = new Float32Array(newBuffer);
    HEAPF64 = new Float64Array(newBuffer);
    buffer = newBuffer;
    bufferView = HEAPU8;
  }
  return oldPages;
}`;

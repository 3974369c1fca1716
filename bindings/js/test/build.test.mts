import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import binaryen from "binaryen";
import { expect, onTestFinished, test } from "vitest";
import { withCommonJsPaths } from "../build/javascript.mjs";
import { withoutBulkMemory } from "../build/lowering.mjs";
import { withLikeBesideLike } from "../build/order.mjs";
import { blankPanicSites, withTrapsInPlace, withoutPanics } from "../build/panics.mjs";
import { fromWasm2js } from "../build/plain.mjs";
import { parse } from "../build/text.mjs";

const exported = (name: string) =>
  `(func (export "${name}") (param i32 i32 i32) (memory.${name} (local.get 0) (local.get 1) (local.get 2)))`;

function start(text: string): unknown {
  return new WebAssembly.Instance(new WebAssembly.Module(binaryen.parseText(text).emitBinary().slice())).exports;
}

type Bulk = (to: number, fromOrByte: number, count: number) => void;

test("memory is copied and filled as the instructions would, overlaps included", () => {
  const source = binaryen.parseText(`(module (memory (export "memory") 1) ${exported("copy")} ${exported("fill")})`);
  const text = withoutBulkMemory(source.emitText());
  expect(text).not.toMatch(/memory\.(copy|fill)/);
  const { memory, copy, fill } = start(text) as { memory: WebAssembly.Memory; copy: Bulk; fill: Bulk };
  const [bytes, fresh] = [new Uint8Array(memory.buffer, 0, 128), Uint8Array.from({ length: 128 }, (_, index) => index)];
  for (let to = 0; to < 32; to++) {
    for (let count = 0; count < 76; count++) {
      bytes.set(fresh);
      copy(to, 16, count);
      expect(bytes).toEqual(fresh.slice().copyWithin(to, 16, 16 + count));
      bytes.set(fresh);
      fill(to, 0x1ab, count);
      expect(bytes).toEqual(fresh.slice().fill(0xab, to, to + count));
    }
  }
});

test("a branch to a trap still traps, and no other branch does", () => {
  const leave = (label: string, at: number) => `(br_if $${label} (i32.eq (local.get 0) (i32.const ${at})))`;
  const source = binaryen.parseText(`(module (func (export "check") (param i32) (result i32)
    (block $fine
      (block $fault
        ${leave("fault", 1)}
        (br_if $fine (block (result i32) ${leave("fault", 2)} (i32.eq (local.get 0) (i32.const 3))))
        (if (i32.eq (local.get 0) (i32.const 4)) (then (br $fault)))
        (return (i32.const 10)))
      (unreachable))
    (i32.const 20)))`);
  const text = withTrapsInPlace(source.emitText());
  expect(text).not.toMatch(/br\S* \$fault/);
  const { check } = start(text) as { check: (value: number) => number };
  expect([0, 3].map(check)).toEqual([10, 20]);
  for (const value of [1, 2, 4]) expect(() => check(value)).toThrow("unreachable");
});

test("the places of panics are blanked, and other text is not", () => {
  const words = (...all: number[]) => Buffer.from(Uint32Array.from(all).buffer);
  const message = Buffer.concat([Buffer.from("map.rs?\0"), words(1000, 6, 7, 8)]);
  const data = Buffer.concat([message, Buffer.from("grid.rs\0"), words(1024, 7, 12, 5, 1024, 7, 30, 9)]);
  blankPanicSites(data, 1000);
  expect(data).toEqual(Buffer.concat([message, Buffer.alloc(40)]));
});

test("functions that are alike come together, and none is lost", () => {
  const repeating = (name: string, operator: string) =>
    `(func $${name} (param i32) ${`(drop (i32.${operator} (local.get 0) (i32.const 1)))`.repeat(3)})`;
  const functions = [repeating("a", "add"), repeating("b", "mul"), repeating("c", "add"), repeating("d", "mul")];
  const text = binaryen.parseText(`(module ${functions.join("")})`).emitText();
  const ordered = withLikeBesideLike(text);
  const again = binaryen.parseText(ordered).emitText();
  expect(again.match(/(?<=^ \(func \$)\w/gm)).toEqual(["a", "c", "b", "d"]);
  expect(again.split("\n").sort()).toEqual(text.split("\n").sort());
});

test("brackets in strings and comments are no structure", () => {
  expect(parse('(module (; ( ;) (data "a\\")(") ;; )\n)')).toEqual(["module", ["data", '"a\\")("']]);
  for (const text of ["(module (func)", "(module))", "(func)"]) expect(() => parse(text)).toThrow("has changed");
});

test("a rewrite that finds nothing to do stops the build", () => {
  for (const rewrite of [withoutPanics, withTrapsInPlace, withLikeBesideLike]) {
    expect(() => rewrite("(module (func $idle (nop)))")).toThrow("has changed");
  }
  expect(() => blankPanicSites(Buffer.alloc(64), 1000)).toThrow("has changed");
});

test("only the paths of imports become those of CommonJS", () => {
  const module = (ending: string) => `import "./a.${ending}"; export * from "./b.${ending}"; let name = "c.mjs";`;
  expect(withCommonJsPaths(module("mjs"))).toBe(module("js"));
  expect(() => withCommonJsPaths(module("cjs"))).toThrow("has changed");
});

function translated(text: string): string {
  const folder = mkdtempSync(join(tmpdir(), "tileway-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "small.wat");
  writeFileSync(file, text);
  const wasm2js = createRequire(import.meta.url).resolve("binaryen/bin/wasm2js");
  return execFileSync(process.execPath, [wasm2js, "-O", file], { encoding: "utf8" });
}

test("the leaner JavaScript answers as the WebAssembly does", () => {
  const [a, b] = ["(local.get 0)", "(local.get 1)"];
  const count = "(i32.store (i32.const 8) (i32.add (i32.load (i32.const 8)) (i32.load8_u (i32.const 9))))";
  const wide = `(i64.mul (i64.extend_i32_s ${a}) (i64.extend_i32_u ${b}))`;
  const store = (at: number) =>
    `(i32.store offset=${64 + at} (local.get 2) (i32.xor (i32.load offset=${68 + at} (local.get 2)) ${a}))`;
  const bodies = {
    sum: `(i32.shr_u (i32.sub (i32.add ${a} ${b}) (i32.mul ${b} (i32.const 7))) (i32.const 3))`,
    order: `(i32.lt_s (i32.add ${a} ${b}) ${a})`,
    choice: `(select ${a} (i32.const 5) (i32.or (i32.and (i32.gt_s ${a} ${b}) ${b}) (i32.eqz ${b})))`,
    low: `(i32.wrap_i64 ${wide})`,
    high: `(i32.wrap_i64 (i64.shr_u ${wide} (i64.const 32)))`,
    words: `(local i32) (local.set 2 (i32.and ${a} (i32.const 60))) ${[0, 4, 8, 16].map(store).join("")}
      (local.set 2 (i32.and ${b} (i32.const 60))) ${[4, 8, 12, 20].map(store).join("")} (i32.load offset=64 (local.get 2))`,
    growing: `(local i32) (i32.store (i32.const 8) ${a}) (drop (memory.grow (i32.const 1)))
      (loop $again ${count} (br_if $again (i32.lt_u (local.tee 2 (i32.add (local.get 2) (i32.const 1))) (i32.const 3))))
      (i32.load (i32.const 8))`,
  };
  const text = `(module (memory (export "memory") 1) (data (i32.const 8) "text") ${Object.entries(bodies)
    .map(([name, body]) => `(func (export "${name}") (param i32 i32) (result i32) ${body})`)
    .join("")})`;
  const numbers = [0, 1, 2, -1, 40000, 2 ** 26 + 1, 2 ** 31 - 1, -(2 ** 31)];
  const answers = (exports: unknown) =>
    Object.keys(bodies).map((name) => {
      const call = Reflect.get(exports as object, name) as (one: number, other: number) => number;
      return numbers.flatMap((one) => numbers.map((other) => call(one, other)));
    });
  expect(answers(runInNewContext(`(${fromWasm2js(translated(text))})()`))).toEqual(answers(start(text)));
});

test("what wasm2js writes is patched, and anything else is refused", () => {
  const source = translated(
    `(module (memory (export "memory") 1) (data (i32.const 8) "text")
      (func (export "grow") (param i32) (result i32) (memory.grow (local.get 0)))
      (func (export "times") (param i32) (result i32) (i32.mul (local.get 0) (i32.const 1000003)))
      (func (export "less") (param i32 i32) (result i32) (i32.lt_s (local.get 0) (local.get 1))))`,
  );
  const { grow, less, times } = runInNewContext(`(${fromWasm2js(source)})()`) as Record<
    "grow" | "less" | "times",
    (...of: number[]) => number
  >;
  expect([grow(7), grow(1), grow(40000), grow(0), less(-1, 1), less(1, 1)]).toEqual([1, 8, -1, 9, 1, 0]);
  for (const value of [0, -7, 2 ** 31 - 1]) expect(times(value)).toBe(Math.imul(value, 1000003));
  for (const word of ["retasmFunc", "__wasm_memory_size", "newHEAP8", "asmFunc"]) {
    expect(() => fromWasm2js(source.replaceAll(word, "other"))).toThrow("has changed");
  }
});

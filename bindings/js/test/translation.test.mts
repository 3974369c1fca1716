// The plain build's JavaScript, against the WebAssembly that it is made from.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { expect, onTestFinished, test } from "vitest";
import { fromWasm2js } from "../build/plain/translation.mjs";
import { randomFunction, start } from "./wasm.mjs";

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
  const unsigned = `(local i32) (local.set 2 (i32.trunc_f64_u (f64.convert_i32_u ${a})))`;
  const store = (at: number) =>
    `(i32.store offset=${64 + at} (local.get 2) (i32.xor (i32.load offset=${68 + at} (local.get 2)) ${a}))`;
  const bodies = {
    sum: `(i32.shr_u (i32.sub (i32.add ${a} ${b}) (i32.mul ${b} (i32.const 7))) (i32.const 3))`,
    order: `(i32.lt_s (i32.add ${a} ${b}) ${a})`,
    choice: `(select ${a} (i32.const 5) (i32.or (i32.and (i32.gt_s ${a} ${b}) ${b}) (i32.eqz ${b})))`,
    product: `${unsigned} (i32.add (i32.mul (local.get 2) (i32.const 3000001)) (i32.eq (local.get 2) ${b}))`,
    above: `(i32.gt_u (i32.trunc_f64_u (f64.convert_i32_u ${a})) ${b})`,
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

test("random functions answer the same, and leave the same in memory", () => {
  const names = Array.from({ length: 150 }, (_, seed) => `f${seed}`);
  const text = `(module (memory (export "memory") 1) (data (i32.const 8) "text")
    (func (export "grow") (param i32) (result i32) (memory.grow (local.get 0)))
    ${names.map((name, seed) => randomFunction(name, 1000 + seed)).join("\n")})`;
  const answers = (exports: unknown) => {
    const words = new Int32Array((exports as { memory: WebAssembly.Memory }).memory.buffer);
    words.forEach((_, place) => (words[place] = Math.imul(place, 0x9e3779b9) >> (place % 24)));
    return names.map((name) => {
      const call = Reflect.get(exports as object, name) as (...of: number[]) => number;
      const results = [0, 5, -1, 70000, 2 ** 31 - 1, -(2 ** 31)].map((one, turn) => call(one, 77 ** turn, 30000));
      return [name, results, words.reduce((digest, word) => Math.imul(digest, 31) ^ word)];
    });
  };
  const plain = fromWasm2js(translated(text));
  expect(answers(runInNewContext(`(${plain})()`))).toEqual(answers(start(text)));
});

test("a pointer that is only followed is kept as an index", () => {
  const next = "(i32.load (i32.add (local.get 0) (i32.shl (i32.and (local.get 1) (i32.const 255)) (i32.const 2))))";
  const plain = fromWasm2js(
    translated(`(module (memory (export "memory") 1) (data (i32.const 8) "text")
      (func (export "grow") (param i32) (result i32) (memory.grow (local.get 0)))
      (func (export "chase") (param i32 i32) (loop $again (br_if $again (local.tee 1 ${next})))))`),
  );
  expect(plain).toMatch(/\[\([\w$]+&255\)\+[\w$]+\]/);
});

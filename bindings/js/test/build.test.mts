import binaryen from "binaryen";
import { expect, test } from "vitest";
import { withCommonJsPaths } from "../build/javascript.mjs";
import { withoutBulkMemory } from "../build/lowering.mjs";
import { withLikeBesideLike } from "../build/order.mjs";
import { blankPanicSites, withTrapsInPlace, withoutPanics } from "../build/panics.mjs";
import { parse } from "../build/text.mjs";
import { start } from "./wasm.mjs";

const exported = (name: string) =>
  `(func (export "${name}") (param i32 i32 i32) (memory.${name} (local.get 0) (local.get 1) (local.get 2)))`;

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

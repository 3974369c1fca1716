import binaryen from "binaryen";
import { expect, test } from "vitest";
import { withoutPanics, withoutSaturation } from "../build/rewrite.mjs";

const printed = (functions: string) => binaryen.parseText(`(module ${functions})`).emitText();

function start(text: string): (value: number) => unknown {
  const bytes = new Uint8Array(binaryen.parseText(text).emitBinary());
  return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports.run as (value: number) => unknown;
}

const CONVERSIONS = ["i32", "i64"].flatMap((int) =>
  ["f32", "f64"].flatMap((float) => ["s", "u"].map((sign) => [int, float, sign])),
);

test.each(CONVERSIONS)("%s.trunc_sat_%s_%s gives what it did", (int, float, sign) => {
  const body = `(${int}.trunc_sat_${float}_${sign} (local.get 0))`;
  const text = printed(`(func (export "run") (param ${float}) (result ${int}) ${body})`);
  const edges = [0, 1, 2 ** 31, 2 ** 32, 2 ** 63, 2 ** 64, Infinity, NaN];
  const values = edges.flatMap((edge) => [edge - 0.5, edge, edge + 0.5, edge * 0.999]).flatMap((it) => [it, -it]);
  expect(withoutSaturation(text)).not.toContain("trunc_sat");
  expect(values.map(start(withoutSaturation(text)))).toEqual(values.map(start(text)));
});

test("only functions that never return become traps", () => {
  const text = withoutPanics(
    printed(`(func $panic (drop (i32.const 1234)) (unreachable))
      (func (export "run") (param i32) (result i32)
        (if (local.get 0) (then (return (i32.const 7)))) (call $panic) (unreachable))`),
  );
  expect(text).not.toContain("1234");
  expect(start(text)(1)).toBe(7);
  expect(() => start(text)(0)).toThrow("unreachable");
});

import binaryen from "binaryen";
import { expect, test } from "vitest";
import { withoutBulkMemory } from "../build/rewrite.mjs";

const exported = (name: string) =>
  `(func (export "${name}") (param i32 i32 i32) (memory.${name} (local.get 0) (local.get 1) (local.get 2)))`;

type Bulk = (to: number, fromOrByte: number, count: number) => void;

test("memory is copied and filled as the instructions would, overlaps included", () => {
  const source = binaryen.parseText(`(module (memory (export "memory") 1) ${exported("copy")} ${exported("fill")})`);
  const text = withoutBulkMemory(source.emitText());
  expect(text).not.toMatch(/memory\.(copy|fill)/);
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(binaryen.parseText(text).emitBinary().slice()));
  const { memory, copy, fill } = exports as { memory: WebAssembly.Memory; copy: Bulk; fill: Bulk };
  const [bytes, fresh] = [new Uint8Array(memory.buffer, 0, 64), Uint8Array.from({ length: 64 }, (_, index) => index)];
  for (let to = 0; to < 32; to++) {
    for (let count = 0; count < 28; count++) {
      bytes.set(fresh);
      copy(to, 16, count);
      expect(bytes).toEqual(fresh.slice().copyWithin(to, 16, 16 + count));
      bytes.set(fresh);
      fill(to, 0x1ab, count);
      expect(bytes).toEqual(fresh.slice().fill(0xab, to, to + count));
    }
  }
});

// From Rust's WebAssembly to the two builds that ship: WebAssembly 1.0, and plain JavaScript.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type Binaryen from "binaryen";
import { withoutBulkMemory, withoutSaturation } from "./lowering.mjs";
import { withLikeBesideLike } from "./order.mjs";
import { blankPanicSites, withTrapsInPlace, withoutPanics } from "./panics.mjs";
import { toPlain } from "./plain/translation.mjs";
import { fail } from "./text.mjs";

export interface Library {
  wasm: Buffer;
  /** An expression: a function that starts a new copy, and answers with its exports. */
  plain: string;
}

const require = createRequire(import.meta.url);

/** The size up to which a function joins its only caller. Larger ones would compress worse there. */
const INLINED = 20;

/** Converts a library, or takes the result of doing so from beside it. `keep` says which exports stay. */
export async function convert(input: string, keep: RegExp): Promise<Library> {
  const hash = createHash("sha256").update(readFileSync(input)).update(keep.source);
  const tools = readdirSync(new URL(".", import.meta.url), { recursive: true, encoding: "utf8" }).filter(
    (name) => name.endsWith(".mts") && name !== "main.mts",
  );
  for (const tool of [...tools.map((name) => `./${name}`), "binaryen/package.json"])
    hash.update(readFileSync(require.resolve(tool)));
  const cache = `${input}.converted`;
  const folder = join(cache, hash.digest("hex"));
  const [wasm, plain] = [join(folder, "library.wasm"), join(folder, "library.js")];
  if (!existsSync(plain)) {
    rmSync(cache, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    const { oldest, bulk } = await lower(readFileSync(input), keep);
    writeFileSync(wasm, oldest);
    writeFileSync(join(folder, "bulk.wasm"), bulk);
    writeFileSync(plain, await toPlain(join(folder, "bulk.wasm"), INLINED));
  }
  return { wasm: readFileSync(wasm), plain: readFileSync(plain, "utf8") };
}

/**
 * Rust's prebuilt standard library brings in features of later WebAssembly, whatever the target CPU. `oldest` has none
 * of them. `bulk` still copies and fills memory in one step, as JavaScript can.
 */
async function lower(input: Buffer, keep: RegExp): Promise<{ oldest: Uint8Array; bulk: Uint8Array }> {
  const { default: binaryen } = await import("binaryen");
  const { MVP, BulkMemory, BulkMemoryOpt, SignExt } = binaryen.Features;
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  binaryen.setOneCallerInlineMaxSize(INLINED);
  const optimized = (module: Binaryen.Module) => {
    module.setFeatures(BulkMemory | BulkMemoryOpt | SignExt);
    module.runPasses(["signext-lowering"]);
    module.setFeatures(BulkMemory | BulkMemoryOpt);
    module.optimize();
    return module.emitText();
  };

  blankPanicSites(...constantsOf(binaryen.readBinary(input), input));
  const module = binaryen.parseText(withoutSaturation(withoutPanics(binaryen.readBinary(input).emitText())));
  // That includes the globals, which WeChat cannot export on iOS.
  for (let index = module.getNumExports() - 1; index >= 0; index--) {
    const { name } = binaryen.getExportInfo(module.getExportByIndex(index));
    if (name !== "memory" && !keep.test(name)) module.removeExport(name);
  }
  const text = withLikeBesideLike(optimized(binaryen.parseText(withTrapsInPlace(optimized(module)))));
  const [oldest, bulk] = [binaryen.parseText(withoutBulkMemory(text)), binaryen.parseText(text)];
  oldest.setFeatures(MVP);
  bulk.setFeatures(BulkMemory | BulkMemoryOpt);
  if (!oldest.validate()) throw new Error("the library is not WebAssembly 1.0");
  return { oldest: oldest.emitBinary(), bulk: bulk.emitBinary() };
}

/** The part of a module's `file` that is its constant data, and the address of that. */
function constantsOf(module: Binaryen.Module, file: Buffer): [data: Buffer, address: number] {
  // Binaryen's types lack this method.
  const reader = module as unknown as { getDataSegmentInfo(segment: number): { offset: number; data: ArrayBuffer } };
  const { offset, data } = reader.getDataSegmentInfo(module.getDataSegmentByIndex(0));
  const start = file.indexOf(Buffer.from(data));
  if (start < 0) fail("constants that are not in its file");
  return [file.subarray(start, start + data.byteLength), offset];
}

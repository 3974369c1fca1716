import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

/** The runtime's memory ends at 100 MiB: by a flag for WebAssembly, and by this stand-in for plain JavaScript. */
const CAP = `globalThis.ArrayBuffer = class extends ArrayBuffer {
  constructor(size) {
    if (size > 100 << 20) throw new RangeError("Array buffer allocation failed");
    super(size);
  }
};`;

test.each(["wasm", "plain"])("what does not fit is refused, and the %s build goes on", (build) => {
  const script = `${CAP}
    const { Grid } = await import(${JSON.stringify(new URL(`../dist/${build}.mjs`, import.meta.url).href)});
    const grid = new Grid(2560, 2560);
    const code = (job) => { try { job(); } catch (error) { return error.code; } };
    const jobs = [() => new Grid(8192, 8192), () => grid.resize(8192, 8192), () => grid.prepare()];
    console.log(JSON.stringify([jobs.map(code), grid.route([0, 0], [5, 0]).cost, code(() => grid.field([0, 0]))]));`;
  const flags = ["--wasm-max-mem-pages=1600", "--input-type=module", "--eval", script];
  const answers: unknown = JSON.parse(execFileSync(process.execPath, flags, { encoding: "utf8" }));
  expect(answers).toEqual([Array(3).fill("out_of_memory"), 5, "out_of_memory"]);
});

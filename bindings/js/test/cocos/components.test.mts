// The components' scenarios, on a stand-in for Cocos. They must do there what they did on the real engine.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { AS_CREATOR } from "./engine/source.mjs";

const ROOT = join(import.meta.dirname, "../../../..");
const outfile = join(ROOT, "node_modules/.cache/tileway/scenarios.mjs");
buildSync({
  stdin: { contents: 'export * from "./bindings/cocos/test/scenarios"; export { host } from "cc";', resolveDir: ROOT },
  outfile,
  bundle: true,
  format: "esm",
  alias: { cc: join(import.meta.dirname, "standin/cc.mts") },
  external: ["tileway"],
  tsconfigRaw: AS_CREATOR,
});
const { names, play, host } = (await import(outfile)) as {
  names: string[];
  play: (name: string, host: unknown) => string;
  host: unknown;
};
const { logs } = JSON.parse(readFileSync(join(import.meta.dirname, "recorded.json"), "utf8")) as {
  logs: Record<string, string>;
};

test.each(names)("%s", (name) => {
  expect(play(name, host)).toBe(logs[name]);
});

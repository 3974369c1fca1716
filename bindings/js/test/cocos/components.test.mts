// The components' scenarios, on a stand-in for Cocos. They must do there what they did on the real engine.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import "tileway/tmx";
import { expect, test } from "vitest";
import { AS_CREATOR } from "./engine/source.mjs";

const ROOT = join(import.meta.dirname, "../../../..");
const outfile = join(ROOT, "node_modules/.cache/tileway/scenarios.mjs");
buildSync({
  stdin: { contents: 'export * from "./bindings/cocos/test/scenarios"; export { host } from "cc";', resolveDir: ROOT },
  outfile,
  bundle: true,
  format: "esm",
  alias: { cc: join(import.meta.dirname, "standin/cc.mts"), "cc/env": join(import.meta.dirname, "standin/env.mts") },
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

const takesSnapshot = (name: string) => name.includes("restore");

test.each(names.filter((name) => !takesSnapshot(name)))("%s", (name) => {
  expect(play(name, host)).toBe(logs[name]);
});

// Last, since the others are to run on the lean engine.
test.each(names.filter(takesSnapshot))("with the whole engine, %s", async (name) => {
  await import("tileway");
  expect(play(name, host)).toBe(logs[name]);
});

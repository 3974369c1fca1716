// Type-checks and runs the TypeScript of each page, as one program. `code; // => value` is an assertion.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "../../..");
const PAGES = ["docs/typescript.md", "docs/migrating.md", "bindings/js/README.md", "README.md", "README.zh-CN.md"];
const folder = join(ROOT, "node_modules/.cache/tileway/guides");
const programOf = (page: string) => join(folder, page.replace(/\W/g, "-"));

beforeAll(() => {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const page of PAGES) {
    const blocks = Array.from(
      readFileSync(join(ROOT, page), "utf8").matchAll(/^```ts\n([^]*?)^```/gm),
      ([, code]) => code,
    );
    expect(blocks).not.toEqual([]);
    const code = blocks.join("\n").replace(/^(\s*)(.+); \/\/ => (.+)$/gm, "$1deepEqual($2, $3);");
    writeFileSync(`${programOf(page)}.mts`, `import { deepEqual } from "node:assert/strict";\n${code}`);
  }
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const options = "--strict --skipLibCheck --module node16 --target es2022 --lib es2022 --types node".split(" ");
  const programs = PAGES.map((page) => `${programOf(page)}.mts`);
  execFileSync(process.execPath, [tsc, ...options, ...programs], { stdio: "inherit" });
});

test.each(PAGES)("%s runs", (page) => {
  expect(() => execFileSync(process.execPath, [`${programOf(page)}.mjs`], { cwd: ROOT, stdio: "pipe" })).not.toThrow();
});

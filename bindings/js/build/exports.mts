// Which functions of the C interface the package calls. The others are left out of its library.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

const SOURCE = join(import.meta.dirname, "../src");
const HEADER = join(SOURCE, "../../../crates/tileway-ffi/include/tileway.h");

/** The header's functions, without `tileway_`, by whether the source names them. */
export function functions(): { called: string[]; unused: string[] } {
  const header = readFileSync(HEADER, "utf8").replace(/\/\/.*/g, "");
  const source = readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => readFileSync(join(SOURCE, path), "utf8"))
    .join("\n");
  const names = Array.from(header.matchAll(/\btileway_(\w+)\(/g), (match) => match[1] ?? "").sort();
  const isCalled = (name: string) => new RegExp(`"${name}"|tileway_${name}\\b`).test(source);
  return { called: names.filter(isCalled), unused: names.filter((name) => !isCalled(name)) };
}

// `tileway batch` for text maps, through the package's public interface.

import { Grid, engineInfo } from "tileway";
import { answer } from "./requests.mjs";

declare const EXPECTED_BUILD: string;

// A program with no extension is a module or a script, by the folder that it lies in. This suits both.
const { readFileSync } = process.getBuiltinModule("node:fs");
const { createInterface } = process.getBuiltinModule("node:readline");

function open([command, path, ...others]: string[]): Grid {
  if (command !== "batch" || path === undefined || others.length > 0) throw new Error("usage: PROGRAM batch MAP");
  if (engineInfo().build !== EXPECTED_BUILD) throw new Error(`the build that runs is not "${EXPECTED_BUILD}"`);
  return Grid.fromText(readFileSync(path, "utf8"));
}

try {
  const grid = open(process.argv.slice(2));
  createInterface({ input: process.stdin }).on("line", (line) => {
    if (line.trim() !== "") console.log(answer(grid, line));
  });
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}

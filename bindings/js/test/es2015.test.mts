// The package needs ES2015 and nothing else. The compiler holds the source to that; this holds what tools add to it.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { createContext, runInContext } from "node:vm";
import { parse } from "acorn";
import { simple } from "acorn-walk";
import ts from "typescript";
import { expect, test } from "vitest";

const DIST = join(import.meta.dirname, "../dist");
const read = (name: string) => readFileSync(join(DIST, name), "utf8");

/** Each global of ES2015, with its members and those of its prototype, as TypeScript declares them. */
function standard(): Record<string, { own: string[]; inherited: string[] } | undefined> {
  const program = ts.createProgram([ts.getDefaultLibFilePath({}).replace(/lib\.d\.ts$/, "lib.es2015.d.ts")], {
    lib: ["lib.es2015.d.ts"],
    types: [],
  });
  const checker = program.getTypeChecker();
  const namesOf = (type: ts.Type) => checker.getAugmentedPropertiesOfType(type).map(({ name }) => name);
  const globals = checker.getSymbolsInScope(program.getSourceFiles()[0] as ts.Node, ts.SymbolFlags.Value);
  return Object.fromEntries(
    globals
      .filter(({ name }) => name !== "globalThis")
      .map((symbol) => [
        symbol.name,
        { own: namesOf(checker.getTypeOfSymbol(symbol)), inherited: namesOf(checker.getDeclaredTypeOfSymbol(symbol)) },
      ]),
  );
}
const STANDARD = standard();

// Base64 has no syntax to speak of, and each plain build is the same in both kinds of module.
const scripts = readdirSync(DIST).filter((name) => /\.m?js$/.test(name) && !/-(wasm\.|plain\.js)/.test(name));

test.each(scripts)("%s has the syntax and the functions of ES2015", (name) => {
  const tree = parse(read(name), { ecmaVersion: 2015, sourceType: name.endsWith(".mjs") ? "module" : "script" });
  const newer: string[] = [];
  simple(tree, {
    MemberExpression({ object, property, computed }) {
      if (object.type !== "Identifier" || property.type !== "Identifier" || computed) return;
      const members = /^[A-Z]/.test(object.name) ? STANDARD[object.name]?.own : undefined;
      if (members && !members.includes(property.name)) newer.push(`${object.name}.${property.name}`);
    },
  });
  expect(newer).toEqual([]);
});

const REMOVE_THE_NEWER = `{
  const keep = (object, names) => {
    for (const key of Object.getOwnPropertyNames(object)) if (names.indexOf(key) < 0) Reflect.deleteProperty(object, key);
  };
  const ALWAYS = ["constructor", "length", "name", "toString", "BYTES_PER_ELEMENT"];
  for (const [name, { own, inherited }] of Object.entries(standard)) {
    if (Object(this[name]) !== this[name]) continue;
    keep(this[name], own.concat(ALWAYS));
    if (this[name].prototype) keep(this[name].prototype, inherited.concat(ALWAYS));
  }
  keep(Object.getPrototypeOf(Int8Array.prototype), standard.Int8Array.inherited.concat(ALWAYS));
  const known = Object.keys(standard).concat("module");
  for (const name of Object.getOwnPropertyNames(this)) if (known.indexOf(name) < 0) delete this[name];
}`;

const GAME = `{
  const { Grid } = module.exports;
  const grid = Grid.fromRows([[0, 1, 0], [0, 0, 0]]);
  grid.place("hero", [0, 0]);
  const found = [grid.route("hero", [2, 0]).cost, grid.range("hero", 2).cells.length, grid.route("hero", [1, 0], { nearest: true }).status];
  grid.join("hero");
  grid.go("hero", [2, 0]);
  grid.tick(10);
  found.concat(grid.unit("hero").at, typeof Object.values, typeof [].includes, typeof globalThis).join();
}`;

test.each(["tileway.min.js", "tileway-lean.min.js"])("%s runs with all that is newer removed", (name) => {
  const context = createContext({ standard: STANDARD, module: {} });
  runInContext(REMOVE_THE_NEWER + read(name), context);
  expect(runInContext(GAME, context)).toBe("4,3,partial,2,0,undefined,undefined,undefined");
});

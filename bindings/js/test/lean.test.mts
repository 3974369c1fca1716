// The lean build answers as the whole engine does, or says what to import.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { runInThisContext } from "node:vm";
import { buildSync } from "esbuild";
import type * as Cocos from "tileway/cocos";
import type * as Lean from "tileway/lean";
import { describe, expect, test } from "vitest";
import type { answer } from "../replay/requests.mjs";

const PACKAGE = join(import.meta.dirname, "..");
const RECORDINGS = join(PACKAGE, "../../xtask/replay");
const CURE = 'import "tileway"';

type Game = typeof Lean & typeof Cocos & { answer: typeof answer; importWhole(): void };

const { outputFiles } = buildSync({
  stdin: {
    contents: `export * from "tileway/lean"; export * from "tileway/cocos"; export * from "./replay/requests.mts";
      export const importWhole = () => require("./dist/wasm.mjs");`,
    resolveDir: PACKAGE,
  },
  bundle: true,
  globalName: "game",
  write: false,
});
/** A copy of the package of its own, which carries no engine yet. */
const newGame = runInThisContext(`() => { ${outputFiles[0]?.text}; return game; }`) as () => Game;

function gameWith(build: "carryWasm" | "carryPlain" | "importWhole"): Game {
  const game = newGame();
  game[build]();
  return game;
}

// Those of dice and of snapshots ask for little else.
const recordings = readdirSync(RECORDINGS).filter((name) => /^(?!board|snapshots).*\.jsonl$/.test(name));

describe.each(["carryWasm", "carryPlain"] as const)("after %s", (build) => {
  test.each(recordings)("it answers %s", (name) => {
    const read = (file: string) => readFileSync(join(RECORDINGS, file), "utf8");
    const play = (game: Game, requests: string[]) => {
      const grid = game.Grid.fromText(read(name.replace(".jsonl", ".txt")));
      return requests.map((request) => [request, game.answer(grid, request)] as const);
    };
    const all = play(gameWith(build), read(name).trim().split("\n"));
    const served = all.filter(([, answer]) => !answer.includes("the lean build"));
    const requests = served.map(([request]) => request);
    expect(served.length).toBeGreaterThan(all.length / 4);
    expect(served).toEqual(play(gameWith("importWhole"), requests));
  });

  test("what it lacks names the import, and leaves the grid usable", () => {
    const grid = new (gameWith(build).Grid)(4, 1);
    grid.place("hero", [0, 0]);
    expect(() => grid.prepare()).toThrow(CURE);
    expect(() => grid.walker("hero")).toThrow(CURE);
    expect(() => grid.watch([0, 0], [3, 0])).toThrow(CURE);
    expect(() => grid.route([0, 0], [3, 0], { perTurn: 2 })).toThrow(CURE);
    expect(() => grid.route([0, 0], [3, 0], { fewestBends: true })).toThrow(CURE);
    expect(grid.route("hero", [3, 0]).cost).toBe(3);
  });
});

test("it opens a saved map, but not one that would lose its preparation", () => {
  const [{ Grid }, whole] = [gameWith("carryWasm"), gameWith("importWhole").Grid.fromText("..9\n.#.")];
  expect(Grid.fromBytes(whole.toBytes()).route([0, 0], [2, 1])).toEqual(whole.route([0, 0], [2, 1]));
  whole.prepare();
  expect(() => Grid.fromBytes(whole.toBytes())).toThrow(CURE);
});

test("importing the whole engine, even late, gives it to new grids", async () => {
  const game = gameWith("carryWasm");
  const earlier = new game.Grid(2, 1);
  game.importWhole();
  game.carryPlain();
  await expect(game.loadWasm(readFileSync(join(PACKAGE, "dist/tileway-lean.wasm")))).rejects.toThrow("lean build");
  expect([new game.Grid(2, 1).isPrepared(), earlier.route([0, 0], [1, 0]).cost]).toEqual([false, 1]);
});

test("a game that lacks an engine or the reader is told what to add", () => {
  expect(() => new (newGame().Grid)(1, 1)).toThrow("carryPlain");
  const map = { tmxAsset: { tmxXmlStr: "<map></map>" }, getLayers: () => [] };
  expect(() => gameWith("carryWasm").gridFromTiledMap(map)).toThrow('import "tileway/tmx"');
});

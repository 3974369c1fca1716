// Times every contender on one Moving AI map, in this process, and prints the results as JSON.

import { readFileSync } from "node:fs";
import { type Cell, engineInfo } from "tileway";
import { readMap } from "tileway/formats";
import { CONTENDERS, type Contender, type Finder } from "./contenders.mjs";

export interface Result extends Pick<Contender, "name" | "role"> {
  /** Processor time, in microseconds. */
  load: number;
  query: number;
  /** The routes whose length is not that of the first contender's. */
  differing: number;
}

export interface Report {
  build: string;
  results: Result[];
}

type Trip = readonly [from: Cell, to: Cell];

/** A contender repeats its queries for this many microseconds, and its best pass counts. The first pay for the JIT. */
const PATIENCE = 1_500_000;

function now(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

function rowsOf(path: string): number[][] {
  const { grid } = readMap(path, readFileSync(path));
  const [cells, width, walls] = [grid.cells(), grid.width, grid.terrains().map(({ cost }) => Number(cost === null))];
  const row = (y: number) => Array.from(cells.subarray(y * width, (y + 1) * width), (index) => walls[index] ?? 1);
  return Array.from({ length: grid.height }, (_, y) => row(y));
}

/** Queries spread evenly over a scenario file, which runs from short to long. */
function tripsOf(path: string, count: number): Trip[] {
  const lines = readFileSync(path, "utf8").trim().split("\n").slice(1);
  return Array.from({ length: count }, (_, index) => {
    const words = lines[Math.floor(((index + 0.5) * lines.length) / count)]?.trim().split(/\s+/) ?? [];
    const at = (column: number): Cell => [Number(words[column]), Number(words[column + 1])];
    return [at(4), at(6)];
  });
}

function pass(finder: Finder, trips: Trip[]): { time: number; lengths: number[] } {
  let time = 0;
  const lengths = trips.map(([from, to]) => {
    finder.reset?.();
    const start = now();
    const length = finder.find(from, to);
    time += now() - start;
    return length;
  });
  return { time, lengths };
}

const [path = "", count, ...without] = process.argv.slice(2);
const [rows, trips] = [rowsOf(path), tripsOf(`${path}.scen`, Number(count))];
let expected: number[] | undefined;
const results = CONTENDERS.filter(({ name }) => !without.includes(name)).map((contender): Result => {
  const start = now();
  const finder = contender.load(rows);
  const load = now() - start;
  const { time, lengths } = pass(finder, trips);
  let best = time;
  while (now() - start - load < PATIENCE) best = Math.min(best, pass(finder, trips).time);
  expected ??= lengths;
  const differing = lengths.filter((length, index) => length !== expected?.[index]).length;
  return { name: contender.name, role: contender.role, load, query: best / trips.length, differing };
});
console.log(JSON.stringify({ build: engineInfo().build, results } satisfies Report));

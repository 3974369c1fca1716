// Tileway beside other JavaScript pathfinders, with 4 moves, on Moving AI maps that have a .scen file beside them.
//
//   npm run bench --workspace tileway -- [--queries N] [--jitless] [--without NAME]... MAP...
//
// With `--view` in place of maps, it times fields of view beside rot.js. With `--traffic`, it times the traffic in a
// town, and on each map that is given, which then needs no .scen file.

import { execFileSync } from "node:child_process";
import { basename, resolve } from "node:path";
import { parseArgs } from "node:util";
import { buildSync } from "esbuild";
import type { Report } from "./measure.mjs";

const { values, positionals: maps } = parseArgs({
  options: {
    queries: { type: "string", default: "20" },
    jitless: { type: "boolean" },
    traffic: { type: "boolean" },
    view: { type: "boolean" },
    without: { type: "string", multiple: true, default: [] },
  },
  allowPositionals: true,
});
if (maps.length === 0 && !values.view && !values.traffic)
  throw new Error(
    "usage: npm run bench --workspace tileway -- [--queries N] [--jitless] [--without NAME]... MAP...|--view|--traffic",
  );

// Node alone must run it: TypeScript loaders need the WebAssembly that --jitless takes away.
const program = values.view ? "view" : values.traffic ? "traffic" : "measure";
const outfile = resolve(`../../node_modules/.cache/tileway/${program}.mjs`);
buildSync({ entryPoints: [`bench/${program}.mts`], outfile, bundle: true, format: "esm", packages: "external" });
const flags = values.jitless ? ["--jitless", "--no-expose-wasm"] : [];
const pathOf = (map: string) => resolve(process.env.INIT_CWD ?? ".", map);

if (program !== "measure") {
  execFileSync(process.execPath, [...flags, outfile, ...maps.map(pathOf)], { stdio: "inherit" });
  process.exit();
}

function measure(map: string): Report {
  const words = [...flags, outfile, pathOf(map), values.queries, ...values.without];
  return JSON.parse(execFileSync(process.execPath, words, { encoding: "utf8" })) as Report;
}

/** How many times faster than the fastest rival each of the others is. */
function gains({ results }: Report): [name: string, gain: number][] {
  const rival = Math.min(...results.filter(({ role }) => role === "rival").map(({ query }) => query));
  return results.filter(({ role }) => role !== "rival").map(({ name, query }) => [`${name} ×`, rival / query]);
}

const rounded = (value: number) => Number(value.toPrecision(3));
const row = (entries: [string, number][]) => Object.fromEntries(entries.map(([name, value]) => [name, rounded(value)]));

/** A row a map, and a last one with each column's geometric mean. */
function table(title: string, columns: (report: Report) => [string, number][]): void {
  const rows = reports.map(columns);
  const mean = (index: number) =>
    rows.reduce((product, own) => product * (own[index]?.[1] ?? NaN) ** (1 / rows.length), 1);
  const means = (rows[0] ?? []).map(([name], index): [string, number] => [name, mean(index)]);
  const names = [...maps.map((map) => basename(map)), "geometric mean"];
  console.log(title);
  console.table(Object.fromEntries([...rows, means].map((own, index) => [names[index] ?? "", row(own)])));
}

const reports = maps.map(measure);
console.log(`Node ${process.version}, the ${reports[0]?.build ?? ""} build, ${values.queries} queries a map`);
table("Microseconds a route, and times faster than the fastest of PathFinding.js (PF) and EasyStar.js", (report) => [
  ...report.results.map(({ name, query }): [string, number] => [name, query]),
  ...gains(report),
]);
if (!values.without.includes("l1")) {
  table("Times faster than l1-path-finder", ({ results }) => {
    const l1 = results.find(({ name }) => name === "l1")?.query ?? NaN;
    return results.filter(({ role }) => role === "ours").map(({ name, query }) => [name, l1 / query]);
  });
}
table("Milliseconds to load", ({ results }) => results.map(({ name, load }) => [name, load / 1000]));
reports.forEach(({ results }, index) => {
  for (const { name, differing } of results.filter(({ differing }) => differing > 0)) {
    console.log(`${maps[index] ?? ""}: ${differing} routes of ${name} differ in length from Tileway's`);
  }
});

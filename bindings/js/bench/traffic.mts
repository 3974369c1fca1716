// Times the traffic, in this process: villagers in a town, and a thousand members on each map among the arguments.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { type Cell, Grid, engineInfo } from "tileway";
import { handwritten } from "./handwritten.mjs";

const [VILLAGERS, CROWD, SPEED, FRAME] = [60, 1000, 4, 1 / 60];

/** The town's contenders take turns for this many microseconds, and the best pass of each counts. */
const PATIENCE = 5_000_000;

/** A crowd does the same on each pass, so the best time of each tick leaves out the machine's other work. */
const PASSES = 3;

function now(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

const rounded = (row: Record<string, number>) =>
  Object.fromEntries(Object.entries(row).map(([name, value]) => [name, Number(value.toPrecision(3))]));

/** Picks cells that are connected to most others, the same ones each time. */
function picker(grid: Grid): () => () => Cell {
  const open = Array.from(grid.cells()).flatMap((terrain, at): Cell[] => (terrain ? [] : [[at, 0]]));
  const [[middle], width] = [open[open.length >> 1] as Cell, grid.width];
  const cells = grid.range([middle % width, Math.floor(middle / width)], 1e6).cells.map(({ cell }) => cell);
  return () => {
    let seed = 1;
    return () => cells[(seed = (seed * 48271) % 0x7fffffff) % cells.length] as Cell;
  };
}

function populated(map: Grid, count: number, pick: () => Cell): [Grid, string[]] {
  const grid = map.clone();
  const names = Array.from({ length: count }, (_, index) => `m${index}`);
  for (const name of names) {
    let at = pick();
    while (grid.unitAt(at)) at = pick();
    grid.place(name, at);
    grid.join(name, { speed: SPEED });
  }
  grid.warm();
  return [grid, names];
}

/** Microseconds a step, with its share of the orders and ticks of a minute of errands. */
function errands(town: Grid, pick: () => Cell, seconds: number, draws: boolean): number {
  const [grid, names] = populated(town, VILLAGERS, pick);
  const start = now();
  let steps = 0;
  for (const name of names) grid.go(name, pick());
  for (let ticks = Math.round(60 / seconds); ticks > 0; ticks--) {
    const events = grid.tick(seconds);
    for (let index = 0; index < events.length; index++) {
      const event = events[index] as (typeof events)[0];
      if (event.kind === "stepped") steps++;
      else if (event.kind === "arrived") grid.go(event.unit, pick());
    }
    if (draws) grid.poses("creator");
  }
  const time = now() - start;
  grid.dispose();
  return time / steps;
}

function measureTown(): void {
  const town = Grid.fromText(readFileSync("bench/town.txt", "utf8"));
  const [picks, find] = [picker(town), handwritten(town.cells(), town.width)];
  const contenders: Record<string, (pick: () => Cell) => number> = {
    "a hand-written route": (pick) => {
      const start = now();
      for (let index = 0; index < 1000; index++) if (find(pick(), pick()).length === 0) throw new Error("no route");
      return (now() - start) / 1000;
    },
    "a step, at one tick a step": (pick) => errands(town, pick, 1 / SPEED, false),
    "a step, at 60 ticks a second": (pick) => errands(town, pick, FRAME, false),
    "the same, with poses": (pick) => errands(town, pick, FRAME, true),
  };
  const best = new Map<string, number>();
  for (const end = now() + PATIENCE; now() < end;) {
    for (const [name, pass] of Object.entries(contenders)) {
      best.set(name, Math.min(best.get(name) ?? Infinity, pass(picks())));
    }
  }
  const [route = NaN] = best.values();
  console.log(`${VILLAGERS} villagers on ${town.width}×${town.height} cells`);
  console.table(
    Object.fromEntries(Array.from(best, ([name, time]) => [name, rounded({ µs: time, routes: time / route })])),
  );
}

/** The milliseconds of each frame's orders and tick, over ten seconds. Each frame orders `batch` more members. */
function march(map: Grid, pick: () => Cell, batch: number): { orders: number[]; ticks: number[]; steps: number } {
  const [grid, idle] = populated(map, CROWD, pick);
  const run = { orders: [] as number[], ticks: [] as number[], steps: 0 };
  while (run.ticks.length < 10 / FRAME) {
    const start = performance.now();
    for (const name of idle.splice(0, batch)) grid.go(name, pick());
    const ordered = performance.now();
    const events = grid.tick(FRAME);
    run.ticks.push(performance.now() - ordered);
    run.orders.push(ordered - start);
    for (const { kind, unit } of events) {
      if (kind === "stepped") run.steps++;
      else if (kind === "arrived") idle.push(unit);
    }
  }
  grid.dispose();
  return run;
}

function measureCrowd(path: string): void {
  const rows = readFileSync(path, "utf8").trim().split(/\r?\n/).slice(4);
  const map = Grid.fromRows(rows.map((row) => Array.from(row, (tile) => !".GS".includes(tile))));
  const picks = picker(map);
  const row = (batch: number) => {
    const runs = Array.from({ length: PASSES }, () => march(map, picks(), batch));
    const [ticks, orders] = (["ticks", "orders"] as const).map((part) =>
      (runs[0]?.[part] ?? []).map((_, frame) => Math.min(...runs.map((run) => run[part][frame] ?? NaN))),
    ) as [number[], number[]];
    const sum = (times: number[]) => times.reduce((a, b) => a + b);
    return rounded({
      "mean tick": sum(ticks) / ticks.length,
      "worst tick": Math.max(...ticks),
      "all orders": sum(orders),
      "worst frame's orders": Math.max(...orders),
      steps: runs[0]?.steps ?? NaN,
    });
  };
  console.log(`${CROWD} members on ${basename(path)}, for 600 frames, in milliseconds`);
  console.table({ "10 orders a frame": row(10), "all at once": row(CROWD) });
}

console.log(`Node ${process.version}, the ${engineInfo().build} build`);
measureTown();
process.argv.slice(2).forEach(measureCrowd);

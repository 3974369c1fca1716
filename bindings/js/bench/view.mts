// Times `view` and rot.js's precise shadowcasting, in this process, on maps that it makes itself.

import * as ROT from "rot-js";
import { type Cell, Grid, engineInfo } from "tileway";

const [SIDE, RADIUS, EYES] = [64, 10, 50];

/** The two take turns for this many microseconds a map, and the best pass of each counts. */
const PATIENCE = 2_000_000;

const MAPS: Record<string, (x: number, y: number) => boolean> = {
  open: () => false,
  rooms: (x, y) => (x % 10 === 0 && y % 10 !== 5) || (y % 10 === 0 && x % 10 !== 5),
  scattered: () => ROT.RNG.getUniform() < 0.15,
};

function now(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

/** Both sides answer with an array for each cell in view. */
function lookers(rows: boolean[][]): ((eye: Cell) => number)[] {
  const grid = Grid.fromRows(rows);
  const caster = new ROT.FOV.PreciseShadowcasting((x, y) => rows[y]?.[x] === false);
  return [
    (eye) => {
      const { cells, walls } = grid.view(eye, RADIUS);
      return cells.length + walls.length;
    },
    (eye) => {
      const cells: Cell[] = [];
      caster.compute(eye[0], eye[1], RADIUS, (x, y) => cells.push([x, y]));
      return cells.length;
    },
  ];
}

function measure(isWall: (x: number, y: number) => boolean): Record<string, number> {
  const rows = Array.from({ length: SIDE }, (_, y) => Array.from({ length: SIDE }, (_, x) => isWall(x, y)));
  const eyes: Cell[] = [];
  while (eyes.length < EYES) {
    const [x, y] = [0, 1].map(() => ROT.RNG.getUniformInt(RADIUS, SIDE - RADIUS - 1)) as [number, number];
    if (rows[y]?.[x] === false) eyes.push([x, y]);
  }
  const sides = lookers(rows).map((look) => ({ look, time: Infinity, cells: 0 }));
  for (const end = now() + PATIENCE; now() < end;) {
    for (const side of sides) {
      const start = now();
      side.cells = eyes.reduce((sum, eye) => sum + side.look(eye), 0) / EYES;
      side.time = Math.min(side.time, (now() - start) / EYES);
    }
  }
  const [ours, theirs] = sides as [(typeof sides)[0], (typeof sides)[0]];
  const row = {
    "Tileway µs": ours.time,
    "rot.js µs": theirs.time,
    "×": theirs.time / ours.time,
    "Tileway cells": ours.cells,
    "rot.js cells": theirs.cells,
  };
  return Object.fromEntries(Object.entries(row).map(([name, value]) => [name, Number(value.toPrecision(3))]));
}

ROT.RNG.setSeed(1);
console.log(`Node ${process.version}, the ${engineInfo().build} build: a view of radius ${RADIUS}`);
console.table(Object.fromEntries(Object.entries(MAPS).map(([name, isWall]) => [name, measure(isWall)])));

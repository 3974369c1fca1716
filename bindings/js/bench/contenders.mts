// Each library, set up as its documentation says for 4 moves. To add a column, add an entry.

import EasyStar from "easystarjs";
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import PF from "pathfinding";
import { type Cell, Grid } from "tileway";

export interface Finder {
  /** Answers with the number of steps of a route, or `Infinity`. */
  find(from: Cell, to: Cell): number;
  /** What a library needs between two queries, but is not charged for. */
  reset?(): void;
}

export interface Contender {
  name: string;
  /** `ours` is compared with the fastest `rival`; `beside` is only reported. */
  role: "ours" | "rival" | "beside";
  /** 0 is ground and 1 a wall. */
  load(rows: number[][]): Finder;
}

const steps = (cells: number) => (cells === 0 ? Infinity : cells - 1);

function pathFinding(finder: PF.Finder): Contender["load"] {
  return (rows) => {
    const grid = new PF.Grid(rows);
    const nodes = rows.flatMap((row, y) => row.flatMap((wall, x) => (wall ? [] : [grid.getNodeAt(x, y)])));
    const fresh = { opened: false, closed: false, g: 0, f: 0, h: 0, parent: null };
    return {
      find: (from, to) => steps(finder.findPath(from[0], from[1], to[0], to[1], grid).length),
      // Its users clone the grid for each query instead, which takes longer than most searches.
      reset() {
        for (const node of nodes) if ((node as { opened?: boolean }).opened !== false) Object.assign(node, fresh);
      },
    };
  };
}

function tileway(readying: "warm" | "prepare"): Contender["load"] {
  return (rows) => {
    const grid = Grid.fromRows(rows);
    grid[readying]();
    return { find: (from, to) => steps(grid.route(from, to).cells.length) };
  };
}

export const CONTENDERS: Contender[] = [
  { name: "Tileway", role: "ours", load: tileway("warm") },
  { name: "prepared", role: "ours", load: tileway("prepare") },
  { name: "PF A*", role: "rival", load: pathFinding(new PF.AStarFinder()) },
  {
    name: "PF jump",
    role: "rival",
    load: pathFinding(PF.JumpPointFinder({ diagonalMovement: PF.DiagonalMovement.Never })),
  },
  {
    name: "EasyStar",
    role: "rival",
    load(rows) {
      const star = new EasyStar.js();
      star.setGrid(rows);
      star.setAcceptableTiles([0]);
      star.enableSync();
      return {
        find(from, to) {
          let length = Infinity;
          star.findPath(
            from[0],
            from[1],
            to[0],
            to[1],
            (path: unknown[] | null) => (length = steps(path?.length ?? 0)),
          );
          star.calculate();
          return length;
        },
      };
    },
  },
  {
    name: "l1",
    role: "beside",
    load(rows) {
      const walls = ndarray(Uint8Array.from(rows.flat()), [rows.length, rows[0]?.length ?? 0]);
      const planner = createPlanner(walls.transpose(1, 0));
      return { find: (from, to) => planner.search(from[0], from[1], to[0], to[1], []) };
    },
  },
];

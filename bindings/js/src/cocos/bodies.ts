// Blocks of cells, in a grid's pixels. A node lies at the middle of its block.

import type { Rules } from "../generated/data";
import type { Grid } from "../grid/grid";
import { type Cell, type Point, cellOn } from "../values";

type Sides = readonly [width: number, height: number];

/** @internal */
export function sidesOf({ size = 1 }: Rules): Sides {
  return typeof size === "object" ? size : [size, size];
}

/** @internal From the middle of a block's top left cell to the middle of all its cells. */
export function halfSpan(grid: Grid, [width, height]: Sides): Point {
  if (width * height === 1) return { x: 0, y: 0 };
  const [first, last] = [grid.centre([0, 0], "creator"), grid.centre([width - 1, height - 1], "creator")];
  return { x: (last.x - first.x) / 2, y: (last.y - first.y) / 2 };
}

/** @internal The cells of the block whose middle is nearest to a pixel. Some may lie off the grid. */
export function blockAround(grid: Grid, { x, y }: Point, sides: Sides): Cell[] {
  // From its core of up to 2×2 cells, since rows may be staggered.
  const half = halfSpan(grid, [2 - (sides[0] % 2), 2 - (sides[1] % 2)]);
  // An even block on the middle of a cell is a tie, which rounding must not decide.
  const [column, row] = grid.cellAt({ x: x - 0.999 * half.x, y: y - 0.999 * half.y }, "creator");
  return blockAt([column - ((sides[0] - 1) >> 1), row - ((sides[1] - 1) >> 1)], sides);
}

function blockAt(corner: Cell, [width, height]: Sides): Cell[] {
  return Array.from({ length: width * height }, (_, index) =>
    cellOn(corner[0] + (index % width), corner[1] + Math.floor(index / width), corner[2]),
  );
}

/** @internal Who is looking for room. */
export interface Body {
  readonly name: string;
  readonly rules: Rules;
  readonly solid: boolean | undefined;
}

/** @internal Looks in growing rings of cells, and takes the nearest of the first ring that has room. */
export function freeCellNear(grid: Grid, body: Body, pixel: Point, floor: number): Cell | undefined {
  const { width, height, origin } = grid;
  const [column, row] = grid.cellAt(pixel, "creator");
  const x = Math.min(Math.max(column, origin[0]), origin[0] + width - 1);
  const y = Math.min(Math.max(row, origin[1]), origin[1] + height - 1);
  const distance = (cell: Cell): number => {
    const centre = grid.centre(cell, "creator");
    return (centre.x - pixel.x) ** 2 + (centre.y - pixel.y) ** 2;
  };
  for (let radius = 0; radius < Math.max(width, height); radius++) {
    const free = ring(x, y, radius)
      .map((cell) => cellOn(cell[0], cell[1], floor))
      .filter((cell) => fits(grid, body, cell));
    if (free.length > 0) return free.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
  }
  return undefined;
}

function fits(grid: Grid, { name, rules, solid }: Body, cell: Cell): boolean {
  for (const under of blockAt(cell, sidesOf(rules))) {
    if (!grid.contains(under)) return false;
    if (solid !== false && (grid.unitAt(under)?.name ?? name) !== name) return false;
  }
  // No route may start inside a large unit, and the dearer question takes no notice of units.
  if (grid.unitAt(cell)) return grid.wouldCutOff([], [cell], cell, rules).length === 0;
  return grid.route(cell, cell, { ...rules, ignore: "all" }).status === "found";
}

function ring(x: number, y: number, radius: number): Cell[] {
  const cells: Cell[] = radius === 0 ? [[x, y]] : [];
  for (let along = -radius; along < radius; along++) {
    cells.push([x + along, y - radius], [x + radius, y + along], [x - along, y + radius], [x - radius, y - along]);
  }
  return cells;
}

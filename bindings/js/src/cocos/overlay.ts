// Pictures of a grid, in its own pixels.

import type { Fence, Terrain } from "../generated/data";
import type { Grid } from "../grid/grid";
import type { Cell, Point } from "../values";
import type { Actor } from "./actor";

/** Red, green, blue and opacity, each from 0 to 255. */
export type Rgba = readonly [number, number, number, number];

/** Colours by number. A number that has none is not drawn. */
export type Palette = readonly (Rgba | undefined)[];

/** What to draw with. */
export interface Pen {
  line(points: readonly Point[], colour: Rgba, width: number): void;
  polygon(points: readonly Point[], colour: Rgba): void;
}

const COLOURS = {
  line: [255, 255, 255, 70],
  wall: [230, 50, 50, 130],
  trap: [200, 60, 230, 130],
  dear: [240, 170, 30, 100],
  cheap: [60, 170, 240, 100],
  fence: [230, 50, 50, 255],
  link: [60, 170, 240, 255],
  route: [60, 230, 90, 255],
  unaffordable: [160, 160, 160, 255],
} as const;

/** The edges of the cells. */
export function drawLines(pen: Pen, grid: Grid): void {
  const { width, height, origin, layout } = grid;
  if (layout.orientation === "hexagonal" || layout.orientation === "staggered") {
    for (let index = 0; index < width * height; index++) {
      const corners = grid.outline(cellOf(index, width, origin), "creator");
      pen.line(corners.concat(corners.slice(0, 1)), COLOURS.line, 2);
    }
    return;
  }
  const corner = (x: number, y: number): Point => {
    const [left, top] = [origin[0] + x, origin[1] + y];
    return middle(grid.centre([left - 1, top - 1], "creator"), grid.centre([left, top], "creator"));
  };
  for (let x = 0; x <= width; x++) pen.line([corner(x, 0), corner(x, height)], COLOURS.line, 2);
  for (let y = 0; y <= height; y++) pen.line([corner(0, y), corner(width, y)], COLOURS.line, 2);
}

/**
 * Fills whole rows of cells, from the row `first`. `values` has a byte for each, which is an index into `colours`. Cells
 * that are alike and in line make one polygon.
 */
export function drawCells(pen: Pen, grid: Grid, values: Uint8Array, colours: Palette, first = 0): void {
  const { width, origin, layout } = grid;
  const isStraight = layout.orientation !== "hexagonal" && layout.orientation !== "staggered";
  const outline = (index: number) => grid.outline(cellOf(first * width + index, width, origin), "creator");
  for (let start = 0, end = 1; start < values.length; start = end++) {
    const colour = colours[values[start] as number];
    if (!colour) continue;
    while (isStraight && end % width !== 0 && values[end] === values[start]) end++;
    const corners = outline(start);
    if (end - start > 1) corners.splice(1, 2, ...outline(end - 1).slice(1, 3));
    pen.polygon(corners, colour);
  }
}

/** The colours of `grid.cells()`. Plain ground has none. */
export function groundColours(grid: Grid): Palette {
  const terrains = grid.terrains();
  return terrains.map((terrain) => colourOf(terrain, terrains[0]?.cost ?? 1));
}

/** The fences and links that touch one floor. */
export function drawPieces(pen: Pen, grid: Grid, floor = 0): void {
  const touches = ({ from, to }: Fence): boolean => (from[2] ?? 0) === floor || (to[2] ?? 0) === floor;
  for (const { from, to } of grid.fences().filter(touches)) pen.line(sideBetween(grid, from, to), COLOURS.fence, 4);
  for (const { from, to } of grid.links().filter(touches)) pen.line(centres(grid, [from, to]), COLOURS.link, 3);
}

/** An actor's cheapest route to its goal. The steps that its stamina does not pay for are grey. */
export function drawRoute(pen: Pen, actor: Actor): void {
  const route = actor.route();
  if (!route) return;
  const { cells, directions, affordable } = route;
  const bends = (from: number, to: number): Point[] => {
    const isBend = (at: number) => at === from || at === to || directions[at - 1] !== directions[at];
    return centres(
      actor.stage.grid,
      cells.filter((_, at) => at >= from && at <= to && isBend(at)),
    );
  };
  pen.line([actor.pixel].concat(bends(0, affordable)), COLOURS.route, 4);
  if (affordable < directions.length) pen.line(bends(affordable, directions.length), COLOURS.unaffordable, 4);
}

function colourOf({ cost, trap }: Terrain, plain: number): Rgba | undefined {
  if (cost === null) return COLOURS.wall;
  if (trap) return COLOURS.trap;
  if (cost === plain) return undefined;
  return cost > plain ? COLOURS.dear : COLOURS.cheap;
}

function cellOf(index: number, width: number, [left, top]: Cell): Cell {
  return [left + (index % width), top + Math.floor(index / width)];
}

function centres(grid: Grid, cells: readonly Cell[]): Point[] {
  return cells.map((cell) => grid.centre(cell, "creator"));
}

function middle(one: Point, other: Point): Point {
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
}

/** The two corners that neighbours share. */
function sideBetween(grid: Grid, from: Cell, to: Cell): Point[] {
  const others = grid.outline(to, "creator");
  return grid.outline(from, "creator").filter(({ x, y }) => others.some((it) => Math.hypot(it.x - x, it.y - y) < 0.01));
}

import type { Cell, Direction, Grid, Point } from "tileway";
import { type Box, bearing, boxAround, shifted } from "./geometry";

/** Where a grid's cells lie on the canvas, in any layout. A grid that changes its size or layout needs new ones. */
export class Tiles {
  /** The top left cell, and the bottom right one. */
  readonly first: Cell;
  readonly last: Cell;
  readonly bounds: Box;
  /** The shorter side of the box round a cell. */
  readonly size: number;
  /** Every cell's corners, as seen from its centre. */
  private readonly shape: Point[];

  constructor(readonly grid: Grid) {
    const [left, top] = (this.first = grid.origin);
    const [right, bottom] = (this.last = [left + grid.width - 1, top + grid.height - 1]);
    const { x, y } = this.centre(this.first);
    this.shape = grid.outline(this.first, "tiled").map((corner) => shifted(corner, -x, -y));
    this.size = Math.min(grid.layout.tileWidth, grid.layout.tileHeight);

    // Where every other row or column is shifted, the second may stick out further than the first.
    const outer = (least: number, most: number) => [least, Math.min(least + 1, most), most];
    const rim = outer(left, right).flatMap((column) => outer(top, bottom).map((row): Cell => [column, row]));
    this.bounds = boxAround(rim.flatMap((cell) => this.corners(cell)));
  }

  centre(cell: Cell): Point {
    return this.grid.centre(cell, "tiled");
  }

  /** Clockwise. A `scale` below 1 leaves a gap round the cell. */
  corners(cell: Cell, scale = 1): Point[] {
    const centre = this.centre(cell);
    return this.shape.map(({ x, y }) => shifted(centre, x * scale, y * scale));
  }

  cellAt(point: Point): Cell | undefined {
    const cell = this.grid.cellAt(point, "tiled");
    return this.grid.contains(cell) ? cell : undefined;
  }

  /** The angle on screen of a step in this direction; straight down, if the layout has no such step. */
  angleOf(way: Direction): number {
    const inland: Cell = [this.first[0] + 2, this.first[1] + 2];
    const next = this.grid.neighbour(inland, way);
    return next ? bearing(this.centre(inland), this.centre(next)) : Math.PI / 2;
  }

  /** Row by row. */
  cells([left, top] = this.first, [right, bottom] = this.last): Cell[] {
    const all: Cell[] = [];
    for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) all.push([x, y]);
    return all;
  }

  /** The name of a cell's terrain. */
  terrain(cell: Cell): string {
    return this.grid.terrain(cell)?.name ?? "";
  }

  /** The grid as a text map. */
  text(): string {
    return this.cells()
      .map((cell) => this.terrain(cell) + (cell[0] === this.last[0] ? "\n" : ""))
      .join("");
  }
}

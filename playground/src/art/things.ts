// What stands up from the ground hides the tiles behind it, so a pointer must find it by its drawing.

import type { Cell, Point } from "tileway";
import { distance, shifted } from "../stage/geometry";
import type { Tiles } from "../stage/tiles";
import { STONE, TREE, drawBlock } from "./land";
import { PALETTE } from "./palette";
import { Pen, type Style } from "./pen";

export interface Thing {
  /** What a tap on it means. */
  readonly cell: Cell;
  readonly at: Point;
  readonly draw: (pen: Pen) => void;
}

/** No thing is drawn further than this from where it is. */
const LARGEST = 120;

/** A pen that leaves no mark, but notes whether it would have covered a point. */
class Probe extends Pen {
  private point: Point = { x: 0, y: 0 };
  private covered = false;

  covers(point: Point, draw: Thing["draw"]): boolean {
    Object.assign(this, { point, covered: false });
    draw(this);
    return this.covered;
  }

  protected override paint({ fill, stroke, width = 1 }: Style, path?: Path2D): void {
    const { context } = this;
    const { x, y } = this.point;
    context.lineWidth = width;
    if (fill && fill !== PALETTE.shadow)
      this.covered ||= path ? context.isPointInPath(path, x, y) : context.isPointInPath(x, y);
    if (stroke) this.covered ||= path ? context.isPointInStroke(path, x, y) : context.isPointInStroke(x, y);
  }
}

const probe = new Probe();

/** Whether a drawing, less its shadow, covers a point. */
export function covers(point: Point, draw: Thing["draw"]): boolean {
  return probe.covers(point, draw);
}

/** The cell of the thing that shows at a point, if they are drawn in this order. */
export function pick(tiles: Tiles, things: readonly Thing[], point: Point): Cell | undefined {
  // The keyboard's cursor is exactly at a tile's centre, and means that tile whatever hides it.
  const tile = tiles.cellAt(point);
  const isCursor = tile && distance(tiles.centre(tile), point) === 0;
  const candidates = isCursor ? things.filter(({ at }) => distance(at, point) === 0) : things;
  return candidates.findLast(({ at, draw }) => distance(at, point) < LARGEST && covers(point, draw))?.cell;
}

export function backToFront(things: readonly Thing[]): Thing[] {
  return things.toSorted((a, b) => a.at.y - b.at.y);
}

/** A map's walls, `#`, and its trees, `T`, at a `scale` of 1 for tiles of 48 units. */
export function scenery(tiles: Tiles, scale: number): Thing[] {
  return tiles.cells().flatMap((cell) => {
    const terrain = tiles.terrain(cell);
    if (terrain !== "#" && terrain !== "T") return [];
    const [at, base] = [tiles.centre(cell), tiles.corners(cell)];
    const wall = (pen: Pen) => drawBlock(pen, base, 10 * scale, STONE);
    const tree = (pen: Pen) => pen.stamp(TREE, shifted(at, 0, 11 * scale), { scale });
    return { cell, at, draw: terrain === "#" ? wall : tree };
  });
}

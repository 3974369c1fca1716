import type { Cell, Point } from "tileway";
import { shifted } from "../../stage/geometry";
import { Tiles } from "../../stage/tiles";

const UNITS_A_HEIGHT = 7;

/** Tiles that are drawn as high as they lie, and so is all that is on them. */
export class Relief extends Tiles {
  lift(cell: Cell): number {
    return (this.grid.heightAt(cell) ?? 0) * UNITS_A_HEIGHT;
  }

  override centre(cell: Cell): Point {
    return shifted(super.centre(cell), 0, -this.lift(cell));
  }

  /** The corners that a cell would have on the plain. */
  base(cell: Cell): Point[] {
    const lift = this.lift(cell);
    return this.corners(cell).map((corner) => shifted(corner, 0, lift));
  }
}

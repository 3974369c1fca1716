import type { Grid } from "../grid/grid";
import type { Shape, Transform } from "../shapes";
import type { Cell, Point } from "../values";
import type { Walker } from "../walker";
import { apply, compose, invert, shift } from "./nodes";

/** Rounding in the matrices of a map that scrolls stays below this, so its obstacles are left alone. */
const NOISE = 1e-4;
const IDENTITY = shift(0, 0);

/** A grid in a scene: where it lies in the world, the obstacles that it follows, and who walks on it. */
export class Stage {
  /** Those of its actors. */
  readonly walkers = new Set<Walker>();
  private toWorld = IDENTITY;
  private fromWorld: Transform | undefined = IDENTITY;
  private readonly followed = new Map<unknown, { id: number; shape: Shape }>();

  /** @param margin Every obstacle grows by this many of the grid's pixels. */
  constructor(
    readonly grid: Grid,
    private readonly margin = 0,
  ) {}

  /** Says where the grid is now, as `gridTransform` gives it. */
  locate(toWorld: Transform): void {
    this.toWorld = toWorld;
    this.fromWorld = invert(toWorld);
  }

  /** Whether it has a scale of 0, as when it pops up. Then no point is on it, and its obstacles wait. */
  get collapsed(): boolean {
    return this.fromWorld === undefined;
  }

  /** The cell under a point of the world, if that is on the grid. */
  cellAt(world: Point): Cell | undefined {
    const pixel = this.pixelAt(world);
    const cell = pixel && this.grid.cellAt(pixel, "creator");
    return cell && this.grid.contains(cell) ? cell : undefined;
  }

  /** The middle of a cell, in the world. */
  centre(cell: Cell): Point {
    return this.worldAt(this.grid.centre(cell, "creator"));
  }

  /** A point of the world in the grid's pixels. */
  pixelAt(world: Point): Point | undefined {
    return this.fromWorld && apply(this.fromWorld, world);
  }

  /** One of the grid's pixels in the world. */
  worldAt(pixel: Point): Point {
    return apply(this.toWorld, pixel);
  }

  /**
   * Makes these shapes of the world its obstacles. A key, such as the collider, says which is which from one call to
   * the next. Only those that have come, gone or changed touch the grid.
   */
  follow(obstacles: ReadonlyMap<unknown, Shape>): void {
    const { grid, followed, fromWorld, margin } = this;
    if (!fromWorld) return;
    followed.forEach(({ id }, key) => {
      if (obstacles.has(key)) return;
      grid.removeObstacle(id);
      followed.delete(key);
    });
    obstacles.forEach((inWorld, key) => {
      const shape = { ...inWorld, transform: compose(inWorld.transform ?? IDENTITY, fromWorld) };
      const known = followed.get(key);
      if (!known) {
        followed.set(key, { id: grid.addObstacle(shape, { space: "creator", margin }), shape });
      } else if (!alike(known.shape, shape)) {
        grid.moveObstacle(known.id, shape);
        known.shape = shape;
      }
    });
  }
}

function alike(one: unknown, other: unknown): boolean {
  if (typeof one === "number" && typeof other === "number") return Math.abs(one - other) < NOISE;
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return one === other;
  const keys = Object.keys(one);
  return (
    keys.length === Object.keys(other).length && keys.every((key) => alike(one[key as never], other[key as never]))
  );
}

import type { Grid } from "../grid/grid";
import type { Shape, Transform } from "../shapes";
import { type Cell, type Point, cellOn } from "../values";
import type { Walker } from "../walker";
import { type Frame, apply, compose, invert, shift } from "./nodes";

/** Rounding in the matrices of a map that scrolls stays below this, so its obstacles are left alone. */
const NOISE = 1e-4;
const IDENTITY = shift(0, 0);

/** What a stage knows of its grid's state. The grid holds it, so that it goes with snapshots and clones. */
interface Staging {
  readonly followed?: ReadonlyMap<unknown, { readonly id: number; readonly shape: Shape }>;
  readonly laidFor?: Frame | undefined;
}

/** A grid in a scene: where it lies in the world, the obstacles that it follows, and who walks on it. */
export class Stage {
  /** Those of its actors. */
  readonly walkers = new Set<Walker>();
  private toWorld = IDENTITY;
  private fromWorld: Transform | undefined = IDENTITY;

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

  /** The frame that open ground was laid for, if it is to follow that frame's size. A restore brings back its own. */
  get laidFor(): Frame | undefined {
    return this.staging.laidFor;
  }

  set laidFor(laidFor: Frame | undefined) {
    this.note({ laidFor });
  }

  /** Whether it has a scale of 0, as when it pops up. Then no point is on it, and its obstacles wait. */
  get collapsed(): boolean {
    return this.fromWorld === undefined;
  }

  /** The cell under a point of the world, if that is on the grid. Every floor lies on the same points. */
  cellAt(world: Point, floor = 0): Cell | undefined {
    const pixel = this.pixelAt(world);
    if (!pixel) return undefined;
    const [x, y] = this.grid.cellAt(pixel, "creator");
    const cell = cellOn(x, y, floor);
    return this.grid.contains(cell) ? cell : undefined;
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
   * Makes these shapes of the world obstacles on floor 0. A key, such as the collider, says which is which from one call
   * to the next. Only those that have come, gone or changed touch the grid.
   */
  follow(obstacles: ReadonlyMap<unknown, Shape>): void {
    const { grid, fromWorld, margin } = this;
    if (!fromWorld) return;
    // A copy, since a snapshot may share the last one.
    const followed = new Map(this.staging.followed ?? []);
    this.note({ followed });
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
        followed.set(key, { id: known.id, shape });
      }
    });
  }

  private get staging(): Staging {
    return (this.grid.known.attachment as Staging | undefined) ?? {};
  }

  private note(change: Staging): void {
    this.grid.known = { ...this.grid.known, attachment: { ...this.staging, ...change } };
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

import type { Grid } from "../grid/grid";
import { forEachDespiteErrors } from "./errors";
import { type Figure, type Staging, note, stagingOf } from "./staging";

/** Rounding in the matrices of a map that scrolls stays below this, so its obstacles are left alone. */
const NOISE = 1e-4;

/** @internal Keeps a grid's obstacles as a scene wants them, even after a restore. */
export class Obstacles {
  readonly wanted = new Map<unknown, readonly Figure[]>();
  /** What it last left in the grid. */
  private laid: Staging["followed"];

  constructor(private readonly grid: Grid) {}

  /** Gives some keys other figures, or none. */
  change(changes: ReadonlyMap<unknown, readonly Figure[]>): void {
    const { grid, wanted } = this;
    const before = stagingOf(grid).followed;
    if (before === this.laid && changes.size === 0) return;
    changes.forEach((figures, key) => (figures.length > 0 ? wanted.set(key, figures) : wanted.delete(key)));
    const followed = new Map(before ?? []);
    note(grid, { followed });
    const lay = (_: unknown, key: unknown): void => {
      const figures = wanted.get(key) ?? [];
      const own = (followed.get(key) ?? []).slice();
      // An obstacle can take another shape, but not another margin.
      const odd = own.findIndex(({ margin }, index) => figures[index]?.margin !== margin);
      if (odd >= 0) for (const { id } of own.splice(odd)) grid.removeObstacle(id);
      followed.set(key, own);
      figures.forEach(({ shape, margin }, index) => {
        const known = own[index];
        if (!known) own.push({ id: grid.addObstacle(shape, { space: "creator", margin }), shape, margin });
        else if (!alike(known.shape, shape)) {
          grid.moveObstacle(known.id, shape);
          own[index] = { id: known.id, shape, margin };
        }
      });
      if (own.length === 0) followed.delete(key);
    };
    const isRestored = before !== this.laid;
    this.laid = followed;
    const keys = new Map<unknown, unknown>(isRestored ? (before ?? []) : changes);
    if (isRestored) wanted.forEach((figures, key) => keys.set(key, figures));
    forEachDespiteErrors(keys, lay);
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

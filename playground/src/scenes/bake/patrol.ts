import type { Cell, Grid, Walker } from "tileway";

const PIXELS_A_SECOND = 130;

/** A walker that crosses the scene, there and back, for ever. */
export class Patrol {
  readonly walker: Walker;
  readonly posts: readonly [Cell, Cell];
  goal: Cell;
  replans = 0;
  /** Whether its latest order was refused. */
  stuck = false;

  constructor(grid: Grid) {
    const row = Math.floor(grid.height / 2);
    this.posts = [
      [1, row],
      [grid.width - 2, row],
    ];
    this.goal = this.posts[1];
    grid.place("scout", this.posts[0]);
    this.walker = grid.walker("scout", { moves: 8, speed: PIXELS_A_SECOND / grid.layout.tileWidth });
  }

  tick(seconds: number): boolean {
    if (!this.walker.walking) this.stuck = this.walker.go(this.goal) !== "accepted";
    for (const { kind } of this.walker.tick(seconds)) {
      if (kind === "replanned") this.replans++;
      if (kind === "arrived") this.goal = this.posts[this.goal === this.posts[0] ? 1 : 0];
    }
    return !this.stuck;
  }
}

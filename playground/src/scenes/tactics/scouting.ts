import type { Cell, Enemy, Grid, Seen, Threat, Unit } from "tileway";
import { sameCell } from "../../stage/geometry";
import { GOBLINS, LEAP, RULES, SIGHT } from "./level";

export const EYES = [{ team: "heroes", radius: SIGHT }];

/** What the heroes know: the fog, the goblins in view, and where those can strike. */
export class Scouting {
  constructor(
    private readonly grid: Grid,
    /** Where heroes have stood. */
    public trail: Cell[],
  ) {
    this.look();
  }

  get goblins(): Unit[] {
    return this.grid.units().filter(({ name, at }) => name in GOBLINS && this.seen(at) === 2);
  }

  get enemies(): Enemy[] {
    return this.goblins.map(({ name }) => ({ from: name, ...LEAP, ...RULES }));
  }

  get danger(): Threat[] {
    return this.grid.danger(this.enemies);
  }

  seen(cell: Cell): Seen {
    return this.grid.seen("heroes", cell);
  }

  /** Makes the fog anew from the trail, so that it depends on nothing that a link lacks. */
  look(): void {
    const { grid, trail } = this;
    const posts = grid.units().flatMap(({ team, at }) => (team === "heroes" ? [at] : []));
    this.trail = [...trail, ...posts.filter((post) => !trail.some((cell) => sameCell(cell, post)))];
    grid.removeFog("heroes");
    grid.updateFog(
      "heroes",
      trail.map((from) => ({ from, radius: SIGHT })),
    );
    grid.updateFog("heroes", EYES);
  }
}

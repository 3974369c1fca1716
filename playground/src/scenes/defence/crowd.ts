import type { Cell, Field, Grid, Point } from "tileway";
import { sameCell } from "../../stage/geometry";
import { GATES, RULES } from "./state";

const CREEPS = 1000;
/** They have been on their way for up to this long when the scene opens. */
const HEAD_START_SECONDS = 16;

export interface Creep {
  readonly gate: Cell;
  /** In cells a second. */
  readonly speed: number;
  /** How far aside from the cells' centres it keeps, in cells, so that a crowd does not look like a queue. */
  readonly aside: Point;
  from: Cell;
  to: Cell;
  /** How much of the step is done. */
  share: number;
}

/** Creeps that know nothing but the field: at each cell, they ask it for the next. */
export class Crowd {
  readonly creeps = Array.from({ length: CREEPS }, (_, index) => hatch(GATES[index % GATES.length] ?? GATES[0]));
  /** How many have reached the castle. */
  arrivals = 0;

  constructor(
    private readonly grid: Grid,
    private readonly field: Field,
  ) {
    for (const creep of this.creeps) this.walk(creep, Math.random() * HEAD_START_SECONDS);
    this.arrivals = 0;
  }

  tick(seconds: number): void {
    for (const creep of this.creeps) this.walk(creep, seconds);
  }

  /** After an edit: one whose step is now closed stands at an end of it that has a way on, or else at its gate. */
  settle(): void {
    for (const creep of this.creeps) {
      const { from, to, gate } = creep;
      const ends = [to, from].filter((cell) => this.field.at(cell).cost < Infinity);
      if (ends.length === 2 && (sameCell(from, to) || this.grid.canStep(from, to, RULES))) continue;
      creep.from = creep.to = ends[0] ?? gate;
    }
  }

  private walk(creep: Creep, seconds: number): void {
    const isDiagonal = creep.from[0] !== creep.to[0] && creep.from[1] !== creep.to[1];
    creep.share += (seconds * creep.speed) / (isDiagonal ? Math.SQRT2 : 1);
    for (; creep.share >= 1; creep.share--) {
      const { next, cost } = this.field.at(creep.to);
      if (cost === 0) this.arrivals++;
      // At the castle it starts again.
      [creep.from, creep.to] = next ? [creep.to, next] : [creep.gate, creep.gate];
    }
  }
}

function hatch(gate: Cell): Creep {
  const spread = () => (Math.random() - 0.5) * 0.6;
  return {
    gate,
    speed: 1.5 + Math.random() * 1.3,
    aside: { x: spread(), y: spread() },
    from: gate,
    to: gate,
    share: 0,
  };
}

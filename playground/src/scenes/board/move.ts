import type { DiceWalk, Fork, Grid, Token } from "tileway";
import type { Roll, Way } from "./state";

/** One roll, and the walk that it gives. */
export class Move {
  readonly steps: number;
  /** As far as the engine has got: to the landing, or to a fork. */
  walk: DiceWalk | Fork;
  /** How many of its steps have been shown, with a fraction. */
  shown = 0;

  constructor(
    private readonly grid: Grid,
    readonly token: Token,
    public roll: Roll,
  ) {
    this.steps = roll.faces.reduce((sum, face) => sum + face);
    this.walk = this.replay();
  }

  /** The fork at which the token is waiting, if it is. */
  get fork(): Fork | undefined {
    return this.walk.status === "fork" && this.isShown ? this.walk : undefined;
  }

  get landing(): DiceWalk | undefined {
    return this.walk.status !== "fork" && this.isShown ? this.walk : undefined;
  }

  show(steps: number): void {
    this.shown = Math.min(this.shown + steps, this.walk.cells.length - 1);
  }

  choose(way: Way): void {
    this.roll = { ...this.roll, ways: [...(this.roll.ways ?? []), way] };
    this.walk = this.replay();
  }

  private get isShown(): boolean {
    return this.shown === this.walk.cells.length - 1;
  }

  private replay(): DiceWalk | Fork {
    const { grid, token, steps, roll } = this;
    if (!roll.ways) return grid.dice(token, steps, roll.seed);
    const asking = grid.diceMove(token, steps);
    const walk = roll.ways.reduce((_, way) => asking.choose(way), asking.resume());
    asking.dispose();
    return walk;
  }
}

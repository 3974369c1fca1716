import { type Cell, type Field, Grid } from "tileway";
import type { Say } from "../../shell/scene";
import { brush } from "../../stage/brush";
import { sameCell } from "../../stage/geometry";
import type { Drag, Pointer } from "../../stage/play";
import { Tiles } from "../../stage/tiles";
import { Crowd } from "./crowd";
import { CASTLE, GATES, LEGEND, RULES, type State } from "./state";
import { words } from "./words";

/** One flow field, a crowd that follows it, and the walls that the player builds. */
export class Game {
  readonly grid: Grid;
  readonly tiles: Tiles;
  readonly field: Field;
  readonly crowd: Crowd;
  arrows: boolean;
  paused = false;
  revision = 0;
  /** Where the player last tried to build. */
  site: Cell = [12, 7];

  constructor(
    state: State,
    private readonly say: Say,
  ) {
    this.grid = Grid.fromText(state.map, LEGEND);
    this.tiles = new Tiles(this.grid);
    this.field = this.grid.field(CASTLE, RULES);
    if (this.shortestWay === Infinity) throw new Error("the way is sealed");
    this.crowd = new Crowd(this.field);
    this.arrows = state.arrows;
  }

  /** From the nearest gate to the castle. */
  get shortestWay(): number {
    return Math.min(...GATES.map((gate) => this.field.at(gate).cost));
  }

  /** Whether a wall here would leave a gate, or a creep, with no way to the castle. */
  wouldSeal(cell: Cell): boolean {
    const underWay = this.crowd.headings(cell).filter((at) => this.tiles.terrain(at) === "." && !sameCell(at, cell));
    return this.grid.wouldCutOff([cell], [...GATES, ...underWay], CASTLE, RULES).length > 0;
  }

  tap(cell: Cell): void {
    if (this.tiles.terrain(cell) === "#") this.demolish(cell);
    else this.build(cell);
  }

  /** A drag that begins on a wall takes walls away, and any other builds them. */
  grab(at: Pointer): Drag | undefined {
    if (!at.cell) return undefined;
    const onWall = this.tiles.terrain(at.cell) === "#";
    return brush(this.tiles, at, (cell) => (onWall ? this.demolish(cell) : this.build(cell)));
  }

  showArrows(arrows: boolean): void {
    this.arrows = arrows;
    this.revision++;
  }

  tick(seconds: number): boolean {
    if (!this.paused) this.crowd.tick(seconds);
    return !this.paused;
  }

  keep(): () => void {
    const snapshot = this.grid.snapshot();
    return () => {
      const open = this.tiles.cells().filter((cell) => this.tiles.terrain(cell) === ".");
      this.grid.restore(snapshot);
      for (const cell of open) if (this.tiles.terrain(cell) === "#") this.crowd.avoid(cell);
      this.revision++;
    };
  }

  save(): State {
    return { map: this.tiles.text(), arrows: this.arrows };
  }

  private build(cell: Cell): void {
    if (this.tiles.terrain(cell) !== ".") return;
    this.site = cell;
    if (this.wouldSeal(cell)) {
      this.say(words.refused);
      return;
    }
    this.grid.set(cell, "#");
    this.crowd.avoid(cell);
    this.revision++;
  }

  private demolish(cell: Cell): void {
    if (this.tiles.terrain(cell) !== "#") return;
    this.grid.set(cell, ".");
    this.revision++;
  }
}

import { type Cell, type Field, Grid } from "tileway";
import type { Thing } from "../../art/things";
import type { Say } from "../../shell/scene";
import { brush } from "../../stage/brush";
import { shifted } from "../../stage/geometry";
import type { Drag, Pointer } from "../../stage/play";
import { Tiles } from "../../stage/tiles";
import { Crowd } from "./crowd";
import { CASTLE, GATES, LEGEND, RULES, type State } from "./state";
import { things } from "./things";
import { words } from "./words";

/** One flow field, a crowd that follows it, and the walls that the player builds. */
export class Game {
  readonly grid: Grid;
  readonly tiles: Tiles;
  readonly field: Field;
  readonly crowd: Crowd;
  standing: Thing[];
  arrows: boolean;
  paused = false;
  revision = 0;
  /** Where the player last tried to build. */
  site: Cell = [12, 7];
  /** Whether that was refused in this gesture. The site then stays, so that the code shows what the message says. */
  private refused = false;

  constructor(
    state: State,
    private readonly say: Say,
  ) {
    this.grid = Grid.fromText(state.map, LEGEND);
    this.tiles = new Tiles(this.grid);
    this.field = this.grid.field(CASTLE, RULES);
    if (this.shortestWay === Infinity) throw new Error("the way is sealed");
    this.crowd = new Crowd(this.grid, this.field);
    this.standing = things(this.tiles);
    this.arrows = state.arrows;
  }

  /** From the nearest gate to the castle. */
  get shortestWay(): number {
    return Math.min(...GATES.map((gate) => this.field.at(gate).cost));
  }

  /** The gates that a wall here would leave with no way to the castle. */
  sealed(wall: Cell): Cell[] {
    return this.grid.wouldCutOff([wall], GATES, CASTLE, RULES);
  }

  tap(cell: Cell): void {
    this.refused = false;
    if (this.tiles.terrain(cell) === "#") this.demolish(cell);
    else this.build(cell);
  }

  /** A drag that begins on a wall takes walls away, and any other builds them. */
  grab(at: Pointer): Drag | undefined {
    const { tiles } = this;
    if (!at.cell) return undefined;
    this.refused = false;
    if (tiles.terrain(at.cell) !== "#") return brush(tiles, at, (cell) => this.build(cell));
    // A wall's top lies over the tile behind it, so the stroke runs from the middle of the wall's own.
    const { x, y } = tiles.centre(at.cell);
    const lowered = (to: Pointer) => ({ ...to, point: shifted(to.point, x - at.point.x, y - at.point.y) });
    const stroke = brush(tiles, lowered(at), (cell) => this.demolish(cell));
    return (to) => stroke(lowered(to));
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
      this.grid.restore(snapshot);
      this.changed();
    };
  }

  save(): State {
    return { map: this.tiles.text(), arrows: this.arrows };
  }

  private build(cell: Cell): void {
    if (this.tiles.terrain(cell) !== ".") return;
    const seals = this.sealed(cell).length > 0;
    if (!this.refused) Object.assign(this, { site: cell, refused: seals });
    if (seals) this.say(words.refused);
    else this.set(cell, "#");
  }

  private demolish(cell: Cell): void {
    if (this.tiles.terrain(cell) === "#") this.set(cell, ".");
  }

  private set(cell: Cell, terrain: string): void {
    this.grid.set(cell, terrain);
    this.changed();
  }

  private changed(): void {
    this.crowd.settle();
    this.standing = things(this.tiles);
    this.revision++;
  }
}

import { type Cell, Grid, type Rules, type Watch } from "tileway";
import { brush } from "../../stage/brush";
import { sameCell } from "../../stage/geometry";
import type { Drag, Pointer } from "../../stage/play";
import { Tiles } from "../../stage/tiles";
import { type Effort, measure } from "./effort";
import type { Query, State } from "./state";

/** Timing takes a frame's worth of time, so it waits for a pause in the edits. */
const SECONDS_BEFORE_TIMING = 0.2;

/** The terrain that each tool paints. */
const PAINTS = { wall: "#", mud: "3", swamp: "8", erase: ".", look: undefined };
type Tool = keyof typeof PAINTS;

/** A textbook A*, stepped through on a map that the player paints. */
export class Game {
  readonly grid: Grid;
  readonly tiles: Tiles;
  query: Query;
  watch: Watch;
  closed = 0;
  playing: boolean;
  /** In steps a second. */
  speed = 60;
  tool: Tool = "wall";
  /** The cell that was last tapped for its figures. */
  probe?: Cell;
  effort: Effort;
  revision = 0;
  private stepsOwed = 0;
  private secondsToTiming = SECONDS_BEFORE_TIMING;

  constructor({ map, closed, playing, ...query }: State) {
    this.grid = Grid.fromText(map);
    this.tiles = new Tiles(this.grid);
    this.query = query;
    this.playing = playing;
    this.watch = this.newWatch();
    this.effort = measure(this.grid, query.start, query.goal, this.rules);
    this.advance(closed);
  }

  get rules(): Rules {
    const { moves, corners } = this.query;
    return moves === 8 ? { moves, corners } : { moves };
  }

  get done(): boolean {
    return this.watch.route() !== undefined;
  }

  playOrPause(): void {
    this.playing = !this.playing;
    if (this.done) this.rewind();
  }

  step(): void {
    this.playing = false;
    if (this.done) this.rewind();
    this.advance(1);
  }

  finish(): void {
    this.advance(Infinity);
  }

  /** A search that had ended shows its new end at once. Any other starts again. */
  ask(change: Partial<Query>, edit?: () => void): void {
    const { done } = this;
    edit?.();
    this.query = { ...this.query, ...change };
    this.secondsToTiming = SECONDS_BEFORE_TIMING;
    this.rewind();
    if (done) this.finish();
  }

  /** A finger has no other way to point, so its tap only looks, and it paints by dragging. */
  tap({ cell, isFinger }: Pointer): void {
    const looks = isFinger === true || this.tool === "look";
    this.probe = looks ? cell : undefined;
    if (cell && !looks) this.paint(cell, this.tiles.terrain(cell) === PAINTS[this.tool] ? "erase" : this.tool);
  }

  grab(at: Pointer): Drag | undefined {
    const end = this.endAt(at.cell);
    if (end) {
      return ({ cell }) => {
        if (cell && !this.endAt(cell) && this.tiles.terrain(cell) !== "#") this.ask({ [end]: cell });
      };
    }
    return at.cell && this.tool !== "look" ? brush(this.tiles, at, (cell) => this.paint(cell, this.tool)) : undefined;
  }

  tick(seconds: number): boolean {
    const isMoving = this.playing || this.secondsToTiming < Infinity;
    if (this.playing) {
      this.stepsOwed += seconds * this.speed;
      this.advance(Math.floor(this.stepsOwed));
      this.stepsOwed %= 1;
    }
    if ((this.secondsToTiming -= seconds) <= 0) {
      this.effort = measure(this.grid, this.query.start, this.query.goal, this.rules);
      this.secondsToTiming = Infinity;
    }
    return isMoving;
  }

  keep(): () => void {
    const [snapshot, query] = [this.grid.snapshot(), this.query];
    return () => {
      this.ask(query, () => this.grid.restore(snapshot));
      this.revision++;
    };
  }

  save(): State {
    return { map: this.tiles.text(), ...this.query, closed: this.closed, playing: this.playing };
  }

  private paint(cell: Cell, tool: Tool): void {
    const terrain = PAINTS[tool];
    if (!terrain || this.endAt(cell)) return;
    this.ask({}, () => this.grid.set(cell, terrain));
    this.revision++;
  }

  private endAt(cell: Cell | undefined): "start" | "goal" | undefined {
    return (["start", "goal"] as const).find((end) => sameCell(this.query[end], cell));
  }

  private advance(steps: number): void {
    for (let step = 0; step < steps && this.watch.step(); step++) this.closed++;
    if (this.done) this.playing = false;
  }

  private rewind(): void {
    this.watch.dispose();
    this.watch = this.newWatch();
    this.closed = 0;
  }

  private newWatch(): Watch {
    const { start, goal, estimate } = this.query;
    return this.grid.watch(start, goal, { ...this.rules, estimate });
  }
}

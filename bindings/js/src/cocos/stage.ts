import type { Grid } from "../grid/grid";
import { mismatch } from "../runtime/error";
import { isWhole } from "../runtime/scalars";
import type { Shape, Transform } from "../shapes";
import { type Cell, type Point, cellOn } from "../values";
import type { Actor } from "./actor";
import { blockAround } from "./bodies";
import type { ActorEvent } from "./errand";
import { forEachDespiteErrors } from "./errors";
import { type Frame, apply, compose, invert, shift } from "./nodes";
import { Obstacles } from "./obstacles";
import { type Figure, note, stagingOf } from "./staging";

const IDENTITY = shift(0, 0);

/** What `poses` says of a member's activity. */
const [RESTING, STEPPING] = [0, 1];

/** So many whole cells round a point of the world, whatever the layout. No margin grows them. */
export interface Footprint {
  readonly kind: "footprint";
  readonly at: Point;
  readonly columns: number;
  readonly rows: number;
}

/** A grid in a scene: where it lies in the world, the obstacles that it follows, and who walks on it. */
export class Stage {
  /** By their names. */
  readonly actors = new Map<string, Actor>();
  private readonly obstacles: Obstacles;
  /** The names that it last left in the grid. */
  private cast: readonly string[] | undefined;
  private toWorld = IDENTITY;
  private fromWorld: Transform | undefined = IDENTITY;

  /** @param margin Every obstacle grows by this many of the grid's pixels. */
  constructor(
    readonly grid: Grid,
    private readonly margin = 0,
  ) {
    this.obstacles = new Obstacles(grid);
  }

  /** Says where the grid is now, as `gridTransform` gives it. */
  locate(toWorld: Transform): void {
    this.toWorld = toWorld;
    this.fromWorld = invert(toWorld);
  }

  /** The frame that open ground was laid for, if it is to follow that frame's size. A restore brings back its own. */
  get laidFor(): Frame | undefined {
    return stagingOf(this.grid).laidFor;
  }

  set laidFor(laidFor: Frame | undefined) {
    note(this.grid, { laidFor });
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
   * Makes these shapes of the world the obstacles on floor 0. A key, such as the collider, says which is which from one
   * call to the next. Only those that have come, gone or changed touch the grid.
   */
  follow(obstacles: ReadonlyMap<unknown, Shape | Footprint>): void {
    const changes = new Map<unknown, (Shape | Footprint)[]>();
    this.obstacles.wanted.forEach((_, key) => changes.set(key, []));
    obstacles.forEach((shape, key) => changes.set(key, [shape]));
    this.change(changes);
  }

  /**
   * As `follow`, for a caller that knows what has changed. A key may have several shapes, and goes when it has none. A
   * bad shape is an error, which keeps no other key from changing.
   */
  change(changes: ReadonlyMap<unknown, readonly (Shape | Footprint)[]>): void {
    if (this.collapsed) return;
    const figures = new Map<unknown, Figure[]>();
    try {
      forEachDespiteErrors(changes, (shapes, key) => figures.set(key, this.figuresOf(shapes)));
    } finally {
      this.obstacles.change(figures);
    }
  }

  /** The cells that these would block. */
  cellsUnder(shapes: readonly (Shape | Footprint)[]): Cell[] {
    const under = ({ shape, margin }: Figure) => this.grid.cellsUnder(shape, { space: "creator", margin });
    return ([] as Cell[]).concat(...this.figuresOf(shapes).map(under));
  }

  /** Moves all actors for so many seconds, and answers with what happened to the traffic's members. */
  tick(seconds: number): ActorEvent[] {
    const { grid, actors } = this;
    const events: ActorEvent[] = [];
    const about = ({ name, number }: Actor) => ({ unit: name, number, time: grid.trafficTime });
    this.recast();
    for (const event of grid.tick(seconds)) {
      const actor = actors.get(event.unit);
      events.push(actor ? actor.errand.hear(event, actor.patience) : event);
    }
    const poses = grid.poses("creator");
    actors.forEach((actor) => {
      const { errand, pixel } = actor;
      const at = 5 * actor.number;
      const activity = poses[at + 4] ?? -1;
      // The game has taken it out of the traffic.
      if (activity < 0) return;
      pixel.x = poses[at] as number;
      pixel.y = poses[at + 1] as number;
      if (errand.state === "held") {
        const reason = errand.retry(seconds, actor.patience);
        if (reason) events.push({ kind: "blocked", ...about(actor), reason });
      } else if (errand.state === "stopping" ? activity !== STEPPING : activity === RESTING && errand.dropIfLost()) {
        errand.state = "given";
        events.push({ kind: "stopped", ...about(actor) });
      }
    });
    return events;
  }

  /** @internal An actor comes, or goes. */
  enrol(name: string, actor: Actor | undefined): void {
    const isRestored = stagingOf(this.grid).cast !== this.cast;
    if (actor) this.actors.set(name, actor);
    else this.actors.delete(name);
    if (!isRestored) this.noteCast();
  }

  /** @internal A restore may bring back the units of actors that have gone, and take away those of newer ones. */
  recast(): void {
    const { grid, actors } = this;
    const { cast } = stagingOf(grid);
    if (cast === this.cast) return;
    for (const name of cast ?? []) if (!actors.has(name) && grid.unit(name)) grid.remove(name);
    this.noteCast();
    actors.forEach((actor) => actor.rejoin());
  }

  private noteCast(): void {
    note(this.grid, { cast: (this.cast = Array.from(this.actors.keys())) });
  }

  private figuresOf(shapes: readonly (Shape | Footprint)[]): Figure[] {
    const { grid, fromWorld, margin } = this;
    const figures: Figure[] = [];
    if (!fromWorld) return figures;
    for (const shape of shapes) {
      if (shape.kind !== "footprint") {
        figures.push({ shape: { ...shape, transform: compose(shape.transform ?? IDENTITY, fromWorld) }, margin });
        continue;
      }
      const sides = [shape.columns, shape.rows] as const;
      if (!sides.every((side) => isWhole(side) && side > 0 && side <= 64)) {
        throw mismatch("a footprint", "from 1 to 64 whole cells a side", sides);
      }
      // A dot on each cell, since a block of hexagons is no simple shape.
      for (const cell of blockAround(grid, apply(fromWorld, shape.at), sides)) {
        const offset = grid.centre(cell, "creator");
        figures.push({ shape: { kind: "rectangle", width: 0.5, height: 0.5, offset }, margin: 0 });
      }
    }
    return figures;
  }
}

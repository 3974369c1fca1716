import { direction, event, order, reply, step, walkerState } from "./generated/codecs";
import type { OrderOptions, Position, Route, Rules, Step } from "./generated/data";
import type { Direction, Reply, Space } from "./generated/names";
import type { GridSpace } from "./grid/space";
import { type Target, goalOf, route } from "./route";
import { converted, keysOf, list } from "./runtime/codec";
import { type Handle, Resource } from "./runtime/handle";
import { only } from "./runtime/objects";
import { NONE, toFloat } from "./runtime/scalars";
import { type Cell, type Point, cellWords } from "./values";

/** The unit's rules, and how the walker starts. */
export interface WalkerOptions extends Rules {
  /** In cells a second. Default: 1. */
  readonly speed?: number;
  /** Default: `Infinity`. */
  readonly stamina?: number;
}

/** Why a walker refuses an order, or cannot go on. */
export type Reason = Exclude<Reply, "accepted">;

/** Something that happened during a tick. Every walk ends with exactly one of the last four kinds. */
export type WalkerEvent =
  | ({ kind: "stepped" } & Step)
  | { kind: "entered_trap"; cell: Cell }
  | { kind: "replanned" }
  | { kind: "arrived"; partial: boolean }
  | { kind: "out_of_stamina" }
  | { kind: "blocked"; reason: Reason }
  | { kind: "stopped" };

const steps = list(step);
const ORDER_KEYS = keysOf(order, ["to", "toAny", "toUnit"]);
const events = list(
  converted(event, ({ kind, cell, direction, cost, reason, partial }): WalkerEvent => {
    if (kind === "stepped") return { kind, cell: cell as Cell, direction: direction as Direction, cost };
    if (kind === "entered_trap") return { kind, cell: cell as Cell };
    if (kind === "arrived") return { kind, partial };
    return kind === "blocked" ? { kind, reason: reason as Reason } : { kind };
  }),
);

/**
 * Walks one unit over a grid: it spends stamina, replans round what gets in its way, and reports events. The unit
 * takes a cell, and pays for it, as the step into it begins. `grid.walker` makes one.
 */
export class Walker extends Resource {
  /** The name of its unit. */
  readonly unit: string;

  /** @internal */
  constructor(handle: Handle, grid: GridSpace, unit: string) {
    super(handle, grid);
    this.unit = unit;
  }

  /** Sends it somewhere. It sets out even if its stamina pays for only a part of the way. */
  go(to: Target, options: OrderOptions = {}): Reply {
    const fields = { ...goalOf(to), ...only(options, ORDER_KEYS) };
    return this.handle.ask("walker_go", reply, (engine) => [engine.put(order, fields, "the options")]);
  }

  /** Takes one of its `openSteps`: the one in this direction, or into this cell. */
  step(to: Direction | Cell): Reply {
    return typeof to === "string"
      ? this.handle.ask("walker_step", reply, (engine) => [direction.number(engine, to, "direction")])
      : this.handle.ask("walker_step_to_on", reply, () => cellWords(to, "to"));
  }

  /** Ends the walk as soon as the step under way is done. */
  stop(): void {
    this.handle.tell("walker_stop");
  }

  /** Walks for this many seconds, and answers with what happened, in order. `Infinity` finishes the walk. */
  tick(seconds: number): WalkerEvent[] {
    return this.handle.ask("walker_tick", events, () => [toFloat(seconds, "seconds")]);
  }

  /** The single steps that are open from the unit's place, whatever its stamina. A trap is allowed. */
  openSteps(): Step[] {
    return this.handle.ask("walker_open_steps", steps);
  }

  /** The steps that have not begun, from the unit's place on the grid. At rest there is no route. */
  route(): Route | undefined {
    return this.handle.ask("walker_route", route);
  }

  /** Where to draw it, in pixels, on any layout. For a large unit this is the middle of its top left cell. */
  centre(space: Space): Point {
    const { from, to, x, y } = this.position;
    const grid = this.owner as GridSpace;
    const [start, end] = [grid.centre(from, space), grid.centre(to, space)];
    // Unlike `fraction`, this share jumps where the position does.
    const whole = Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]);
    const share = whole === 0 ? 0 : (Math.abs(x - from[0]) + Math.abs(y - from[1])) / whole;
    return { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share };
  }

  /** Where it is, in cells. Its floor is that of `from` or `to`. */
  get position(): Position {
    return this.handle.ask("walker_state", walkerState).position;
  }

  /** The direction of its latest step; `down` at first. A link does not turn it. */
  get facing(): Direction {
    return this.handle.ask("walker_state", walkerState).facing;
  }

  /** Whether it has accepted an order, and not yet reported the end of the walk. */
  get walking(): boolean {
    return this.handle.ask("walker_state", walkerState).walking;
  }

  /** In cells a second; 0 pauses it. */
  get speed(): number {
    return this.handle.ask("walker_state", walkerState).speed;
  }

  set speed(speed: number) {
    this.handle.tell("walker_set_speed", () => [toFloat(speed, "speed")]);
  }

  /** What is left, with the step under way paid for. `Infinity` is unlimited. */
  get stamina(): number {
    return this.handle.ask("walker_state", walkerState).stamina;
  }

  set stamina(stamina: number) {
    this.handle.tell("walker_set_stamina", () => [stamina === Infinity ? NONE : toFloat(stamina, "stamina")]);
  }
}

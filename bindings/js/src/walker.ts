import { direction, event, order, reply, step, walkerState } from "./generated/codecs";
import type { OrderOptions, Position, Route, Rules, Step } from "./generated/data";
import type { Direction, Reply, Space } from "./generated/names";
import type { GridSpace } from "./grid/space";
import { type Target, goalOf, route } from "./route";
import { converted, keysOf, list } from "./runtime/codec";
import { type Handle, Resource } from "./runtime/handle";
import { only } from "./runtime/objects";
import { NONE, bytes, toFlag, toFloat } from "./runtime/scalars";
import { type Cell, type Point, cellWords, cells } from "./values";

/** The unit's rules, and how the walker starts. */
export interface WalkerOptions extends Rules {
  /** In cells a second. Default: 1. */
  readonly speed?: number;
  /** Default: `Infinity`. */
  readonly stamina?: number;
  /** A step takes its cost over the speed, so that mud is slow. */
  readonly slowed?: boolean;
  /** It reports each step as it begins, which is when an animation should. */
  readonly reportsStepping?: boolean;
}

/** Why a walker refuses an order, or cannot go on. */
export type Reason = Exclude<Reply, "accepted">;

/** Something that happened during a tick. Every walk ends with exactly one of the last four kinds. */
export type WalkerEvent =
  | { kind: "stepping"; from: Cell; cell: Cell; direction: Direction; seconds: number }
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
  converted(event, ({ kind, cell, direction, cost, reason, partial, from, seconds }): WalkerEvent => {
    if (kind === "stepping") {
      return {
        kind,
        from: from as Cell,
        cell: cell as Cell,
        direction: direction as Direction,
        seconds: seconds as number,
      };
    }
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

  /** Walks exactly these cells, each a step from the one before; the unit's own may come first. It never replans. */
  goAlong(path: readonly Cell[]): Reply {
    return this.handle.ask("walker_go_along", reply, (engine) => [engine.put(cells, path, "path")]);
  }

  /** Holds a direction: it steps this way whenever it can, until `stop`. That replaces any walk. */
  steer(towards: Direction): void {
    this.handle.tell("walker_steer", (engine) => [direction.number(engine, towards, "direction")]);
  }

  /** Saves it, even in mid-step, for `grid.walkerFromBytes`. Save its grid at the same moment. */
  toBytes(): Uint8Array {
    return this.handle.ask("walker_to_bytes", bytes);
  }

  /** Takes one of its `openSteps`: the one in this direction, or into this cell. */
  step(to: Direction | Cell): Reply {
    return typeof to === "string"
      ? this.handle.ask("walker_step", reply, (engine) => [direction.number(engine, to, "direction")])
      : this.handle.ask("walker_step_to_on", reply, () => cellWords(to, "to"));
  }

  /** Ends the walk: on the cell of a step that the last tick reported, or else when the step under way is done. */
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
    const { from, to, fraction, x, y } = this.position;
    const grid = this.owner as GridSpace;
    const [across, down] = [to[0] - from[0], to[1] - from[1]];
    const isOn = (share: number) =>
      Math.abs(from[0] + across * share - x) + Math.abs(from[1] + down * share - y) < 1e-9;
    const start = grid.centre(from, space);
    const point = { ...start };
    const move = (towards: Cell, share: number) => {
      const end = grid.centre(towards, space);
      point.x += (end.x - start.x) * share;
      point.y += (end.y - start.y) * share;
    };
    // Through a link it jumps. Only a smooth walk leaves the line between centres, and only among rows and columns.
    const share = [fraction, Math.round(fraction)].find(isOn);
    if (share === undefined) {
      move([from[0] + 1, from[1]], x - from[0]);
      move([from[0], from[1] + 1], y - from[1]);
    } else {
      move(to, share);
    }
    return point;
  }

  /** Where it is, in cells. Its floor is that of `from` or `to`. */
  get position(): Position {
    return this.handle.ask("walker_state", walkerState).position;
  }

  /** The direction of its latest step; `down` at first. A link does not turn it. */
  get facing(): Direction {
    return this.handle.ask("walker_state", walkerState).facing;
  }

  set facing(facing: Direction) {
    this.handle.tell("walker_set_facing", (engine) => [direction.number(engine, facing, "facing")]);
  }

  /** Whether a step takes its cost over the speed, so that mud is slow. */
  get slowed(): boolean {
    return this.handle.ask("walker_state", walkerState).slowed;
  }

  set slowed(slowed: boolean) {
    this.handle.tell("walker_set_slowed", () => [toFlag(slowed, "slowed") ? 1 : 0]);
  }

  /** Whether it reports each step as it begins, which is when an animation should. */
  get reportsStepping(): boolean {
    return this.handle.ask("walker_state", walkerState).reportsStepping;
  }

  set reportsStepping(reports: boolean) {
    this.handle.tell("walker_set_reports_stepping", () => [toFlag(reports, "reportsStepping") ? 1 : 0]);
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

import type { GridSpace } from "./grid/space";
import type { Space } from "./layout";
import { type Approach, type Goal, type Route, goalOf, route } from "./route";
import { type Rules, reachFields } from "./rules";
import { converted, keysOf, list, optional, orElse, struct } from "./runtime/codec";
import { type Handle, Resource } from "./runtime/handle";
import { only } from "./runtime/objects";
import { NONE, bool, enumeration, float, toFloat } from "./runtime/scalars";
import { type Cell, type Direction, type Point, cell, cells, direction, xy } from "./values";

/** The unit's rules, and how the walker starts. */
export interface WalkerOptions extends Rules {
  /** In cells a second. Default: 1. */
  readonly speed?: number;
  /** Default: `Infinity`. */
  readonly stamina?: number;
}

/** How a walk may end, and whether it replaces another. */
export interface OrderOptions extends Approach {
  /** Replace any walk under way. The step that has begun is finished first, so there is no jump. */
  readonly redirect?: boolean;
}

/** Why a walker refuses an order, or cannot go on. */
export type Reason =
  | "busy"
  | "already_there"
  | "no_stamina"
  | "start_blocked"
  | "goal_blocked"
  | "unreachable"
  | "closed"
  | "trapped"
  | "in_zone"
  | "deadlock"
  | "removed"
  | "bad_rules";

/** A walker's answer to an order. A refusal changes nothing. */
export type Reply = "accepted" | Reason;

/** One step of a walker. */
export interface Step {
  /** The cell that it enters. */
  cell: Cell;
  direction: Direction;
  /** The stamina that it takes. */
  cost: number;
}

/** Something that happened during a tick. Every walk ends with exactly one of the last four kinds. */
export type WalkerEvent =
  | ({ kind: "stepped" } & Step)
  | { kind: "entered_trap"; cell: Cell }
  | { kind: "replanned" }
  | { kind: "arrived"; partial: boolean }
  | { kind: "out_of_stamina" }
  | { kind: "blocked"; reason: Reason }
  | { kind: "stopped" };

/** Where a walker is, as of its last tick. */
export interface Position {
  /** The cell that it is leaving, or stands on. */
  from: Cell;
  /** The cell that it is entering, or stands on. */
  to: Cell;
  /** How much of that step is done, from 0 to 1. */
  fraction: number;
  /** The column, with a fraction. Through a link it jumps, half-way. */
  x: number;
  /** The row, likewise. */
  y: number;
}

const reply = enumeration<Reply>("reply");
const steps = list(struct("Step", { cost: float, cell, direction }));
const order = struct(
  "Order",
  { to: cell, toAny: cells, ...reachFields, nearest: bool, fewestBends: bool, redirect: bool },
  "order_init",
);
const ORDER_KEYS = keysOf(order, ["to", "toAny"]);
const state = struct("WalkerState", {
  position: struct("Position", { from: cell, to: cell, fraction: float, x: float, y: float }),
  speed: float,
  stamina: orElse(float, Infinity),
  facing: direction,
  walking: bool,
});
const events = list(
  converted(
    struct("Event", {
      cost: float,
      cell,
      kind: enumeration<WalkerEvent["kind"]>("event_kind"),
      direction,
      reason: optional(reply),
      partial: bool,
    }),
    ({ kind, cell, direction, cost, reason, partial }): WalkerEvent => {
      if (kind === "stepped") return { kind, cell, direction, cost };
      if (kind === "entered_trap") return { kind, cell };
      if (kind === "arrived") return { kind, partial };
      return kind === "blocked" ? { kind, reason: reason as Reason } : { kind };
    },
  ),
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
  go(to: Goal, options: OrderOptions = {}): Reply {
    const fields = { ...goalOf(to), ...only(options, ORDER_KEYS) };
    return this.handle.ask("walker_go", reply, (engine) => [engine.put(order, fields, "the options")]);
  }

  /** Takes one of its `openSteps`: the one in this direction, or into this cell. */
  step(to: Direction | Cell): Reply {
    return typeof to === "string"
      ? this.handle.ask("walker_step", reply, (engine) => [direction.number(engine, to, "direction")])
      : this.handle.ask("walker_step_to", reply, () => [...xy(to, "to")]);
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

  /** Where it is, in cells. */
  get position(): Position {
    return this.handle.ask("walker_state", state).position;
  }

  /** The direction of its latest step; `down` at first. A link does not turn it. */
  get facing(): Direction {
    return this.handle.ask("walker_state", state).facing;
  }

  /** Whether it has accepted an order, and not yet reported the end of the walk. */
  get walking(): boolean {
    return this.handle.ask("walker_state", state).walking;
  }

  /** In cells a second; 0 pauses it. */
  get speed(): number {
    return this.handle.ask("walker_state", state).speed;
  }

  set speed(speed: number) {
    this.handle.tell("walker_set_speed", () => [toFloat(speed, "speed")]);
  }

  /** What is left, with the step under way paid for. `Infinity` is unlimited. */
  get stamina(): number {
    return this.handle.ask("walker_state", state).stamina;
  }

  set stamina(stamina: number) {
    this.handle.tell("walker_set_stamina", () => [stamina === Infinity ? NONE : toFloat(stamina, "stamina")]);
  }
}

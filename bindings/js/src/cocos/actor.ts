import type { Member, Route, Rules, TrafficOrder } from "../generated/data";
import type { Reply } from "../generated/names";
import { badArgument } from "../runtime/error";
import { record } from "../runtime/objects";
import type { JoinOptions } from "../traffic";
import type { Cell, Point } from "../values";
import { freeCellNear, halfSpan, sidesOf } from "./bodies";
import { Errand } from "./errand";
import type { Stage } from "./stage";

/** A member's settings and rules, and its unit's. */
export interface ActorOptions extends JoinOptions {
  readonly team?: string;
  /** One that is not solid may share cells. Default: true. */
  readonly solid?: boolean;
  /** The floor that it starts on. Default: 0. */
  readonly floor?: number;
}

/** A node as a member of a stage's traffic. Tick the stage, and then put the node at `position`. */
export class Actor {
  /** For how many seconds it waits when walls cut its way, before it is `blocked`. */
  patience = 3;
  /** Its rules of movement, as a route or a range takes them. */
  readonly rules: Rules;
  /** @internal */
  readonly errand: Errand;
  /** @internal In the traffic. */
  number = -1;
  /** @internal The middle of its top left cell, in the grid's pixels. */
  readonly pixel = { x: 0, y: 0 };
  private readonly half: Point;
  private readonly team: string | undefined;
  private readonly solid: boolean | undefined;
  private joining: JoinOptions;

  /** Its unit takes the cell under a point of the world or, if it cannot stand there, the nearest where it can. */
  constructor(
    readonly stage: Stage,
    readonly name: string,
    world: Point,
    options: ActorOptions = {},
  ) {
    const { team, solid, floor, speed, stamina, slowed, yields, ...rules }: ActorOptions = record(
      options,
      "the options",
    );
    const { grid } = stage;
    stage.recast();
    if (grid.unit(name)) throw badArgument(`there is already a unit ${JSON.stringify(name)}`);
    this.rules = rules;
    this.team = team;
    this.solid = solid;
    this.joining = { ...rules, speed: speed === 0 ? undefined : speed, stamina, slowed, yields };
    this.half = halfSpan(grid, sidesOf(rules));
    this.errand = new Errand(grid, name);
    this.errand.pause(speed === 0);
    this.jumpTo(world, floor);
    try {
      this.number = grid.join(name, this.joining);
    } catch (error) {
      grid.remove(name);
      throw error;
    }
    stage.enrol(name, this);
  }

  /** How it stands in the traffic: its facing, its activity, its stamina and the cells of its step. */
  get member(): Member {
    this.stage.recast();
    const member = this.stage.grid.member(this.name);
    if (!member) throw badArgument(`${this.name} has been taken out of the traffic`);
    return member;
  }

  /** Whether it has an order that has not ended. A follower's never does. */
  get walking(): boolean {
    if (this.errand.order !== undefined || this.errand.state === "stopping") return true;
    // A restore may bring back an order that had ended.
    const member = this.stage.grid.disposed ? undefined : this.stage.grid.member(this.name);
    return member !== undefined && member.home === undefined;
  }

  /** Where to draw it, in the world. A large unit is drawn at the middle of its cells. */
  get position(): Point {
    const { pixel, half } = this;
    return this.stage.worldAt({ x: pixel.x + half.x, y: pixel.y + half.y });
  }

  /** The floor that its unit is on. */
  get floor(): number {
    return this.stage.grid.unit(this.name)?.at[2] ?? 0;
  }

  /** Replaces its order, as `grid.go` does. */
  go(order: Cell | TrafficOrder): Reply {
    this.stage.recast();
    return this.errand.give(Array.isArray(order) ? { to: order as Cell } : { ...record(order, "the order") });
  }

  /** Ends its order. It is `stopped` where the step under way ends. */
  stop(): void {
    this.stage.recast();
    this.errand.stop();
  }

  /** In cells a second. At 0 it finishes its step, and keeps its order for later. */
  setSpeed(speed: number): void {
    if (speed !== 0) {
      this.stage.grid.setSpeed(this.name, speed);
      this.joining = { ...this.joining, speed };
    }
    this.errand.pause(speed === 0);
  }

  /** The cheapest route to its goal, if it has one. Among others it may take another way. */
  route(): Route | undefined {
    const { to, toAny, toUnit, within, atLeast, inSight, nearest } = this.errand.order ?? {};
    const goal = to ?? toAny ?? toUnit;
    if (goal === undefined || !this.errand.hasGoal()) return undefined;
    const { stamina } = this.member;
    const trip = { within, atLeast, inSight, nearest, budget: isFinite(stamina) ? stamina : undefined };
    const route = this.stage.grid.route(this.name, goal, { ...this.rules, ignore: "all", ...trip });
    return route.cells.length > 0 ? route : undefined;
  }

  /** Puts it on the free cell nearest to a point of the world, by default on its own floor. A walk goes on from there. */
  jumpTo(world: Point, floor = this.floor): void {
    const { stage, name, rules, team, solid, half } = this;
    const { grid } = stage;
    if (floor < 0 || floor >= grid.floors) throw badArgument(`the map has no floor ${floor} for ${name}`);
    const pixel = stage.pixelAt(world);
    if (!pixel) throw badArgument(`${name} cannot be put on a map whose scale is 0`);
    const cell = freeCellNear(grid, { name, rules, solid }, { x: pixel.x - half.x, y: pixel.y - half.y }, floor);
    if (!cell) throw badArgument(`the map has no free cell for ${name}`);
    grid.place(name, cell, { team, solid, size: rules.size });
    Object.assign(this.pixel, grid.centre(cell, "creator"));
  }

  /** Takes its unit off the grid. */
  dispose(): void {
    const { stage, name } = this;
    if (stage.actors.get(name) !== this) return;
    if (!stage.grid.disposed && stage.grid.unit(name)) stage.grid.remove(name);
    stage.enrol(name, undefined);
  }

  /** @internal After a restore. If that was to a time before it came, it joins again where it is. */
  rejoin(): void {
    const { grid } = this.stage;
    if (!grid.unit(this.name)) this.jumpTo(this.position);
    this.number = grid.member(this.name)?.number ?? grid.join(this.name, this.joining);
  }
}

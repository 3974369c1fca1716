import type { TrafficOrder, Unit } from "../generated/data";
import type { Reply } from "../generated/names";
import type { Grid } from "../grid/grid";
import type { TrafficEvent } from "../traffic";
import type { Cell } from "../values";

/** The traffic's events, and `stopped` when an actor that was told to stop has come to rest. */
export type ActorEvent = TrafficEvent | (Pick<TrafficEvent, "unit" | "number" | "time"> & { kind: "stopped" });

/**
 * @internal An actor's order. The traffic ends one as soon as the grid has no way, but in a scene walls move. So this
 * keeps it for a while, and gives it again. It does the same for a pause.
 */
export class Errand {
  order: TrafficOrder | undefined;
  /** Whether the traffic lacks an order that is still wanted, or its end has yet to be told. */
  state: "given" | "held" | "stopping" = "given";
  private isPaused = false;
  private heldFor = 0;

  constructor(
    private readonly grid: Grid,
    private readonly unit: string,
  ) {}

  give(order: TrafficOrder): Reply {
    const reply = this.grid.go(this.unit, order);
    if (reply !== "accepted") return reply;
    this.order = order;
    this.state = "given";
    if (order.path ?? order.patrol) this.pass((this.grid.unit(this.unit) as Unit).at);
    this.pause(this.isPaused);
    return reply;
  }

  stop(): void {
    this.grid.stop(this.unit);
    if (this.order) this.state = "stopping";
    this.order = undefined;
  }

  pause(isPaused: boolean): void {
    this.isPaused = isPaused;
    if (!isPaused || !this.order) return;
    this.grid.stop(this.unit);
    this.hold();
  }

  /** Answers with what the game is to hear of an event. */
  hear(event: TrafficEvent, patience: number): ActorEvent {
    const { order } = this;
    if (!order) return event;
    if (event.kind === "stepped") {
      this.pass(event.cell);
    } else if (event.kind === "blocked" && patience > 0 && this.hasGoal()) {
      this.hold();
      return { kind: "waiting", unit: event.unit, number: event.number, time: event.time };
    } else if (event.kind === "arrived" ? !order.follow : event.kind === "blocked" || event.kind === "out_of_stamina") {
      this.order = undefined;
    }
    return event;
  }

  /** Gives an order that is held again. When its patience is at an end, it answers with the refusal. */
  retry(seconds: number, patience: number): Exclude<Reply, "accepted"> | undefined {
    if (this.isPaused) return undefined;
    const reply = this.hasGoal() ? this.give(this.order as TrafficOrder) : "removed";
    if (reply === "accepted" || (reply !== "removed" && (this.heldFor += seconds) < patience)) return undefined;
    this.order = undefined;
    this.state = "given";
    return reply;
  }

  /** Whether its goal is still on the grid, without which the order would be an error. */
  hasGoal(): boolean {
    const { to, toAny, toUnit, path, patrol } = this.order ?? {};
    if (toUnit !== undefined) return this.grid.unit(toUnit) !== undefined;
    return (toAny ?? path ?? patrol ?? (to ? [to] : [])).every((cell) => this.grid.contains(cell));
  }

  /** Forgets an order that the traffic has lost, as by a restore, and answers with whether there was one. */
  dropIfLost(): boolean {
    const isLost = this.order !== undefined && this.grid.member(this.unit)?.home !== undefined;
    if (isLost) this.order = undefined;
    return isLost;
  }

  /** Strikes off the stops that lie behind it, so that it goes on from this cell when the order is given again. */
  private pass(cell: Cell): void {
    const { path, patrol } = this.order ?? {};
    const stops = path ?? patrol;
    if (!stops) return;
    const isHere = (stop: Cell) => [0, 1, 2].every((axis) => (stop[axis] ?? 0) === (cell[axis] ?? 0));
    // The traffic skips a stop that a unit stands on.
    const here = stops.findIndex((stop) => isHere(stop) || !this.grid.unitAt(stop));
    if (here < 0 || !isHere(stops[here] as Cell)) return;
    const ahead = stops.slice(here + 1);
    if (patrol) this.order = { patrol: ahead.concat(stops.slice(0, here + 1)) };
    else if (ahead.length > 0) this.order = { path: ahead };
  }

  private hold(): void {
    this.state = "held";
    this.heldFor = 0;
  }
}

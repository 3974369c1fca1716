import { reach, reached } from "./generated/codecs";
import type { Reach, Reached, Route, Rules } from "./generated/data";
import { type Start, type Target, isMany, noRoute, route } from "./route";
import { putRules } from "./rules";
import { type Answer, list, strict } from "./runtime/codec";
import type { Arguments } from "./runtime/engine";
import { type Handle, type Resource, disposedError } from "./runtime/handle";
import { texts, toText } from "./runtime/scalars";
import { type Cell, type WithMaps, cells, cellWords } from "./values";
import type { RangeArrays, Visits } from "./visits";

/** @internal */
export const strictReach = strict(reach);

const stops = list(reached);

/** The engine holds only the range that was last asked something. */
let lastOpened: Handle | undefined;

/**
 * The cells that a budget pays for, as the grid was when it was asked. `grid.range` makes one. It needs no `dispose`:
 * the garbage collector frees it, as any object.
 */
export class Range {
  /** With `start_blocked` it has no cells. */
  readonly status: "ok" | "start_blocked";
  private stopList: Reached[] | undefined = undefined;
  private passList: Reached[] | undefined = undefined;
  private opened: Handle | undefined = undefined;
  private isDisposed = false;
  /** @internal */
  private readonly visits: Visits;
  /** @internal A mover, or a grid. */
  private readonly owner: Resource;
  private readonly from: Start;
  /** Of one that a grid made. */
  private readonly rules: WithMaps<Rules> | undefined;

  /** @internal */
  constructor(visits: Visits, owner: Resource, from: Start, rules?: WithMaps<Rules>) {
    this.status = visits.count > 0 ? "ok" : "start_blocked";
    this.visits = visits;
    this.owner = owner;
    this.from = from;
    this.rules = rules;
  }

  /** Every cell that the mover can stop on, the start and traps included, cheapest first. */
  get cells(): Reached[] {
    return (this.stopList ??= this.visits.list(false));
  }

  /** The cells that it can only cross, because an ally is there. */
  get passes(): Reached[] {
    return (this.passList ??= this.visits.list(true));
  }

  /** Its `cells` as typed arrays, which make no object for a cell. */
  arrays(): RangeArrays {
    return this.visits.arrays();
  }

  /** A cheapest route to one of its cells, without another search. Any other cell is `unreachable`. */
  routeTo(to: Cell): Route {
    if (this.status !== "ok") return noRoute(this.status);
    return this.ask("range_route_to_on", route, () => cellWords(to, "to")) as Route;
  }

  /** The cells, row by row, that a weapon of this reach (at most 100) can hit after the move. */
  threats(weapon: Reach): Cell[] {
    if (this.status !== "ok") return [];
    return this.ask("range_threats", cells, (engine) => [engine.put(strictReach, weapon, "the reach")]);
  }

  /** Those of its `cells` from which a target is in reach. Of several cells, any one will do. */
  strikeFrom(target: Target, weapon: Partial<Reach> = {}): Reached[] {
    if (this.status !== "ok") return [];
    return this.ask("range_strike_from", stops, (engine) => [
      ...(typeof target === "string"
        ? [0, toText(engine, target, "target")]
        : [engine.put(cells, isMany(target) ? target : [target], "target"), 0]),
      engine.put(strictReach, weapon, "the reach"),
    ]);
  }

  /** The names of the other units that are in reach from some of its cells, allies too, in order. */
  targets(weapon: Reach): string[] {
    if (this.status !== "ok") return [];
    return this.ask("range_targets", texts, (engine) => [engine.put(strictReach, weapon, "the reach")]);
  }

  /** Makes it refuse further questions. Its cells can still be read. */
  dispose(): void {
    this.isDisposed = true;
    this.opened?.free();
  }

  /** Whether it, or the grid that it was made from, has been disposed. */
  get disposed(): boolean {
    return this.isDisposed || this.owner.disposed;
  }

  private ask<T>(name: string, answer: Answer<T>, args: Arguments): T {
    if (this.disposed) throw disposedError("range");
    if (!this.opened || this.opened.freed) {
      const { from, rules } = this;
      lastOpened?.free();
      lastOpened = this.opened = this.owner.handle.make(
        "range",
        rules ? "script_map_reopen" : "script_mover_reopen",
        (engine) => [
          typeof from === "string" ? toText(engine, from, "unit") : 0,
          ...this.visits.put(engine),
          ...(rules ? [putRules(engine, rules)] : []),
        ],
      );
    }
    return this.opened.ask(name, answer, args);
  }
}

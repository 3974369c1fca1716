import type { Rules } from "../generated/data";
import { Preparation } from "../preparation";
import { putRules } from "../rules";
import { mismatch } from "../runtime/error";
import { bool } from "../runtime/scalars";
import type { WithMaps } from "../values";
import { GridSpace } from "./space";

/** The part of a `Grid` that spends time now, to make routes faster later. */
export abstract class GridPrepared extends GridSpace {
  /** Builds now, on a loading screen say, the index that the first route under these rules would. */
  warm(rules: WithMaps<Rules> = {}): void {
    this.handle.tell("map_warm", (engine) => [putRules(engine, rules)]);
  }

  /**
   * Makes routes under these rules far faster. They cost what they did, though another of equal cost may be chosen, and
   * stay the cheapest after any edit. On a large grid this takes seconds: see `preparation`. `toBytes` saves the result.
   */
  prepare(rules: WithMaps<Rules> = {}): void {
    this.handle.tell("map_prepare", (engine) => [putRules(engine, rules)]);
  }

  /** Begins a `prepare` of the grid as it is now, to be spread over frames. */
  preparation(rules: WithMaps<Rules> = {}): Preparation {
    const handle = this.handle.make("preparation", "preparation_new", (engine) => [putRules(engine, rules)]);
    return new Preparation(handle, this);
  }

  /** Takes on a preparation, finishing it if need be, and disposes of it. Edits since it began count as later ones. */
  adopt(preparation: Preparation): void {
    if (!(preparation instanceof Preparation)) throw mismatch("preparation", "a Preparation", preparation);
    this.handle.tell("map_adopt", (engine) => [preparation.handle.argumentFor(engine)]);
    preparation.dispose();
  }

  /** Whether a preparation serves these rules. It stops when the grid is resized, or gains too many ways through. */
  isPrepared(rules: WithMaps<Rules> = {}): boolean {
    return this.handle.ask("map_is_prepared", bool, (engine) => [putRules(engine, rules)]);
  }

  /** Forgets every preparation, and frees its memory. */
  unprepare(): void {
    this.handle.tell("map_unprepare");
  }
}

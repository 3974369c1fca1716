import { mapInfo } from "../generated/codecs";
import { optional } from "../runtime/codec";
import { float, int, texts, toFloat, toInt, toText } from "../runtime/scalars";
import { type Cell, cell } from "../values";
import { GridGround } from "./ground";

const maybeInt = optional(int);
const maybeFloat = optional(float);

/** The part of a `Grid` that is its floors, heights and penalties. */
export abstract class GridLevels extends GridGround {
  /** The number of floors, which only links join. New ones are all `#`, and lost ones take all that was on them. */
  get floors(): number {
    return this.handle.ask("map_info", mapInfo).floors;
  }

  set floors(count: number) {
    this.handle.tell("map_set_floors", () => [toInt(count, "floors")]);
  }

  /** How high a cell lies; off the grid, `undefined`. */
  heightAt(at: Cell): number | undefined {
    return this.handle.ask("map_height_at", maybeInt, (engine) => [engine.put(cell, at, "at")]);
  }

  /** Raises or lowers a cell, from 0 (the default) to 255, for `climb`, `drop` and sight. */
  setHeight(at: Cell, height: number): void {
    this.handle.tell("map_set_height", (engine) => [engine.put(cell, at, "at"), toInt(height, "height")]);
  }

  /** A cell's amount in a layer of penalties; off the grid, `undefined`. */
  penalty(layer: string, at: Cell): number | undefined {
    return this.handle.ask("map_penalty", maybeFloat, (engine) => [
      toText(engine, layer, "layer"),
      engine.put(cell, at, "at"),
    ]);
  }

  /**
   * Says how much movers that `avoid` a layer would rather not enter a cell: from 0, which clears it, to 10,000, with
   * up to two decimals. A penalty is never paid.
   */
  setPenalty(layer: string, at: Cell, amount: number): void {
    this.handle.tell("map_set_penalty", (engine) => [
      toText(engine, layer, "layer"),
      engine.put(cell, at, "at"),
      toFloat(amount, "amount"),
    ]);
  }

  /** Clears a whole layer. */
  clearPenalties(layer: string): void {
    this.handle.tell("map_clear_penalties", (engine) => [toText(engine, layer, "layer")]);
  }

  /** The names of the layers that hold some penalty, in order. */
  penaltyLayers(): string[] {
    return this.handle.ask("map_penalty_layers", texts);
  }
}

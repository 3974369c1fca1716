import { unit } from "../generated/codecs";
import type { Fence, Link, Unit } from "../generated/data";
import { type UnitOptions, fences, links, units } from "../pieces";
import type { Start } from "../route";
import { only, unlessNone } from "../runtime/codec";
import { text, toFloat, toText } from "../runtime/scalars";
import { type Cell, cell, xy } from "../values";
import { GridGround } from "./ground";

const maybeUnit = unlessNone(unit, text);

/** The part of a `Grid` that is its units, fences and links. */
export abstract class GridPieces extends GridGround {
  /** Puts a unit on the grid, or changes the one of that name. On another unit it throws `occupied`. */
  place(name: string, at: Cell, options: UnitOptions = {}): void {
    const { team, size } = only(options, ["team", "size"]);
    const fields = { name, at, team: team === null ? "" : team, size };
    this.handle.tell("map_place", (engine) => [engine.put(unit, fields, "the unit")]);
  }

  /** Puts a unit on another cell, keeping its team and size. */
  move(name: string, to: Cell): void {
    this.handle.tell("map_move_unit", (engine) => [toText(engine, name, "unit"), ...xy(to, "to")]);
  }

  /** Takes a unit off the grid. */
  remove(name: string): void {
    this.handle.tell("map_remove", (engine) => [toText(engine, name, "unit")]);
  }

  /** The unit of this name, if there is one. */
  unit(name: string): Unit | undefined {
    return this.handle.ask("map_unit", maybeUnit, (engine) => [toText(engine, name, "unit")]);
  }

  /** The unit that holds a cell, if one does. */
  unitAt(at: Cell): Unit | undefined {
    return this.handle.ask("map_unit_at", maybeUnit, () => [...xy(at, "at")]);
  }

  /** Every unit, in order of name. */
  units(): Unit[] {
    return this.handle.ask("map_units", units);
  }

  /** Forbids one step across a side, in this direction. A ledge is one fence; a thin wall is two. */
  fence(from: Cell, to: Cell): void {
    this.handle.tell("map_fence", () => ends(from, to));
  }

  /** Allows that step again. */
  unfence(from: Cell, to: Cell): void {
    this.handle.tell("map_unfence", () => ends(from, to));
  }

  /** Every fence, row by row. */
  fences(): Fence[] {
    return this.handle.ask("map_fences", fences);
  }

  /** Adds a one-way step between any two cells, whose whole cost is `cost`. A repeat replaces it. */
  link(from: Cell, to: Cell, cost: number): void {
    this.handle.tell("map_link", () => [...ends(from, to), toFloat(cost, "cost")]);
  }

  /** Takes that link away. */
  unlink(from: Cell, to: Cell): void {
    this.handle.tell("map_unlink", () => ends(from, to));
  }

  /** Every link, row by row. */
  links(): Link[] {
    return this.handle.ask("map_links", links);
  }

  /** @internal */
  protected locate(from: Start): Cell {
    if (typeof from !== "string") return xy(from, "from");
    return this.handle.ask("map_locate", cell, (engine) => [toText(engine, from, "unit")]);
  }
}

/** @internal */
export function ends(from: Cell, to: Cell): number[] {
  return [...xy(from, "from"), ...xy(to, "to")];
}

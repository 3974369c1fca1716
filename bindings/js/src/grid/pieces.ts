import { link, unit } from "../generated/codecs";
import type { Fence, Link, Unit } from "../generated/data";
import { type LinkOptions, type UnitOptions, fences, links, maybeUnit, units } from "../pieces";
import type { Start } from "../route";
import { sizeFields } from "../rules";
import { only } from "../runtime/codec";
import { toFloat, toText } from "../runtime/scalars";
import { type Cell, cell, cellWords, toCell } from "../values";
import { GridLevels } from "./levels";

/** The part of a `Grid` that is its units, fences and links. */
export abstract class GridPieces extends GridLevels {
  /** Puts a unit on the grid, or changes the one of that name. On another unit it throws `occupied`. */
  place(name: string, at: Cell, options: UnitOptions = {}): void {
    const { team, size, solid } = only(options, ["team", "size", "solid"]);
    const fields = { name, at, team: team === null ? "" : team, solid, ...sizeFields(size) };
    this.handle.tell("map_place", (engine) => [engine.put(unit, fields, "the unit")]);
  }

  /** Puts a unit on another cell, keeping its team and size. */
  move(name: string, to: Cell): void {
    this.handle.tell("map_move_unit_on", (engine) => [toText(engine, name, "unit"), ...cellWords(to, "to")]);
  }

  /** Takes a unit off the grid. */
  remove(name: string): void {
    this.handle.tell("map_remove", (engine) => [toText(engine, name, "unit")]);
  }

  /** The unit of this name, if there is one. */
  unit(name: string): Unit | undefined {
    return this.handle.ask("map_unit", maybeUnit, (engine) => [toText(engine, name, "unit")]);
  }

  /** The solid unit that holds a cell, if one does. */
  unitAt(at: Cell): Unit | undefined {
    return this.handle.ask("map_unit_at_on", maybeUnit, () => cellWords(at, "at"));
  }

  /** Every unit, in order of name. */
  units(): Unit[] {
    return this.handle.ask("map_units", units);
  }

  /** Forbids one step across a side, in this direction. A ledge is one fence; a thin wall is two. */
  fence(from: Cell, to: Cell): void {
    this.handle.tell("map_fence_on", () => ends(from, to));
  }

  /** Allows that step again. */
  unfence(from: Cell, to: Cell): void {
    this.handle.tell("map_unfence_on", () => ends(from, to));
  }

  /** Every fence, row by row. */
  fences(): Fence[] {
    return this.handle.ask("map_fences", fences);
  }

  /** Adds a one-way step between any two cells, on any floors, whose whole cost is `cost`. A repeat replaces it. */
  link(from: Cell, to: Cell, cost: number, options: LinkOptions = {}): void {
    const fields = { from, to, cost: toFloat(cost, "cost"), ...only(options, ["kind"]) };
    this.handle.tell("map_add_link", (engine) => [engine.put(link, fields, "the link")]);
  }

  /** Takes that link away. */
  unlink(from: Cell, to: Cell): void {
    this.handle.tell("map_unlink_on", () => ends(from, to));
  }

  /** Every link, row by row. */
  links(): Link[] {
    return this.handle.ask("map_links", links);
  }

  /** @internal */
  protected locate(from: Start): Cell {
    if (typeof from !== "string") return toCell(from, "from");
    return this.handle.ask("map_locate", cell, (engine) => [toText(engine, from, "unit")]);
  }
}

/** @internal */
export function ends(from: Cell, to: Cell): number[] {
  return [...cellWords(from, "from"), ...cellWords(to, "to")];
}

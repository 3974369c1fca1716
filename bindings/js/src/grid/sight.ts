import { fogChanges, inReach, reach, threat, visible } from "../generated/codecs";
import type { FogChanges, InReach, Rules, Threat, Visible } from "../generated/data";
import { type Start, putStart } from "../route";
import { putRules } from "../rules";
import { list } from "../runtime/codec";
import { bool, bytes, int, texts, toFloat, toText } from "../runtime/scalars";
import { AREA_KEYS, type AreaOptions, type Enemy, type Seen, type Viewer, enemies, viewers } from "../sight";
import { type Cell, type WithMaps, cell } from "../values";
import { GridPrepared } from "./prepared";

const threats = list(threat);

/** The part of a `Grid` that is about sight and reach: views, fog of war and the danger zone. */
export abstract class GridSight extends GridPrepared {
  /**
   * Whether the line between two cells' centres touches no other cell that is opaque or higher than both, not even at a
   * corner, and no thin wall. Units hide nothing, and floors do not see each other. Of the rules only the size counts.
   * Costs that make a wall of ground, or ground of a wall, are an error unless that terrain says whether it is `opaque`.
   */
  inSight(from: Start, to: Cell, rules: WithMaps<Rules> = {}): boolean {
    return this.handle.ask("map_in_sight_from", bool, (engine) => [
      putStart(engine, from),
      engine.put(cell, to, "to"),
      putRules(engine, rules),
    ]);
  }

  /** All that is in sight within a circle, or so many steps on hexagons. A unit sees from each of its cells. */
  view(from: Start, radius: number): Visible {
    return this.handle.ask("map_view", visible, (engine) => [putStart(engine, from), toFloat(radius, "radius")]);
  }

  /** The cells and units in reach from where a mover stands. Of the rules only the size and the moves count. */
  area(from: Start, options: WithMaps<AreaOptions>): InReach {
    return this.handle.ask("map_area", inReach, (engine) => [
      putStart(engine, from),
      engine.put(reach, options, "the options"),
      putRules(engine, options, AREA_KEYS, "the options"),
    ]);
  }

  /**
   * Makes the fog of this name show what the viewers see now, walls included, and remember what was seen before. The
   * first call makes it. Clones, snapshots and `toBytes` keep it.
   *
   * @example
   * const { cells, values } = grid.updateFog("red", [{ team: "red", radius: 6 }]);
   * cells.forEach((pixel, index) => (texture[pixel] = values[index]));
   */
  updateFog(name: string, eyes: readonly Viewer[]): FogChanges {
    return this.handle.ask("map_update_fog", fogChanges, (engine) => [
      toText(engine, name, "name"),
      engine.put(viewers, eyes, "viewers"),
    ]);
  }

  /** A copy of a fog as a texture: a `Seen` for each cell, row by row and floor by floor. */
  fog(name: string): Uint8Array {
    return this.handle.ask("map_fog", bytes, (engine) => [toText(engine, name, "name")]);
  }

  /** One cell of that texture. */
  seen(fog: string, at: Cell): Seen {
    return this.handle.ask("map_seen", int, (engine) => [
      toText(engine, fog, "fog"),
      engine.put(cell, at, "at"),
    ]) as Seen;
  }

  /** The names of its fogs, in order. */
  fogs(): string[] {
    return this.handle.ask("map_fogs", texts);
  }

  /** Forgets a fog, if there is one of this name. */
  removeFog(name: string): void {
    this.handle.tell("map_remove_fog", (engine) => [toText(engine, name, "name")]);
  }

  /** Each cell, row by row, that one of these enemies can strike after a move of its own. */
  danger(foes: readonly WithMaps<Enemy>[]): Threat[] {
    return this.handle.ask("map_danger", threats, (engine) => [engine.put(enemies, foes, "enemies")]);
  }

  /** Replaces a layer of penalties with `amount` for each of these enemies that can strike a cell, up to 10,000. */
  setDanger(layer: string, foes: readonly WithMaps<Enemy>[], amount: number): void {
    this.handle.tell("map_set_danger", (engine) => [
      toText(engine, layer, "layer"),
      engine.put(enemies, foes, "enemies"),
      toFloat(amount, "amount"),
    ]);
  }
}

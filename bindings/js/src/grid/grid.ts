import { saved } from "../generated/codecs";
import type { Terrain } from "../generated/data";
import { type AnyTileOptions, type Rows, flatten } from "../rows";
import { builds } from "../runtime/builds";
import type { Arguments } from "../runtime/engine";
import { badArgument, mismatch } from "../runtime/error";
import { Handle } from "../runtime/handle";
import { toUtf8 } from "../runtime/memory";
import { bytes, int, toBytes, toInt } from "../runtime/scalars";
import { type SceneOptions, scene } from "../shapes";
import { type Legend, legend, places, terrains } from "../terrain";
import type { Bytes, Table } from "../values";
import { GridSnapshots } from "./snapshots";

/**
 * A map of terrains, with its units, fences, links and obstacles. It can be edited between any two queries.
 *
 * @example
 * const grid = Grid.fromText("....\n.#9.\n....");
 * grid.set([1, 0], "#"); // a door closes
 * const route = grid.route([0, 0], [3, 0]);
 */
export class Grid extends GridSnapshots {
  /** Makes a grid of open ground. Each side is from 1 to 8192 cells. */
  constructor(width: number, height: number);
  /** @internal */
  constructor(handle: Handle);
  constructor(width: number | Handle, height?: number, rows?: unknown) {
    // PathFinding.js takes its walls here.
    if (rows !== undefined) throw badArgument("new Grid takes only a width and a height; for rows, use Grid.fromRows");
    super(width instanceof Handle ? width : make("map_new", () => [toInt(width, "width"), toInt(height, "height")]));
  }

  /** Reads a text map: a line a row, and a character a cell. `terrains` add to the standard ones, or replace them. */
  static fromText(text: string, terrains: Table<string | number, Legend[string]> = {}): Grid {
    const handle = make("map_from_text", (engine) => [
      ...toBytes(engine, toUtf8(text, "text"), "text"),
      engine.put(legend, terrains, "terrains"),
    ]);
    return new Grid(handle);
  }

  /**
   * Makes a grid from `rows[y][x]`. With no options 0 is ground and anything else a wall, as in PathFinding.js; with
   * `walkable` and `costs`, tiles mean what they do in EasyStar.js. The rows are copied.
   *
   * On this grid the terrains `"1"` to `"9"` stand for those tiles, so they are walls unless the options list them.
   */
  static fromRows(rows: Rows, options: AnyTileOptions = {}): Grid {
    const { width, height, cells, palette } = flatten(rows, options);
    return Grid.fromCells(width, height, cells, palette);
  }

  /**
   * Makes a grid from a byte a cell, row by row from the top. Each is an index into `palette`, whose terrains add to
   * the standard ones or replace them. With no palette it is an index into the standard ones: 0 is ground, 1 a wall.
   */
  static fromCells(width: number, height: number, cells: Uint8Array, palette: readonly Terrain[] = []): Grid {
    if (!ArrayBuffer.isView(cells) || cells.BYTES_PER_ELEMENT !== 1) throw mismatch("cells", "a Uint8Array", cells);
    const handle = make("map_from_cells", (engine) => [
      toInt(width, "width"),
      toInt(height, "height"),
      ...toBytes(engine, cells, "cells"),
      engine.put(terrains, palette, "palette"),
    ]);
    return new Grid(handle);
  }

  /** Loads a `.tway` file, or what `toBytes` gave. It answers as the grid that was saved. */
  static fromBytes(file: Bytes): Grid {
    const engine = builds.engine();
    const loaded = engine.ask("map_from_bytes", saved, () => toBytes(engine, file, "bytes"));
    const grid = new Grid(new Handle(engine, "grid", loaded.map));
    grid.learn({ places: loaded.places });
    return grid;
  }

  /** Makes open ground over a scene of this many pixels, laid from its bottom left as in the space `creator`. */
  static forScene(width: number, height: number, options: SceneOptions = {}): Grid {
    return new Grid(make("map_for_scene", () => scene(width, height, options)));
  }

  /** Saves it, with its `places` and obstacles, as the bytes of a `.tway` file. */
  toBytes(): Uint8Array {
    return this.handle.ask("map_to_bytes", bytes, (engine) => [engine.put(places, this.places, "places")]);
  }

  /** Makes a copy that can be edited, and disposed, on its own. */
  clone(): Grid {
    this.storePlaces();
    const copy = new Grid(new Handle(this.handle.engine, "grid", this.handle.ask("map_clone", int)));
    copy.learn(this.known);
    return copy;
  }
}

function make(name: string, args: Arguments): Handle {
  const engine = builds.engine();
  return new Handle(engine, "grid", engine.ask(name, int, args));
}

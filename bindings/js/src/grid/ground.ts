import type { Moves } from "../basics";
import { mapInfo } from "../generated/codecs";
import type { Terrain } from "../generated/data";
import { unlessNone } from "../runtime/codec";
import { mismatch } from "../runtime/error";
import { Resource } from "../runtime/handle";
import { bytes, text, toInt, toText } from "../runtime/scalars";
import { terrain, terrains } from "../terrain";
import { type Cell, cellWords, toCell } from "../values";

const maybeTerrain = unlessNone(terrain, text);

/** The part of a `Grid` that is its size and terrain. */
export abstract class GridGround extends Resource {
  /** The number of columns. */
  get width(): number {
    return this.handle.ask("map_info", mapInfo).width;
  }

  /** The number of rows. */
  get height(): number {
    return this.handle.ask("map_info", mapInfo).height;
  }

  /** The top left cell: `[0, 0]`, except on a Tiled infinite map. All but obstacles goes with it if it is changed. */
  get origin(): Cell {
    return this.handle.ask("map_info", mapInfo).origin;
  }

  set origin(origin: Cell) {
    const [x, y, floor] = toCell(origin, "origin");
    if (floor) throw mismatch("origin", "on floor 0", origin);
    this.handle.tell("map_set_origin", () => [x, y]);
  }

  /** The moves of rules that name none: 4 at first, and 6 on hexagons. */
  get defaultMoves(): Moves {
    return this.handle.ask("map_info", mapInfo).defaultMoves as Moves;
  }

  set defaultMoves(moves: Moves) {
    this.handle.tell("map_set_default_moves", () => [toInt(moves, "moves")]);
  }

  /** The memory that its indexes hold now. */
  get indexBytes(): number {
    return this.handle.ask("map_info", mapInfo).indexBytes >>> 0;
  }

  /** Whether a cell is on the grid. One that `cellAt` gave may not be. */
  contains(at: Cell): boolean {
    return this.terrain(at) !== undefined;
  }

  /** One cell's terrain; off the grid, `undefined`. */
  terrain(at: Cell): (Terrain & { readonly trap: boolean }) | undefined {
    return this.handle.ask("map_terrain_on", maybeTerrain, () => cellWords(at, "at"));
  }

  /** Every terrain that it knows, in the order of definition. */
  terrains(): (Terrain & { readonly trap: boolean })[] {
    return this.handle.ask("map_terrains", terrains);
  }

  /** A copy of every cell, row by row from the top and floor by floor, as an index into `terrains()`. */
  cells(): Uint8Array {
    return this.handle.ask("map_cells", bytes);
  }

  /** Gives a cell the terrain of this name, such as `"#"` for a wall. The next query sees it. */
  set(at: Cell, name: string): void {
    this.handle.tell("map_set_on", (engine) => [...cellWords(at, "at"), toText(engine, name, "terrain")]);
  }

  /** Adds a terrain, or changes the one of that name wherever it lies. */
  define(kind: Terrain): void {
    this.handle.tell("map_define", (engine) => [engine.put(terrain, kind, "the terrain")]);
  }

  /** Changes the size, keeping the top left. New cells are `.`; units, fences and links left outside go. */
  resize(width: number, height: number): void {
    this.handle.tell("map_resize", () => [toInt(width, "width"), toInt(height, "height")]);
  }
}

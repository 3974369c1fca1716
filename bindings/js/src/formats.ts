// The readers of editors' files. They run in a library of their own, and hand a map to the engine as a saved one.

import { Grid } from "./grid/grid";
import { type Space, space } from "./layout";
import { type Rules, costs, rules } from "./rules";
import { Builds } from "./runtime/builds";
import { keysOf, list, only, optional, record, struct } from "./runtime/codec";
import { Handle } from "./runtime/handle";
import { bool, bytes, float, int, text, toBytes, toText, toUtf8 } from "./runtime/scalars";
import { obstacles } from "./shapes";
import { type Cost, type Place, places } from "./terrain";
import type { Bytes, Point } from "./values";

/** How to read a map file. Names match whole, in any letter case. An option that the file cannot use is an error. */
export interface ReadOptions {
  /**
   * The files that the map refers to, such as tilesets and prefabs, by their paths from its folder. A name alone will
   * do, if no other file has it.
   */
  readonly files?: Readonly<Record<string, Bytes | string>>;
  /** Layers whose tiles or objects are walls. */
  readonly blocked?: readonly string[];
  /** Layers that hold all the ground: everything off them is a wall. */
  readonly walkable?: readonly string[];
  /** Properties that are true of walls. */
  readonly properties?: readonly string[];
  /** The only layers on which properties and tile shapes count. */
  readonly layers?: readonly string[];
  /** Make walls of the collision shapes of Tiled's tiles. */
  readonly tileShapes?: boolean;
  /** Accept a map in which nothing says what blocks. */
  readonly open?: boolean;
  /** The level of an LDtk project. Default: the first. */
  readonly level?: string;
  /** Groups of a Cocos Creator scene whose nodes are walls. */
  readonly groups?: readonly string[];
  /** The size of a scene's cells, in pixels. */
  readonly cell?: number;
  /** Their least size, when it is chosen to fit. Default: 30. */
  readonly minCell?: number;
  /** How many pixels every shape grows by, for the mover's radius. */
  readonly margin?: number;
  /** A new character becomes a terrain, and a known terrain is repriced. */
  readonly costs?: Readonly<Record<string, Cost>>;
  /** The JSON text of a rules file, which gives a game's own terrains and the tiles that stand for them. */
  readonly rules?: string;
}

/** A kind of tile, and what it was read as. */
export interface Tile {
  /** Its id in the file. */
  id: number;
  /** The name of its cells' terrain. */
  terrain: string;
  /** The name of its image, if a file gives one. */
  image?: string;
}

/** A map, and how it was read. */
export interface LoadedMap {
  grid: Grid;
  /** The kind of file that it came from, in words for people. */
  format: string;
  /** How the walls were found, in words for people, if the format leaves a choice. */
  rule?: string;
  /** The named objects and their cells, in the file's order. */
  places: Place[];
  /** The kinds of tile in the map, in order of id, if its format has tile ids. */
  tiles: Tile[];
  /** The outlines of the shapes that were baked into walls. */
  shapes: Point[][];
  /** Whose pixels they are in. */
  space: Space;
  /** The names that the options `blocked`, `walkable` and `layers` can refer to. */
  layers: string[];
  /** Those for `properties`. */
  properties: string[];
  /** Those for `level`. */
  levels: string[];
  /** Those for `groups`. */
  groups: string[];
}

/** @internal */
export const readers = new Builds();

const names = list(text);
const files = list(struct("File", { path: text, bytes }));
const readOptions = struct(
  "ReadOptions",
  {
    cell: float,
    margin: float,
    costs,
    blocked: names,
    walkable: names,
    properties: names,
    layers: names,
    groups: names,
    level: text,
    rules: text,
    minCell: int,
    tileShapes: bool,
    open: bool,
  },
  "read_options_init",
);
const READ_KEYS = keysOf(readOptions).concat("files");
const loadedMap = struct("Loaded", {
  map: int,
  format: text,
  rule: optional(text),
  places,
  tiles: list(struct("Tile", { id: float, terrain: text, image: optional(text) })),
  shapes: obstacles,
  layers: names,
  properties: names,
  levels: names,
  groups: names,
  space,
});

function contentOf(file: unknown, name: string): unknown {
  return typeof file === "string" ? toUtf8(file, name) : file;
}

/**
 * Reads any map file that the command line does. Its kind is told from its content; `name` is what messages call it.
 *
 * @throws A `TilewayError` with the code `bad_file`, whose message names the file, the place and the cause.
 */
export function readMap(name: string, content: Bytes | string, options: ReadOptions = {}): LoadedMap {
  const given = record(only(options, READ_KEYS).files ?? {}, "files");
  const beside = Object.keys(given).map((path) => ({ path, bytes: contentOf(given[path], path) }));
  const engine = readers.engine();
  const { map, shapes, ...found } = engine.ask("read_map", loadedMap, () => [
    toText(engine, name, "name"),
    ...toBytes(engine, contentOf(content, name), "content"),
    engine.put(files, beside, "files"),
    engine.put(readOptions, options, "the options"),
  ]);
  const handle = new Handle(engine, "grid", map);
  try {
    const grid = Grid.fromBytes(handle.ask("map_to_bytes", bytes, () => [engine.put(places, found.places, "places")]));
    return { grid, shapes: shapes.map(({ outline }) => outline), ...found };
  } finally {
    handle.free();
  }
}

/** The rules that the JSON of a rules file gives to this kind of mover; with none, those that all have in common. */
export function readRules(json: string, mover?: string): Rules {
  return readers
    .engine()
    .ask("read_rules", rules, (engine) => [
      toText(engine, json, "json"),
      mover === undefined ? 0 : toText(engine, mover, "mover"),
    ]) as Rules;
}

// The readers of editors' files. They run in a library of their own, and hand a map to the engine as a saved one.

import type { Contents, Place, ReadOptions, Rules, Tile } from "./generated/data";
import type { Space } from "./generated/names";
import { file, loaded, readOptions } from "./generated/readers";
import { Grid } from "./grid/grid";
import { explained } from "./readers/refusal";
import { statedRules } from "./rules";
import { Builds } from "./runtime/builds";
import { keysOf, list } from "./runtime/codec";
import type { Engine } from "./runtime/engine";
import { TilewayError } from "./runtime/error";
import { Handle } from "./runtime/handle";
import { mapTable, only } from "./runtime/objects";
import { toUtf8 } from "./runtime/memory";
import { bytes, toBytes, toText } from "./runtime/scalars";
import { places } from "./terrain";
import type { Bytes, Point, WithMaps } from "./values";

/** A map, and how it was read. */
export interface LoadedMap extends Contents {
  grid: Grid;
  /** The kind of file that it came from, in words for people. */
  format: string;
  /** How the walls were found, in words for people, if the format leaves a choice. */
  rule?: string;
  /** What a person should hear of even without asking how it was read, such as which of several levels it is. */
  notes: string[];
  /** The named objects and their cells, in the file's order. */
  places: Place[];
  /** The kinds of tile in the map, in order of id, if its format has tile ids. */
  tiles: Tile[];
  /** The outlines of the shapes that were baked into walls. */
  shapes: Point[][];
  /** Whose pixels they are in. */
  space: Space;
}

/** @internal */
export const readers = new Builds();

const files = list(file);
const READ_KEYS = keysOf(readOptions).concat("files");

function contentOf(content: unknown, name: string): unknown {
  return typeof content === "string" ? toUtf8(content, name) : content;
}

/**
 * Reads any map file that the command line does. Its kind is told from its content; `name` is what messages call it.
 *
 * @throws A `TilewayError` with the code `bad_file`, whose message names the file, the place and the cause. Its
 * `readings`, `contents` and `missing` hold what there is to choose from.
 */
export function readMap(name: string, content: Bytes | string, options: WithMaps<ReadOptions> = {}): LoadedMap {
  return readMapOn(readers.engine(), name, content, options);
}

/** @internal `readMap`, on any library that has a reader. */
export function readMapOn(
  engine: Engine,
  name: string,
  content: Bytes | string,
  options: WithMaps<ReadOptions>,
): LoadedMap {
  // With no prototype, any path can be a key.
  const given = Object.create(null) as Record<string, Bytes | string>;
  const beside = mapTable(only(options, READ_KEYS).files ?? {}, "files", (path, file) => {
    given[path] = file as Bytes | string;
    return { path, bytes: contentOf(file, path) };
  });
  const read = () => {
    try {
      return engine.ask("read_map", loaded, () => [
        toText(engine, name, "name"),
        ...toBytes(engine, contentOf(content, name), "content"),
        engine.put(files, beside, "files"),
        engine.put(readOptions, options, "the options"),
      ]);
    } catch (error) {
      throw error instanceof TilewayError && error.code === "bad_file" ? explained(error, engine, { ...given }) : error;
    }
  };
  const { map, shapes, ...found } = read();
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
    .ask("read_rules", statedRules, (engine) => [
      toText(engine, json, "json"),
      mover === undefined ? 0 : toText(engine, mover, "mover"),
    ]) as Rules;
}

import { costs } from "../rules";
import { converted, list, optional, struct } from "../runtime/codec";
import { mismatch } from "../runtime/error";
import { bool, float, int, text } from "../runtime/scalars";
import type { Cost } from "../terrain";
import type { Bytes } from "../values";

/** Tile ids: text such as `"3,17-18"`, or a list of numbers and such text. */
export type Ids = string | readonly (number | string)[];

/** How to read a map file. Names match whole, in any letter case. An option that the file cannot use is an error. */
export interface ReadOptions {
  /**
   * The files that the map refers to, such as tilesets, prefabs and a `.tiled-project`, by their paths from its
   * folder. A name alone will do, if no other file has it; `notes` then says what it was taken for.
   */
  readonly files?: Readonly<Record<string, Bytes | string>>;
  /** Layers whose tiles or objects are walls. In a layer's name, `*` stands for any text. */
  readonly blocked?: readonly string[];
  /** Layers that hold all the ground: everything off them is a wall. */
  readonly walkable?: readonly string[];
  /** Properties that are true of walls. `NAME=VALUE` asks for another value, and `NAME=` for an empty one. */
  readonly properties?: readonly string[];
  /** The names or classes of the objects that are walls. */
  readonly objects?: readonly string[];
  /** The tiles that are walls. */
  readonly blockedIds?: Ids;
  /** The only tiles that are no walls. */
  readonly walkableIds?: Ids;
  /** The only layers on which properties, objects, tile shapes and ids count. */
  readonly layers?: readonly string[];
  /** Only a cell's topmost tile counts for those, so that a bridge opens the water under it. */
  readonly topTile?: boolean;
  /** Make walls of the collision shapes of Tiled's tiles. */
  readonly tileShapes?: boolean;
  /** Tiled properties that would set costs or close sides, to be read as if they were not there. */
  readonly ignoredProperties?: readonly string[];
  /** Accept a Tiled map whose tilesets or templates are missing, and with them perhaps walls and costs. */
  readonly withoutTilesets?: boolean;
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

/** @internal */
export const names = list(text);

const id = converted(
  text,
  (raw) => raw,
  (value, name) => {
    if (typeof value === "string" || Number.isSafeInteger(value)) return String(value);
    throw mismatch(name, 'a whole number, or text such as "3,17-18"', value);
  },
);
const ids = converted(
  list(id),
  (raw) => raw,
  (value) => (typeof value === "string" ? [value] : value),
);

/** @internal All but `files`. */
export const readOptions = struct(
  "ReadOptions",
  {
    cell: optional(float),
    margin: optional(float),
    costs,
    blocked: names,
    walkable: names,
    properties: names,
    layers: names,
    groups: names,
    level: optional(text),
    rules: optional(text),
    minCell: optional(int),
    tileShapes: bool,
    open: bool,
    objects: names,
    blockedIds: ids,
    walkableIds: ids,
    ignoredProperties: names,
    topTile: bool,
    withoutTilesets: bool,
  },
  "read_options_init",
);

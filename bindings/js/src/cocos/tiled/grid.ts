import { type LoadedMap, readMapOn } from "../../formats";
import type { ReadOptions } from "../../generated/data";
import type { Grid } from "../../grid/grid";
import { type TilewayError, mismatch } from "../../runtime/error";
import { only } from "../../runtime/objects";
import { type TiledMapData, filesOf } from "./creator";
import { startReader } from "./reader";

declare const console: { warn(message: string): void };

const WALL_KEYS = [
  "blocked",
  "walkable",
  "floors",
  "links",
  "properties",
  "objects",
  "tileShapes",
  "blockedIds",
  "walkableIds",
  "layers",
  "topTile",
  "ignoredProperties",
  "withoutTilesets",
  "open",
  "margin",
] as const;

/** What blocks, as for `readMap`. A `margin` is accepted even where no wall is a shape. */
export interface WallOptions extends Pick<ReadOptions, (typeof WALL_KEYS)[number]> {
  /** The `.tiled-project` file, as text or parsed, which holds the defaults of classes. `{}` says that there are none. */
  readonly project?: string | object;
  /** Is told what a person should hear of, such as a layer that may hold walls too. Default: `console.warn`. */
  readonly onNote?: (note: string) => void;
}

const CLASS = /<(object|tile|layer|objectgroup)\s[^>]*\b(class|type)=["'][^"']/;
const NO_PROJECT =
  "it uses classes, whose defaults may make walls. Give its .tiled-project file as project, or {} if there is none";

/**
 * Makes the grid of a `TiledMap` component with its present tiles, as the command line would of its file. The game
 * must import `tileway/tmx`, which has the reader.
 *
 * @throws A `TilewayError`, as `readMap` does.
 */
export function gridFromTiledMap(map: TiledMapData, options: WallOptions = {}): Grid {
  const given = only(options, [...WALL_KEYS, "project", "onNote"]);
  const { project, onNote = warn, margin, ...walls } = given;
  if (typeof onNote !== "function") throw mismatch("onNote", "a function", onNote);
  if (margin !== undefined && !(margin >= 0)) throw mismatch("margin", "0 or more", margin);
  const { name, tmx, tilesets } = filesOf(map, Boolean(walls.withoutTilesets));
  const files = { ...tilesets };
  if (project) files["project.tiled-project"] = typeof project === "string" ? project : JSON.stringify(project);

  const reader = startReader();
  const read = (margin?: number): LoadedMap => {
    try {
      return readMapOn(reader, name, tmx, { ...walls, files, margin });
    } catch (error) {
      // A reading's options must suit this function, which finds the files itself.
      for (const reading of (error as TilewayError).readings ?? []) {
        const own = { ...given, ...reading.options };
        delete own.files;
        reading.options = own;
      }
      throw error;
    }
  };
  let loaded = read();
  // The reader refuses a margin that grows nothing, but a game has one margin for all its maps and colliders.
  if (margin && loaded.shapes.length > 0) {
    loaded.grid.dispose();
    loaded = read(margin);
  }

  const hasClasses = CLASS.test(tmx) || Object.keys(tilesets).some((path) => CLASS.test(tilesets[path] as string));
  for (const note of loaded.notes.concat(hasClasses && !project ? NO_PROJECT : [])) onNote(`${name}: ${note}`);
  return loaded.grid;
}

function warn(note: string): void {
  console.warn(note);
}

import type { Carried } from "../../runtime/builds";
import { Engine } from "../../runtime/engine";
import { badArgument } from "../../runtime/error";

/** @internal "tileway/tmx" fills this in. */
export const tmxReader: Carried = {};

/** @internal A copy of its own for each map, whose memory goes when that has been read. */
export function startReader(): Engine {
  if (tmxReader.plain) return new Engine("plain", tmxReader.plain());
  throw badArgument(
    'to read a TiledMap as the game runs, add import "tileway/tmx" to a script. ' +
      "A saved map from `tileway bake` needs no reader, and makes a game much smaller",
  );
}

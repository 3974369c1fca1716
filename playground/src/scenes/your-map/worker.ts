// Reads map files off the page's thread, so that a large one does not freeze it.

import { TilewayError } from "tileway";
import { type LoadedMap, type ReadOptions, readMap } from "tileway/formats";

/** More would be slow to read, and too many to compare. */
const MOST_PREVIEWS = 6;

export interface Job {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly options: ReadOptions;
}

export interface Refusal extends Pick<TilewayError, "message" | "readings" | "contents" | "missing"> {
  /** The maps of the first readings, as `.tway` files. */
  readonly previews?: (Uint8Array | undefined)[];
}

export type Outcome = { map: Uint8Array; found: Omit<LoadedMap, "grid"> } | { refusal: Refusal };

function read({ name, bytes, options }: Job): Outcome {
  try {
    const { grid, ...found } = readMap(name, bytes, options);
    const map = grid.toBytes();
    grid.dispose();
    return { map, found };
  } catch (error) {
    if (!(error instanceof TilewayError)) return { refusal: { message: String(error) } };
    const { message, readings = [], contents, missing } = error;
    const previews = readings
      .slice(0, MOST_PREVIEWS)
      .map(({ options }) => read({ name, bytes, options }))
      .map((outcome) => ("map" in outcome ? outcome.map : undefined));
    // The page has the files and the rules already.
    const bare = readings.map((each) => ({
      ...each,
      options: { ...each.options, files: undefined, rules: undefined },
    }));
    return { refusal: { message, readings: bare, contents, missing, previews } };
  }
}

addEventListener("message", ({ data, ports }: MessageEvent<Job>) => ports[0]?.postMessage(read(data)));

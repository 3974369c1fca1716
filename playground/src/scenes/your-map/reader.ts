import { type Grid, TilewayError } from "tileway";
import type { Contents, LoadedMap, ReadOptions, Reading } from "tileway/formats";
import { type Files, beside, mapsAmong } from "./files";
import { words } from "./words";

/** A map file, and how to read it. */
export interface Source {
  readonly files: Files;
  /** Those of them that may be maps, and the one to read. */
  readonly maps: readonly string[];
  readonly path: string;
  readonly options: ReadOptions;
}

/** What a file holds beside its grid, and the options that it was read with. */
export type Findings = Omit<LoadedMap, "grid"> & Pick<Source, "options">;

/** Reads the player's files. What fails becomes a message, and never reaches the map on screen. */
export class Reader {
  /** The latest source whose names are known, even if its walls are not. */
  offer?: { source: Source; contents: Contents };
  error?: string;
  /** What the latest error leaves to choose from. */
  refusal?: Pick<TilewayError, "readings" | "contents" | "missing">;
  /** The latest that was tried, which more files may yet complete. */
  latest?: Source;

  constructor(private readonly show: (name: string, grid: Grid, findings: Findings) => void) {}

  async take(arriving: Promise<Files>): Promise<void> {
    try {
      const files = await arriving;
      const maps = mapsAmong(files);
      const [path] = maps;
      if (path !== undefined) await this.read({ files, maps, path, options: {} });
      else if (!this.latest || files.size === 0) this.error = words.noMap;
      else await this.read({ ...this.latest, files: new Map([...this.latest.files, ...files]) });
    } catch (error) {
      this.error = messageOf(error);
    }
  }

  keep(): () => void {
    const { offer, error, refusal, latest } = this;
    return () => Object.assign(this, { offer, error, refusal, latest });
  }

  forget(): void {
    this.offer = this.error = this.refusal = this.latest = undefined;
  }

  /** Reads the latest files again, in one of the ways that their refusal listed. */
  choose({ options }: Reading): void {
    // The files and the rules come from the source at each reading.
    if (this.latest) void this.read({ ...this.latest, options: { ...options, files: undefined, rules: undefined } });
  }

  async read(source: Source): Promise<void> {
    this.latest = source;
    this.refusal = undefined;
    try {
      const { grid, ...findings } = await readSource(source);
      this.show(source.path.replace(/.*\//, ""), grid, findings);
      this.offer = { source, contents: findings };
      this.error = undefined;
    } catch (error) {
      this.error = messageOf(error);
      if (!(error instanceof TilewayError)) return;
      this.refusal = error;
      // Where only the options have changed, the names that are known still let the player take that back.
      const isSame = this.offer?.source.files === source.files && this.offer.source.path === source.path;
      const contents = error.contents ?? (isSame ? this.offer?.contents : undefined);
      if (contents) this.offer = { source, contents };
    }
  }
}

async function readSource({ files, path, options }: Source): Promise<Findings & { grid: Grid }> {
  // The readers are several times the engine's size, so they are fetched with the first file.
  const { readMap } = await import("tileway/formats");
  const others = beside(files, path);
  const rules = Object.entries(others).find(([name]) => name.toLowerCase() === "rules.json")?.[1];
  const all = { ...options, files: others, rules: rules && textOf(rules) };
  return { ...readMap(path, files.get(path) ?? "", all), options };
}

/** As the readers take text: UTF-16 if a byte order mark says so. */
function textOf(bytes: Uint8Array): string {
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8").decode(bytes);
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

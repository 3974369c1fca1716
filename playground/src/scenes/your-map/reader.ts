import { Grid } from "tileway";
import type { Contents, LoadedMap, ReadOptions } from "tileway/formats";
import { type Files, beside, joined, mapsAmong, nameOf, textOf } from "./files";
import { spelledOut } from "./marks";
import { words } from "./words";
import type { Job, Outcome, Refusal } from "./worker";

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

/** The readers are several times the engine's size, so they are fetched with the first file. */
let worker: Worker | undefined;

/** Reads the player's files. What fails becomes a refusal, and never reaches the map on screen. */
export class Reader {
  /** The latest source whose names are known, even if its walls are not, and the options that say what blocks now. */
  offer?: { source: Source; contents: Contents; marks: ReadOptions };
  refusal?: Refusal;
  /** The latest that was tried, which more files may yet complete. */
  latest?: Source;
  /** What is being waited for. Anything older is ignored when it comes. */
  pending?: Promise<unknown>;
  /** Tilesets and the like that came before any map. */
  private early: Files = new Map();

  constructor(private readonly show: (name: string, grid: Grid, findings: Findings) => void) {}

  take(arriving: Promise<Files>): Promise<void> {
    return this.waitFor(arriving, (files) => {
      const { latest } = this;
      const maps = mapsAmong(files);
      const [path] = maps;
      if (path !== undefined) {
        // A map that comes again by itself keeps the files that it had.
        const isAgain = latest && files.size === 1 && nameOf(path) === nameOf(latest.path);
        if (isAgain) return this.read({ ...latest, files: joined(latest.files, files, latest.path), options: {} });
        const all = new Map([...this.early, ...files]);
        this.early = new Map();
        return this.read({ files: all, maps, path, options: {} });
      }
      if (latest && files.size > 0) {
        const options = { ...latest.options, withoutTilesets: undefined };
        return this.read({ ...latest, files: joined(latest.files, files, latest.path), options });
      }
      this.early = new Map([...this.early, ...files]);
      throw new Error(words.noMap);
    });
  }

  read(source: Source): Promise<void> {
    const { files, path } = source;
    const others = beside(files, path);
    const rules = Object.entries(others).find(([name]) => name.toLowerCase() === "rules.json")?.[1];
    const options = { ...source.options, rules: rules && textOf(rules) };
    const job = { name: path, bytes: files.get(path) ?? new Uint8Array(), options: { ...options, files: others } };
    this.latest = source;
    return this.waitFor(ask(job), (outcome) => {
      if ("refusal" in outcome) {
        this.refuse(source, outcome.refusal);
        return;
      }
      this.show(nameOf(path), Grid.fromBytes(outcome.map), { ...outcome.found, options });
      this.offer = { source, contents: outcome.found, marks: spelledOut(source.options, outcome.found) };
      this.refusal = undefined;
    });
  }

  keep(): () => void {
    const { offer, refusal, latest } = this;
    return () => Object.assign(this, { offer, refusal, latest, pending: undefined });
  }

  forget(): void {
    this.offer = this.refusal = this.latest = this.pending = undefined;
  }

  private refuse(source: Source, refusal: Refusal): void {
    const { offer } = this;
    // Where only the options have changed, the names that are known still let the player take that back.
    const isSame = offer?.source.files === source.files && offer.source.path === source.path;
    const contents = refusal.contents ?? (isSame ? offer.contents : undefined);
    this.offer = contents && { source, contents, marks: source.options };
    this.refusal = refusal;
  }

  private async waitFor<Value>(coming: Promise<Value>, use: (value: Value) => Promise<void> | void): Promise<void> {
    this.pending = coming;
    try {
      const value = await coming;
      if (this.pending === coming) await use(value);
    } catch (error) {
      if (this.pending === coming) this.refusal = { message: error instanceof Error ? error.message : String(error) };
    }
    if (this.pending === coming) this.pending = undefined;
  }
}

function ask(job: Job): Promise<Outcome> {
  const reading = (worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
  const { port1, port2 } = new MessageChannel();
  reading.postMessage(job, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<Outcome>) => resolve(data);
    reading.onerror = () => {
      worker = undefined;
      reject(new Error(words.noReaders));
    };
  });
}

import { Engine } from "./engine";
import { TilewayError } from "./error";
import type { Exports } from "./memory";

/** The builds of a library that are a part of the game. */
export interface Carried {
  /** WebAssembly, in base64. */
  wasm?: string;
  plain?: () => Exports;
}

/** The builds of one library that have been imported, and the copy that runs. */
export class Builds {
  private whole: Carried | undefined;
  private readonly lean: Carried = {};
  private running: Engine | undefined;

  /** A game that imports the whole engine anywhere counts on it, so that comes before the lean one. */
  get carried(): Carried {
    return this.whole ?? this.lean;
  }

  carry(builds: Carried): void {
    this.whole = Object.assign(this.whole ?? {}, builds);
    if (this.running && isLean(this.running.exports)) this.running = undefined;
  }

  carryLean(builds: Carried): void {
    Object.assign(this.lean, builds);
  }

  /** Starts the fastest build that this runtime accepts, when it is first needed and again after a fault. */
  engine(): Engine {
    if (!this.running || this.running.fault) this.running = this.start();
    return this.running;
  }

  /** From now on new objects use this copy. Older ones keep theirs. */
  adopt(exports: Exports): void {
    const engine = new Engine("wasm", exports);
    // A copy of the file outlives upgrades of the package, whose structs it may no longer share.
    const version = engine.memory.text(exports.tileway_version());
    if (version !== VERSION) {
      throw new TilewayError(
        "bad_file",
        `this tileway.wasm is of version ${version}, but the package is of ${VERSION}`,
      );
    }
    if (this.whole && isLean(exports)) {
      throw new TilewayError("bad_file", "this WebAssembly is the lean build, but the game imports the whole engine");
    }
    this.running = engine;
  }

  private start(): Engine {
    const { wasm, plain } = this.carried;
    let refusal = "it has no WebAssembly";
    if (wasm !== undefined && typeof WebAssembly !== "undefined") {
      // Only trying tells: WeChat has the global but takes no bytes, and a page's security policy may forbid them.
      try {
        const module = new WebAssembly.Module(fromBase64(wasm));
        return new Engine("wasm", new WebAssembly.Instance(module, {}).exports);
      } catch (cause) {
        refusal = String(cause);
      }
    }
    if (plain) return new Engine("plain", plain());
    const cure = 'import "tileway", or call carryPlain of "tileway/lean"';
    const cause = wasm ? `WebAssembly cannot start in this runtime (${refusal})` : "the game carries no engine";
    throw new TilewayError("internal_error", `${cause}: ${this.whole ? 'import "tileway"' : cure}`);
  }
}

function isLean(exports: Exports): boolean {
  return !("tileway_map_prepare" in exports);
}

/** The engine's builds. Each entry point adds those that it carries. */
export const builds = new Builds();

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** Decodes base64 that has no padding. Mini games have no `atob`. */
export function fromBase64(text: string): Uint8Array {
  const values = new Uint8Array(128);
  for (let value = 0; value < DIGITS.length; value++) values[DIGITS.charCodeAt(value)] = value;
  const bytes = new Uint8Array((text.length * 3) >> 2);
  for (let read = 0, written = 0, bits = 0, count = 0; read < text.length; read++) {
    bits = (bits << 6) | (values[text.charCodeAt(read)] as number);
    count += 6;
    if (count >= 8) bytes[written++] = bits >> (count -= 8);
  }
  return bytes;
}

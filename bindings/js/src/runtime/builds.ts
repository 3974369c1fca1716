import { Engine } from "./engine";
import { TilewayError } from "./error";
import type { Exports } from "./memory";

/** The builds of one library that have been imported, and the copy that runs. */
export class Builds {
  /** WebAssembly, in base64. */
  wasm: string | undefined;
  plain: (() => Exports) | undefined;
  private running: Engine | undefined;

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
    this.running = engine;
  }

  private start(): Engine {
    let refusal = "it has no WebAssembly";
    if (this.wasm !== undefined && typeof WebAssembly !== "undefined") {
      // Only trying tells: WeChat has the global but takes no bytes, and a page's security policy may forbid them.
      try {
        const module = new WebAssembly.Module(fromBase64(this.wasm));
        return new Engine("wasm", new WebAssembly.Instance(module, {}).exports);
      } catch (cause) {
        refusal = String(cause);
      }
    }
    if (this.plain) return new Engine("plain", this.plain());
    throw new TilewayError("internal_error", `"tileway/wasm" cannot start in this runtime (${refusal}); use "tileway"`);
  }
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

// Choosing which build of the engine runs.

import { builds, fromBase64 } from "./runtime/builds";
import type { Build } from "./runtime/engine";
import { badArgument } from "./runtime/error";
import type { Exports } from "./runtime/memory";
import type { Bytes } from "./values";

/** `WebAssembly`, or what a mini-game platform has in its place. */
export interface WasmLoader {
  instantiate(source: never, imports: never): unknown;
}

/** What runs behind new grids. */
export interface EngineInfo {
  build: Build;
  /** Such as `"0.1.0"`. */
  version: string;
  /** The grids, ranges, walkers and so on that have not been freed, for finding leaks. */
  liveObjects: number;
}

/** Tells what runs behind new grids, and starts it if nothing does yet. */
export function engineInfo(): EngineInfo {
  const { build, exports, memory } = builds.engine();
  return { build, version: memory.text(exports.tileway_version()), liveObjects: exports.tileway_live_handles() };
}

/**
 * Loads the WebAssembly build where it cannot start by itself. Grids made afterwards run on it. If the promise is
 * rejected, nothing has changed.
 *
 * @param source On WeChat and Douyin, the path of a copy of `tileway.wasm` or `tileway-lean.wasm.br` in the game's
 * package. Elsewhere, a `.wasm` file's bytes. Default: the bytes inside this package, for browsers that compile
 * large modules only in the background.
 * @param loader Default: `WXWebAssembly`, `TTWebAssembly` or `WebAssembly`, whichever the runtime has first.
 */
export function loadWasm(source?: string | Bytes, loader: WasmLoader | undefined = ownLoader()): Promise<void> {
  const loading = new Promise((resolve) => {
    if (!loader) throw badArgument("this runtime has no WebAssembly");
    const { wasm } = builds.carried;
    const given = source ?? (wasm === undefined ? undefined : fromBase64(wasm));
    if (given === undefined) throw badArgument("the game carries no WebAssembly: give a path or bytes");
    resolve((loader as WasmHost).instantiate(given, {}));
  });
  return loading.then((loaded) => {
    // Some loaders answer with the instance, and others with a module and an instance.
    const answer = loaded as { instance?: { exports?: Partial<Exports> }; exports?: Partial<Exports> };
    const exports = (answer.instance ?? answer).exports;
    if (!exports?.tileway_version) throw badArgument("this WebAssembly is not Tileway's");
    builds.adopt(exports as Exports);
  });
}

function ownLoader(): WasmLoader | undefined {
  if (typeof WXWebAssembly !== "undefined") return WXWebAssembly;
  if (typeof TTWebAssembly !== "undefined") return TTWebAssembly;
  return typeof WebAssembly === "undefined" ? undefined : WebAssembly;
}

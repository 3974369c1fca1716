// "tileway/lean": an engine without what few games need. It carries only the builds that a game asks for.

import plain from "plain:lean";
import wasm from "wasm:lean";
import { builds } from "../runtime/builds";

export * from "../api";

/** Makes the lean engine's WebAssembly a part of the game. A bundler leaves it out unless this is called. */
export function carryWasm(): void {
  builds.carryLean({ wasm });
}

/** The same for its plain JavaScript, which runs everywhere. With both, WebAssembly runs where it can. */
export function carryPlain(): void {
  builds.carryLean({ plain });
}

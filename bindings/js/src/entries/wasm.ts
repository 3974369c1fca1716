// "tileway/wasm": only WebAssembly, for games that run nowhere else than in browsers or Node.

import wasm from "wasm:engine";
import * as api from "../api";
import { builds } from "../runtime/builds";

builds.carry({ wasm });

export * from "../api";
export default api;

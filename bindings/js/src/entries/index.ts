// "tileway": both builds of the engine. It runs WebAssembly where the runtime accepts that, and else plain JavaScript.

import plain from "plain:engine";
import wasm from "wasm:engine";
import * as api from "../api";
import { builds } from "../runtime/builds";

builds.carry({ wasm, plain });

export * from "../api";
export default api;

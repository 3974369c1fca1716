// "tileway/formats": the readers of editors' files, in both builds, and the engine that their maps run on.

import plain from "plain:formats";
import wasm from "wasm:formats";
import { readers } from "../formats";
import "./index";

readers.carry({ wasm, plain });

export { readMap, readRules } from "../formats";
export type { Ids } from "../basics";
export type { LoadedMap } from "../formats";
export type { Contents, ReadOptions, Reading, Tile } from "../generated/data";

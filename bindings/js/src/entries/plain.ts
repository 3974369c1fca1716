// "tileway/plain": only plain JavaScript, for native iOS, and for mini games, which load WebAssembly from a file.

import plain from "plain:engine";
import * as api from "../api";
import { builds } from "../runtime/builds";

builds.carry({ plain });

export * from "../api";
export default api;

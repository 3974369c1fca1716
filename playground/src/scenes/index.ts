import type { SceneKinds } from "../shell/scene";
import { bake } from "./bake";
import { board } from "./board";
import { defence } from "./defence";
import { search } from "./search";
import { tactics } from "./tactics";
import { town } from "./town";
import { yourMap } from "./your-map";

/** In the order of their tabs. */
export const SCENES: SceneKinds = [town, tactics, defence, board, search, bake, yourMap];

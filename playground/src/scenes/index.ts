import type { SceneKinds } from "../shell/scene";
import { tactics } from "./tactics";

/** In the order of their tabs. */
export const SCENES: SceneKinds = [tactics];

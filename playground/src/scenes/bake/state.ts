import * as v from "valibot";
import { between, whole } from "../../shell/schemas";

/** Each is a slider's least, most and step, in pixels. */
export const WIDTHS = [480, 1920, 10] as const;
export const HEIGHTS = [320, 1280, 10] as const;
export const CELLS = [16, 80, 1] as const;

export const SIDES = [16, 800] as const;
export const MOST_OBSTACLES = 40;

/** In the scene's pixels, with y up, as a Cocos node has them. */
const Pose = v.object({
  kind: v.picklist(["crate", "boulder", "wall"]),
  x: between(0, WIDTHS[1]),
  y: between(0, HEIGHTS[1]),
  width: between(...SIDES),
  height: between(...SIDES),
  degrees: between(-360, 360),
});

export const State = v.object({
  width: v.optional(whole(WIDTHS[0], WIDTHS[1]), 960),
  height: v.optional(whole(HEIGHTS[0], HEIGHTS[1]), 640),
  /** With none, the engine chooses. */
  cell: v.optional(whole(CELLS[0], CELLS[1])),
  obstacles: v.optional(v.pipe(v.array(Pose), v.maxLength(MOST_OBSTACLES)), [
    { kind: "boulder", x: 230, y: 490, width: 130, height: 100, degrees: 15 },
    { kind: "wall", x: 690, y: 330, width: 170, height: 250, degrees: 180 },
    { kind: "boulder", x: 490, y: 110, width: 110, height: 90, degrees: 0 },
    { kind: "crate", x: 500, y: 530, width: 80, height: 80, degrees: -12 },
    { kind: "crate", x: 330, y: 280, width: 90, height: 180, degrees: 25 },
  ]),
});

export type Pose = v.InferOutput<typeof Pose>;
export type State = v.InferOutput<typeof State>;
export type Measures = Omit<State, "obstacles">;

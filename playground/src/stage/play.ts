import type { Cell, Point } from "tileway";
import type { Pen } from "../art/pen";
import type { Box } from "./geometry";
import type { Tiles } from "./tiles";

/** What the stage shows, and hands the player's gestures to. Its points are the grid's pixels, with y down. */
export interface Play {
  readonly tiles: Tiles;
  /** Changes whenever `drawGround` would draw something else. */
  readonly revision?: unknown;
  /** Draws what seldom changes. It is kept until the revision changes or the camera moves. */
  drawGround(frame: Frame): void;
  /** Draws the rest, on top. */
  draw(frame: Frame): void;
  /** The cell of what is drawn at a point, where that may not be the tile under it. */
  pick?(point: Point, pixel: number): Cell | undefined;
  tap(at: Pointer): void;
  /** A drag has begun here. If the play does not take it, it pans the camera. */
  grab?(at: Pointer): Drag | undefined;
}

export interface Pointer {
  readonly point: Point;
  /** None off the grid. */
  readonly cell: Cell | undefined;
  /** The size of one of the screen's pixels. */
  readonly pixel: number;
  /** Whether a tap is a finger's, which could not hover first. */
  readonly isFinger?: boolean;
}

/** Follows the pointer until it is lifted. */
export type Drag = (to: Pointer) => void;

export interface Frame {
  readonly pen: Pen;
  /** The size of one of the screen's pixels. */
  readonly pixel: number;
  /** What can be seen. */
  readonly view: Box;
  /** The cell under the mouse or the keyboard's cursor. */
  readonly hover: Cell | undefined;
}

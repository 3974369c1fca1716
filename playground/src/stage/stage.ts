import type { Cell, Point } from "tileway";
import { PALETTE } from "../art/palette";
import { Pen } from "../art/pen";
import { Camera } from "./camera";
import { listenToKeyboard } from "./keyboard";
import type { Frame, Play, Pointer } from "./play";
import { listenToPointers } from "./pointers";

/** Two canvases, the ground and what moves over it, with a camera and the player's gestures. */
export class Stage {
  readonly camera = new Camera();
  /** Where on the map the mouse, or the keyboard's cursor, is. */
  hover?: Point;
  private readonly ground = new Pen();
  private readonly top = new Pen();
  /** All that the ground depended on when it was last drawn. */
  private groundKey: unknown[] = [];

  constructor(private readonly current: () => Play) {
    const { canvas } = this.top;
    canvas.tabIndex = 0;
    canvas.role = "application";
    listenToPointers(canvas, this);
    listenToKeyboard(canvas, this);
  }

  get play(): Play {
    return this.current();
  }

  get hoveredCell(): Cell | undefined {
    return this.hover && this.pointer(this.hover).cell;
  }

  view(description: string): HTMLCanvasElement[] {
    if (this.top.canvas.ariaLabel !== description) this.top.canvas.ariaLabel = description;
    return [this.ground.canvas, this.top.canvas];
  }

  draw(): void {
    const { play } = this;
    const { clientWidth, clientHeight } = this.top.canvas;
    if (clientWidth === 0 || clientHeight === 0) return;
    this.camera.frame(play.tiles, clientWidth, clientHeight);
    const { view, zoom } = this.camera;
    const frameOn = (pen: Pen): Frame => {
      pen.begin(view, zoom * devicePixelRatio);
      return { pen, view, hover: this.hoveredCell, pixel: 1 / zoom };
    };

    const key = [play.tiles, play.revision, view.left, view.top, view.right, view.bottom, zoom, devicePixelRatio];
    if (key.some((part, index) => part !== this.groundKey[index])) play.drawGround(frameOn(this.ground));
    this.groundKey = key;

    const frame = frameOn(this.top);
    play.draw(frame);
    if (frame.hover) drawCursor(frame, play.tiles.corners(frame.hover));
  }

  tap(point: Point, isFinger = false): void {
    this.play.tap({ ...this.pointer(point), isFinger });
  }

  grab(point: Point): ((to: Point) => void) | undefined {
    const { play } = this;
    const drag = play.grab?.(this.pointer(point));
    // Another scene may take the stage while the pointer is down.
    return drag && ((to) => (this.play === play ? drag(this.pointer(to)) : undefined));
  }

  private pointer(point: Point): Pointer {
    const [pixel, tile] = [1 / this.camera.zoom, this.play.tiles.cellAt(point)];
    return { point, pixel, cell: this.play.pick?.(point, pixel) ?? tile };
  }
}

/** Light on dark, so that it shows on any ground. */
function drawCursor({ pen, pixel }: Frame, corners: readonly Point[]): void {
  pen.polygon(corners, { stroke: PALETTE.ink, width: 5 * pixel });
  pen.polygon(corners, { stroke: "#fff", width: 2 * pixel });
}

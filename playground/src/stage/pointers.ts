import type { Point } from "tileway";
import { along, distance } from "./geometry";
import type { Stage } from "./stage";

/** A press that strays further, in pixels, is a drag and no tap. */
const SLOP = 6;
const ZOOM_A_WHEEL_PIXEL = 1.002;

interface Press {
  readonly start: Point;
  at: Point;
  /** What moving does, once it is known to be a drag. */
  drag?: (to: Point) => void;
}

/** Turns the mouse, a pen and fingers into taps, drags, pans and pinches. */
export function listenToPointers(canvas: HTMLCanvasElement, stage: Stage): void {
  const { camera } = stage;
  const presses = new Map<number, Press>();
  const placeOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });
  const pan = (press: Press) => (to: Point) => camera.pan(to.x - press.at.x, to.y - press.at.y);

  function beginDrag(press: Press): Press["drag"] {
    const drag = stage.grab(camera.toMap(press.start));
    return drag ? (to) => drag(camera.toMap(to)) : pan(press);
  }

  function pinch(from: Point, to: Point, other: Point): void {
    camera.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    camera.zoomBy((distance(to, other) || 1) / (distance(from, other) || 1), along(to, other, 0.5));
  }

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    presses.set(event.pointerId, { start: placeOf(event), at: placeOf(event) });
    // A second finger, or another button, only ever moves the camera.
    if (presses.size > 1 || event.button !== 0) for (const press of presses.values()) press.drag = pan(press);
  });

  canvas.addEventListener("pointermove", (event) => {
    const [to, press] = [placeOf(event), presses.get(event.pointerId)];
    stage.hover = event.pointerType === "touch" ? undefined : camera.toMap(to);
    if (!press) return;
    if (distance(press.start, to) > SLOP) press.drag ??= beginDrag(press);
    const other = [...presses.values()].find((each) => each !== press);
    if (other) pinch(press.at, to, other.at);
    else press.drag?.(to);
    if (press.drag) press.at = to;
  });

  canvas.addEventListener("pointerup", (event) => {
    const press = presses.get(event.pointerId);
    presses.delete(event.pointerId);
    if (press && !press.drag) stage.tap(camera.toMap(press.start), event.pointerType === "touch");
  });

  canvas.addEventListener("pointercancel", (event) => presses.delete(event.pointerId));
  canvas.addEventListener("pointerleave", () => (stage.hover = undefined));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    camera.zoomBy(ZOOM_A_WHEEL_PIXEL ** -event.deltaY, placeOf(event));
  });
}

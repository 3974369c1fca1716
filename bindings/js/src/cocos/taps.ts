import type { Point } from "../values";

/** Tells taps from drags and pinches. Pass it every touch, with the finger's id and its place on the screen. */
export class Taps {
  private readonly fingers = new Set<unknown>();
  /** Where the only finger came down, while it may still be a tap. */
  private start: Point | undefined;

  /** @param drag A finger that strays this many pixels is dragging, even if it comes back. */
  constructor(private readonly drag = 10) {}

  down(finger: unknown, { x, y }: Point): void {
    this.fingers.add(finger);
    this.start = this.fingers.size === 1 ? { x, y } : undefined;
  }

  move({ x, y }: Point): void {
    if (this.start && Math.hypot(x - this.start.x, y - this.start.y) >= this.drag) this.start = undefined;
  }

  /** Answers with whether it was a tap. */
  up(finger: unknown, at: Point): boolean {
    this.move(at);
    const tapped = this.start !== undefined;
    this.cancel(finger);
    return tapped;
  }

  cancel(finger: unknown): void {
    this.fingers.delete(finger);
    this.start = undefined;
  }
}

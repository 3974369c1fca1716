/** After a longer gap, as when the tab was hidden, the games do not try to catch up. */
const LONGEST_FRAME_MS = 250;
/** A page at rest is still drawn now and then, for what happens in the background. */
const RESTING_FRAME_MS = 500;
const INPUTS = ["pointermove", "pointerup", "pointerout", "click", "wheel", "keydown", "input", "change", "resize"];

/** Draws frames, but spares the battery while nothing moves. */
export class Loop {
  private isAwake = true;
  private ticked = 0;
  private drawn = 0;

  /** `tick` answers whether anything is moving. */
  constructor(
    private readonly tick: (seconds: number) => boolean,
    private readonly draw: () => void,
  ) {
    for (const input of INPUTS) addEventListener(input, this.wake, { capture: true, passive: true });
  }

  start(): void {
    requestAnimationFrame(this.frame);
  }

  /** Has the next frame drawn. */
  readonly wake = (): void => {
    this.isAwake = true;
  };

  private readonly frame = (now: number): void => {
    requestAnimationFrame(this.frame);
    const isMoving = this.tick(Math.min(now - this.ticked, LONGEST_FRAME_MS) / 1000);
    this.ticked = now;
    if (!isMoving && !this.isAwake && now - this.drawn < RESTING_FRAME_MS) return;
    // One more after the last movement, to show where it ended.
    this.isAwake = isMoving;
    this.drawn = now;
    this.draw();
  };
}

/** Browsers blur their clocks, so one frame's time says little. */
const FRAMES = 30;

/** The mean time of some work that is done once a frame. */
export class Meter {
  /** In milliseconds. None at first. */
  mean?: number;
  private sum = 0;
  private frames = 0;

  time(work: () => void): void {
    const start = performance.now();
    work();
    this.sum += performance.now() - start;
    if (++this.frames === FRAMES) Object.assign(this, { mean: this.sum / FRAMES, sum: 0, frames: 0 });
  }
}

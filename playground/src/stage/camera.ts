import type { Point } from "tileway";
import { type Box, boxAround, clamp } from "./geometry";
import type { Tiles } from "./tiles";

/** The share of the stage that the whole map takes. */
const FILL = 0.92;
const LARGEST_CELL_PIXELS = 160;

/** Which part of the map the stage shows. */
export class Camera {
  /** The screen's pixels for each of the map's. */
  zoom = 1;
  /** Whether it has not been moved since it showed the whole map. */
  isFitted = true;
  private centre: Point = { x: 0, y: 0 };
  private width = 1;
  private height = 1;
  private bounds: Box = { left: 0, top: 0, right: 1, bottom: 1 };
  private cellSize = 1;

  /** Shows the whole map, if it or the stage has another size than before. */
  frame({ bounds, size }: Tiles, width: number, height: number): void {
    const same = width === this.width && height === this.height && equalBoxes(bounds, this.bounds);
    Object.assign(this, { bounds, cellSize: size, width, height });
    if (!same) this.fit();
  }

  fit(): void {
    const { left, top, right, bottom } = this.bounds;
    this.isFitted = true;
    this.zoom = this.fittingZoom;
    this.centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
  }

  /** By the screen's pixels. The map cannot be pushed out of sight. */
  pan(right: number, down: number): void {
    const { bounds, centre, zoom } = this;
    this.isFitted = false;
    this.centre = {
      x: clamp(centre.x - right / zoom, bounds.left, bounds.right),
      y: clamp(centre.y - down / zoom, bounds.top, bounds.bottom),
    };
  }

  /** What is under `anchor`, on the screen, stays there. */
  zoomBy(factor: number, anchor: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const held = this.toMap(anchor);
    const least = this.fittingZoom / 2;
    this.zoom = clamp(this.zoom * factor, least, Math.max(LARGEST_CELL_PIXELS / this.cellSize, least * 4));
    const moved = this.toScreen(held);
    this.pan(anchor.x - moved.x, anchor.y - moved.y);
  }

  /** Pans no further than it must to show a point of the map. */
  reveal(point: Point): void {
    const { x, y } = this.toScreen(point);
    const margin = (this.cellSize * this.zoom) / 2;
    this.pan(clamp(x, margin, this.width - margin) - x, clamp(y, margin, this.height - margin) - y);
  }

  toMap({ x, y }: Point): Point {
    const { centre, zoom } = this;
    return { x: centre.x + (x - this.width / 2) / zoom, y: centre.y + (y - this.height / 2) / zoom };
  }

  toScreen({ x, y }: Point): Point {
    const { centre, zoom } = this;
    return { x: (x - centre.x) * zoom + this.width / 2, y: (y - centre.y) * zoom + this.height / 2 };
  }

  get view(): Box {
    return boxAround([this.toMap({ x: 0, y: 0 }), this.toMap({ x: this.width, y: this.height })]);
  }

  private get fittingZoom(): number {
    const { left, top, right, bottom } = this.bounds;
    return FILL * Math.min(this.width / (right - left), this.height / (bottom - top));
  }
}

function equalBoxes(a: Box, b: Box): boolean {
  return a.left === b.left && a.top === b.top && a.right === b.right && a.bottom === b.bottom;
}

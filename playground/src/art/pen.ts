import type { Point } from "tileway";
import { type Box, clamp } from "../stage/geometry";
import { PALETTE } from "./palette";
import type { Sprite } from "./sprite";

export interface Style {
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  readonly dash?: number[];
}

export interface Stance {
  readonly scale?: number;
  /** In radians, clockwise. */
  readonly angle?: number;
  readonly mirrored?: boolean;
}

/** A canvas, and the few kinds of mark that the scenes are drawn with. */
export class Pen {
  readonly canvas = document.createElement("canvas");
  readonly context = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  private view: Box = { left: 0, top: 0, right: 0, bottom: 0 };

  /** Clears the canvas, and has it show `view` with `density` device pixels for each of the map's. */
  begin(view: Box, density: number): void {
    const { left, top, right, bottom } = (this.view = view);
    const { canvas, context } = this;
    const [width, height] = [Math.round((right - left) * density), Math.round((bottom - top) * density)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.setTransform(density, 0, 0, density, -left * density, -top * density);
    context.lineJoin = context.lineCap = "round";
  }

  line(points: readonly Point[], style: Style): void {
    this.trace([points], false, style);
  }

  polygon(points: readonly Point[], style: Style): void {
    this.trace([points], true, style);
  }

  /** As one shape, so that no seams show between them. */
  polygons(all: readonly (readonly Point[])[], style: Style): void {
    this.trace(all, true, style);
  }

  disc({ x, y }: Point, radius: number, style: Style): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.paint(style);
  }

  /** A rectangle with round corners, by its centre. */
  card({ x, y }: Point, width: number, height: number, radius: number, style: Style): void {
    this.context.beginPath();
    this.context.roundRect(x - width / 2, y - height / 2, width, height, radius);
    this.paint(style);
  }

  text(text: string, { x, y }: Point, size: number, fill: string): void {
    const { context } = this;
    Object.assign(context, { font: `700 ${size}px system-ui, sans-serif`, textAlign: "center", fillStyle: fill });
    context.fillText(text, x, y + size * 0.36);
  }

  /** Text on a dark label, which keeps clear of the edges. */
  tag(text: string, { x, y }: Point, size: number): void {
    this.context.font = `700 ${size}px system-ui, sans-serif`;
    const { left, top, right } = this.view;
    if (x < left || x > right || y < top - 3 * size) return;
    const width = this.context.measureText(text).width + size;
    const at = { x: clamp(x, left + width / 2, right - width / 2), y: Math.max(y, top + size) };
    this.card(at, width, size * 1.6, size / 2, { fill: PALETTE.ink });
    this.text(text, at, size, PALETTE.paper);
  }

  stamp(sprite: Sprite, { x, y }: Point, { scale = 1, angle = 0, mirrored = false }: Stance = {}): void {
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    context.scale(mirrored ? -scale : scale, scale);
    for (const part of sprite) this.paint(part, part.path);
    context.restore();
  }

  private trace(figures: readonly (readonly Point[])[], closed: boolean, style: Style): void {
    const { context } = this;
    context.beginPath();
    for (const points of figures) {
      points.forEach(({ x, y }, index) => (index === 0 ? context.moveTo(x, y) : context.lineTo(x, y)));
      // Not `closePath`, whose cost grows with all that the path already holds.
      if (closed && points[0]) context.lineTo(points[0].x, points[0].y);
    }
    this.paint(style);
  }

  /** Paints `path`, or else the context's own. */
  protected paint({ fill, stroke, width = 1, dash = [] }: Style, path?: Path2D): void {
    const { context } = this;
    if (fill) {
      context.fillStyle = fill;
      if (path) context.fill(path);
      else context.fill();
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width;
      context.setLineDash(dash);
      if (path) context.stroke(path);
      else context.stroke();
    }
  }
}

// Sprites are SVG paths, so they are sharp at any zoom, and the panels can show them too.

import { type TemplateResult, html, svg } from "lit-html";
import { PALETTE } from "./palette";
import type { Style } from "./pen";

export interface Part extends Style {
  readonly d: string;
  readonly path: Path2D;
}

/** Parts from back to front, drawn to suit a tile of 48 units. What stands has its feet at zero. */
export type Sprite = readonly Part[];

export function part(d: string, style: Style): Part {
  return { d, path: new Path2D(d), ...style };
}

/** A patch of colour with an outline. */
export function inked(d: string, fill: string): Part {
  return part(d, { fill, stroke: PALETTE.ink, width: 1.6 });
}

export function flat(d: string, fill: string): Part {
  return part(d, { fill });
}

export function stroked(d: string, stroke: string, width: number): Part {
  return part(d, { stroke, width });
}

export function oval(x: number, y: number, across: number, down = across): string {
  const half = (sign: number) => `a${across} ${down} 0 1 0 ${sign * 2 * across} 0`;
  return `M${x - across} ${y}${half(1)}${half(-1)}z`;
}

export function shadow(radius: number): Part {
  return flat(oval(0, 0, radius, radius * 0.4), PALETTE.shadow);
}

/** A sprite as an element of the page. It shows the square of this `side` whose middle lies `lift` above zero. */
export function picture(sprite: Sprite, side: number, lift = 0): TemplateResult {
  const paths = sprite.map(
    ({ d, fill = "none", stroke = "none", width = 0 }) =>
      svg`<path d=${d} fill=${fill} stroke=${stroke} stroke-width=${width} />`,
  );
  const box = [-side / 2, -side / 2 - lift, side, side].join(" ");
  return html`<svg class="picture" viewBox=${box} aria-hidden="true">${paths}</svg>`;
}
